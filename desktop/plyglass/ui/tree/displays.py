"""The display for each kind of picture that a slide can hold."""

from collections.abc import Mapping
from types import NoneType
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from plyglass.lab.demonstrations.walkthrough import FindingsPicture, SizesPicture
from plyglass.lab.kuhn.scene import KuhnScene
from plyglass.lab.montecarlo.walkthrough import MonteCarloScene
from plyglass.lab.trees.walkthrough import SearchPicture
from plyglass.lab.walkthroughs.walkthrough import BoardPicture
from plyglass.ui.tree.display import BlankDisplay, BoardDisplay, Display
from plyglass.ui.tree.findings_display import FindingsDisplay
from plyglass.ui.tree.kuhn.display import KuhnDisplay
from plyglass.ui.tree.montecarlo.display import MonteCarloDisplay
from plyglass.ui.tree.search_display import SearchDisplay
from plyglass.ui.tree.size_chart import SizesDisplay

DISPLAYS: dict[type, type[Display[Any]]] = {
    NoneType: BlankDisplay,
    BoardPicture: BoardDisplay,
    SearchPicture: SearchDisplay,
    KuhnScene: KuhnDisplay,
    MonteCarloScene: MonteCarloDisplay,
    FindingsPicture: FindingsDisplay,
    SizesPicture: SizesDisplay,
}


class AnyPicture(QStackedWidget):
    """Shows a picture of any kind. Each kind's display is built on first use."""

    picked = Signal(object)

    def __init__(self, kinds: Mapping[type, type[Display[Any]]] = DISPLAYS) -> None:
        super().__init__()
        self._kinds = kinds
        self._built: dict[type, Display[Any]] = {}
        self.display = self._display_for(None)

    def turn_to(self, picture: object) -> None:
        """Brings the picture's display to the front, still empty."""
        display = self._display_for(picture)
        if display is self.display:
            return
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        self.display.put_away()
        self.display = display
        self.setCurrentWidget(display)
        self.setFocusProxy(display)
        if had_focus:
            display.setFocus()

    def show_picture(self, picture: object) -> None:
        self.turn_to(picture)
        self.display.show_picture(picture)

    def _display_for(self, picture: object) -> Display[Any]:
        kind = type(picture)
        if kind not in self._built:
            display = self._kinds[kind]()
            display.picked.connect(self.picked)
            self.addWidget(display)
            self._built[kind] = display
        return self._built[kind]
