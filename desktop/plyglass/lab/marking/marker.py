"""Marks a class. Each file runs in a process of its own, and harms no other."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from plyglass.engine.limits import Limits
from plyglass.lab.experiments.pool import in_threads
from plyglass.lab.marking.assignment import Assignment
from plyglass.lab.marking.brief import PARTS
from plyglass.lab.marking.cases import draw_cases
from plyglass.lab.marking.file_marker import FileMarker
from plyglass.lab.marking.marks import Mark
from plyglass.lab.marking.spots import Case
from plyglass.players.player import PlayerFault
from plyglass.players.python_process import PythonProcess
from plyglass.players.submissions import Submission, find_submissions


def submissions_for(assignment: Assignment, path: Path) -> list[Submission]:
    """Of a student's minimax.py and alphabeta.py, it gives the one that was asked for."""
    return find_submissions(path, (assignment.shape.function,), topic=assignment.algorithm)


def mark_all(
    assignment: Assignment,
    submissions: Sequence[Submission],
    limits: Limits,
    workers: int | None = None,
) -> Iterator[Mark]:
    """In the order given. Raises `Stopped`."""
    cases = draw_cases(assignment.start, assignment.depth, assignment.seed, limits)
    return in_threads(partial(_mark_one, assignment, cases), submissions, limits, workers)


def _mark_one(
    assignment: Assignment, cases: list[Case], submission: Submission, limits: Limits
) -> Mark:
    nothing = assignment.rubric.earned(assignment.shape, PARTS)
    if submission.problem:
        return Mark(submission, "Nothing to mark", submission.problem, parts=nothing)
    functions = (assignment.shape.signature,)
    with closing(PythonProcess(submission.path, submission.files, functions, deque())) as process:
        try:
            process.load(assignment.seconds, limits)
        except PlayerFault as fault:
            return Mark(submission, "It does not load", str(fault), parts=nothing)
        return FileMarker(assignment, submission, process, limits.within(None)).mark(cases)
