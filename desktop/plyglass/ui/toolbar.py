"""The toolbar. Its buttons keep their places in every game and view, and grey out when idle."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent
from PySide6.QtGui import QAction, QFontMetrics
from PySide6.QtWidgets import QFrame, QHBoxLayout, QMenu

from plyglass.ui.common import theme
from plyglass.ui.common.tools import Tool
from plyglass.ui.common.widgets import MenuButton, button

CHOOSER_WIDTH = 156
FIRST_WIDTH = 116


class Toolbar(QFrame):
    def __init__(self, games: QMenu, new: QAction, groups: Sequence[Sequence[Tool]]) -> None:
        super().__init__()
        self.setObjectName("toolbar")
        self.setAccessibleName("Toolbar")
        self.chooser = MenuButton(games, "Choose a game")
        self.chooser.setObjectName("chooser")
        self.new = Tool(new, "new", "first")
        tools = {tool.symbol: tool for group in groups for tool in group}
        self.pause = tools["pause"]
        self.step = tools["step"]
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 2, 12, 6)
        row.setSpacing(0)
        row.addWidget(self.chooser)
        row.addSpacing(6)
        row.addWidget(self.new)
        for group in groups:
            row.addSpacing(6)
            if group is not groups[0]:
                row.addWidget(rule := QFrame())
                rule.setObjectName("rule")
                rule.setFixedSize(1, 18)
            row.addSpacing(6)
            for tool in group:
                row.addWidget(tool)
        row.addStretch()
        tabs = QFrame()
        tabs.setObjectName("tabs")
        self._tabs = QHBoxLayout(tabs)
        self._tabs.setContentsMargins(2, 2, 2, 2)
        self._tabs.setSpacing(0)
        row.addWidget(tabs)
        self._fix_widths()

    def add_tab(self, tab: QAction) -> None:
        tab_button = button(tab)
        tab_button.setProperty("tab", True)
        self._tabs.addWidget(tab_button)

    def _fix_widths(self) -> None:
        """Their texts change, and must not push the others along."""
        self.chooser.setFixedWidth(round(CHOOSER_WIDTH * theme.zoom()))
        self.new.setFixedWidth(round(FIRST_WIDTH * theme.zoom()))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self.layout():
            self._fix_widths()
        super().changeEvent(event)

    def name_game(self, variant: str, title: str) -> None:
        fits = QFontMetrics(theme.font(bold=True)).horizontalAdvance(variant) < CHOOSER_WIDTH - 36
        self.chooser.setText(variant if fits else title)
        self.chooser.setToolTip(f"{variant}. Click to choose another game.")

    def serve(self, new: QAction, pause: QAction, step: QAction, is_held: bool) -> None:
        """Board games and poker each have their own actions for these three buttons."""
        for tool, action in ((self.new, new), (self.pause, pause), (self.step, step)):
            tool.stand_for(action)
        self.pause.symbol = "resume" if is_held else "pause"
        self.pause.update()
