"""The real window during a search: frames a second, time to stop, and memory.

Needs a display; without one, run it under `xvfb-run -s "-screen 0 1280x800x24"`. Linux only.
"""

import resource
import statistics
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QApplication

from plyglass.games.registry import GAMES
from plyglass.play.seat import Seat
from plyglass.ui.common.safety import Collector
from plyglass.ui.storage.settings import Settings
from plyglass.ui.views.play import Play
from plyglass.ui.window import MainWindow

SECONDS, STOPS = 4, 6


class FrameCounter(QObject):
    frames = 0

    def eventFilter(self, watched, event):
        self.frames += event.type() == QEvent.Type.Paint
        return False


def wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def frames_a_second(window):
    """Replays one move's animation without a break, while the search runs and reports."""
    scene, start = window.views.of(Play).widget.board.board, window.controller.session.start
    after = start.play(start.moves()[0])
    scene.animate(after.game.display.picture(after), after.last_gesture())
    scene.animation.setLoopCount(-1)
    counter = FrameCounter()
    window.views.of(Play).widget.board.viewport().installEventFilter(counter)
    started = time.perf_counter()
    wait(SECONDS)
    assert not window.controller.live.report.stopped_by
    rate = counter.frames / (time.perf_counter() - started)
    scene.animation.setLoopCount(1)
    scene.show_picture(start.game.display.picture(start), turned=False)
    return rate


def stop_milliseconds(window):
    """From Pause until the search's thread has ended."""
    (job,) = window.controller.thinker.search._jobs
    started = time.perf_counter()
    window.commands.pause.trigger()
    job.wait()
    elapsed = time.perf_counter() - started
    window.commands.pause.trigger()
    wait(0.5)
    return 1000 * elapsed


app = QApplication([])
Collector(app)
with tempfile.TemporaryDirectory() as folder:
    for name in sorted(GAMES.keys() - {"tictactoe", "nim"}):  # Those are solved in a blink.
        for algorithm in ("alphabeta", GAMES[name].algorithm):
            # Past the slider's top notch, which `full` reaches too soon.
            depth = GAMES[name].slider_plies if name == "go" else 64
            seat = Seat(
                True, GAMES[name].window_evaluation, depth, algorithm=algorithm, seconds=600
            )
            settings = Settings(name, {"go": {"size": 19}})
            window = MainWindow(settings, Path(folder) / "s", [seat, seat])
            window.show()
            wait(0.1)
            rate = frames_a_second(window)
            stops = [stop_milliseconds(window) for _ in range(STOPS)]
            middle, worst = statistics.median(stops), max(stops)
            print(f"{name:9}{algorithm:11}{rate:5.1f} fps; stop {middle:.0f} ms, worst {worst:.0f}")
            window.close()
            window.deleteLater()
            wait(0.1)
print(f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
