"""The hand's equity, beside the pot odds."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from plyglass.poker.strategy import Insight
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import RIGHT, Canvas, Card, Line, fill, pen, write
from plyglass.ui.poker.panel import wording
from plyglass.ui.poker.panel.viewpoint import Viewpoint

ROW = 16
NAMES = 112
SHARE = 45


class Share(NamedTuple):
    name: str
    share: float | None
    meaning: str

    @property
    def text(self) -> str:
        return "–" if self.share is None else wording.percent(self.share)


class EquityBars(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Share] = []
        self.remark = ""
        self.setAccessibleName("Equity and pot odds")
        self.fix_height(4 * ROW + 1)

    def show_insight(self, view: Viewpoint | None, insight: Insight | None) -> None:
        self.rows = []
        self.remark = ""
        if view and insight:
            self.rows = [
                Share("Against any hand", insight.equity_against_any, wording.AGAINST_ANY),
                Share("Against the range", insight.equity, wording.AGAINST_RANGE),
                Share("Pot odds", insight.pot_odds, wording.pot_odds_explained(view)),
            ]
            self.remark = wording.pot_odds_remark(view, insight)
        figures = "".join(f"{row.name}: {row.text}. " for row in self.rows)
        self.setAccessibleDescription(figures + self.remark)
        self.update()

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        width = self.box.width()
        shades = (colours.faint, colours.accent, colours.rival)
        room = width - NAMES - SHARE
        for index, row in enumerate(self.rows):
            box = QRectF(0, index * ROW, width, ROW)
            ink = colours.muted if row.share is None else colours.text
            write(painter, box, row.name, ink, theme.font(12))
            write(painter, box, row.text, ink, theme.figures(bold=index == 1), RIGHT)
            track = QRectF(NAMES, box.top() + 4, room, ROW - 8)
            fill(painter, track, theme.tint(colours.line, 0.55))
            track.setWidth(room * (row.share or 0))
            fill(painter, track, shades[index])
        if self.rows and (pot_odds := self.rows[-1].share):
            painter.setPen(pen(colours.rival, 1.5))
            x = NAMES + room * pot_odds
            painter.drawLine(QPointF(x, ROW + 1.5), QPointF(x, 3 * ROW - 2.5))
        box = QRectF(0, 3 * ROW + 1, width, ROW)
        write(painter, box, self.remark, colours.muted, theme.font(12))

    def explain(self, at: QPointF) -> str:
        return self.rows[min(int(at.y() // ROW), 2)].meaning if self.rows else ""


class EquityCard(Card):
    def __init__(self) -> None:
        super().__init__("Equity")
        self.hand = Line("", RIGHT)
        self.bars = EquityBars()
        self.header.addWidget(self.hand, 1000)
        self.body.addWidget(self.bars)

    def show_view(self, view: Viewpoint | None, insight: Insight | None) -> None:
        self.hand.setText(wording.hand_name(view) if view else "")
        self.bars.show_insight(view, insight)
