"""The handle between a game and its side panel."""

from PySide6.QtWidgets import QSplitter, QWidget


class PanelSplitter(QSplitter):
    def fill(self, game: QWidget, panel: QWidget) -> None:
        self.addWidget(game)
        self.addWidget(panel)
        self.setChildrenCollapsible(False)
        self.setHandleWidth(8)
        self.setStretchFactor(0, 3)
        self.setStretchFactor(1, 1)
        self.setSizes([872, 380])

    def move_with(self, other: QSplitter) -> None:
        """Take the other's place, and from now on a drag of either moves both."""
        self.restoreState(other.saveState())
        other.splitterMoved.connect(lambda: self.restoreState(other.saveState()))
        self.splitterMoved.connect(lambda: other.restoreState(self.saveState()))
