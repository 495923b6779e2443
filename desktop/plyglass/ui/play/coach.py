"""The coach. After a blunder it says what is about to happen, and offers to take the move back."""

from functools import partial

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QHBoxLayout

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.explain.budget import usual_nodes
from plyglass.explain.review import Judgement
from plyglass.explain.review_search import judge_moves
from plyglass.games.evaluations import NetworkFault
from plyglass.games.position import Position
from plyglass.play.move_tree import Turn
from plyglass.ui.board.accessible import announce
from plyglass.ui.common.request import Request, Tell
from plyglass.ui.common.widgets import Card, action, button
from plyglass.ui.controller import Controller
from plyglass.ui.panel.reason import Reason
from plyglass.ui.storage.settings import Settings

HASTE = 3  # It looks at this many times fewer nodes than a review, since the reply is waiting.


class CoachCard(Card):
    def __init__(self, controller: Controller, settings: Settings) -> None:
        super().__init__("The coach")
        self.setObjectName("warning")
        self.heading.setObjectName("name")
        self._controller = controller
        self._settings = settings
        self._turn: Turn | None = None  # The move that is being judged, or warned of.
        self._request = Request(self)
        self.reason = Reason()
        self.take_back = action(self, "Take it back", controller.navigation.take_back)
        self.play_on = action(self, "Play on", controller.playback.toggle_pause)
        row = QHBoxLayout()
        for each in (self.take_back, self.play_on):
            made = button(each, wide=True)
            made.setProperty("primary", each is self.take_back)
            row.addWidget(made)
        self.body.setSpacing(6)
        self.body.addWidget(self.reason)
        self.body.addLayout(row)
        self.hide()
        controller.human_moved.connect(self._judge_move)
        controller.changed.connect(self._notice)
        self._request.ended.connect(controller.thinker.release_move)

    @property
    def is_warning(self) -> bool:
        return not self.isHidden()

    @Slot()
    def _judge_move(self) -> None:
        """The computer searches meanwhile, but its reply waits for the verdict."""
        session = self._controller.session
        if not (self._settings.coach and session.is_contest and self._controller.is_thinking):
            return
        self._turn = session.line.turn
        self._controller.thinker.withhold_move()
        self._request.ask(
            partial(_judge, session.position),
            on_answer=self._hear,
            on_failure=self._hear_failure,
        )

    def _hear(self, judgement: Judgement) -> None:
        if judgement.mark != "blunder":
            return
        headline = f"Wait: {judgement.played.move} is a blunder"
        self._controller.session.note_help("coach")
        self.heading.setText(headline)
        self.reason.show_reason(judgement.position, judgement.flaw)
        self.show()
        self._controller.playback.hold()
        announce(self, f"{headline}. {judgement.flaw.text}")

    def _hear_failure(self, error: Exception) -> None:
        """The computer's own search meets the same fault in a user's game, and reports it."""
        if not isinstance(error, InputError) or isinstance(error, NetworkFault):
            raise error

    @Slot()
    def _notice(self) -> None:
        """A warning lapses when the game leaves it behind."""
        session = self._controller.session
        is_current = session.line.turn is self._turn and session.computer_to_move
        is_overruled = self.is_warning and not session.paused
        if self._turn and (not is_current or is_overruled or not self._settings.coach):
            self._turn = None
            self._request.cancel()
            self.hide()
            self._controller.thinker.release_move()


def _judge(after: Position, limits: Limits, tell: Tell) -> Judgement:
    return judge_moves([after], limits, nodes=usual_nodes(after) // HASTE)[0]
