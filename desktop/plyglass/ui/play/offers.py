"""Resigning and offering a draw: the question that is open, and who answers it."""

from dataclasses import replace
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal, Slot

from plyglass.errors import InputError
from plyglass.play.draws import Answer, answer_offer
from plyglass.play.session import Session
from plyglass.search.report import Report
from plyglass.search.thought import Thought
from plyglass.ui.common.request import Request
from plyglass.ui.controller import Controller
from plyglass.ui.play.fair import conceals
from plyglass.ui.storage.settings import Settings

ANSWER_SECONDS = 1.0


class Question(Enum):
    NONE = auto()
    RESIGN = auto()  # Whether it was really meant.
    DRAW = auto()  # For the other human.
    WEIGHING = auto()  # The computer is searching for its answer.
    DECLINED = auto()
    ACCEPTED = auto()


class Offers(QObject):
    changed = Signal()

    def __init__(self, controller: Controller, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self.controller = controller
        self._settings = settings
        self.question = Question.NONE
        self.reason = ""
        self.answerer = 0
        self._asked_in: tuple[Session, int] | None = None  # With its ply at the time.
        self._search = Request(controller)  # For the answer alone.
        self._awaited: Thought | None = None  # The search for a move, which gives the answer too.
        controller.changed.connect(self._notice)
        controller.thinker.grew.connect(self._listen)

    @property
    def humans(self) -> list[int]:
        """Those who could resign now."""
        session = self.controller.session
        if session.result or session.is_studied:
            return []
        return [side for side, seat in enumerate(session.seats) if not seat.computer]

    @property
    def can_offer(self) -> bool:
        """Not while looking back, and once for each move."""
        is_free = self.question in (Question.NONE, Question.RESIGN)
        return bool(self.humans) and is_free and not self.controller.session.cursor.is_looking_back

    @Slot()
    def ask_to_resign(self) -> None:
        if self.humans:
            self._ask(Question.RESIGN)

    def resign(self, side: int) -> None:
        """Looking back or not, it is the game as it stands that is given up."""
        session = self.controller.session
        last = session.cursor.standing_ply
        is_over = session.line.position_at(last).result or session.outcome.stop
        self.controller.stop_game("resignation", side, session.ply if is_over else last)

    @Slot()
    def offer_draw(self) -> None:
        if not self.can_offer:
            return
        controller = self.controller
        session = controller.session
        human = session.seating.lone_human
        self.answerer = 1 - (session.position.side if human is None else human)
        self._ask(Question.DRAW if human is None else Question.WEIGHING)
        if human is not None and controller.is_thinking:
            self._awaited = controller.live
            self._listen()
        elif human is not None:
            self._search_for_answer()

    @Slot()
    def accept_draw(self) -> None:
        self.controller.stop_game("agreement", self.answerer, self.controller.session.ply)

    @Slot()
    def dismiss(self) -> None:
        self._ask(Question.NONE)

    def _ask(self, question: Question, reason: str = "") -> None:
        self._search.cancel()
        session = self.controller.session
        self.question = question
        self.reason = reason
        self._awaited = None
        self._asked_in = session, session.ply
        self.changed.emit()

    def _search_for_answer(self) -> None:
        session = self.controller.session
        position = session.position
        player = session.seats[self.answerer].player(self.answerer)
        if not player.shows_search:
            self._hear(Report())
            return
        # A second search could contradict the one behind its last move, which the panel shows.
        last = session.line.turn.thought
        if last and last.report and last.position.side == self.answerer:
            self._hear(last.report)
            return
        player = replace(player, seconds=min(player.seconds or ANSWER_SECONDS, ANSWER_SECONDS))
        self._search.ask(
            lambda limits, tell: player.think(position, limits),
            on_answer=self._hear,
            on_failure=self._hear_failure,
            seconds=player.seconds,
        )

    @Slot()
    def _listen(self) -> None:
        live = self.controller.live
        if live and live is self._awaited and live.report and live.report.stopped_by:
            self._hear(live.report)

    def _hear(self, report: Report) -> None:
        session = self.controller.session
        answer = answer_offer(report, session.position, self.answerer, session.ply)
        if not answer.accepts and conceals(session, self._settings):
            answer = Answer(False, "In a fair game it keeps its reason to itself.")
        self._answer(answer)

    def _hear_failure(self, error: Exception) -> None:
        self._answer(Answer(False, str(error)))
        if not isinstance(error, InputError):
            raise error

    def _answer(self, answer: Answer) -> None:
        if answer.accepts:
            self.accept_draw()
        self._ask(Question.ACCEPTED if answer.accepts else Question.DECLINED, answer.reason)

    @Slot()
    def _notice(self) -> None:
        """A question lapses when the game leaves it behind."""
        controller = self.controller
        session = controller.session
        if self.question is Question.NONE or not self._asked_in:
            return
        asked_in, ply = self._asked_in
        has_moved = session.ply != ply or session.cursor.is_looking_back
        is_open = bool(self.humans)
        if self.question is Question.ACCEPTED:
            is_open = session.outcome.stop is not None
        elif self.question is Question.DECLINED:  # It stays to be read over the computer's reply.
            is_reply = session.ply == ply + 1 and session.human_to_move
            is_open = is_open and (is_reply or not has_moved)
        elif self.question is Question.WEIGHING and is_open and controller.is_thinking:
            self._search.cancel()
            self._awaited = controller.live  # The offer stands, and the reply's search answers it.
        elif self.question is not Question.RESIGN:
            is_open = is_open and not has_moved and self._awaited is None
        if session is not asked_in or not is_open:
            self.dismiss()
