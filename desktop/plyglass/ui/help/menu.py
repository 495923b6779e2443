"""What the Help menu opens."""

from __future__ import annotations

from importlib.resources import files
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Slot, qVersion
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QMessageBox, QWidget

from plyglass.version import VERSION

if TYPE_CHECKING:
    from plyglass.ui.help.manual import ManualWindow

ABOUT = """\
Classic games played by minimax and alpha-beta, with the search on show.

Plyglass is free software under the GNU GPL, version 3 or later, and comes with no warranty.

It uses Qt {qt} and PySide6 (LGPL 3), Python (PSF licence), python-chess (GPL 3) with chess pieces \
by Colin M. L. Burnett, chardet (0BSD), platformdirs and tomli-w (MIT), and \
the Inter typeface (OFL 1.1)."""


def icon() -> QIcon:
    return QIcon(str(files("plyglass.resources") / "icons" / "plyglass.svg"))


class Help(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self.manual: ManualWindow | None = None

    def open_page(self, page: str) -> None:
        from plyglass.ui.help.manual import ManualWindow  # Not needed to get the window on screen.

        self.manual = self.manual or ManualWindow(self._window)
        self.manual.open_page(page)

    def shows_a_page(self) -> bool:
        return bool(self.manual and self.manual.browser.toPlainText())

    @Slot()
    def show_contents(self) -> None:
        self.open_page("index")

    @Slot()
    def show_guide(self) -> None:
        self.open_page("playing")

    @Slot()
    def show_about(self) -> None:
        box = QMessageBox(self._window)
        box.setWindowTitle("About Plyglass")
        box.setIconPixmap(icon().pixmap(88))
        box.setText(f"<h2>Plyglass {VERSION}</h2>")
        box.setInformativeText(ABOUT.format(qt=qVersion()))
        box.setStandardButtons(QMessageBox.StandardButton.Close)
        box.addButton("Licences", QMessageBox.ButtonRole.HelpRole).clicked.connect(
            self._show_licences
        )
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setModal(False)
        box.show()

    @Slot()
    def _show_licences(self) -> None:
        self.open_page("licences")
