"""Dialogs that check what is typed into them, and the one for a game's options."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from plyglass.errors import InputError, quoted
from plyglass.games.game import Game, Option
from plyglass.games.options import read_numbers
from plyglass.games.registry import position
from plyglass.ui.common.widgets import label


class FormDialog(QDialog):
    """Stays open, saying what is wrong, until `take_values` finds no fault."""

    def __init__(self, title: str, deed: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(380)
        self.fault = label("fault")
        self.fault.setWordWrap(True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        accept = buttons.addButton(deed, QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.column = QVBoxLayout()
        whole = QVBoxLayout(self)
        whole.setContentsMargins(18, 18, 18, 14)
        whole.setSpacing(10)
        whole.addLayout(self.column, 1)
        whole.addWidget(self.fault)
        whole.addWidget(buttons)
        accept.setDefault(True)  # Only once it is in the dialog, or Enter would press Cancel.

    def showEvent(self, event: QShowEvent) -> None:
        """The focus starts in the form's first field."""
        super().showEvent(event)
        if isinstance(self.focusWidget(), QAbstractButton | None):
            for each in self.findChildren(QWidget):
                takes_keys = each.isVisible() and each.focusPolicy() & Qt.FocusPolicy.TabFocus
                if takes_keys and not isinstance(each, QAbstractButton):
                    each.setFocus()
                    break

    def take_values(self) -> None:
        """Raises `InputError`."""
        raise NotImplementedError

    def show_fault(self, error: InputError) -> None:
        self.fault.setText(str(error))
        self.resize(self.size().expandedTo(self.sizeHint()))

    def check(self) -> bool:
        try:
            self.take_values()
        except InputError as error:
            self.show_fault(error)
            return False
        self.fault.clear()
        return True

    def accept(self) -> None:
        if self.check():
            super().accept()


class OptionsDialog(FormDialog):
    def __init__(
        self, game: Game[Any], values: dict[str, Any], parent: QWidget, deed: str = "Start new game"
    ) -> None:
        super().__init__(f"{game.title} options", deed, parent)
        self.values = values
        self._game = game
        self.fields = {o.name: _field(o, values.get(o.name, o.default)) for o in game.options}
        form = QFormLayout()
        for option in game.options:
            form.addRow(option.label, self.fields[option.name])
        self.column.addLayout(form)

    def take_values(self) -> None:
        values = {o.name: _value(o, self.fields[o.name]) for o in self._game.options}
        position(self._game.name, None, **values)
        self.values = values


def _field(option: Option, value: Any) -> QWidget:
    field: QWidget
    if option.kind is bool:
        field = QCheckBox()
        field.setChecked(value)
    elif option.choices:
        field = QComboBox()
        field.addItems([str(choice) for choice in option.choices])
        field.setCurrentText(str(value))
    else:
        numbers = value if option.kind is tuple else [] if value is None else [value]
        field = QLineEdit(", ".join(map(str, numbers)))
        field.setPlaceholderText(option.blank if option.default is None else "")
    field.setAccessibleName(option.label)
    field.setToolTip(option.help.capitalize())
    return field


def _value(option: Option, field: QWidget) -> Any:
    if isinstance(field, QCheckBox):
        return field.isChecked()
    if isinstance(field, QComboBox):
        return option.choices[field.currentIndex()]
    assert isinstance(field, QLineEdit)
    text = field.text().strip()
    if option.kind is tuple:
        return read_numbers(text)
    if not text:
        return option.default
    try:
        return option.kind(text)
    except ValueError:
        raise InputError(f"{option.label} needs one number, not {quoted(text)}.") from None
