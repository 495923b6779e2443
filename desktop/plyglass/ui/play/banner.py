"""A notice beside the board that the position on it is only a preview."""

from PySide6.QtWidgets import QFrame, QVBoxLayout

from plyglass.ui.common.widgets import CENTRE, label


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.headline = label("headline")
        self.detail = label()
        column = QVBoxLayout(self)
        column.setSpacing(5)
        for text in (self.headline, self.detail):
            text.setWordWrap(True)
            text.setAlignment(CENTRE)
            column.addWidget(text)
        self.hide()

    def announce(self, headline: str, detail: str) -> None:
        self.headline.setText(headline)
        self.detail.setText(detail)
        self.show()
