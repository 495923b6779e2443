"""Progress and Cancel, for work that is usually over before anyone could want them."""

from PySide6.QtCore import QObject, Qt, QTimer, Slot
from PySide6.QtWidgets import QLabel, QProgressDialog, QWidget

from plyglass.ui.common.request import Request

PATIENCE = 500  # Milliseconds.
STEPS = 1000


class Wait(QObject):
    """Shows a dialog if the request's work takes long. The work must heed its `Limits`."""

    def __init__(self, request: Request, window: QWidget) -> None:
        super().__init__(request)
        self.dialog: QProgressDialog | None = None
        self._request = request
        self._window = window
        self._words = ""
        self._share = 0.0
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE)
        self._patience.timeout.connect(self._appear)
        request.ended.connect(self._end)

    def begin(self, words: str) -> None:
        self._end()
        self._words = words
        self._share = 0.0
        self._patience.start()

    def show_share(self, share: float) -> None:
        """How much of the work is done, from 0 to 1."""
        self._share = share
        if self.dialog and not self.dialog.wasCanceled():
            self.dialog.setMaximum(STEPS if share else 0)  # Qt then shows only that it is busy.
            self.dialog.setValue(round(STEPS * share))

    @Slot()
    def _appear(self) -> None:
        if not self._request.is_pending:
            return
        words = QLabel(self._words)
        words.setTextFormat(Qt.TextFormat.PlainText)  # It may hold a file's name.
        self.dialog = QProgressDialog(self._window, autoReset=False)
        self.dialog.setMinimumWidth(360)
        self.dialog.setWindowTitle("Plyglass")
        self.dialog.setLabel(words)
        self.dialog.canceled.connect(self._request.hurry)
        self.show_share(self._share)
        self.dialog.show()

    @Slot()
    def _end(self) -> None:
        self._patience.stop()
        if self.dialog:
            self.dialog.hide()
            self.dialog.deleteLater()
            self.dialog = None
