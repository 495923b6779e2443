"""What the user sees while a game cannot be saved: a sign, and a question on closing."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QMessageBox, QStatusBar, QWidget

from plyglass.ui.common.widgets import Line, MenuButton, action, button, label

MOST_TITLES = 8


class UnsavedSign(QStatusBar):
    def __init__(self, retry: Callable[[], None]) -> None:
        super().__init__()
        self.setSizeGripEnabled(False)
        self.setContentsMargins(14, 0, 12, 4)
        self.setStyleSheet("QStatusBar::item { border: none; }")
        self.headline = label("fault")
        self.cause = Line("note")
        self.earlier = QMenu(self)
        self._earlier_button = MenuButton(self.earlier, "Go back to an unsaved game", quiet=True)
        self._earlier_button.setText("Go back to")
        self.retry = action(self, "Try again", retry)
        # Permanent, or the empty status tip of a menu would hide them.
        self.addPermanentWidget(self.headline)
        self.addPermanentWidget(self.cause, 1)
        self.addPermanentWidget(self._earlier_button)
        self.addPermanentWidget(button(self.retry))

    def show_games(
        self, count: int, fault: str, earlier: Sequence[tuple[str, Callable[[], None]]]
    ) -> None:
        """`earlier` has the title of each that is no longer in hand, and how to take it up."""
        if count > 1:
            self.headline.setText(f"{count} games are not saved.")
        elif earlier:
            self.headline.setText("An earlier game is not saved.")
        else:
            self.headline.setText("This game is not saved.")
        self.cause.setText(fault)
        self.earlier.clear()
        for title, reopen in earlier:
            self.earlier.addAction(title.replace("&", "&&"), reopen)
        self._earlier_button.setVisible(bool(earlier))


def agrees_to_lose(window: QWidget, titles: Sequence[str], fault: str) -> bool:
    question = "If you close now, what could not be saved is lost."
    box = QMessageBox(QMessageBox.Icon.Warning, "Plyglass", question, parent=window)
    box.setTextFormat(Qt.TextFormat.PlainText)
    listed = list(titles[:MOST_TITLES])
    if len(titles) > MOST_TITLES:
        listed.append(f"and {len(titles) - MOST_TITLES} more")
    advice = "Make room on the disk, or save or export to another place from the File menu."
    box.setInformativeText("\n".join([*listed, "", fault, advice]))
    close = box.addButton("Close anyway", QMessageBox.ButtonRole.DestructiveRole)
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.exec()
    agrees = box.clickedButton() is close
    box.deleteLater()
    return agrees
