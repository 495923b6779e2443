"""A notice beside the board: the result, or that a position is only a preview."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QSizePolicy, QVBoxLayout

from plyglass.ui.common.widgets import CENTRE, button, label


class Banner(QFrame):
    def __init__(self, again: QAction) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.headline, self.detail, self.again = label("headline"), label(), button(again)
        self.again.setProperty("primary", True)
        self.again.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        column = QVBoxLayout(self)
        column.setSpacing(5)
        for text in (self.headline, self.detail):
            text.setWordWrap(True)
            text.setAlignment(CENTRE)
            column.addWidget(text)
        column.addWidget(self.again)
        self.hide()

    def announce(self, headline: str, detail: str, is_result: bool) -> None:
        self.headline.setText(headline)
        self.detail.setText(detail)
        self.again.setVisible(is_result)
        self.show()
