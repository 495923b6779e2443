"""The user's wins, draws and losses against each notch of one game."""

from collections import Counter
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from plyglass.games.registry import GAMES
from plyglass.poker.levels import levels
from plyglass.poker.variants import VARIANTS
from plyglass.records.library.entry import SCORES, Outcome
from plyglass.records.library.standing import Standing, Tally
from plyglass.search.ladder import notches
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import LEFT, RIGHT, Canvas, fill, write

ROW = 19
SHARES = (0.15, 0.19, 0.33, 0.33)  # Of the width, for each column.


class Row(NamedTuple):
    cells: tuple[str, str, str, str]
    tip: str = ""
    is_suggested: bool = False


def _results(results: Counter[Outcome]) -> str:
    return " – ".join(str(results[each]) for each in SCORES) if results else ""


def _board_rows(standing: Standing) -> list[Row]:
    rows = [Row(("Notch", "Rating", "Without help", "With help"))]
    for notch in notches(GAMES[standing.game]):
        tally = standing.tallies.get(notch.number, Tally())
        rating = "" if notch.rating is None else str(notch.rating)
        cells = str(notch.number), rating, _results(tally.unhelped), _results(tally.helped)
        rows.append(Row(cells, f"Notch {notch.number}: {notch.words}", notch == standing.suggested))
    return rows


def _poker_rows(standing: Standing) -> list[Row]:
    rows = [Row(("Notch", "", "Matches", "Chips"))]
    for number, level in enumerate(levels(VARIANTS[standing.game]), 1):
        tally = standing.tallies.get(number)
        cells = (_results(tally.helped), f"{tally.chips:+,}") if tally else ("", "")
        rows.append(Row((str(number), "", *cells), f"Trained for {level.text}"))
    return rows


class RecordTable(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Your record against each notch")
        self.rows: list[Row] = []

    def show_standing(self, standing: Standing) -> None:
        self.rows = _board_rows(standing) if standing.game in GAMES else _poker_rows(standing)
        self.setAccessibleDescription("; ".join(", ".join(row.cells) for row in self.rows))
        self.fix_height(ROW * len(self.rows))

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        for index, row in enumerate(self.rows):
            line = QRectF(0, index * ROW, self.box.width(), ROW)
            if row.is_suggested:
                fill(painter, line, colours.wash, 5)
            line.adjust(5, 0, -5, 0)
            left = line.left()
            for column, (text, share) in enumerate(zip(row.cells, SHARES, strict=True)):
                box = QRectF(left, line.top(), share * line.width(), ROW)
                ink = colours.text if index and column in (0, 2) else colours.muted
                font = theme.figures(12, bold=not index)
                write(painter, box, text, ink, font, RIGHT if column else LEFT)
                left = box.right()

    def explain(self, at: QPointF) -> str:
        index = int(at.y() // ROW)
        return self.rows[index].tip if 0 <= index < len(self.rows) else ""
