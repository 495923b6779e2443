"""Marks a class. Each file runs in a process of its own, and harms no other."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import partial
from math import ceil
from pathlib import Path

from plyglass.engine.limits import Limits
from plyglass.games.position import Position
from plyglass.lab.experiments.pool import in_threads
from plyglass.lab.marking.attempt import (
    MILDEST,
    Attempt,
    Pruning,
    excuse_remembered,
    has_sound_table,
    standard_for,
)
from plyglass.lab.marking.cases import Case, draw_cases, smaller_cases
from plyglass.lab.marking.marks import Mark, example_of, praise
from plyglass.lab.marking.mistakes import STALE, Mistake, crash, diagnose
from plyglass.lab.marking.watching import Log, watch
from plyglass.players.player import PlayerFault
from plyglass.players.python_process import PythonProcess
from plyglass.players.submissions import Submission, find_submissions

DEPTH = 4  # Deep cut-offs first appear at four plies.
DEPTHS = (2, 8)
SECONDS = 5.0
SMALL_TREE = 1000  # Nodes. A larger one gets more time, in proportion.
CALLS_WORTH = 24  # All of a file's searches together get the time of this many.
MOST_REORDERED = 8  # Examples that are passed over, for one in our own order of moves.

Shown = tuple[Attempt, str]  # With what it printed.


@dataclass(frozen=True)
class Assignment:
    start: Position
    algorithm: str
    depth: int
    seconds: float  # For one search.
    seed: int = 0

    def submissions(self, path: Path) -> list[Submission]:
        """Of a student's minimax.py and alphabeta.py, it gives the one that was asked for."""
        return find_submissions(path, ("search",), topic=self.algorithm)

    def mark(
        self, submissions: Sequence[Submission], limits: Limits, workers: int | None = None
    ) -> Iterator[Mark]:
        """In the order given. Raises `Stopped`."""
        cases = draw_cases(self.start, self.depth, self.seed, limits)
        return in_threads(partial(self._mark_one, cases), submissions, limits, workers)

    def _mark_one(self, cases: list[Case], submission: Submission, limits: Limits) -> Mark:
        if submission.problem:
            return Mark(submission, "Nothing to mark", submission.problem)
        process = PythonProcess(submission.path, submission.files, ("search",), deque())
        with closing(process):
            try:
                process.load(self.seconds, limits)
            except PlayerFault as fault:
                return Mark(submission, "It does not load", str(fault))
            return FileMarker(self, submission, process, limits.within(None)).mark(cases)


class Failed(Exception):
    """The search gave no answer to judge."""

    def __init__(self, mistake: Mistake, attempt: Attempt) -> None:
        self.mistake = mistake
        self.attempt = attempt


@dataclass
class FileMarker:
    """Marks one file that has loaded."""

    assignment: Assignment
    submission: Submission
    process: PythonProcess
    limits: Limits
    sorts: bool = False
    standard: Pruning = MILDEST
    is_apart: bool = False  # See `Log`.

    def __post_init__(self) -> None:
        self._uncounted_before = self.process.uncounted_seconds

    def mark(self, cases: list[Case]) -> Mark:
        attempts: list[Attempt] = []
        try:
            for case in cases:
                attempts.append(self._attempt(case))
                if self._is_late:
                    seconds = CALLS_WORTH * self.assignment.seconds
                    done = f"{len(attempts)} of the {len(cases)} positions"
                    return Mark(self.submission, "It is too slow", f"{done} took {seconds:g} s.")
        except Failed as failure:
            return self._failure(failure.mistake, failure.attempt)
        self.sorts = any(each.looks_ahead for each in attempts)
        attempts = [replace(each, sorts=self.sorts) for each in attempts]
        self.standard = standard_for(attempts)
        attempts = [replace(each, standard=self.standard) for each in attempts]
        remembers = excuse_remembered(attempts)
        if not any(each.is_wrong for each in attempts):
            return Mark(self.submission, "", praise(attempts, remembers or self.is_apart))
        if not self.is_apart and has_sound_table(attempts):
            # The table hides what it visits, so that is judged with the table put out of use.
            self.process.is_loaded = False
            return replace(self, is_apart=True, limits=self.limits.within(None)).mark(cases)
        mistake = diagnose(attempts)
        if not any(map(mistake.shows_in, attempts)):
            mistake = replace(mistake, shows_in=lambda attempt: attempt.is_wrong)
        return self._smallest(mistake, list(filter(mistake.shows_in, attempts)), cases)

    @property
    def _is_late(self) -> bool:
        uncounted = self.process.uncounted_seconds - self._uncounted_before
        return self.limits.elapsed() - uncounted > CALLS_WORTH * self.assignment.seconds

    def _attempt(self, case: Case) -> Attempt:
        logs = [Log(case.depth, self.is_apart)]
        seconds = self.assignment.seconds * ceil(case.root.size / SMALL_TREE)
        task = partial(watch, case.root.position, logs[0])
        fault = None
        try:
            self.process.load(seconds, self.limits)
            self.process.printed.clear()
            self.process.ask("examine", seconds, self.limits, task, tell=logs.append)
        except PlayerFault as error:
            fault = error
        prunes = self.assignment.algorithm != "minimax"
        attempt = Attempt(case, logs[-1], prunes, self.sorts, self.standard)
        if fault:
            raise Failed(crash(attempt, fault), attempt)
        return attempt

    def _first_showing(self, cases: Iterator[Case], mistake: Mistake) -> Shown | None:
        """The first that shows it in a file just loaded, as it will when the student tries it."""
        reordered: list[Shown] = []
        for case in cases:
            self.process.is_loaded = False
            with suppress(Failed):
                attempt = self._attempt(case)
                excuse_remembered([attempt])
                if mistake.shows_in(attempt):
                    found = attempt, "".join(self.process.printed)
                    if not attempt.has_own_order:
                        return found
                    reordered.append(found)  # The tree could not show it step by step.
            if self._is_late or len(reordered) == MOST_REORDERED:
                break
        return next(iter(reordered), None)

    def _smallest(self, mistake: Mistake, showing: list[Attempt], cases: list[Case]) -> Mark:
        found = self._first_showing((each.case for each in showing), mistake)
        if not found and not self._is_late and mistake.name != STALE.name:
            advice = "It is right when just loaded, but not later. Reset its globals in each call."
            mistake = replace(mistake, name="One search spoils the next", advice=advice)
        if found:
            # First what lies within that case, and then the like of that within any other.
            case = found[0].case
            found = self._better(found, smaller_cases(case, [case], range(case.depth + 1)), mistake)
            case = found[0].case
            found = self._better(found, smaller_cases(case, cases, [case.depth]), mistake)
        attempt, printed = found or (showing[0], "")
        example = example_of(mistake, attempt, True, printed)
        return Mark(self.submission, mistake.name, mistake.advice, example)

    def _better(self, found: Shown, smaller: Iterator[Case], mistake: Mistake) -> Shown:
        other = self._first_showing(smaller, mistake)
        return other if other and other[0].has_own_order <= found[0].has_own_order else found

    def _failure(self, mistake: Mistake, attempt: Attempt) -> Mark:
        """The cases come smallest first, so this one is the smallest that fails."""
        example = example_of(mistake, attempt, False, "".join(self.process.printed))
        return Mark(self.submission, mistake.name, mistake.advice, example)
