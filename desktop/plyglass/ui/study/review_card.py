"""The Review card: it has every move of the line judged, and leads through the mistakes."""

from functools import partial

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QWidget

from plyglass.explain.review import Judgement, can_be_judged, judge_moves
from plyglass.play.line_review import summary_of
from plyglass.play.move_tree import Turn
from plyglass.play.session import Session
from plyglass.ui.common.request import Request
from plyglass.ui.common.widgets import action, button, label, tip
from plyglass.ui.controller import Controller
from plyglass.ui.panel.score_graph import ScoreGraph
from plyglass.ui.panel.series import chances
from plyglass.ui.study.compactable_card import CompactableCard
from plyglass.ui.study.review_words import challenge, explanation, summary

INVITATION = "Judges every move, and explains the ones that gave something away."
KEEP_TIP = (
    "Write the marks, the reasons and the better lines into the game, "
    "so that they are saved with it. Your own notes stay."
)
GRAPH_HEIGHT = 72
COMPACT_GRAPH_HEIGHT = 44


class ReviewCard(CompactableCard):
    judged = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__("Review")
        self._controller = controller
        self.run = action(self, "Review game", self.toggle)
        self.keep = action(self, "Add to the game’s notes", self._keep)
        self.keep.setToolTip(tip(KEEP_TIP))
        self.previous = action(self, "Previous mistake", lambda: self._show_mistake(-1))
        self.next = action(self, "Next mistake", lambda: self._show_mistake(1))
        self.retry = action(self, "Try again from here", self._try_again)
        self._run_button, self._keep_button = (button(a, quiet=True) for a in (self.run, self.keep))
        self.header.addWidget(self._keep_button)
        self.header.addWidget(self._run_button)
        self.bar = QProgressBar(textVisible=False)
        self.graph = ScoreGraph("Graph of the winning chance", has_axis=True)
        self.graph.fix_height(GRAPH_HEIGHT)
        self.graph.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.bar.setAccessibleName("Progress of the review")
        self.graph.chosen.connect(self._go_to)
        self.graph.mistake_wanted.connect(self._show_mistake)
        self.words, self.summary = label("words"), label("note")
        self.words.setWordWrap(True)
        self.summary.setWordWrap(True)
        self._steps = QWidget()
        row = QHBoxLayout(self._steps)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(4)
        for each in (self.previous, self.next, self.retry):
            row.addWidget(button(each, quiet=True, wide=True))
        # The words change in length, so they come last and move no button from under the pointer.
        for part in (self.bar, self.graph, self.summary, self._steps, self.words):
            self.body.addWidget(part)
        self._request = Request(self)
        self._request.ended.connect(self.judged)
        self._session: Session | None = None
        self._retried: tuple[int, Turn] | None = None  # The plies before the move, and the move.
        self._attempt: Turn | None = None  # The last that was sent to be judged.
        self._kept: tuple[list[Judgement | None], int] | None = None

    @property
    def is_running(self) -> bool:
        return self._request.is_pending

    @property
    def is_asking(self) -> bool:
        """Whether the user is looking for a better move, which nothing should give away."""
        return self._retried is not None and self._retried[0] == self._controller.session.ply

    @Slot()
    def toggle(self) -> None:
        if self.is_running:
            self._request.cancel()
        elif turns := _unjudged(self._line()):
            self._judge(turns)
        self.judged.emit()

    def _judge(self, turns: list[Turn]) -> None:
        session = self._controller.session
        positions = [turn.position for turn in turns]
        self._session = session
        self.bar.setRange(0, len(turns))
        self.bar.setValue(0)
        agreed = session.outcome.decisions.agreed_counts
        counts = {index: agreed.get(turn) for index, turn in enumerate(turns)}
        self._request.ask(
            partial(judge_moves, positions, counts=counts),
            on_progress=partial(self._take, session, turns),
        )

    def _take(self, session: Session, turns: list[Turn], news: tuple[int, Judgement]) -> None:
        index, judgement = news
        session.set_judgement(turns[index], judgement)
        self.bar.setValue(self.bar.value() + 1)
        if not self._retried and not _unjudged(session):
            session.set_summary(session.turns[-1], summary_of(session.line))
            self._controller.announce()
        self.judged.emit()

    def _line(self) -> Session:
        """The game under review, even while another move is being tried in it."""
        session = self._controller.session
        return session.along(*self._retried) if self._retried else session

    @Slot(int)
    def _go_to(self, ply: int) -> None:
        retried, self._retried = self._retried, None
        if retried:
            self._controller.navigation.enter(*retried, ply)
        else:
            self._controller.navigation.browse(ply)

    def _mistake(self, step: int) -> int | None:
        """The ply of the next marked move in that direction. It goes round at the ends."""
        line = self._line()
        here = self._retried[0] + 1 if self._retried else line.ply
        plies = [ply for ply, turn in enumerate(line.turns, start=1) if turn.grade][::step]
        return next((ply for ply in plies if (ply - here) * step > 0), next(iter(plies), None))

    @Slot(int)
    def _show_mistake(self, step: int) -> None:
        if ply := self._mistake(step):
            self._go_to(ply)

    @Slot()
    def _try_again(self) -> None:
        session = self._controller.session
        self._retried = self._retried or (session.ply - 1, session.line.turn)
        self._controller.navigation.enter(*self._retried, self._retried[0])

    @Slot()
    def _keep(self) -> None:
        line = self._line()
        self._controller.session.editor.keep_review(line.turns)
        self._kept = (
            [turn.judgement for turn in line.turns],
            self._controller.session.changes.revision,
        )
        self._controller.announce()

    def _follow(self, session: Session) -> None:
        """Drop what belongs to another game or a finished try, and have a new try judged."""
        if session is not self._session:
            self._request.cancel()
            self._session = session
            self._retried = None
            self._attempt = None
            self._kept = None
        if not self._retried:
            return
        ply, turn = self._retried
        is_in_place = session.ply >= ply and turn in session.line.turn_at(ply).children
        if not is_in_place or not session.is_studied or turn in session.turns[: session.ply]:
            self._retried = None
        elif session.ply > ply and not self.is_running:
            attempt = session.turns[ply]
            if attempt is not self._attempt and attempt in _unjudged(session):
                self._attempt = attempt
                self._judge([attempt])

    def pack(self) -> None:
        self.graph.fix_height(COMPACT_GRAPH_HEIGHT if self.is_compact else GRAPH_HEIGHT)
        self.show_game(self._controller.session)

    def show_game(self, session: Session) -> None:
        self._follow(session)
        line, turn = self._line(), session.line.turn
        judgements = [each.judgement for each in line.turns]
        is_begun, is_left = any(judgements), bool(_unjudged(line))
        has_marks = any(each.grade for each in line.turns)
        self.run.setText(
            "Cancel" if self.is_running else "Review the rest" if is_begun else "Review game"
        )
        self.run.setEnabled(self.is_running or is_left)
        self._run_button.setVisible(self.run.isEnabled() or not is_begun)
        self._keep_button.setVisible(has_marks and not self.is_running)
        self.keep.setEnabled((judgements, self._controller.session.changes.revision) != self._kept)
        self.previous.setEnabled(has_marks)
        self.next.setEnabled(has_marks)
        self.retry.setEnabled(not self.is_asking and bool(turn.grade or self._retried))
        self.bar.setVisible(self.is_running)
        self.graph.show_series(chances(line))
        self.graph.setVisible(is_begun)
        self._steps.setVisible(is_begun)
        self.summary.setText(summary(line) if is_begun else INVITATION)
        if self._retried and self.is_asking:
            self.words.setText(challenge(session, self._retried[1].move))
        else:
            self.words.setText(explanation(session, turn.judgement) if turn.judgement else "")
        if self.is_compact and is_begun and not (turn.grade or self.is_asking):
            self.words.setText(f"{self.summary.text()}\n{self.words.text()}".strip())
        self.summary.setVisible(not (self.is_compact and is_begun))
        self.words.setVisible(bool(self.words.text()))


def _unjudged(session: Session) -> list[Turn]:
    return [
        turn
        for ply, turn in enumerate(session.turns)
        if turn.move
        and not turn.judgement
        and can_be_judged(session.line.position_at(ply), turn.position)
    ]
