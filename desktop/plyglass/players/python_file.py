"""A user's Python file, as an evaluation and as a player. It runs in a child process."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from random import Random

from plyglass.engine.limits import Limits, Stopped
from plyglass.games.position import Position
from plyglass.players import children
from plyglass.players.built_in import SearchPlayer
from plyglass.players.player import OnProgress, Player, PlayerFault, bare_report
from plyglass.players.python_host import FUNCTIONS
from plyglass.players.python_process import Overrun, PythonProcess
from plyglass.players.submissions import find_submissions
from plyglass.search.deepening import think
from plyglass.search.engine_report import EngineReport
from plyglass.search.evaluations import CustomEvaluation, Done, EvaluationChoice, Task, Tell
from plyglass.search.plan import Plan
from plyglass.search.report import Report
from plyglass.usercode.scratch import FileSet

USUAL_DEPTH = 4


@dataclass(frozen=True)
class PythonFile(CustomEvaluation):
    path: Path
    seconds: float  # For one call.
    role: Hashable = 0
    files: FileSet | None = None  # Of a submission, which runs in a scratch copy of them.

    def __str__(self) -> str:
        return self.path.name

    @property
    def process(self) -> PythonProcess:
        key = self.path, self.role, self.files
        return children.find(key, partial(PythonProcess, self.path, self.files))

    @contextmanager
    def loaded(
        self, limits: Limits, on_delay: Callable[[bool], None] | None = None
    ) -> Iterator[tuple[PythonProcess, Limits]]:
        """Loading is not thinking, so it gives limits whose clock starts afterwards."""
        seconds = limits.remaining()
        with children.borrowed(self.process, limits) as process, process.telling_delays(on_delay):
            process.load(self.seconds, limits.within(None))
            yield process, limits.within(seconds)

    def run(self, task: Task[Done], limits: Limits, tell: Tell) -> Done:
        with self.loaded(limits) as (process, rest):
            done: Done = process.ask("run", self.seconds, rest, task, rest.remaining(), tell=tell)
        return done

    def apart(self, role: Hashable) -> "PythonFile":
        return replace(self, role=role)


class PythonPlayer(SearchPlayer):
    """Our search beside the file's `evaluate`, or else the file's own `choose_move` or `search`."""

    @property
    def file(self) -> PythonFile:
        assert isinstance(self.plan.evaluation, PythonFile)
        return self.plan.evaluation.apart(self.role)

    @property
    def uses_our_search(self) -> bool:
        return not self.file.process.chooses_moves

    @property
    def heeds_depth(self) -> bool:
        return self.file.process.function != "choose_move"

    @property
    def can_hurry(self) -> bool:
        return self.uses_our_search

    def prepare(self, limits: Limits) -> None:
        with suppress(PlayerFault), self.file.loaded(limits):
            pass

    def new_game(self, seed: int) -> None:
        self.file.process.seed = seed
        self.file.process.is_loaded = False

    def think(
        self,
        position: Position,
        limits: Limits,
        dice: Random | None = None,
        on_progress: OnProgress = None,
    ) -> Report:
        file = self.file
        task = partial(_search, position, self.seeded_plan(dice))
        latest: Report | None = None

        def tell(report: Report) -> None:
            nonlocal latest
            latest = report
            if on_progress:
                on_progress(report)

        def tell_of_delay(is_delayed: bool) -> None:
            """As an engine does while it starts, so that a game's clock is held."""
            if on_progress:
                on_progress(EngineReport(engine=str(file), is_starting=is_delayed))

        try:
            with file.loaded(limits, tell_of_delay) as (process, rest):
                if process.chooses_moves and not position.result:
                    about: list[object] = [position]
                    if process.function == "search":
                        about.append(self.plan.depth or USUAL_DEPTH)
                    uncounted = process.uncounted_seconds
                    move = process.ask(process.function, file.seconds, limits.within(None), *about)
                    rest.postpone(process.uncounted_seconds - uncounted)
                    return bare_report(move, rest)
                report: Report = process.ask(
                    "run", file.seconds, rest, task, rest.remaining(), tell=tell
                )
                return report
        except Stopped as stop:  # In the middle of a call, so its process has been ended.
            if latest:
                return replace(latest, stopped_by=stop.args[0], seconds=limits.elapsed())
            if stop.args[0] == "time":
                raise Overrun(f"{file}: It gave no answer within {file.seconds:g} s.") from None
            if not self.uses_our_search:
                raise PlayerFault(f"{file} was stopped before it chose a move.") from None
            return bare_report(position.moves()[0], limits, "user")


def _search(
    position: Position, plan: Plan, evaluation: EvaluationChoice, limits: Limits, tell: Tell
) -> Report:
    return think(position, replace(plan, evaluation=evaluation), limits, tell)


def as_submission(player: Player, files: FileSet | None = None) -> Player:
    """The player, with its Python file running in a scratch copy. Others stay as they are."""
    file = player.plan.evaluation
    if not isinstance(file, PythonFile):
        return player
    files = files or find_submissions(file.path, FUNCTIONS)[0].files
    return replace(player, plan=replace(player.plan, evaluation=replace(file, files=files)))


def search_player(name: str, plan: Plan, seconds: float | None = None) -> Player:
    if isinstance(plan.evaluation, PythonFile):
        return PythonPlayer(name, plan, plan.evaluation.seconds)
    return SearchPlayer(name, plan, seconds)
