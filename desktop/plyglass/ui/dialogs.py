"""Asking for a game's options."""

from typing import Any

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QWidget,
)

from plyglass.errors import InputError, quoted
from plyglass.games.game import Game, Option
from plyglass.games.options import read_numbers
from plyglass.games.registry import position
from plyglass.ui.widgets import label


class OptionsDialog(QDialog):
    """Stays open, saying what is wrong, until the options make a game."""

    def __init__(self, game: Game[Any], values: dict[str, Any], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"{game.title} options")
        self.setMinimumWidth(380)
        self.values = values
        self._game = game
        self.fields = {o.name: _field(o, values.get(o.name, o.default)) for o in game.options}
        self.fault = label("fault")
        self.fault.setWordWrap(True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.addButton("Start new game", QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        form = QFormLayout(self)
        form.setContentsMargins(18, 18, 18, 14)
        form.setSpacing(10)
        for option in game.options:
            form.addRow(option.label, self.fields[option.name])
        form.addRow(self.fault)
        form.addRow(buttons)

    def accept(self) -> None:
        try:
            values = {o.name: _value(o, self.fields[o.name]) for o in self._game.options}
            position(self._game.name, None, **values)
        except InputError as error:
            self.fault.setText(str(error))
            self.adjustSize()
        else:
            self.values = values
            super().accept()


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
        field.setPlaceholderText("no limit" if option.default is None else "")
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
