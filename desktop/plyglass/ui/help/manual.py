"""Shows the manual's Markdown pages, beside the game and not in its way."""

from importlib.resources import files

from PySide6.QtCore import Qt, QUrl, Slot
from PySide6.QtGui import (
    QColor,
    QImage,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextFrameFormat,
    QTextTable,
)
from PySide6.QtWidgets import QDialog, QHBoxLayout, QPushButton, QTextBrowser, QVBoxLayout, QWidget

from plyglass.ui.common import theme

CONTENTS = "index"
PICTURE_WIDTH = 660
FOLDER = files("plyglass.resources") / "manual"


class ManualWindow(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.resize(740, min(680, self.screen().availableSize().height() - 60))
        self.browser = QTextBrowser()
        self.browser.setFont(theme.font(14))
        self.browser.setSearchPaths([str(FOLDER)])
        self.browser.document().setDocumentMargin(22)
        self.browser.sourceChanged.connect(self._dress)
        back = QPushButton("Back")
        contents = QPushButton("Contents")
        back.setEnabled(False)
        back.clicked.connect(self.browser.backward)
        contents.clicked.connect(self._open_contents)
        self.browser.backwardAvailable.connect(back.setEnabled)
        buttons = QHBoxLayout()
        buttons.setContentsMargins(10, 8, 10, 2)
        for button in (back, contents):
            button.setAutoDefault(False)
            buttons.addWidget(button)
        buttons.addStretch()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(buttons)
        layout.addWidget(self.browser)

    def open_page(self, name: str) -> None:
        self.browser.setSource(QUrl(f"{name}.md"), QTextDocument.ResourceType.MarkdownResource)
        self.show()
        self.raise_()
        self.browser.setFocus()

    @Slot()
    def _open_contents(self) -> None:
        self.open_page(CONTENTS)

    @Slot()
    def _dress(self) -> None:
        """Markdown arrives tightly set, with heavy tables and pictures at full size."""
        document = self.browser.document()
        block = document.begin()
        self.setWindowTitle(block.text())
        while block.isValid():
            cursor = QTextCursor(block)
            style = block.blockFormat()
            if not cursor.currentTable() and not style.nonBreakableLines():
                style.setTopMargin(16 if style.headingLevel() > 1 else 4)
                style.setBottomMargin(8)
                cursor.setBlockFormat(style)
            self._fit_picture(block)
            block = block.next()
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                _rule_table(frame)

    def _fit_picture(self, block: QTextBlock) -> None:
        """A picture stands in a paragraph of its own."""
        cursor = QTextCursor(block)
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        if cursor.charFormat().isImageFormat():
            style = cursor.charFormat().toImageFormat()
            pixels = round(PICTURE_WIDTH * self.devicePixelRatio())
            picture = QImage(str(FOLDER / style.name()))
            picture = picture.scaledToWidth(pixels, Qt.TransformationMode.SmoothTransformation)
            kind = QTextDocument.ResourceType.ImageResource
            self.browser.document().addResource(kind, QUrl(style.name()), picture)
            style.setWidth(PICTURE_WIDTH)
            cursor.setCharFormat(style)


def _rule_table(table: QTextTable) -> None:
    style = table.format()
    style.setBorderCollapse(True)
    style.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
    style.setBorderBrush(QColor(theme.current().line))
    style.setBorder(1)
    style.setCellPadding(5)
    table.setFormat(style)
