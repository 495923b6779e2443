"""Nothing outlives the app. Each child here leaves a file named for its process."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

import plyglass
from plyglass.cli.main import main
from plyglass.engine.limits import Limits, Stopped
from plyglass.lab.experiments.tournament import Tournament
from plyglass.players.engine_command import split_command
from plyglass.players.naming import read_players

SIGN_IN = """
import os, pathlib, re, subprocess, sys
def sign_in(*others):
    for pid in (*others, os.getpid()):
        pathlib.Path(os.environ["SIGN_IN_FOLDER"], f"{pid}.pid").touch()
"""
# The match never lets go of the GIL, so no thread of this process can end it.
STUCK = f"""{SIGN_IN}
def choose_move(position):
    sign_in(subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"]).pid)
    re.match("(a+)+b", "a" * 32)
"""
# It notes `quit`, but does not obey, and goes on when its input has ended.
STUBBORN_ENGINE = f"""{SIGN_IN}
import time
sign_in(os.getppid())
answers = dict(uci="uciok", isready="readyok", go=sys.argv[1])
for line in sys.stdin:
    print(answers.get(line.split()[0], ""), flush=True)
    if line.strip() == "quit":
        pathlib.Path(__file__).with_name("asked").touch()
time.sleep(60)
"""
# Like `timeout`, it tries to lead a process group of its own.
WRAPPER = (
    "import contextlib, os, subprocess, sys\n"
    "with contextlib.suppress(OSError, AttributeError): os.setpgid(0, 0)\n"
    "subprocess.run([sys.executable, *sys.argv[1:]])"
)
WINDOW = """
import sys
from plyglass.ui import app
app.settings.default_path = lambda: app.Path(sys.argv[1]).with_name("settings.json")
app.run(app.Launch("nim", sys.argv[1] + ":seconds=60"))
"""
ENDINGS = [each for each in signal.Signals if each.name in ("SIGHUP", "SIGTERM", "SIGKILL")]


@pytest.fixture(autouse=True)
def sign_in_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("SIGN_IN_FOLDER", str(tmp_path))


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def signed_in(folder):
    return [int(file.stem) for file in folder.rglob("*.pid")]


def survivors(folder):
    alive = []
    for pid in signed_in(folder):
        with suppress(psutil.NoSuchProcess):
            alive += [pid] * (psutil.Process(pid).status() != psutil.STATUS_ZOMBIE)
    return alive


def wrapped_engine(folder, answer):
    (path := folder / "my engines" / "e.py").parent.mkdir()
    path.write_text(STUBBORN_ENGINE)
    return f'uci:"{sys.executable}" -c "{WRAPPER}" "{path}" "{answer}"'


def test_cancelling_leaves_no_process_behind(tmp_path):
    (path := tmp_path / "stuck.py").write_text(STUCK)
    start = plyglass.position("nim")
    players, limits = read_players([str(path), "first"], start.game, 1, 60), Limits()
    limits.on_tick = lambda _: len(signed_in(tmp_path)) > 1 and limits.stop()
    with pytest.raises(Stopped):
        list(Tournament(players, [start]).run(limits))
    assert wait_until(lambda: not survivors(tmp_path))


def test_a_wrapped_engine_is_asked_to_quit_and_then_ended(tmp_path):
    engine = wrapped_engine(tmp_path, "bestmove 0000")
    assert main(["match", "chess", engine, "first", "--games", "2"]) == 0
    assert (len(signed_in(tmp_path)), any(tmp_path.rglob("asked"))) == (4, True)
    assert wait_until(lambda: not survivors(tmp_path))


@pytest.mark.parametrize("ending", ENDINGS, ids=lambda each: each.name)
@pytest.mark.parametrize("way", ["window", "file", "engine"])
def test_no_child_survives_the_end_of_the_app(tmp_path, way, ending):
    (path := tmp_path / "stuck.py").write_text(STUCK)
    player = wrapped_engine(tmp_path, "info") if way == "engine" else path
    match = "-m", "plyglass", "match", "chess", player, "first", "--seconds", "60", "--workers", "1"
    command = [sys.executable, *(("-c", WINDOW, path) if way == "window" else match)]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True) as app:
        has_begun = wait_until(lambda: len(signed_in(tmp_path)) == 2)
        # A terminal that closes signals the whole job.
        (os.killpg if ending.name == "SIGHUP" else os.kill)(app.pid, ending)
        has_ended = wait_until(lambda: app.poll() is not None)
        app.kill()
    assert has_begun and has_ended
    assert wait_until(lambda: not survivors(tmp_path))


@pytest.mark.parametrize(
    ("command", "is_windows", "words"),
    [
        (r'python "my engines\e.py"', True, ["python", r"my engines\e.py"]),
        (r'"C:\A B\e.exe" --net="c d" #1', True, [r"C:\A B\e.exe", "--net=c d", "#1"]),
        (r"C:\O'Brien\e.exe \\host\net", True, [r"C:\O'Brien\e.exe", r"\\host\net"]),
        (r"""e 'a b' "c d" f\ g #1""", False, ["e", "a b", "c d", "f g", "#1"]),
    ],
)
def test_an_engine_s_command_loses_its_quotes(command, is_windows, words):
    assert split_command(command, is_windows) == words
