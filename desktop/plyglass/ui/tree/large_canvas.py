"""The search tree in a presentation. It never shrinks past reading size, and follows the search."""

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QVariantAnimation, Slot

from plyglass.lab.trees.trace import Node
from plyglass.ui.tree.canvas import TreeCanvas
from plyglass.ui.tree.display import screen_scale

GLIDE_MILLISECONDS = 260
LARGEST_FIT = 1.6
NEAR_FIT = 0.8  # A tree with no α or β to read may shrink so far, if that shows it whole.
NEIGHBOURHOOD = 400
LABELS = (-140, -40, 130, 44)  # The room round a node for its labels and its level's name.


def _scrolled(offset: float, room: float, whole: float, wanted: list[tuple[float, float]]) -> float:
    """Along one axis, the least move that shows each span. Later spans matter more."""
    if whole <= room:
        return (room - whole) / 2
    for start, end in wanted:
        if end - start <= room:
            offset = min(max(offset, -start), room - end)
    return min(0, max(offset, room - whole))


class LargeTreeCanvas(TreeCanvas):
    def __init__(self) -> None:
        super().__init__()
        self.glide = QVariantAnimation(self)
        self.glide.setDuration(GLIDE_MILLISECONDS)
        self.glide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.glide.valueChanged.connect(self._move)
        self.activated.connect(self._open_or_close)

    @property
    def least_zoom(self) -> float:
        return max(1, screen_scale(self))

    def _fit(self, least: float) -> None:
        if scene := self.scene:
            whole = min(self.width() / scene.size.width(), self.height() / scene.size.height())
            self.zoom = min(max(whole, self.least_zoom), LARGEST_FIT * self.least_zoom)
            if not scene.trace.prunes and whole >= NEAR_FIT * self.least_zoom:
                self.zoom = min(self.zoom, whole)
            node = scene.selected if scene.selected in scene.boxes else None
            node = node or scene.trace.step(scene.step).actor
            self.glide.stop()
            self.offset = QRectF(self.rect()).center() - scene.boxes[node].center() * self.zoom
            self._move(self._offset_for(node))

    def follow(self, step: int) -> None:
        assert self.scene
        root = self.scene.trace.root
        before = self.point_of(root)
        self.scene.selected = None
        node = self.scene.go_to(step)
        self.glide.stop()
        self.offset += before - self.point_of(root)  # Branches may have opened or closed.
        start = QPointF(self.offset)
        end = self._offset_for(node)
        self.glide.setKeyValues([(0.0, start), (1.0, end)])
        self.glide.start()
        self.redraw()

    def _offset_for(self, node: Node) -> QPointF:
        """The node must be in view. If there is room, so are its family and its path."""
        scene = self.scene
        zoom = self.zoom
        assert scene
        children = [child for child in node.children if child in scene.boxes]
        speaker = scene.trace.step(scene.step).node
        line = node.lineage()
        areas = []
        for group in (line, line[-2:], [*line[-2:], *children], children, [speaker, node], [node]):
            area = QRectF()
            for each in group:
                area |= scene.boxes.get(each, scene.boxes[node]).adjusted(*LABELS)
            if group:
                areas.append(area)
        # The siblings that came before explain its α and β.
        areas.insert(-2, scene.boxes[node].adjusted(-NEIGHBOURHOOD, 0, NEIGHBOURHOOD, 0))
        across = [(zoom * area.left(), zoom * area.right()) for area in areas]
        down = [(zoom * area.top(), zoom * area.bottom()) for area in areas]
        return QPointF(
            _scrolled(self.offset.x(), self.width(), zoom * scene.size.width(), across),
            _scrolled(self.offset.y(), self.height(), zoom * scene.size.height(), down),
        )

    @Slot(object)
    def _move(self, offset: QPointF) -> None:
        self.offset = QPointF(offset)
        self.update()

    @Slot(object)
    def _open_or_close(self, node: Node) -> None:
        if not node.is_leaf:
            self.toggle(node)
