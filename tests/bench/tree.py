"""Opening a large trace in the real window, and then panning and zooming it. Needs a display."""

import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

import plyglass
from plyglass.lab.trees.showing import Showing
from plyglass.lab.trees.subjects import GameSubject
from plyglass.lab.trees.trace import Method
from plyglass.ui.common.safety import Collector
from plyglass.ui.storage.settings import Settings
from plyglass.ui.views.tree import Tree
from plyglass.ui.window import MainWindow

FRAMES = 200

app = QApplication([])
Collector(app)
with tempfile.TemporaryDirectory() as folder:
    window = MainWindow(Settings("chess"), Path(folder) / "settings.json")
    window.show()
    window.commands.show_search.trigger()
    view = window.views.of(Tree).widget.search
    started = time.perf_counter()
    view.show_search(Showing(GameSubject(plyglass.position("chess"), 4), Method("minimax")))
    while not view.canvas.scene:
        app.processEvents()
    view.canvas.repaint()
    opened = time.perf_counter()
    for frame in range(FRAMES):
        view.canvas.offset += QPointF(4 if frame % 100 < 50 else -4, 0)
        view.canvas.zoom_by(1.01 if frame < FRAMES / 2 else 1 / 1.01)
        view.canvas.repaint()
    rate = FRAMES / (time.perf_counter() - opened)
    nodes = sum(view.canvas.scene.trace.found.nodes_per_ply)
    print(f"{nodes:,} nodes opened in {opened - started:.2f} s; {rate:.0f} frames/s")
    window.close()
