"""Takes the user through a round of positions: each try, reply and hint."""

from concurrent.futures import Future
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Slot

from plyglass.errors import InputError
from plyglass.explain.review_wording import played_words
from plyglass.explain.wording import counted
from plyglass.games.picture import PASS
from plyglass.games.position import Position
from plyglass.play.practice.exercise import Exercise, Verdict, judge
from plyglass.play.practice.hints import STEPS, Hint, hints
from plyglass.play.practice.order import Round
from plyglass.records.library.mistakes import Mistake
from plyglass.records.library.progress import note_result
from plyglass.ui.board import accessible
from plyglass.ui.common.request import Request
from plyglass.ui.practice.page import PracticePage
from plyglass.ui.storage.disk import Disk

REPLY_MILLISECONDS = 600
COMES_BACK = "You needed another try or a hint, so this position will come back."


class Trainer(QObject):
    def __init__(self, page: PracticePage, folder: Path, disk: Disk) -> None:
        super().__init__(page)
        self._page = page
        self._folder = folder
        self._disk = disk
        self.round: Round[Mistake] = Round()
        self.exercise: Exercise | None = None  # The one that is waiting for a move.
        self.is_solved = False
        self._waiting_words = ""  # For an empty round, while more positions are on their way.
        self._hints: list[Hint] = []
        self._hints_given = 0
        self._sequel: Exercise | None = None
        self._request = Request(self)
        self._reply_timer = QTimer(self, singleShot=True, interval=REPLY_MILLISECONDS)
        self._reply_timer.timeout.connect(self._reply)
        page.board.move_entered.connect(self.try_move)
        page.pass_turn.triggered.connect(lambda: self.try_move(PASS))
        page.hint.triggered.connect(self._ask_for_hint)
        page.next.triggered.connect(self._advance)

    def begin(self, waiting_words: str) -> None:
        """Starts an empty round, to which positions are then added."""
        self.round = Round()
        self._waiting_words = waiting_words
        self._advance()

    def add(self, mistakes: list[Mistake]) -> None:
        self.round.add(mistakes)
        if self.round.current is None:
            self._advance()
        self._show_tally()

    def finish_adding(self, if_none: str) -> None:
        self._waiting_words = ""
        if not self.round.size:
            self._page.show_no_position(if_none)
        elif self.round.current is None:
            self._advance()

    @Slot()
    def _advance(self) -> None:
        self._request.cancel()
        self._reply_timer.stop()
        mistake = self.round.advance(may_come_back=self.is_solved)
        self.exercise = None
        self.is_solved = False
        self._show_tally()
        if mistake:
            self._request.ask(
                lambda limits, tell: mistake.exercise(),
                partial(self._present, mistake),
                on_failure=self._leave_out,
            )
        else:
            self._page.show_no_position(self._waiting_words or _closing_words(self.round))

    def _leave_out(self, error: Exception) -> None:
        if not isinstance(error, InputError):
            raise error
        self._page.news.setText(f"A position was left out. {error}")
        self._advance()

    def _present(self, mistake: Mistake, exercise: Exercise) -> None:
        page = self._page
        game = exercise.position.game
        moment = mistake.moment
        page.source.setText(f"{game.title} · {mistake.source}")
        played = played_words(moment.label, moment.move)
        mover = game.sides[moment.side]
        page.task.setText(f"In the game, {mover} played {played}. Find a better move.")
        page.say("")
        page.show_board()
        self._set(exercise)

    def _set(self, exercise: Exercise) -> None:
        self._hints = []
        self._hints_given = 0
        self._page.board.sketch.show_markup(())
        self._wait_for_move(exercise)

    def _wait_for_move(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self._show(exercise.position, exercise, accepts_moves=True)
        can_pass = PASS in exercise.position.moves()
        self._page.offer(can_try=True, is_solved=False, can_pass=can_pass)
        self._show_hints()

    def _show(self, position: Position, exercise: Exercise, accepts_moves: bool = False) -> None:
        home = position.game.display.picture(position).board.home
        is_turned = home is not None and home != exercise.mistake.side
        self._page.board.show_position(position, is_turned, accepts_moves)
        self._page.status.clear()

    @Slot(str)
    def try_move(self, move: str) -> None:
        if not (exercise := self.exercise):
            return
        self.exercise = None
        self._page.say("Checking…")
        self._page.hint.setEnabled(False)
        self._page.board.sketch.show_markup(())
        self._show(exercise.position.play(move), exercise)
        self._request.ask(
            lambda limits, tell: judge(exercise, move, limits),
            partial(self._take, exercise),
            on_failure=partial(self._offer_again, exercise),
        )

    def _offer_again(self, exercise: Exercise, error: Exception) -> None:
        """The try could not be judged, so it counts for nothing. The window reports the error."""
        self._page.say("")
        self._wait_for_move(exercise)
        raise error

    def _take(self, exercise: Exercise, verdict: Verdict) -> None:
        page = self._page
        if not verdict.is_right:
            self._fail()
            page.say(f"Not {verdict.move}. Try again.")
            self._wait_for_move(exercise)
        elif verdict.sequel:
            # The reason would tell the rest of the line, which the user has still to find.
            page.say(f"{verdict.move} is right.")
            self._sequel = verdict.sequel
            self._reply_timer.start()
            return
        else:
            self._solve(exercise, verdict)
        page.reason.show_reason(exercise.position, verdict.why)
        page.reason.show()
        accessible.announce(page.board, f"{page.headline.text()} {verdict.why}")

    @Slot()
    def _reply(self) -> None:
        if sequel := self._sequel:
            words = f"The reply is {sequel.position.last_move()}. How do you go on?"
            self._page.task.setText(words)
            self._set(sequel)
            accessible.announce(self._page.board, f"{self._page.headline.text()} {words}")

    def _solve(self, exercise: Exercise, verdict: Verdict) -> None:
        self.is_solved = True
        self.round.solve()
        paragraphs = [f"In the game: {exercise.mistake.reason}"]
        if verdict.move != exercise.best:
            paragraphs.insert(0, f"It is about as good as {exercise.best}.")
        if self.round.is_clean:
            self._note_result(is_solved=True)
        else:
            paragraphs.append(COMES_BACK)
        self._page.say(f"Solved with {verdict.move}.", "\n\n".join(paragraphs))
        self._page.task.clear()
        self._page.offer(can_try=False, is_solved=True)
        self._show_tally()

    def _fail(self) -> None:
        if self.round.is_clean:
            self.round.fail()
            self._note_result(is_solved=False)

    @Slot()
    def _ask_for_hint(self) -> None:
        if not (exercise := self.exercise):
            return
        if self._hints:
            self._give_hint(self._hints)
        else:
            self._request.ask(lambda limits, tell: hints(exercise, limits), self._give_hint)

    def _give_hint(self, steps: list[Hint]) -> None:
        self._fail()
        self._hints = steps
        self._hints_given += 1
        self._page.say("")
        self._show_hints()
        accessible.announce(self._page.board, steps[self._hints_given - 1].text)

    def _show_hints(self) -> None:
        if given := self._hints[: self._hints_given]:
            lines = [f"Hint {number}: {hint.text}" for number, hint in enumerate(given, 1)]
            self._page.more.setText("\n".join(lines))
            self._page.board.sketch.show_markup(given[-1].markup)
        self._page.hint.setEnabled(self._hints_given < STEPS)

    def _show_tally(self) -> None:
        solved = len(self.round.solved)
        size = self.round.size
        self._page.tally.setText(f"{solved:,} of {size:,} solved" if size else "")
        self._page.bar.setRange(0, max(1, size))
        self._page.bar.setValue(solved)

    def _note_result(self, is_solved: bool) -> None:
        if mistake := self.round.current:
            work = partial(note_result, self._folder, mistake.key, is_solved, date.today())
            self._disk.ask(work, self._check_saved)

    def _check_saved(self, done: Future[None]) -> None:
        try:
            done.result()
        except OSError as error:
            self._page.news.setText(f"Your progress could not be saved: {error.strerror}.")


def _closing_words(finished: Round[Mistake]) -> str:
    at_once = len(finished.solved - finished.failed)
    return (
        f"That was the last one. You solved {len(finished.solved):,} of "
        f"{counted(finished.size, 'position')}, and {at_once:,} at the first try."
    )
