"""The Review card: it has every move of the line judged, and leads through the mistakes."""

from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QWidget

from plyglass.explain.review import Judgement
from plyglass.explain.review_search import Looks, Progress, judge_moves
from plyglass.explain.review_summary import Summary
from plyglass.games.count import Count
from plyglass.play.line import Line
from plyglass.play.line_review import final_summary, turns_to_judge, unjudged_in
from plyglass.play.move_tree import Turn
from plyglass.play.session import Session
from plyglass.ui.common.request import Request
from plyglass.ui.common.widgets import action, button, label, tip
from plyglass.ui.controller import Controller
from plyglass.ui.panel.reason import Reason
from plyglass.ui.panel.score_graph import ScoreGraph
from plyglass.ui.panel.series import chances, chances_so_far
from plyglass.ui.study.compactable_card import CompactableCard
from plyglass.ui.study.review_moments import MomentsRow
from plyglass.ui.study.review_words import both_sides, challenge, kept_verdict, verdict

INVITATION = "Judges every move, and explains the ones that gave something away."
WORKING = "The review works back from the end, and then looks again where the game turns."
UNFINISHED = "Some moves of this line have not been judged, so there is no accuracy yet."
STOPPED = "The review was stopped. The graph shows what it had found so far."
KEEP_TIP = (
    "Write the marks, the reasons and the better lines into the game, "
    "so that they are saved with it. Your own notes stay."
)
ANSWER_TIP = "Show the better move and the whole reason, for this mistake and the next ones."
GRAPH_HEIGHT = 72
COMPACT_GRAPH_HEIGHT = 44


@dataclass(frozen=True)
class Work:
    """What a review has found so far. Two are equal if they would come to the same verdicts."""

    turns: list[Turn]
    counts: dict[int, Count | None]  # The players' own, by the index of the turn.
    looks: Looks = field(default_factory=dict, compare=False)
    chances: dict[Turn, float] = field(default_factory=dict, compare=False)

    @staticmethod
    def on(turns: list[Turn], session: Session) -> "Work":
        agreed = session.outcome.decisions.agreed_counts
        return Work(turns, {index: agreed.get(turn) for index, turn in enumerate(turns)})


def _turns_for_review(line: Line) -> list[Turn]:
    """New moves may change the earlier verdicts. A variation leaves the game's own alone."""
    turns = unjudged_in(line)
    return turns_to_judge(line) if turns and not any(line.route()) else turns


def _marked_plies(session: Session) -> list[int]:
    """Those that follow a marked move. A game that was opened again has only its summary."""
    plies = {ply for ply, turn in enumerate(session.turns, start=1) if turn.grade}
    if summary := final_summary(session.line):
        plies |= {moment.ply + 1 for moment in summary.marked}
    return sorted(plies)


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
        self.answer = action(self, "Show the answer", self._show_answer, checkable=True)
        self.answer.setToolTip(tip(ANSWER_TIP))
        self.previous.setIconText("Previous")
        self.retry.setIconText("Try again")
        self.answer.setIconText("Answer")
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
        self.moments = MomentsRow()
        self.moments.chosen.connect(self._go_to)
        self.summary = label("note")
        self.words = label("words")
        self.reason = Reason()
        self.words.setWordWrap(True)
        self.summary.setWordWrap(True)
        self._steps = QWidget()
        row = QHBoxLayout(self._steps)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(4)
        for each in (self.previous, self.next, self.retry, self.answer):
            row.addWidget(button(each, quiet=True, wide=True))
        # The words change in length, so they come last and move no button from under the pointer.
        overview = self.bar, self.summary, self.moments, self.graph
        for part in (*overview, self._steps, self.words, self.reason):
            self.body.addWidget(part)
        self.has_summary = False
        self._request = Request(self)
        self._request.ended.connect(self.judged)
        self._session: Session | None = None
        self._work: Work | None = None  # Of the last review that has not been finished.
        self._retried: tuple[int, Turn] | None = None  # The plies before the move, and the move.
        self._attempt: Turn | None = None  # The last that was sent to be judged.
        self._kept: tuple[list[Judgement | None], int] | None = None

    def offer_practice(self, practise: QAction) -> None:
        """Its button shows only once the game has a review."""
        practise_button = button(practise, quiet=True)
        self.header.insertWidget(2, practise_button)
        practise_button.setVisible(practise.isEnabled())
        practise.enabledChanged.connect(practise_button.setVisible)

    @property
    def is_running(self) -> bool:
        return self._request.is_pending

    @property
    def is_asking(self) -> bool:
        """Whether the user is looking for a better move, which nothing should give away."""
        return self._retried is not None and self._retried[0] == self._controller.session.ply

    @Slot()
    def toggle(self) -> None:
        line = self._line().line
        if self.is_running:
            self._request.cancel()
        elif turns := _turns_for_review(line):
            self._work = self._unfinished(line) or Work.on(turns, self._controller.session)
            self._judge(self._work, line)
        self.judged.emit()

    def _unfinished(self, line: Line) -> Work | None:
        """The review of that line, if one is running or was stopped."""
        if self._work and self._work == Work.on(_turns_for_review(line), self._controller.session):
            return self._work
        return None

    def _judge(self, work: Work, line: Line | None = None) -> None:
        """`line` is the one under review, unless only another try is being judged."""
        self._session = self._controller.session
        self.bar.setValue(0)
        positions = [turn.position for turn in work.turns]
        self._request.ask(
            partial(judge_moves, positions, counts=work.counts, looks=work.looks),
            on_answer=partial(self._take, work.turns, line),
            on_progress=partial(self._show_progress, work),
        )

    def _show_progress(self, work: Work, progress: Progress) -> None:
        self.bar.setValue(round(100 * progress.share))
        if work is self._work:
            for index, chance in progress.chances.items():
                work.chances[work.turns[index]] = chance
            self._show_graph(self._line(), work)

    def _show_graph(self, line: Session, work: Work | None) -> None:
        series = chances_so_far(line, work.chances) if work and work.chances else chances(line)
        self.graph.show_series(series)
        self.graph.setVisible(bool(series.points))

    def _take(self, turns: list[Turn], line: Line | None, judgements: list[Judgement]) -> None:
        session = self._controller.session
        if session is not self._session:
            return
        for turn, judgement in zip(turns, judgements, strict=True):
            session.set_judgement(turn, judgement)
        if not line or not (summary := final_summary(line)):
            return
        session.set_summary(line.turns[-1], summary)
        self._controller.announce()
        is_waiting = session.is_studied and session.line == line
        if is_waiting and summary.moments:
            self._go_to(summary.moments[0].ply + 1)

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
        plies = _marked_plies(line)[::step]
        return next((ply for ply in plies if (ply - here) * step > 0), next(iter(plies), None))

    @Slot(int)
    def _show_mistake(self, step: int) -> None:
        if ply := self._mistake(step):
            self._go_to(ply)

    @Slot()
    def _try_again(self) -> None:
        session = self._controller.session
        self.answer.setChecked(False)
        self._retried = self._retried or (session.ply - 1, session.line.turn)
        self._controller.navigation.enter(*self._retried, self._retried[0])

    @Slot()
    def _show_answer(self) -> None:
        if self._retried and self.is_asking:
            self._go_to(self._retried[0] + 1)
        else:
            self.show_game(self._controller.session)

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
            self._work = None
            self.answer.setChecked(False)
        if not self._retried:
            return
        ply, turn = self._retried
        is_in_place = session.ply >= ply and turn in session.line.turn_at(ply).children
        if not is_in_place or not session.is_studied or turn in session.turns[: session.ply]:
            self._retried = None
        elif session.ply > ply and not self.is_running:
            attempt = session.turns[ply]
            if attempt is not self._attempt and attempt in unjudged_in(session.line):
                self._attempt = attempt
                self._judge(Work.on([attempt], session))

    def pack(self) -> None:
        self.graph.fix_height(COMPACT_GRAPH_HEIGHT if self.is_compact else GRAPH_HEIGHT)
        self.show_game(self._controller.session)

    def show_game(self, session: Session) -> None:
        self._follow(session)
        line = self._line()
        judgements = [each.judgement for each in line.turns]
        is_begun = any(judgements)
        summary = final_summary(line.line)
        marked = _marked_plies(line)
        has_marks = any(each.grade for each in line.turns)
        has_praise = any(each and each.praise for each in judgements)
        work = self._unfinished(line.line)
        if self.is_running:
            self.run.setText("Stop")
        elif work:
            self.run.setText("Go on reviewing")
        else:
            self.run.setText("Review again" if is_begun or summary else "Review game")
        can_run = self.is_running or bool(unjudged_in(line.line))
        self.run.setEnabled(can_run)
        self._run_button.setVisible(can_run or not is_begun)
        self._keep_button.setVisible((has_marks or has_praise) and not self.is_running)
        self.keep.setEnabled((judgements, session.changes.revision) != self._kept)
        for each in (self.previous, self.next, self.answer):
            each.setEnabled(bool(marked))
        self.retry.setEnabled(not self.is_asking and bool(session.ply in marked or self._retried))
        self.bar.setVisible(self.is_running)
        self._show_graph(line, work)
        self._steps.setVisible(is_begun or bool(marked))
        self._show_summary(session, summary, is_begun, work)
        self._show_move(session, summary)

    def _show_summary(
        self, session: Session, summary: Summary | None, is_begun: bool, work: Work | None
    ) -> None:
        self.has_summary = summary is not None
        self.moments.show_moments(summary.moments if summary else [], session.game.sides)
        if summary:
            self.summary.setText(both_sides(session, summary))
        elif self.is_running:
            self.summary.setText(WORKING)
        elif work and work.chances:
            self.summary.setText(STOPPED)
        else:
            self.summary.setText(UNFINISHED if is_begun else INVITATION)

    def _show_move(self, session: Session, summary: Summary | None) -> None:
        judgement = None if self.is_asking else session.line.turn.judgement
        shows_answer = self.answer.isChecked()
        if self._retried and self.is_asking:
            words = challenge(session, self._retried[1].move)
        elif judgement:
            words = verdict(session, judgement, shows_answer)
        elif summary and not self._retried:
            words = kept_verdict(session, summary, shows_answer)
        else:
            words = ""
        self.words.setText(words)
        self.words.setVisible(bool(words))
        if judgement:
            why = judgement.why if shows_answer else judgement.flaw
            self.reason.show_reason(judgement.position, why)
        else:
            self.reason.show_text("")
        self.reason.setVisible(judgement is not None)
