"""The middle of the Tree view: the tree, or a notice in its place."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QStackedLayout, QVBoxLayout, QWidget

from plyglass.ui.common.widgets import CENTRE, button, label


class TreeFrame(QFrame):
    def __init__(self, offer: QAction, canvas: QWidget) -> None:
        super().__init__()
        self.setObjectName("card")
        self.notice = QWidget()
        self.message = label("words")
        self.offer = button(offer)
        self.message.setWordWrap(True)
        self.message.setAlignment(CENTRE)
        column = QVBoxLayout(self.notice)
        column.addStretch()
        column.addWidget(self.message)
        column.addWidget(self.offer, alignment=CENTRE)
        column.addStretch()
        self.pages = QStackedLayout(self)
        for page in (canvas, self.notice):
            self.pages.addWidget(page)

    def announce(self, message: str) -> None:
        self.message.setText(message)
        self.offer.hide()
        self.pages.setCurrentWidget(self.notice)
