"""`plyglass.check`: marking, for a teacher's own scripts."""

from dataclasses import replace
from os import PathLike
from pathlib import Path

from plyglass.engine.limits import Limits
from plyglass.errors import InputError, quoted
from plyglass.games.position import Position
from plyglass.games.registry import position
from plyglass.lab.course.coursework import ALGORITHMS, is_assignment_file, one_of, read_coursework
from plyglass.lab.marking.assignment import Assignment
from plyglass.lab.marking.marker import mark_all, submissions_for


def check(
    game: str | PathLike[str] | Position, path: str | PathLike[str], algorithm: str | None = None
) -> list[dict[str, object]]:
    """Marks a file, a notebook, a folder or a zip, and gives a row for each student.

    `game` is a game's name, a position to start from, or the path of an assignment file.
    `algorithm` is "alphabeta", unless it or the assignment file says "minimax".
    """
    if not isinstance(path, str | PathLike):
        raise InputError(f"The work to mark is given by its path, not as {quoted(path)}.")
    if isinstance(game, Position):
        assignment = Assignment(game, "alphabeta")
    elif is_assignment_file(game):
        assignment = read_coursework(Path(game)).assignment
    else:
        assignment = Assignment(position(game), "alphabeta")
    if algorithm is not None:
        assignment = replace(assignment, algorithm=one_of(algorithm, "algorithm", ALGORITHMS))
    submissions = submissions_for(assignment, Path(path))
    return [mark.fields() for mark in mark_all(assignment, submissions, Limits())]
