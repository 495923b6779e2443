"""From launching the bundle until its window is painted, beside a bare PySide6 window.

Both are bundled by the same spec, and shown under Xvfb. Linux only. The screen is watched
through Xvfb's frame buffer, so the time includes the first paint, not just an empty frame.
"""

import json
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
from plyglass.ui.storage.settings import Settings, as_stored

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


def seconds_to_window(app, screen, display, home):
    folders = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"), str(home))
    environment = {**os.environ, **folders, "DISPLAY": display}
    while is_painted(screen):
        time.sleep(0.01)
    started = time.perf_counter()
    with subprocess.Popen([app / "plyglass"], env=environment) as process:
        while not is_painted(screen):
            assert process.poll() is None
            time.sleep(0.002)
        elapsed = time.perf_counter() - started
        process.kill()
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
            (stored := folder / "used" / "Plyglass" / "settings.json").parent.mkdir(parents=True)
            stored.write_text(json.dumps(as_stored(Settings())), "utf-8")
            launches = [(bundles[0], "new"), (bundles[0], "used"), (bundles[1], "new")]
            with (folder / "Xvfb_screen0").open("rb") as file:
                screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            runs = [
                [seconds_to_window(app, screen, display, folder / home) for app, home in launches]
                for _ in range(RUNS)
            ]
        finally:
            server.terminate()
first, later, bare = (statistics.median(times) for times in zip(*runs, strict=True))
print(f"bare window {bare:.3f} s")
print(f"first launch, with the games as pictures, {first:.3f} s; ratio {first / bare:.2f}")
print(f"later launch, with a board, {later:.3f} s; ratio {later / bare:.2f}")
