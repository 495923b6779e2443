"""The column of cards that explains one search."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAction, QResizeEvent

from plyglass.search.thought import Thought
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import CardColumn
from plyglass.ui.panel.breakdown import BreakdownCard
from plyglass.ui.panel.candidates import CandidatesCard
from plyglass.ui.panel.engine import EngineCard
from plyglass.ui.panel.nodes import NodesCard
from plyglass.ui.panel.perspective import Perspective
from plyglass.ui.panel.variation import VariationCard
from plyglass.ui.panel.why import WhyCard


class SidePanel(CardColumn):
    def __init__(self, arrows: QAction, shows_max: QAction) -> None:
        cards = (
            VariationCard(arrows, shows_max),
            WhyCard(),
            CandidatesCard(),
            BreakdownCard(),
            EngineCard(),
            NodesCard(),
        )
        super().__init__(*cards)
        self.variation, self.why, self.candidates, self.breakdown, self.engine, self.nodes = cards
        self.setAccessibleName("The search")
        self.column.setStretchFactor(self.engine, 1)
        self.column.setSpacing(5)
        self.engine.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._make_room()

    def eventFilter(self, content: QObject, event: QEvent) -> bool:
        """A scroll area watches its own content."""
        if event.type() == QEvent.Type.LayoutRequest:
            self._make_room()
        return super().eventFilter(content, event)

    def _make_room(self) -> None:
        """The notes on the nodes give way to a long reason, if that saves scrolling."""
        if self.isVisible():
            room = self.maximumViewportSize()
            self.nodes.give_way(self.column.heightForWidth(room.width()) - room.height())

    def show_thought(self, thought: Thought | None, perspective: Perspective) -> None:
        self.setMinimumWidth(round(376 * theme.zoom()))
        self.variation.show_thought(None if perspective.conceals else thought, perspective)
        self.variation.setHidden(perspective.conceals)
        outside = thought.engine_report if thought else None
        if outside:
            self.engine.show_report(outside)
        self.engine.setVisible(bool(outside))
        # No engine tells its terms or its nodes by ply.
        ours = None if outside else thought
        self.nodes.setHidden(bool(outside))
        self.nodes.show_thought(ours, perspective)
        self.candidates.show_thought(None if perspective.conceals else ours)
        self.breakdown.setHidden(bool(outside) or perspective.conceals)
        self.breakdown.show_thought(ours, perspective)
