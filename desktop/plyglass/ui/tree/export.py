"""Exporting a tree as a picture, or as Graphviz DOT. Names are only ever written as text."""

from pathlib import Path

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from plyglass.lab.trees.narration import cut_name
from plyglass.ui.common.pictures import export_picture, export_text
from plyglass.ui.common.theme import LIGHT
from plyglass.ui.common.widgets import LEFT
from plyglass.ui.tree.painting import TreePainter, text
from plyglass.ui.tree.scene import TreeScene

FILTERS = "PDF (*.pdf);;SVG (*.svg);;PNG (*.png);;Graphviz DOT (*.dot)"
WIDEST_IMAGE = 16_000
CAPTION = 30


def export_tree(parent: QWidget, scene: TreeScene, caption: str, path: Path) -> None:
    """The suffix chooses the format."""
    if path.suffix.lower() == ".dot":
        export_text(parent, path, _dot(scene, caption))
        return
    area = scene.size.adjusted(0, 0, 0, CAPTION)

    def paint(painter: QPainter) -> None:
        painter.fillRect(area, LIGHT.card)
        size = max(6, min(14, round(1.8 * area.width() / max(1, len(caption)))))
        text(painter, QPointF(12, CAPTION / 2), caption, LIGHT.text, size, align=LEFT)
        painter.translate(0, CAPTION)
        TreePainter(scene, painter, LIGHT).paint()

    pixels = min(2 * max(area.width(), area.height()), WIDEST_IMAGE)
    export_picture(parent, path, area, paint, longer_side=pixels)


def _label(*lines: str) -> str:
    escaped = (
        line.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
        for line in lines
        if line
    )
    return '"' + "\\n".join(escaped) + '"'


def _dot(scene: TreeScene, caption: str) -> str:
    numbers = {node: index for index, node in enumerate(scene.boxes)}
    best = scene.best_line()
    lines = ["digraph search {", f"  label={_label(caption)}; labelloc=t; ordering=out;"]
    for node, number in numbers.items():
        shape = "box" if node.is_leaf else "triangle" if node.is_max else "invtriangle"
        shape = "circle" if node.is_chance else shape
        style = "dashed" if scene.is_pruned(node) else "bold" if node in best else "solid"
        label = _label(node.name, scene.value_text(node), " ".join(scene.window_texts(node)))
        lines.append(f"  n{number} [label={label}, shape={shape}, style={style}];")
        if parent := node.parent:
            cut = cut_name(parent) if style == "dashed" and not scene.is_pruned(parent) else ""
            label = _label(node.probability, cut)
            lines.append(f"  n{numbers[parent]} -> n{number} [label={label}, style={style}];")
    return "\n".join([*lines, "}", ""])
