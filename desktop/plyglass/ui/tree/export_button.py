"""The Export button: what to save of the tree on show, and where."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from plyglass.lab.trees.quiz import Quiz, task
from plyglass.ui.common.pictures import ask_where
from plyglass.ui.common.widgets import Choices, MenuButton
from plyglass.ui.tree import export
from plyglass.ui.tree.canvas import TreeCanvas
from plyglass.ui.tree.quiz_card import is_workable
from plyglass.ui.tree.worksheets.dialog import WorksheetDialog

KINDS = {
    "handout": "Worksheets and keys…",
    "tree": "Picture of the tree as shown…",
    "worksheet": "Picture of the blank tree…",
    "answer-key": "Picture of the solved tree…",
}


class ExportButton(MenuButton):
    def __init__(self, canvas: TreeCanvas, export_steps: QAction) -> None:
        menu = QMenu(canvas)
        super().__init__(menu, "Export")
        self.setText("Export")
        self._canvas = canvas
        Choices(menu, KINDS, has_tick=False).chosen.connect(self._ask_where)
        menu.addAction(export_steps)

    @Slot(str)
    def _ask_where(self, kind: str) -> None:
        scene = self._canvas.scene
        if not scene or (kind != "tree" and not is_workable(scene.trace, self)):
            return
        if kind == "handout":
            dialog = WorksheetDialog(scene.trace, scene.boards, self)
            dialog.exec()
            dialog.deleteLater()
        elif path := ask_where(self, "Export", Path.home() / kind, export.FILTERS):
            self.save(kind, path)

    def save(self, kind: str, path: Path) -> None:
        if not (scene := self._canvas.scene):
            return
        trace = scene.trace
        way = "right to left" if trace.subject.right_to_left else "left to right"
        caption = f"{trace.title}, {way}."
        if kind != "tree":
            blank = Quiz(trace) if kind == "worksheet" else None
            whole = set(trace.root.walk())
            scene = replace(scene, step=trace.last_step, quiz=blank, opened=whole)
            caption += f" {task(trace)}" if blank else " Answer key."
        export.export_tree(self, scene, caption, path)
