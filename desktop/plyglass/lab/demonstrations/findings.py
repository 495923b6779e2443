"""What a demonstration has found so far: a table, and something to look at for each row."""

from dataclasses import dataclass, field

from plyglass.games.position import Position
from plyglass.lab.experiments.plot import Plot


@dataclass(frozen=True)
class Row:
    cells: tuple[str, ...]
    line: tuple[Position, ...] = ()  # A position, and each one after it in a line of play.
    caption: str = ""  # Whose line that is.
    horizon: int | None = None  # The plies of it that a search saw, if it goes on beyond them.


@dataclass(frozen=True)
class Findings:
    headings: tuple[str, ...]
    rows: list[Row] = field(default_factory=list)
    plot: Plot | None = None  # It stands in place of a board.
    note: str = ""
    doing: str = ""  # Empty once the demonstration is over.

    @property
    def footnote(self) -> str:
        return f"{self.note} {self.doing}".strip()


def line_from(position: Position, moves: list[str]) -> tuple[Position, ...]:
    line = [position]
    for move in moves:
        line.append(line[-1].play(move))
    return tuple(line)
