"""A notice over the top of the board: the result, or that a position is only a preview."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from plyglass.ui.widgets import Line, button


class Banner(QFrame):
    def __init__(self, board: QWidget, again: QAction) -> None:
        super().__init__(board)
        self.setObjectName("banner")
        self._board = board
        self.headline, self.detail = Line("name"), Line()
        self.again = button(again)
        self.again.setProperty("primary", True)
        texts = QVBoxLayout()
        texts.setSpacing(0)
        texts.addWidget(self.headline)
        texts.addWidget(self.detail)
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 5, 10, 5)
        row.setSpacing(16)
        row.addLayout(texts)
        row.addWidget(self.again)
        board.installEventFilter(self)
        self.hide()

    def announce(self, headline: str, detail: str = "") -> None:
        """A result comes with its `detail`, and with the offer of another game."""
        self.headline.setText(headline)
        self.detail.setText(detail)
        self.detail.setVisible(bool(detail))
        self.again.setVisible(bool(detail))
        self.setToolTip("Click to hide" if detail else "")
        self.show()
        self._place()

    def _place(self) -> None:
        self.ensurePolished()
        if layout := self.layout():
            layout.invalidate()
            layout.activate()
        self.resize(self.sizeHint().boundedTo(self._board.size()))
        self.move((self._board.width() - self.width()) // 2, 0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()
