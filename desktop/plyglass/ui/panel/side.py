"""The column of cards that explains one search."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QScrollArea, QVBoxLayout, QWidget

from plyglass.play.session import Thought
from plyglass.ui import theme
from plyglass.ui.panel.breakdown import BreakdownCard
from plyglass.ui.panel.lens import Lens
from plyglass.ui.panel.nodes import NodesCard
from plyglass.ui.panel.variation import VariationCard


class SidePanel(QScrollArea):
    def __init__(self, arrows: QAction) -> None:
        super().__init__()
        self.variation, self.breakdown, self.nodes = (
            VariationCard(arrows),
            BreakdownCard(),
            NodesCard(),
        )
        content = QWidget()
        content.setObjectName("scrolled")
        column = QVBoxLayout(content)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(8)
        column.addWidget(self.variation)
        column.addWidget(self.breakdown)
        column.addWidget(self.nodes, 1)
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_thought(self, thought: Thought | None, lens: Lens) -> None:
        self.setMinimumWidth(round(410 * theme.zoom()))
        for card in (self.variation, self.breakdown, self.nodes):
            card.show_thought(thought, lens)
