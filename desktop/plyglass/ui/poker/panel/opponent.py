"""The hands that the opponent may hold, given the betting."""

from plyglass.poker.strategy import Insight
from plyglass.ui.common.widgets import RIGHT, Card, Line, label, tip
from plyglass.ui.poker.panel import wording
from plyglass.ui.poker.panel.range_bars import RangeBars
from plyglass.ui.poker.panel.range_grid import RangeGrid
from plyglass.ui.poker.panel.ranges import range_of
from plyglass.ui.poker.panel.viewpoint import Viewpoint


class OpponentCard(Card):
    def __init__(self) -> None:
        super().__init__("")
        self.basis = Line("note", RIGHT)
        self.grid = RangeGrid()
        self.bars = RangeBars()
        self.lesson = label("note")
        self.lesson.setWordWrap(True)
        self.heading.setToolTip(tip(wording.RANGE))
        self.header.addWidget(self.basis, 1000)
        self.body.addWidget(self.grid, 1)
        self.body.addWidget(self.bars, 1)
        self.body.addWidget(self.lesson)

    def show_view(self, view: Viewpoint | None, insight: Insight | None) -> None:
        shown = range_of(view, insight) if view and insight else None
        is_surprised = bool(insight and insight.surprised)
        self.heading.setText(wording.range_title(view))
        self.basis.setText("an action is left out" if is_surprised else "the range")
        meaning = wording.SURPRISED + wording.RANGE if is_surprised else wording.RANGE
        self.basis.setToolTip(tip(meaning))
        has_grid = bool(view and len(view.seen.hole) == 2)
        unused, chart = (self.bars, self.grid) if has_grid else (self.grid, self.bars)
        unused.hide()
        unused.range = None
        chart.range = shown
        unused.setAccessibleDescription("")
        chart.setAccessibleDescription(wording.range_in_brief(shown) if shown else "")
        chart.show()
        chart.update()
        self.lesson.setVisible(not has_grid)
        self.lesson.setText((wording.SURPRISED if is_surprised else wording.BAYES) if shown else "")
