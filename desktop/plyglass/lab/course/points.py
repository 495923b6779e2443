"""A score as the points of a gradebook. The parts always add up to the total."""

from typing import NamedTuple

from plyglass.lab.course.coursework import Coursework
from plyglass.lab.marking.brief import Part
from plyglass.lab.marking.marks import Mark

# Each part's title, and what earns it.
PARTS: dict[Part, tuple[str, str]] = {
    "values": ("Values", "The value must be right where no game ends within the depth."),
    "moves": ("Moves", "The move must be right where no game ends within the depth."),
    "pruning": ("Pruning", "It must read the leaves that it needs, and prune the rest."),
    "ends": ("Ends of games", "The answer must be right where a game ends within the depth."),
}
MINIMAX_PARTS = PARTS | {"pruning": ("Leaves", "It must read the leaves that minimax reads.")}


class PartPoints(NamedTuple):
    title: str
    condition: str
    earned: float
    most: float


def part_points(work: Coursework, mark: Mark | None = None) -> list[PartPoints]:
    """To the hundredth. The running total is what is rounded, so no hundredth goes missing."""
    words = MINIMAX_PARTS if work.assignment.algorithm == "minimax" else PARTS
    parts = []
    so_far = 0.0
    for part, share in work.assignment.rubric.shares(work.assignment.shape).items():
        before = round(so_far * work.points, 2)
        so_far += share
        most = round(round(so_far * work.points, 2) - before, 2)
        parts.append(PartPoints(*words[part], most if mark and mark.parts.get(part) else 0, most))
    return parts


def total_points(work: Coursework, mark: Mark | None) -> float:
    return round(sum(part.earned for part in part_points(work, mark)), 2)
