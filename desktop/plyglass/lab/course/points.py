"""A score as the points of a gradebook. The parts always add up to the total."""

from typing import NamedTuple

from plyglass.lab.course.coursework import Coursework
from plyglass.lab.marking.brief import Part
from plyglass.lab.marking.marks import Mark

TITLES: dict[Part, str] = {
    "values": "The values are right",
    "moves": "The moves are right",
    "pruning": "It reads the right leaves",
    "ends": "The ends of games are right",
}


class PartPoints(NamedTuple):
    title: str
    earned: float
    most: float


def part_points(work: Coursework, mark: Mark | None = None) -> list[PartPoints]:
    """To the hundredth. The running total is what is rounded, so no hundredth goes missing."""
    parts = []
    so_far = 0.0
    for part, share in work.assignment.rubric.shares(work.assignment.shape).items():
        before = round(so_far * work.points, 2)
        so_far += share
        most = round(round(so_far * work.points, 2) - before, 2)
        parts.append(PartPoints(TITLES[part], most if mark and mark.parts.get(part) else 0, most))
    return parts


def total_points(work: Coursework, mark: Mark | None) -> float:
    return round(sum(part.earned for part in part_points(work, mark)), 2)
