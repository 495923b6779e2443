"""What the window says about a file's encoding, and the questions that it asks about it."""

import re

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QMessageBox,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from plyglass.files import Encoding, encode
from plyglass.records.collection import NeedsUtf8
from plyglass.records.record import Record
from plyglass.ui.common.widgets import label

TITLES = {
    "utf-8": "Unicode (UTF-8)",
    "cp1252": "Western European (Windows-1252)",
    "cp1250": "Central European (Windows-1250)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1257": "Baltic (Windows-1257)",
    "cp1251": "Cyrillic (Windows-1251)",
    "koi8-r": "Cyrillic (KOI8-R)",
    "cp1253": "Greek (Windows-1253)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp1258": "Vietnamese (Windows-1258)",
    "cp874": "Thai (Windows-874)",
    "gb18030": "Simplified Chinese (GB18030)",
    "big5hkscs": "Traditional Chinese (Big5)",
    "cp932": "Japanese (Shift-JIS)",
    "euc_jp": "Japanese (EUC-JP)",
    "cp949": "Korean (EUC-KR)",
    "iso8859-2": "Central European (ISO 8859-2)",
    "cp850": "Western European (DOS)",
    "cp866": "Cyrillic (DOS)",
    "mac-roman": "Western European (old Macintosh)",
}
SAMPLE_WORDS = 6
SAMPLE_BYTES = 5000
WORD = re.compile(r'[^\s"\[\]{}]+')


def title_of(encoding: str) -> str:
    return TITLES.get(encoding, encoding.upper())


def sample_of(records: list[Record]) -> bytes:
    """The first lines that have letters outside ASCII, as the file holds them."""
    sample = b""
    for record in records:
        if len(sample) > SAMPLE_BYTES:
            break
        if not record.text.isascii():
            lines = [line for line in record.text.split("\n") if not line.isascii()]
            sample += encode("\n".join(lines) + "\n", record.encoding.name)
    return sample[:SAMPLE_BYTES]


def _words(sample: bytes, encoding: str) -> str:
    words = WORD.findall(sample.decode(encoding, "replace"))
    telling = list(dict.fromkeys(word[:30] for word in words if not word.isascii()))
    return "   ".join(telling[:SAMPLE_WORDS])


class EncodingChooser(QDialog):
    """Shows the file's own words in each encoding, so that the right one can be seen."""

    chosen = Signal(str)

    def __init__(self, name: str, encoding: Encoding, sample: bytes, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"Letters in {name}")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(620, 400)
        self._current = encoding.name
        self._names = list(dict.fromkeys([encoding.name, *TITLES]))
        self.heading = label(text=_heading(name, encoding))
        self.heading.setWordWrap(True)
        self.rows = QTreeWidget()
        self.rows.setHeaderLabels(["Encoding", "How the file’s words read"])
        self.rows.setRootIsDecorated(False)
        self.rows.setUniformRowHeights(True)
        for each in self._names:
            self.rows.addTopLevelItem(QTreeWidgetItem([title_of(each), _words(sample, each)]))
        self.rows.setColumnWidth(0, self.rows.sizeHintForColumn(0) + 24)
        self.rows.setCurrentIndex(self.rows.model().index(0, 0))
        self.rows.doubleClicked.connect(self.accept)
        note = label("note", "Another choice changes nothing in the file, and keeps your edits.")
        buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        for part in (self.heading, self.rows, note, buttons):
            column.addWidget(part)

    def accept(self) -> None:
        encoding = self._names[self.rows.currentIndex().row()]
        super().accept()
        if encoding != self._current:
            self.chosen.emit(encoding)


def _heading(name: str, encoding: Encoding) -> str:
    title = title_of(encoding.name)
    sentences = {
        "guessed": f"{name} does not say how its letters are encoded. Plyglass guessed {title}.",
        "declared": f"{name} says that its letters are encoded as {title}.",
        "chosen": f"You chose to read {name} as {title}.",
    }
    return f"{sentences[encoding.source]} If its words look wrong, pick a row that has them right."


class ConversionQuestion(QMessageBox):
    """Asks before a file leaves its guessed encoding, since a wrong guess would then last."""

    agreed = Signal()

    def __init__(self, name: str, need: NeedsUtf8, parent: QWidget) -> None:
        super().__init__(QMessageBox.Icon.Question, "Plyglass", "", parent=parent)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        lacking = ", ".join(f"“{letter}”" for letter in need.letters[:10])
        lacking = lacking or "some of this game’s letters"
        text = (
            f"The game is not saved yet. {name} is read as {title_of(need.encoding)}, "
            f"which cannot hold {lacking}."
        )
        if words := _words(sample_of(need.records), need.encoding):
            text += (
                f"\n\nUTF-8 holds every letter, but these words would keep this spelling for good:"
                f"\n\n{words}\n\nIf they look wrong, cancel and choose File › Text encoding."
            )
        self.setText(f"{text}\n\nChange the file to UTF-8?")
        self.convert = self.addButton("Change to UTF-8", QMessageBox.ButtonRole.AcceptRole)
        self.setDefaultButton(self.addButton(QMessageBox.StandardButton.Cancel))
        self.convert.clicked.connect(self.agreed)
