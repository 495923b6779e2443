"""The class tournament: each student's own search and evaluation, under one clock."""

from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random

from plyglass.engine.limits import Limits
from plyglass.games.position import Position
from plyglass.lab.course.clocked import deepen
from plyglass.lab.course.coursework import Coursework
from plyglass.lab.experiments.openings import different_openings
from plyglass.lab.experiments.pool import in_threads
from plyglass.lab.experiments.tournament import Tournament
from plyglass.lab.marking.brief import Shape
from plyglass.lab.marking.marker import submissions_for
from plyglass.lab.marking.watching import Log, watch
from plyglass.players import children
from plyglass.players.player import OnProgress, Player, PlayerFault, bare_report
from plyglass.players.python_process import PythonProcess
from plyglass.players.submissions import Submission
from plyglass.search.report import Report

GRACE = 1.0  # Seconds past the clock, after which a search that has not stopped forfeits.


@dataclass(frozen=True, kw_only=True)
class Entrant(Player):
    submission: Submission
    shape: Shape = field(default_factory=Shape)
    clock: float

    def start_process(self) -> PythonProcess:
        functions = (self.shape.signature, "evaluate")
        return PythonProcess(self.submission.path, self.submission.files, functions)

    @property
    def _process(self) -> PythonProcess:
        return children.find((self.submission, self.role), self.start_process)

    def new_game(self, seed: int) -> None:
        self._process.seed = seed
        self._process.is_loaded = False

    def think(
        self,
        position: Position,
        limits: Limits,
        dice: Random | None = None,
        on_progress: OnProgress = None,
    ) -> Report:
        with children.borrowed(self._process, limits) as process:
            return bare_report(self.choose(process, position, limits), limits)

    def choose(self, process: PythonProcess, position: Position, limits: Limits) -> str:
        process.load(self.clock + GRACE, limits)
        if process.function != self.shape.function:
            raise PlayerFault(f"It defines no function {self.shape.signature}.")
        moves: list[str] = []
        task = partial(deepen, position, self.shape, self.clock)
        process.ask("examine", self.clock + GRACE, limits, task, tell=moves.append)
        return moves[0]


def class_tournament(
    work: Coursework, path: Path, limits: Limits, workers: int | None = None
) -> tuple[Tournament, dict[int, str]]:
    """Also gives why some are left out, by their numbers. Each file first has to make a move."""
    task = work.assignment
    entrants = [
        Entrant(each.student, role=number, submission=each, shape=task.shape, clock=work.clock)
        for number, each in enumerate(submissions_for(task, path))
    ]
    plies = task.start.game.opening_plies
    openings = different_openings(task.start, plies, task.seed, work.games // 2)
    faults = in_threads(partial(_fault, openings[0]), entrants, limits, workers)
    left_out = {number: fault for number, fault in enumerate(faults) if fault}
    return Tournament(entrants, openings, task.seed, left_out), left_out


def _fault(position: Position, entrant: Entrant, limits: Limits) -> str:
    if entrant.submission.problem:
        return entrant.submission.problem
    logs: list[Log] = []
    try:
        with closing(entrant.start_process()) as process:
            entrant.choose(process, position, limits)
            task = partial(watch, position, Log(1, entrant.shape))
            process.ask("examine", entrant.clock + GRACE, limits, task, tell=logs.append)
    except PlayerFault as fault:
        return str(fault)
    return "It runs one of Plyglass's own searches." if logs[0].asks_plyglass else ""
