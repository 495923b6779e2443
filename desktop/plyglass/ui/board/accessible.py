"""The board as a screen reader meets it: a child for each cell, with a name and a press action.

Qt deletes a registered interface together with its widget. So each cell has a widget, which is
never shown, and none is made until somebody asks for the board's children.
"""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import (
    QAccessible,
    QAccessibleActionInterface,
    QAccessibleAnnouncementEvent,
    QAccessibleEvent,
    QAccessibleInterface,
)
from PySide6.QtWidgets import QAccessibleWidget, QGraphicsView, QWidget

from plyglass.games.own.picture import Token
from plyglass.games.picture import Piece
from plyglass.ui.board.layout import area_at
from plyglass.ui.board.scene import BoardScene
from plyglass.ui.board.still import cell_box

KINDS = {"go-stone": "stone", "reversible": "disc", "crowned": "king"}
PRESS = QAccessibleActionInterface.pressAction()
FOCUS = QAccessibleActionInterface.setFocusAction()
_registered: dict[int, QAccessibleWidget] = {}  # Python must not free what Qt still points to.


def announce(widget: QWidget, text: str) -> None:
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def piece_name(piece: Piece, sides: tuple[str, str]) -> str:
    if isinstance(piece, Token):
        return piece.text
    if piece.shape == "stick":  # It belongs to neither side.
        return piece.shape
    if piece.shape in ("cross", "ring"):
        return sides[piece.side]
    return f"{sides[piece.side].lower()} {KINDS.get(piece.shape, piece.shape)}"


def cell_name(cell: str, piece: Piece | None, sides: tuple[str, str]) -> str:
    return f"{cell}, {piece_name(piece, sides) if piece else 'empty'}"


def _register(interface: QAccessibleWidget, widget: QWidget) -> None:
    _registered[key := id(interface)] = interface
    QAccessible.registerAccessibleInterface(interface)
    widget.destroyed.connect(lambda: _registered.pop(key))  # After Qt's own clearing up.


class CellsInterface(QAccessibleWidget):
    """A widget that draws its own cells. A subclass says what and where they are."""

    actions: tuple[str, ...] = (PRESS,)

    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner, QAccessible.Role.Grouping)
        self.owner = owner
        self._cells: list[CellInterface] = []
        _register(self, owner)

    @property
    def names(self) -> list[str]:
        raise NotImplementedError

    def words(self, name: str, kind: QAccessible.Text) -> str:
        raise NotImplementedError

    def on_screen(self, name: str) -> QRect:
        raise NotImplementedError

    def act(self, name: str, action: str) -> None:
        raise NotImplementedError

    def is_selected(self, name: str) -> bool:
        return False

    def focus_index(self) -> int:
        return -1

    def childCount(self) -> int:
        return len(self.names)

    def child(self, index: int) -> QAccessibleInterface | None:  # type: ignore[override]
        if not 0 <= index < self.childCount():
            return None
        while len(self._cells) <= index:
            self._cells.append(CellInterface(self, len(self._cells)))
        return self._cells[index]

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return child.index if isinstance(child, CellInterface) and child.name else -1

    def childAt(self, x: int, y: int) -> QAccessibleInterface | None:  # type: ignore[override]
        cells = (self.child(index) for index in reversed(range(self.childCount())))
        return next((cell for cell in cells if cell and cell.rect().contains(x, y)), None)

    def focusChild(self) -> QAccessibleInterface | None:  # type: ignore[override]
        return self.child(self.focus_index())


class BoardInterface(CellsInterface):
    actions = PRESS, FOCUS

    def __init__(
        self,
        view: QGraphicsView,
        scene: BoardScene,
        press: Callable[[str], None],
        aim: Callable[[str], None],
    ) -> None:
        """`press` clicks a target, and `aim` puts the keyboard's cursor on one."""
        super().__init__(view)
        self.view = view
        self.scene = scene
        self.press = press
        self.aim = aim
        self.sides = "", ""

    @property
    def names(self) -> list[str]:
        """The cells, and after them the pieces on offer while a pawn is being promoted."""
        return [*self.scene.layout.centres, *self.scene.marks.choices]

    def area(self, name: str) -> QRectF:
        scene = self.scene
        return scene.areas()[name] if name in scene.marks.choices else cell_box(scene.layout, name)

    def target(self, name: str) -> str | None:
        """What a click on that cell would click, which may be its whole column."""
        areas = self.scene.areas()
        if name in areas or self.scene.marks.choices:
            return name if name in areas else None
        return area_at(areas, self.area(name).center())

    def words(self, name: str, kind: QAccessible.Text) -> str:
        scene = self.scene
        sides = self.sides
        marks = scene.marks
        if kind == QAccessible.Text.Name and name in marks.choices:
            return f"promote to {piece_name(marks.choices[name], sides)}"
        if kind == QAccessible.Text.Name:
            return cell_name(name, scene.picture.pieces.get(name), sides)
        if kind != QAccessible.Text.Description:
            return ""
        facts = {
            "picked up": marks.selected,
            "can move": marks.movable,
            "a legal move": marks.destinations,
            "counted as dead": marks.shading.dead,
        }
        drawn = [str(sign) for sign in marks.markup if name in sign.cells]
        return ", ".join([fact for fact, cells in facts.items() if name in cells] + drawn)

    def on_screen(self, name: str) -> QRect:
        box = self.view.mapFromScene(self.area(name)).boundingRect()
        return QRect(self.view.viewport().mapToGlobal(box.topLeft()), box.size())

    def act(self, name: str, action: str) -> None:
        if target := self.target(name):
            (self.press if action == PRESS else self.aim)(target)

    def is_selected(self, name: str) -> bool:
        return name in self.scene.marks.selected

    def focus_index(self) -> int:
        cursor = self.scene.marks.cursor
        names = self.names
        pieces = self.scene.picture.pieces
        if not cursor or not self.view.hasFocus():
            return -1
        if cursor in names:
            return names.index(cursor)
        column = [name for name in names if self.target(name) == cursor]
        landing = max(column, key=lambda name: (name not in pieces, self.area(name).y()))
        return names.index(landing)

    def tell_of_focus(self) -> None:
        if QAccessible.isActive() and self.view.hasFocus():
            focus = self.focusChild() or self
            QAccessible.updateAccessibility(
                QAccessibleEvent(focus.object(), QAccessible.Event.Focus)
            )


class CellInterface(QAccessibleWidget):
    """It stands for whichever cell has its index, so a change of board frees nothing."""

    def __init__(self, board: CellsInterface, index: int) -> None:
        anchor = QWidget(board.owner)
        anchor.hide()
        super().__init__(anchor, QAccessible.Role.Button)
        self._board = board
        self.index = index
        _register(self, anchor)

    @property
    def name(self) -> str:
        return "".join(self._board.names[self.index : self.index + 1])

    def text(self, kind: QAccessible.Text) -> str:
        return self._board.words(self.name, kind)

    def rect(self) -> QRect:
        return self._board.on_screen(self.name) if self.name else QRect()

    def state(self) -> QAccessible.State:
        board = self._board
        state = QAccessible.State()
        state.invisible = not (self.name and board.owner.isVisible())
        state.focusable = FOCUS in board.actions
        state.focused = board.focus_index() == self.index
        state.selected = bool(self.name) and board.is_selected(self.name)
        return state

    def actionNames(self) -> list[str]:
        return list(self._board.actions)

    def doAction(self, action: str) -> None:
        if self.name and action in self._board.actions:
            self._board.act(self.name, action)
