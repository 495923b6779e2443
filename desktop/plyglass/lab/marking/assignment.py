"""All that decides a mark, apart from the student's file."""

from dataclasses import dataclass, field

from plyglass.games.position import Position
from plyglass.lab.marking.brief import Convention, Rubric, Shape

DEPTH = 4  # Deep cut-offs and transpositions first matter at four plies.
DEPTHS = (2, 8)
SECONDS = 5.0


@dataclass(frozen=True)
class Assignment:
    start: Position
    algorithm: str
    depth: int = DEPTH
    seconds: float = SECONDS  # For one search.
    seed: int = 0
    shape: Shape = field(default_factory=Shape)
    forbidden: frozenset[Convention] = frozenset()
    rubric: Rubric = field(default_factory=Rubric)
