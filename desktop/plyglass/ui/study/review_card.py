"""The Review card: it scores every move of the line, and explains the one on show."""

from collections import Counter

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QProgressBar

from plyglass.play.move_tree import Turn
from plyglass.play.session import Session
from plyglass.search.review import GRADE_NAMES, Judgement, review
from plyglass.search.wording import counted, signed
from plyglass.ui.common.widgets import Card, action, button, label
from plyglass.ui.common.workers import Job, Jobs
from plyglass.ui.controller import Controller
from plyglass.ui.panel.lens import Lens

SHOWN_PLIES = 6
NOUNS = {"??": ("blunder",), "?": ("mistake",), "?!": ("inaccuracy", "inaccuracies")}


class ReviewCard(Card):
    judged = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__("Review")
        self._controller = controller
        self.run = action(self, "Review game", self.toggle)
        self.next = action(self, "Next mistake", self._show_next)
        self.bar = QProgressBar(textVisible=False)
        self.words, self.summary = label("words"), label("note")
        for each in (self.next, self.run):
            self.header.addWidget(button(each, quiet=True))
        self.body.addWidget(self.bar)
        for text in (self.words, self.summary):
            text.setWordWrap(True)
            self.body.addWidget(text)
        self.jobs = Jobs(self)
        self._job: Job | None = None
        self._reviewed: Session | None = None

    @property
    def is_running(self) -> bool:
        return self._job is not None

    @Slot()
    def toggle(self) -> None:
        session = self._controller.session
        if self._job:
            self._cancel()
        elif steps := _unjudged(session):
            self._reviewed, positions = session, [turn.position for turn in steps]
            self.bar.setRange(0, len(steps))
            self.bar.setValue(0)
            self._job = Job(steps, lambda limits, tell: review(positions, limits, tell))
            self._job.progressed.connect(self._hear)
            self._job.succeeded.connect(self._finish)
            self._job.failed.connect(self._finish)
            self._job.failed.connect(self.jobs.raise_failure)
            self.jobs.start(self._job)
        self.judged.emit()

    def _cancel(self) -> None:
        if self._job:
            self.jobs.stop(self._job.ticket)
        self._job = None

    @Slot(object, object)
    def _hear(self, turns: list[Turn], news: tuple[int, Judgement]) -> None:
        if self._job and self._reviewed and turns is self._job.ticket:
            self._reviewed.set_judgement(turns[news[0]], news[1])
            self.bar.setValue(self.bar.value() + 1)
            self.judged.emit()

    @Slot(object, object)
    def _finish(self, ticket: object, _: object) -> None:
        if self._job and ticket is self._job.ticket:
            self._job = None
            self.judged.emit()

    @Slot()
    def _show_next(self) -> None:
        session = self._controller.session
        if plies := [ply for ply, turn in enumerate(session.turns, start=1) if turn.grade]:
            self._controller.browse(next((ply for ply in plies if ply > session.ply), plies[0]))

    def show_game(self, lens: Lens) -> None:
        session = lens.session
        if session is not self._reviewed:
            self._cancel()
        is_begun = any(turn.judgement for turn in session.turns)
        self.run.setText(
            "Cancel" if self._job else "Review the rest" if is_begun else "Review game"
        )
        self.run.setEnabled(self.is_running or bool(_unjudged(session)))
        self.next.setEnabled(any(turn.grade for turn in session.turns))
        self.bar.setVisible(self.is_running)
        judgement = session.turn_at(session.ply).judgement
        self.words.setText(explanation(judgement, lens) if judgement else "")
        self.words.setVisible(bool(judgement))
        invitation = "Scores every move, and explains the ones that gave something away."
        self.summary.setText(_tally(session) if is_begun else invitation)


def _unjudged(session: Session) -> list[Turn]:
    return [
        turn
        for ply, turn in enumerate(session.turns)
        if not turn.judgement
        and turn.position.follows(before := session.position_at(ply))
        and turn.move
        and next(turn.position.steps_back())[1] in before.move_codes()  # Not a null move.
        and not before.result
    ]


def _tally(session: Session) -> str:
    counts = Counter(
        (turn.judgement.position.side, turn.grade) for turn in session.turns if turn.judgement
    )
    lines = []
    for side, name in enumerate(session.game.sides):
        found = (counted(counts[side, m], *NOUNS[m]) for m in NOUNS if counts[side, m])
        lines.append(f"{name}: {', '.join(found) or 'no mistakes'}.")
    return "  ".join(lines)


def explanation(judgement: Judgement, lens: Lens) -> str:
    session, best, played = lens.session, judgement.best, judgement.played
    move = f"{session.move_label(session.ply - 1)} {played.move}"
    if best is played:
        return f"{move} is the computer’s choice too ({lens.verdict(best)})."
    if not judgement.grade:
        return (
            f"{move} is sound ({lens.verdict(played)}). "
            f"The computer chose {best.move} ({lens.verdict(best)})."
        )
    lines = [
        f"{move} is {GRADE_NAMES[judgement.grade]} ({lens.verdict(played)}): "
        f"{' '.join(played.pv[:SHOWN_PLIES])}.",
        f"Better ({lens.verdict(best)}): {' '.join(best.pv[:SHOWN_PLIES])}.",
    ]
    if gaps := judgement.differences():
        terms = ", ".join(f"{name} {signed(gap)}" for name, gap in gaps)
        lines.append(f"What changes for {session.game.sides[judgement.position.side]}: {terms}.")
    return "\n".join(lines)
