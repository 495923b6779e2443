"""Shows the manual's Markdown pages, beside the game and not in its way."""

from importlib.resources import files

from PySide6.QtCore import QUrl, Slot
from PySide6.QtGui import QTextCursor, QTextDocument
from PySide6.QtWidgets import QDialog, QTextBrowser, QVBoxLayout, QWidget

from plyglass.ui import theme


class ManualWindow(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.resize(620, 600)
        self.browser = QTextBrowser()
        self.browser.setFont(theme.font(14))
        self.browser.setSearchPaths([str(files("plyglass.resources") / "manual")])
        self.browser.document().setDocumentMargin(22)
        self.browser.sourceChanged.connect(self._dress)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.browser)

    def open_page(self, name: str) -> None:
        self.browser.setSource(QUrl(f"{name}.md"), QTextDocument.ResourceType.MarkdownResource)
        self.show()
        self.raise_()

    @Slot()
    def _dress(self) -> None:
        """Markdown arrives tightly set: give paragraphs and headings some air."""
        block = self.browser.document().begin()
        self.setWindowTitle(block.text())
        while block.isValid():
            cursor, style = QTextCursor(block), block.blockFormat()
            if not cursor.currentTable() and not style.nonBreakableLines():
                style.setTopMargin(16 if style.headingLevel() > 1 else 4)
                style.setBottomMargin(8)
                cursor.setBlockFormat(style)
            block = block.next()
