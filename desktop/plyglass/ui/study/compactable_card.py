"""A card that packs itself more tightly in a short window, so that its column need not scroll."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QShowEvent

from plyglass.ui.common import theme
from plyglass.ui.common.widgets import Card

FULL_HEIGHT = 710  # The height of a window that holds every Study card at its full size.


class CompactableCard(Card):
    is_compact = False

    def pack(self) -> None:
        """Called when `is_compact` has changed."""
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        self.window().installEventFilter(self)
        self._measure()

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.StyleChange):
            self._measure()
        return False

    def _measure(self) -> None:
        if (is_compact := self.window().height() < FULL_HEIGHT * theme.zoom()) != self.is_compact:
            self.is_compact = is_compact
            self.pack()
