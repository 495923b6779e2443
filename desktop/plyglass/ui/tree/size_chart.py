"""The lesson on how big each game is: its branching factor, its length, and b^d."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from plyglass.explain.wording import superscript
from plyglass.lab.demonstrations.sizes import GameSize, Size
from plyglass.lab.demonstrations.walkthrough import SizesPicture
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import RIGHT, Canvas, fill, write
from plyglass.ui.tree.display import Display

TITLE = 140
COLUMN = 58
GAP = 28
HEADINGS = ("b", "d", "bᵈ")
ATOMS = 80  # About 10^80 in the observable universe.


def _cells(size: Size | None) -> tuple[str, ...]:
    if not size:
        return ()
    branching = f"{size.branching:.{int(size.branching < 10)}f}".removesuffix(".0")
    return branching, f"{size.plies:.0f}", f"10{superscript(round(size.digits))}"


def paint_sizes(
    painter: QPainter, sizes: list[GameSize], area: QRectF, colours: theme.Theme
) -> None:
    height = min(52, area.height() / (len(sizes) + 2))
    pixels = min(17, 0.7 * height)
    group = 3 * COLUMN + GAP
    bars = QRectF(area).adjusted(16 + TITLE + 2 * group, 0, -16, 0)
    most = max(size.digits for each in sizes for size in (each.ours, each.textbook) if size)
    inks = colours.accent, colours.muted
    small = theme.font(min(13, pixels))

    def figures(row: QRectF, side: int, cells: tuple[str, ...], size: float) -> None:
        for column, cell in enumerate(cells):
            box = QRectF(16 + TITLE + side * group + column * COLUMN, row.y(), COLUMN, height)
            write(painter, box, cell, inks[side], theme.figures(size, column == 2), RIGHT)

    for side, heading in enumerate(("Played here", "In the textbooks")):
        box = QRectF(16 + TITLE + side * group, 0.2 * height, 3 * COLUMN, height)
        write(painter, box, heading, inks[side], theme.font(pixels - 2, bold=True), RIGHT)
        figures(box.translated(0, 0.7 * height), side, HEADINGS, pixels - 2)
    for index, each in enumerate(sizes):
        row = QRectF(16, (index + 1.8) * height, TITLE, height)
        fill(painter, QRectF(16, row.top(), area.width() - 32, 1), colours.line, 0)
        write(painter, row, each.title, colours.text, theme.font(pixels, bold=True))
        if not each.ours:
            box = QRectF(16 + TITLE, row.y(), 3 * COLUMN, height)
            excuse = "playing…" if each.is_played else "too slow to play"
            write(painter, box, excuse, colours.muted, small, RIGHT)
        for side, size in enumerate((each.ours, each.textbook)):
            figures(row, side, _cells(size), pixels)
            if size:
                length = max(3, bars.width() * size.digits / most)
                top = row.top() + (0.18 + 0.34 * side) * height
                fill(painter, QRectF(bars.left(), top, length, 0.3 * height), inks[side], 2)
    box = QRectF(bars.left(), 0.2 * height, bars.width(), height)
    write(painter, box, "Digits in bᵈ", colours.text, theme.font(pixels - 2, bold=True))
    x = bars.left() + bars.width() * ATOMS / most
    line = QRectF(x, 1.1 * height, 1, (len(sizes) + 0.7) * height)
    fill(painter, line, colours.rival, 0)
    box = QRectF(x + 6, 0.9 * height, area.width() - x - 6, height)
    write(painter, box, f"10{superscript(ATOMS)} atoms in the universe", colours.rival, small)


class SizeChart(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.sizes: list[GameSize] = []
        self.setAccessibleName("The sizes of the games")

    def show_sizes(self, sizes: list[GameSize]) -> None:
        self.sizes = sizes
        rows = (f"{s.title}: ours {_cells(s.ours)}, textbook {_cells(s.textbook)}." for s in sizes)
        self.setAccessibleDescription(" ".join(rows))
        self.update()

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        if not self.sizes:
            return
        paint_sizes(painter, self.sizes, self.box, colours)


class SizesDisplay(Display[SizesPicture]):
    def __init__(self) -> None:
        super().__init__()
        self.chart = SizeChart()
        self.arrange(self.chart)

    def take(self, picture: SizesPicture) -> None:
        self.chart.show_sizes(picture.sizes)

    @staticmethod
    def paint_on_paper(painter: QPainter, picture: SizesPicture, size: QSizeF) -> None:
        paint_sizes(painter, picture.sizes, QRectF(0, 0, size.width(), size.height()), theme.LIGHT)
