"""The column of cards that explains one search."""

from PySide6.QtGui import QAction

from plyglass.search.thought import Thought
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import CardColumn
from plyglass.ui.panel.breakdown import BreakdownCard
from plyglass.ui.panel.lens import Lens
from plyglass.ui.panel.nodes import NodesCard
from plyglass.ui.panel.variation import VariationCard
from plyglass.ui.panel.why import WhyCard


class SidePanel(CardColumn):
    def __init__(self, arrows: QAction) -> None:
        cards = VariationCard(arrows), WhyCard(), BreakdownCard(), NodesCard()
        super().__init__(*cards)
        self.variation, self.why, self.breakdown, self.nodes = cards

    def show_thought(self, thought: Thought | None, lens: Lens) -> None:
        self.setMinimumWidth(round(410 * theme.zoom()))
        for card in (self.variation, self.breakdown, self.nodes):
            card.show_thought(thought, lens)
