"""What a demonstration has found, as a walkthrough. The lesson's words stay on every slide."""

from dataclasses import dataclass

from plyglass.games.position import Position
from plyglass.lab.demonstrations.findings import Findings, Row
from plyglass.lab.demonstrations.sizes import GameSize
from plyglass.lab.trees.lessons import Lesson
from plyglass.lab.walkthroughs.walkthrough import OneSlide, Slide, Walkthrough


@dataclass(frozen=True)
class FindingsPicture:
    findings: Findings
    row: int | None = None
    line: tuple[Position, ...] = ()  # The position on the board, and those that come after it.
    caption: str = ""


@dataclass(frozen=True)
class SizesPicture:
    sizes: list[GameSize]


def _caption(row: Row, ply: int) -> str:
    moves = [position.last_move() for position in row.line[1:]]
    seen = moves[: row.horizon]
    if ply > len(seen):
        return f"Beyond its horizon: {' '.join(moves[len(seen) : ply])}"
    if ply:
        return f"{row.caption}: {moves[ply - 1]}, ply {ply} of {len(seen)}"
    return f"{row.caption}: {' '.join(seen)}" if seen else ""


class FindingsWalkthrough(Walkthrough):
    """A step for each position of each row's line."""

    def __init__(self, lesson: Lesson, findings: Findings) -> None:
        super().__init__()
        self._lesson = lesson
        self._findings = findings
        self._places = [
            (index, ply) for index, row in enumerate(findings.rows) for ply in range(len(row.line))
        ]

    @property
    def length(self) -> int:
        return max(1, len(self._places))

    def slide_at(self, step: int) -> Slide:
        return Slide(self._lesson.title, self._lesson.text, picture=self._picture(step))

    def _picture(self, step: int) -> FindingsPicture:
        if not self._places:
            return FindingsPicture(self._findings)
        index, ply = self._places[step]
        row = self._findings.rows[index]
        # No arrow gives away what lies beyond a search's horizon.
        end = row.horizon + 1 if row.horizon and ply < row.horizon else None
        return FindingsPicture(self._findings, index, row.line[ply:end], _caption(row, ply))

    def pick(self, part: int) -> None:
        """A row of the table."""
        if (part, 0) in self._places:
            self.go_to(self._places.index((part, 0)))


class SizesWalkthrough(OneSlide):
    def __init__(self, lesson: Lesson, sizes: list[GameSize]) -> None:
        super().__init__(Slide(lesson.title, lesson.text, picture=SizesPicture(sizes)))
