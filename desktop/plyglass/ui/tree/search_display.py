"""A step of minimax or alpha-beta, in type for a lecture hall or for paper."""

from dataclasses import replace

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QVBoxLayout, QWidget

from plyglass.lab.trees.subjects import GameSubject
from plyglass.lab.trees.walkthrough import SearchPicture
from plyglass.lab.walkthroughs.walkthrough import BoardPicture, CodeLine
from plyglass.ui.board.diagram import paint_diagram
from plyglass.ui.common import theme
from plyglass.ui.common.pictures import LARGEST_ON_PAPER
from plyglass.ui.tree.code_canvas import CodeCanvas
from plyglass.ui.tree.display import BoardCanvas, Display
from plyglass.ui.tree.large_canvas import LargeTreeCanvas
from plyglass.ui.tree.painting import TreePainter
from plyglass.ui.tree.scene import TreeScene

BOARD_WIDTH = 270
CODE_WIDTH = 424
BOARD_ON_PAPER = 180
SMALLEST_ON_PAPER = 0.45  # A tree that would be smaller is cropped.
CROPPED_SCALE = 0.7


def _scene_of(picture: SearchPicture) -> TreeScene:
    opened = set(picture.trace.root.walk()) if picture.quiz else set()
    return TreeScene(picture.trace, picture.step, picture.boards, picture.quiz, opened=opened)


def _large_scene_of(picture: SearchPicture) -> TreeScene:
    """A tree that is not all open shows only the path of the search."""
    scene = _scene_of(picture)
    is_whole = all(node.is_leaf or node in scene.opened for node in scene.boxes)
    opened = scene.opened if is_whole else {scene.trace.root}
    selected = picture.selected if picture.step == scene.trace.last_step else None
    if selected:
        opened.update(selected.lineage()[:-1])
    large = replace(scene, is_large=True, selected=selected, opened=opened)
    large.go_to(large.step)
    return large


def _crop(scene: TreeScene, width: float) -> float:
    """Keeps only the nodes round the step's own, and gives the middle of that part."""
    middle = scene.boxes[scene.trace.step(scene.step).node].center().x()
    middle = max(width / 2, min(middle, scene.size.width() - width / 2))
    near = [node for node, box in scene.boxes.items() if abs(box.x() - middle) < 0.6 * width]
    kept = {each for node in near for each in node.lineage()}
    scene.boxes = {node: box for node, box in scene.boxes.items() if node in kept}
    return middle


def _needs_board(picture: SearchPicture) -> bool:
    return isinstance(picture.trace.subject, GameSubject) and not picture.boards


class SearchDisplay(Display[SearchPicture]):
    def __init__(self) -> None:
        super().__init__()
        self.canvas = LargeTreeCanvas()
        self.board = BoardCanvas("The node’s position")
        self.code = CodeCanvas()
        self._source: SearchPicture | None = None  # What the canvas's scene was made from.
        self._beside = QWidget()
        column = QVBoxLayout(self._beside)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.code, 1)
        column.addWidget(self.board, 1)
        self.arrange(self.canvas)
        self.canvas.picked.connect(self._show_board)

    def show_code(self, code: tuple[CodeLine, ...]) -> None:
        had_code = bool(self.code.code)
        self.code.show_code(code)
        if had_code != bool(code) and self.picture:
            self._source = None  # The tree must be fitted to its new room.
            self.take(self.picture)

    def _arrange_for(self, picture: SearchPicture) -> None:
        self.code.setVisible(bool(self.code.code))
        self.board.setVisible(_needs_board(picture))
        if self.code.code:
            self.arrange(self.canvas, self._beside, CODE_WIDTH)
        elif _needs_board(picture):
            self.arrange(self.canvas, self._beside, BOARD_WIDTH)
        else:
            self.arrange(self.canvas)

    def take(self, picture: SearchPicture) -> None:
        source = replace(picture, step=0, late_values=0)
        if source != self._source or not self.canvas.scene:
            self._source = source
            self._arrange_for(picture)
            self.canvas.show_scene(_large_scene_of(picture))
        elif self.canvas.scene.step != picture.step:
            self.canvas.follow(picture.step)
        else:
            self.canvas.redraw()
        self._show_board()

    def _show_board(self) -> None:
        scene = self.canvas.scene
        if scene and self.picture and _needs_board(self.picture):
            node = scene.selected or scene.trace.step(scene.step).node
            self.board.show_picture(BoardPicture(node.spot, self.picture.turned))

    def redraw(self) -> None:
        self.canvas.redraw()

    def put_away(self) -> None:
        super().put_away()
        self._source = None
        self.canvas.show_scene(None)

    @staticmethod
    def paint_on_paper(painter: QPainter, picture: SearchPicture, size: QSizeF) -> None:
        scene = _scene_of(picture)
        scene.go_to(picture.step)
        width = size.width()
        if _needs_board(picture):
            width -= BOARD_ON_PAPER
            box = QRectF(width, 0, BOARD_ON_PAPER, BOARD_ON_PAPER)
            position = scene.trace.step(scene.step).node.spot
            paint_diagram(painter, position, box, is_labelled=True, turned=picture.turned)
        scale = min(LARGEST_ON_PAPER, width / scene.size.width())
        middle = scene.size.center().x()
        if scale < SMALLEST_ON_PAPER and not picture.quiz:
            scene = _large_scene_of(picture)
            scale = min(CROPPED_SCALE, size.height() / scene.size.height())
            middle = _crop(scene, width / scale)
        scale = min(scale, size.height() / scene.size.height())
        painter.setClipRect(QRectF(0, 0, width - 8, size.height()))
        painter.translate(width / 2 - scale * middle, 0)
        painter.scale(scale, scale)
        TreePainter(scene, painter, theme.LIGHT, marks_step=True).paint()
