"""Asks what worksheets are wanted of the tree on show, and makes them in the background."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QLineEdit,
    QProgressBar,
    QSpinBox,
    QWidget,
)

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.lab.trees.subjects import GameSubject
from plyglass.lab.trees.trace import Trace
from plyglass.lab.worksheets.variants import MOST_VARIANTS, variants
from plyglass.ui.common.dialogs import FormDialog
from plyglass.ui.common.pictures import ask_where
from plyglass.ui.common.request import Request, Tell
from plyglass.ui.common.widgets import label
from plyglass.ui.tree.worksheets.pages import LONGEST_TITLE, PAPERS, Handout, check_path, key_path

TITLE = "Worksheets and keys"
KEYS = "The answer keys go in a second file, beside the worksheets."
OF_A_TREE = "The first variant is this tree. The others have new leaves, and take the same work."
OF_A_GAME = "Variants are other positions of this game, with trees of about the same size."


class WorksheetDialog(FormDialog):
    def __init__(self, trace: Trace, boards: bool, parent: QWidget) -> None:
        super().__init__(TITLE, "Save as PDF…", parent)
        self._trace = trace
        self._boards = boards
        self._request = Request(self)
        self._agreed: Path | None = None  # Its key may be replaced.
        self.heading = QLineEdit(maxLength=LONGEST_TITLE, placeholderText=trace.title)
        self.count = QSpinBox(minimum=1, maximum=MOST_VARIANTS)
        self.seed = QSpinBox(minimum=0, maximum=999_999)
        self.paper = QComboBox()
        self.opens = QCheckBox("Open the worksheets when they are saved")
        for key in PAPERS:
            self.paper.addItem(key.capitalize(), key)
        if QLocale().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada):
            self.paper.setCurrentIndex(self.paper.findData("letter"))
        is_game = isinstance(trace.subject, GameSubject)
        self.note = label("note", f"{OF_A_GAME if is_game else OF_A_TREE} {KEYS}")
        self.note.setWordWrap(True)
        form = QFormLayout()
        for title, field in (
            ("Title", self.heading),
            ("Variants", self.count),
            ("Seed", self.seed),
            ("Paper", self.paper),
        ):
            field.setAccessibleName(title)
            form.addRow(title, field)
        self.column.addLayout(form)
        self.column.addWidget(self.note)
        self.column.addWidget(self.opens)
        self.bar = QProgressBar(textVisible=False)
        self.bar.hide()
        self.bar.setAccessibleName("Progress")
        self.column.addWidget(self.bar)
        self._request.ended.connect(self.bar.hide)

    def accept(self) -> None:
        if self._request.is_pending:
            return
        suggestion = self._agreed or Path.home() / "worksheet.pdf"
        if path := ask_where(self, "Save the worksheets", suggestion, "PDF (*.pdf)"):
            self.save(path)

    def save(self, path: Path) -> None:
        subject = self._trace.subject
        method = self._trace.method
        count = self.count.value()
        seed = self.seed.value()
        may_replace = path == self._agreed
        handout = Handout(self.heading.text(), self.paper.currentData(), seed, self._boards)

        def work(limits: Limits, tell: Tell) -> bool:
            check_path(path)
            # The file dialog has asked about the worksheets' file alone.
            if key_path(path).exists() and not path.exists() and not may_replace:
                return False
            traces = variants(subject, method, count, seed, limits, lambda share: tell(share / 2))
            handout.save(traces, path, limits, lambda share: tell((1 + share) / 2))
            return True

        self.fault.clear()
        self.setWindowTitle("Making the worksheets…")
        self.bar.setValue(0)
        self.bar.show()
        self._request.ask(work, partial(self._finish, path), self._show_share, self._fail)

    def _show_share(self, share: float) -> None:
        self.bar.setValue(round(100 * share))

    def _finish(self, path: Path, is_saved: bool) -> None:
        self.setWindowTitle(TITLE)
        if not is_saved:
            self._agreed = path
            advice = "Save under the same name again to replace it, or choose another."
            self.show_fault(InputError(f"{key_path(path).name} is there already. {advice}"))
            return
        if self.opens.isChecked():
            QDesktopServices.openUrl(QUrl.fromLocalFile(path))
        self.done(self.DialogCode.Accepted)

    def _fail(self, error: Exception) -> None:
        self.setWindowTitle(TITLE)
        if not isinstance(error, InputError):
            raise error
        self.show_fault(error)

    def done(self, result: int) -> None:
        self._request.close()
        super().done(result)
