"""Kuhn poker's tree on a slide."""

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPainter

from plyglass.lab.kuhn.scene import KuhnScene
from plyglass.ui.common import theme
from plyglass.ui.tree.display import Display
from plyglass.ui.tree.kuhn.picture import KuhnPainter, KuhnPicture


class KuhnDisplay(Display[KuhnScene]):
    words_height = 164

    def __init__(self) -> None:
        super().__init__()
        self.tree = KuhnPicture(is_large=True)
        self.tree.picked.connect(self.picked)
        self.arrange(self.tree)

    def take(self, picture: KuhnScene) -> None:
        self.tree.scene = picture
        self.tree.update()

    @staticmethod
    def paint_on_paper(painter: QPainter, picture: KuhnScene, size: QSizeF) -> None:
        KuhnPainter(picture, painter, theme.LIGHT, size).paint()
