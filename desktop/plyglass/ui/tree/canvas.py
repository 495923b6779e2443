"""The tree on screen. It is recorded once for each change, and only replayed to pan and zoom."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal, Slot
from PySide6.QtGui import (
    QContextMenuEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPicture,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from plyglass.lab.trees.trace import Node
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import CENTRE, fill, write
from plyglass.ui.tree.painting import TreePainter
from plyglass.ui.tree.prefetch import Prefetcher
from plyglass.ui.tree.scene import TreeScene

SMALLEST_ZOOM = 0.02
LEGIBLE_ZOOM = 0.36
LARGEST_FIT = 1.5
LARGEST_ZOOM = 4.0


class TreeCanvas(QWidget):
    picked = Signal()
    activated = Signal(object)  # Double-clicked, or Enter.
    menu_wanted = Signal(object)  # Where on the screen.

    def __init__(self) -> None:
        super().__init__()
        self.prefetcher = Prefetcher(self)
        self.scene: TreeScene | None = None
        self.zoom = 1.0
        self.offset = QPointF()
        self._picture: QPicture | None = None
        self._is_placed_by_hand = False
        self._pressed: QPointF | None = None
        self._has_dragged = False
        self.setMinimumSize(300, 200)
        self.setAccessibleName("Search tree")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    @property
    def least_zoom(self) -> float:
        return SMALLEST_ZOOM

    def show_scene(self, scene: TreeScene | None) -> None:
        self.prefetcher.cancel()
        self.scene = scene
        self._is_placed_by_hand = False
        self._fit(LEGIBLE_ZOOM)
        self.redraw()

    def redraw(self) -> None:
        self._picture = None
        self.update()

    def point_of(self, node: Node) -> QPointF:
        assert self.scene
        return self.scene.boxes[node].center() * self.zoom + self.offset

    @Slot()
    def fit(self) -> None:
        self._fit(SMALLEST_ZOOM)

    def _fit(self, least: float) -> None:
        if scene := self.scene:
            whole = min(self.width() / scene.size.width(), self.height() / scene.size.height())
            self.zoom = (
                min(whole, LARGEST_FIT * theme.zoom()) if whole >= least else 0.8 * theme.zoom()
            )
            self.offset = QRectF(self.rect()).center() - scene.size.center() * self.zoom
            if whole < least:
                root = scene.boxes[scene.trace.root].center().x() * self.zoom
                if scene.size.width() * self.zoom > self.width():
                    self.offset.setX(self.width() / 2 - root)
                self.offset.setY(max(0, self.offset.y()))
            self.update()

    def bring_into_view(self, node: Node) -> None:
        at = self.point_of(node)
        if not 30 < at.x() < self.width() - 30:
            self.offset += QPointF(self.width() / 2 - at.x(), 0)
        if not 15 < at.y() < self.height() - 15:
            self.offset += QPointF(0, self.height() / 2 - at.y())
        self.redraw()

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        about = QRectF(self.rect()).center() if about is None else about
        zoom = min(max(self.zoom * factor, self.least_zoom), LARGEST_ZOOM)
        self.offset = about - (about - self.offset) * (zoom / self.zoom)
        self.zoom = zoom
        self._is_placed_by_hand = True
        self.update()

    def toggle(self, node: Node) -> None:
        self.prefetcher.before_opening(node, lambda: self._toggle(node))

    def _toggle(self, node: Node) -> None:
        """The node keeps its place on the screen while the tree round it makes room."""
        if not self.scene or node not in self.scene.boxes:
            return
        before = self.point_of(node)
        self.scene.toggle(node)
        self.offset += before - self.point_of(node)
        self._is_placed_by_hand = True
        self.redraw()

    def select(self, node: Node | None) -> None:
        if self.scene:
            self.scene.selected = node
            self.redraw()
            self.picked.emit()

    def _node_at(self, at: QPointF) -> Node | None:
        return self.scene.node_at((at - self.offset) / self.zoom) if self.scene else None

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.scene:
            return
        if self._picture is None:
            self._picture = QPicture()
            with QPainter(self._picture) as recorder:
                TreePainter(self.scene, recorder, theme.current(), is_live=True).paint()
        with QPainter(self) as painter:
            painter.save()
            painter.translate(self.offset)
            # A picture is recorded at the screen's dots per inch, and replayed at the widget's.
            scale = self.zoom * self._picture.logicalDpiX() / self.logicalDpiX()
            painter.scale(scale, scale)
            painter.drawPicture(0, 0, self._picture)
            painter.restore()
            if self.offset.x() < -10:
                self._pin_level_names(painter, self.scene)

    def _pin_level_names(self, painter: QPainter, scene: TreeScene) -> None:
        """Once the tree's own have been panned out of sight."""
        size = 12 * scene.type_scale * max(1, self.least_zoom)
        painter.setFont(font := theme.font(size, bold=True))
        if scene.is_large:  # A clear margin, since large names would hide parts of nodes.
            painter.fillRect(QRectF(0, 0, 5.4 * size, self.height()), theme.current().card)
        for name, y in scene.levels():
            box = QRectF(4, 0, painter.fontMetrics().horizontalAdvance(name) + 14, size + 8)
            box.moveTop(y * self.zoom + self.offset.y() - box.height() / 2)
            fill(painter, box, theme.current().well, 5)
            write(painter, box, name, theme.current().muted, font, CENTRE)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if not self._is_placed_by_hand:
            self._fit(LEGIBLE_ZOOM)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.offset += QPointF(event.angleDelta().x() / 2, 0)
        self.zoom_by(1.0015 ** event.angleDelta().y(), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed = event.position()
            self._has_dragged = False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None:
            return
        moved = event.position() - self._pressed
        if self._has_dragged or moved.manhattanLength() > 4:
            self.offset += moved
            self._pressed = event.position()
            self._has_dragged = True
            self._is_placed_by_hand = True
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_click = self._pressed is not None and not self._has_dragged
        self._pressed = None
        if was_click and self.scene:
            node = self._node_at(event.position())
            if node and not node.is_leaf and not self.scene.is_open(node):
                self.toggle(node)
            self.select(node)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if node := self._node_at(event.position()):
            self.activated.emit(node)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Mouse:
            self.select(self._node_at(QPointF(event.pos())))
        self.menu_wanted.emit(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        scene = self.scene
        key = event.key()
        if not scene:
            return
        node = scene.selected if scene.selected in scene.boxes else None
        if key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal, Qt.Key.Key_Minus):
            self.zoom_by(0.8 if key == Qt.Key.Key_Minus else 1.25)
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            nodes = sorted(scene.boxes, key=lambda each: (each.ply, scene.boxes[each].x()))
            index = nodes.index(node) + (1 if key == Qt.Key.Key_Down else -1) if node else 0
            self.select(nodes[index % len(nodes)])
            self.bring_into_view(nodes[index % len(nodes)])
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and node:
            self.activated.emit(node)
        elif key == Qt.Key.Key_Escape:
            self.select(None)
        else:
            event.ignore()
