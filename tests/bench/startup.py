"""From launching the bundle until its window is painted, beside a bare PySide6 window.

Both are bundled by the same spec, and shown under Xvfb. Linux only. The screen is watched
through Xvfb's frame buffer, so the time includes the first paint, not just an empty frame.
"""

import mmap
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "packaging"))
import bundle

RUNS = 15
WIDTH, HEIGHT = 1280, 800
BARE = """\
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = QMainWindow()
window.resize(1280, 770)
window.show()
app.exec()
"""


def is_painted(screen):
    """A pixel near the top left of either window, on a screen that is otherwise black."""
    start = len(screen) - 4 * WIDTH * HEIGHT + 4 * (WIDTH * 60 + 700)
    return any(screen[start : start + 3])


def seconds_to_window(executable, screen, environment):
    while is_painted(screen):
        time.sleep(0.01)
    started = time.perf_counter()
    with subprocess.Popen([executable], env=environment) as app:
        while not is_painted(screen):
            assert app.poll() is None
            time.sleep(0.002)
        elapsed = time.perf_counter() - started
        app.kill()
    return elapsed


with tempfile.TemporaryDirectory() as name:
    folder = Path(name)
    (folder / "bare.py").write_text(BARE)
    bundles = bundle.build(folder / "ours"), bundle.build(folder / "bare", folder / "bare.py")
    xvfb = [
        "Xvfb",
        "-displayfd",
        "1",
        "-noreset",
        "-fbdir",
        name,
        "-screen",
        "0",
        f"{WIDTH}x{HEIGHT}x24",
    ]
    with subprocess.Popen(xvfb, stdout=subprocess.PIPE, text=True) as server:
        try:
            display = f":{server.stdout.readline().strip()}"
            environment = {**os.environ, "DISPLAY": display, "XDG_CONFIG_HOME": name}
            with (folder / "Xvfb_screen0").open("rb") as file:
                screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            runs = [
                [seconds_to_window(each / "plyglass", screen, environment) for each in bundles]
                for _ in range(RUNS)
            ]
        finally:
            server.terminate()
ours, bare = (statistics.median(times) for times in zip(*runs, strict=True))
print(f"Plyglass {ours:.3f} s; bare window {bare:.3f} s; ratio {ours / bare:.2f}")
