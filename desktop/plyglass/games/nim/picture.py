"""Each heap is laid out in rows of sticks. Clicking one takes it and all that lie beyond it."""

from functools import cache
from math import ceil

from plyglass.games.picture import Board, Cell, Label, Target

STICK_WIDTH = 0.42
ROW_HEIGHT = 1.15
STICKS_IN_A_ROW = 25


def cell_name(heap: int, stick: int) -> str:
    return f"heap {heap + 1}, stick {stick + 1}"


@cache
def heap_board(heaps: tuple[int, ...]) -> Board:
    widest = min(max(heaps), STICKS_IN_A_ROW)
    width = max(widest * STICK_WIDTH, 2.6) + 0.3
    cells = []
    labels = []
    top = 0.0
    for heap, size in enumerate(heaps):
        labels.append(Label(str(heap + 1), "left", top + ROW_HEIGHT / 2))
        left = (width - min(size, STICKS_IN_A_ROW) * STICK_WIDTH) / 2
        for stick in range(size):
            row, column = divmod(stick, STICKS_IN_A_ROW)
            x, y = left + (column + 0.5) * STICK_WIDTH, top + (row + 0.5) * ROW_HEIGHT
            cells.append(Cell(cell_name(heap, stick), x, y))
        top += max(1, ceil(size / STICKS_IN_A_ROW)) * ROW_HEIGHT
        if max(heaps) > STICKS_IN_A_ROW and heap < len(heaps) - 1:
            top += ROW_HEIGHT * 0.7  # Where heaps take several rows, a gap tells them apart.
    targets = tuple(Target(c.name, c.x, c.y, STICK_WIDTH, ROW_HEIGHT) for c in cells)
    return Board("cloth", width, top, tuple(cells), targets, tuple(labels))
