"""Making a tree of one's own: by typing, by mouse, or from a seed."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, QTimer, Signal, Slot
from PySide6.QtGui import QAction, QTextCursor
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QInputDialog, QPlainTextEdit, QSpinBox

from plyglass.errors import InputError
from plyglass.lab.trees import tree as trees
from plyglass.lab.trees.subjects import TreeSubject
from plyglass.lab.trees.tree import Path, Tree
from plyglass.lab.trees.tree_text import read_number, read_probability, read_tree
from plyglass.ui.common.widgets import Card, action, button, label

LONGEST_SHOWN = 20_000  # A text box cannot keep up with more on one line, so lines are broken.


def spin_box(name: str, least: int, most: int, value: int) -> QSpinBox:
    box = QSpinBox(minimum=least, maximum=most, value=value)
    box.setAccessibleName(name)
    box.setKeyboardTracking(False)
    return box


def _in_lines(text: str) -> str:
    return text.replace("], ", "],\n") if len(text) > LONGEST_SHOWN else text


class Draft(NamedTuple):
    text: str
    tree: Tree
    min_root: bool
    backwards: bool
    fault: str = ""


class TreeEditor(Card):
    """It holds the user's own tree, or sets that aside for a copy of a lesson's or a file's."""

    changed = Signal()

    def __init__(self, text: str) -> None:
        super().__init__("Your tree")
        self.tree = read_tree(text)
        self.path: Path = ()
        self._own: Draft | None = None  # While it is set aside.
        self.text = QPlainTextEdit(text)
        self._fault = ""  # Why the text cannot be read.
        self.fault = label("problem")
        self.text.setAccessibleName("The tree, as nested lists")
        self.text.setTabChangesFocus(True)
        self.text.setMinimumHeight(60)
        self.fault.setWordWrap(True)
        self._reader = QTimer(self, singleShot=True, interval=300)
        self._reader.timeout.connect(self.read)
        self.text.textChanged.connect(self._reader.start)
        self.min_root = action(self, "Root is MIN", self.changed, checkable=True)
        self.backwards = action(self, "Right to left", self.changed, checkable=True)
        self.node_actions = [
            action(self, "Value…", self.ask_value),
            action(self, "Name…", self.ask_name),
            action(self, "Chance…", self.ask_probabilities),
            action(self, "Add child", self._add_child),
            action(self, "Move left", self._move_left),
            action(self, "Move right", self._move_right),
            action(self, "Remove", self._remove),
        ]
        self.best = action(self, "Best order", self._best)
        self.worst = action(self, "Worst order", self._worst)
        self.generate = action(self, "Generate", self._generate)
        self.shape = [
            spin_box("Branching", 1, 50, 3),
            spin_box("Depth", 1, 20, 2),
            spin_box("Seed", 0, 9999, 1),
        ]
        self._lay_out()

    def _lay_out(self) -> None:
        self.body.setSpacing(6)
        self.body.addWidget(self.text, 1)
        self.body.addWidget(self.fault)
        self._add_buttons([self.min_root, self.backwards, self.best, self.worst], 2)
        self.body.addWidget(label("note", "The selected node (or right-click it):"))
        self._add_buttons(self.node_actions, 4)
        shape = QGridLayout()
        for column, box in enumerate(self.shape):
            shape.addWidget(label("note", box.accessibleName()), 0, column)
            shape.addWidget(box, 1, column)
        shape.addWidget(button(self.generate), 1, 3)
        self.body.addLayout(shape)

    def _add_buttons(self, actions: list[QAction], across: int) -> None:
        for first in range(0, len(actions), across):
            row = QHBoxLayout()
            for each in actions[first : first + across]:
                row.addWidget(button(each, wide=True))
            self.body.addLayout(row)

    @property
    def holds_own(self) -> bool:
        return self._own is None

    def take_copy(self, text: str, subject: TreeSubject) -> None:
        if self._reader.isActive():
            self.read()
        switches = self.min_root.isChecked(), self.backwards.isChecked()
        held = Draft(self.text.toPlainText(), self.tree, *switches, self._fault)
        self._own = self._own or held
        self._load(Draft(text, subject.tree, not subject.root_is_max, subject.right_to_left))

    def take_own(self) -> None:
        if own := self._own:
            self._own = None
            self._load(own)

    def _load(self, draft: Draft) -> None:
        self._reader.stop()
        with QSignalBlocker(self.text):
            self.text.setPlainText(_in_lines(draft.text))
        self.tree = draft.tree
        self.path = ()
        self.min_root.setChecked(draft.min_root)
        self.backwards.setChecked(draft.backwards)
        self._show_fault(draft.fault)
        self.heading.setText("Your tree" if self.holds_own else "A copy to edit")

    def _show_fault(self, fault: str) -> None:
        self._fault = fault
        self.fault.setText(fault)

    def text_of_tree(self) -> str:
        """As it was typed, unless that has a fault or has not been read yet."""
        is_sound = not self._fault and not self._reader.isActive()
        return self.text.toPlainText() if is_sound else str(self.tree)

    def subject(self) -> TreeSubject:
        return TreeSubject(self.tree, not self.min_root.isChecked(), self.backwards.isChecked())

    def select(self, path: Path | None) -> None:
        self.path = path or ()
        is_leaf = not self.tree.at(self.path).children
        allowed = (is_leaf, True, not is_leaf, True, *[bool(path)] * 3)
        for each, is_allowed in zip(self.node_actions, allowed, strict=True):
            each.setEnabled(path is not None and is_allowed)

    @Slot()
    def read(self) -> None:
        """A faulty text leaves the last good tree on show."""
        self._reader.stop()
        self._attempt(lambda: read_tree(self.text.toPlainText()), rewrite=False)

    def set_tree(self, tree: Tree) -> None:
        self._attempt(lambda: tree)

    def _attempt(self, make: Callable[[], Tree], rewrite: bool = True, path: Path = ()) -> None:
        try:
            tree = make()
            if rewrite:
                self._write(str(tree))
        except InputError as error:
            self._show_fault(str(error))
            return
        self._show_fault("")
        self.tree = tree
        self.path = path
        self.changed.emit()

    def _write(self, text: str) -> None:
        """Through the cursor, so that Ctrl+Z in the box takes back edits by mouse too."""
        read_tree(text)  # The same limits hold however a tree was made.
        with QSignalBlocker(self.text):
            cursor = self.text.textCursor()
            cursor.select(QTextCursor.SelectionType.Document)
            cursor.insertText(_in_lines(text))

    def _edit(self, path: Path, change: Callable[[Tree], Tree], then: Path) -> None:
        self._attempt(lambda: self.tree.changed(path, change), path=then)

    @Slot()
    def ask_value(self) -> None:
        old = str(Tree(value=self.tree.at(self.path).value))
        text, accepted = QInputDialog.getText(self, "Leaf", "Its value:", text=old)
        if accepted:
            self._edit(
                self.path, lambda leaf: replace(leaf, value=read_number(text.strip())), self.path
            )

    @Slot()
    def ask_name(self) -> None:
        old = self.tree.at(self.path).name
        name, accepted = QInputDialog.getText(
            self, "Node", "Its name, or none for a letter:", text=old
        )
        if accepted:
            self._edit(self.path, lambda node: replace(node, name=name.strip()), self.path)

    @Slot()
    def ask_probabilities(self) -> None:
        node = self.tree.at(self.path)
        shares = zip(node.children, node.probabilities(), strict=True)
        old = ", ".join(child.probability or str(share) for child, share in shares)
        question = "Each child’s probability, from the left.\nLeave it empty for a MAX or MIN node."
        text, accepted = QInputDialog.getText(self, "Chance node", question, text=old)
        if accepted:
            words = re.findall(r"[^\s,;]+", re.sub(r"\s*(/)\s*|\s+(%)", r"\1\2", text))
            self._edit(
                self.path,
                lambda node: trees.with_probabilities(node, [*map(read_probability, words)]),
                self.path,
            )

    @Slot()
    def _add_child(self) -> None:
        self._edit(self.path, trees.with_child, self.path)

    @Slot()
    def _remove(self) -> None:
        self._edit(
            self.path[:-1], lambda node: trees.without_child(node, self.path[-1]), self.path[:-1]
        )

    def _move(self, step: int) -> None:
        above = self.path[:-1]
        index = self.path[-1]
        if 0 <= index + step < len(self.tree.at(above).children):
            self._edit(
                above,
                lambda node: trees.with_child_moved(node, index, step),
                (*above, index + step),
            )

    @Slot()
    def _move_left(self) -> None:
        self._move(-1)

    @Slot()
    def _move_right(self) -> None:
        self._move(1)

    def _reorder(self, best_first: bool) -> None:
        best_on_the_left = best_first != self.backwards.isChecked()
        self.set_tree(
            trees.reordered(self.tree, not self.min_root.isChecked(), best_on_the_left)[0]
        )

    @Slot()
    def _best(self) -> None:
        self._reorder(best_first=True)

    @Slot()
    def _worst(self) -> None:
        self._reorder(best_first=False)

    @Slot()
    def _generate(self) -> None:
        self._attempt(lambda: trees.generate(*(box.value() for box in self.shape)))
