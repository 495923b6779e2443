"""What every user's file can count on, whether it is a player, a search to mark or a game."""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

import plyglass
import students
from plyglass.cli.main import main
from plyglass.engine.limits import Limits
from plyglass.games.own.picked import PICKED
from plyglass.players import children
from plyglass.players.python_file import PythonFile, search_player
from plyglass.players.python_process import printed, take_printed
from plyglass.search.plan import Plan
from plyglass.usercode import process, scratch

GAME = """
START = 0
def moves(state): return ["a"]
def play(state, move): return state + 1
def result(state): return "draw" if state else None
"""
CHOOSES = "def choose_move(position): return position.moves()[0]"
STREAMS = """
import io, sys
sys.stdout.reconfigure(encoding="utf-8", line_buffering=True)
print(sys.stdout.encoding.lower(), sys.stdout.isatty(), sys.stdout.fileno())
sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
print("α")
"""
NIM = plyglass.position("nim", heaps=[1, 2])


@pytest.fixture(autouse=True)
def nothing_left():
    yield
    children.close_all()
    PICKED.clear()


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def think(path, seconds=5):
    player = search_player("", Plan("alphabeta", PythonFile(path, seconds), 2))
    return player.think(NIM, Limits(seconds))


def check(capsys, path):
    assert main(["check", "nim", str(path), "--heaps", "1,2", "--depth", "2", "--json"]) == 0
    return {row["student"]: row for row in json.loads(capsys.readouterr().out)}


def test_the_standard_output_is_a_real_stream(tmp_path):
    write(tmp_path, {"game.py": STREAMS + GAME, "player.py": STREAMS + CHOOSES})
    printed.clear()
    think(tmp_path / "player.py")
    assert take_printed() == f"utf-8 False 1\nα{os.linesep}"
    lines = plyglass.position(tmp_path / "game.py").game.printed
    assert lines[0] == "game.py, line 4 printed: utf-8 False 1"


@pytest.mark.parametrize(
    ("main_file", "data"),
    [
        ("ann/search.py", "ann/data/order.json"),
        ("ann.py", "data/order.json"),
        ("ann_1_assignsubmission_file_search.py", "ann_1_assignsubmission_file_order.json"),
    ],
)
def test_a_submission_runs_in_a_scratch_copy(tmp_path, monkeypatch, capsys, main_file, data):
    folder = tmp_path / "class"
    code = f"""
import json, pathlib
assert json.load(open({"data/order.json" if "/" in data else "order.json"!r})) == [1]
open("grades.txt", "w").close()
pathlib.Path(__file__).with_name("grades.txt").write_text("")
"""
    write(folder, {main_file: code + students.NEGAMAX, data: "[1]", "grades.txt": "A"})
    before = set(folder.rglob("*"))
    (tmp_path / "temp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temp"))
    monkeypatch.chdir(folder)
    for path in (folder, folder / main_file):
        assert [row["mistake"] for row in check(capsys, path).values()] == [None]
    assert ((folder / "grades.txt").read_text(), set(folder.rglob("*"))) == ("A", before)
    assert not list((tmp_path / "temp").iterdir())


def test_a_match_runs_files_in_scratch_copies_too(tmp_path, capsys):
    writes = "open('grades.txt', 'w').close()\n"
    files = {
        "class/ann_1_2_player.py": f"{writes}from utils import choose_move as choose_move",
        "class/ann_1_3_utils-1.py": "choose_move = None",
        "class/ann_1_4_utils-2.py": CHOOSES,
        "bo.py": writes + CHOOSES,
    }
    write(tmp_path, files)
    players = [str(tmp_path / "class"), str(tmp_path / "bo.py")]
    assert main(["match", "nim", *players, "--games", "2", "--workers", "1", "--json"]) == 0
    forfeits = {row["player"]: row["forfeits"] for row in json.loads(capsys.readouterr().out)}
    assert forfeits == {"ann/player.py": 0, "bo.py": 0}
    assert not list(tmp_path.rglob("grades.txt"))


def test_a_submission_that_is_too_large_to_copy_fails_alone(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(scratch, "MOST_BYTES", 10**6)
    write(tmp_path, {"ann/search.py": students.NEGAMAX, "ann/film": "x" * 10**6})
    assert "more than 1 MB" in check(capsys, tmp_path)["ann"]["reason"]


def test_a_stray_module_is_only_its_owners(tmp_path, capsys):
    files = {
        "ann.py": f"from statistics import mean\n{students.NEGAMAX}",
        "statistics.py": "1 / 0",
        "bo/search.py": f"from statistics import MINE\n{students.NEGAMAX}",
        "bo/statistics.py": "MINE = 1",
    }
    write(tmp_path, files)
    marks = check(capsys, tmp_path)
    assert {name: row["mistake"] for name, row in marks.items()} == {"ann": None, "bo": None}


def test_hashing_is_seeded(tmp_path):
    write(tmp_path, {"player.py": f"print(hash('a'))\n{CHOOSES}"})
    printed.clear()
    think(tmp_path / "player.py")
    words = [sys.executable, "-S", "-c", "print(hash('a'))"]
    seeded = subprocess.check_output(words, env=os.environ | {"PYTHONHASHSEED": "0"}, text=True)
    assert take_printed() == seeded


@pytest.mark.parametrize("is_detached", [False, True] if sys.platform == "linux" else [False])
def test_what_a_game_starts_ends_with_it(tmp_path, is_detached):
    popen = f"subprocess.Popen([sys.executable, '-c', %r], start_new_session={is_detached})"
    start = f"import subprocess, sys\nprint({popen}.pid)"
    fault = GAME.replace("state + 1", "1 / 0")
    write(tmp_path, {"game.py": start % "import time; time.sleep(60)" + fault})
    position = plyglass.position(tmp_path / "game.py")
    started = psutil.Process(int(position.game.printed[0].split()[-1]))
    with pytest.raises(plyglass.InputError, match="ZeroDivisionError"):
        position.play("a")
    wait_for_the_end_of(started)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux hands orphans back.")
@pytest.mark.parametrize("ending", ["close", "crash", "Plyglass is killed"])
def test_a_daemon_ends_with_the_file_that_started_it(tmp_path, ending):
    last_step = {"close": "pass", "crash": "os._exit(1)", "Plyglass is killed": "time.sleep(60)"}
    player = f"""
import os, subprocess, time
def choose_move(position):
    subprocess.run("sleep 60 & echo $! > draft; mv draft pid", shell=True, start_new_session=True)
    while not os.path.exists("seen"): time.sleep(0.01)
    {last_step[ending]}
    return position.moves()[0]
"""
    write(tmp_path, {"player.py": player})
    caller = f"from test_host import *; think(Path({str(tmp_path / 'player.py')!r}), 60)"
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join([str(Path(__file__).parent), *sys.path])
    }
    with subprocess.Popen([sys.executable, "-c", caller], env=environment) as app:
        while not (tmp_path / "pid").exists():
            assert app.poll() is None
            time.sleep(0.01)
        daemon = psutil.Process(int((tmp_path / "pid").read_text()))
        (tmp_path / "seen").touch()
        if ending == "Plyglass is killed":
            app.kill()
    wait_for_the_end_of(daemon)


def wait_for_the_end_of(started):
    deadline = time.monotonic() + 30
    with suppress(psutil.NoSuchProcess):
        while started.status() != psutil.STATUS_ZOMBIE:
            assert time.monotonic() < deadline
            time.sleep(0.01)


@pytest.mark.parametrize(
    "code",
    [
        f"import slow\n{CHOOSES}",
        "def choose_move(position):\n    import slow\n    return position.moves()[0]",
        "def evaluate(position, me):\n    import slow\n    return 0",
    ],
    ids=["at the top", "in choose_move", "in evaluate"],
)
def test_a_slow_import_is_not_thinking_time(tmp_path, monkeypatch, code):
    monkeypatch.setattr(process, "LOADING", 0)
    write(tmp_path, {"player.py": code, "slow.py": "import time\ntime.sleep(0.8)"})
    assert think(tmp_path / "player.py", 0.5).stopped_by == "depth"


def test_a_slow_start_is_not_thinking_time(tmp_path, monkeypatch):
    monkeypatch.setattr(process, "LOADING", 0)
    monkeypatch.setattr(process, "SILENCE", 0.2)
    monkeypatch.syspath_prepend(tmp_path / "site")
    write(tmp_path, {"player.py": CHOOSES, "site/sitecustomize.py": "import time\ntime.sleep(0.8)"})
    started = time.monotonic()
    assert think(tmp_path / "player.py", 0.5).move == "1:1"
    assert time.monotonic() - started > 0.8


def test_an_endless_import_is_ended_and_named(tmp_path, monkeypatch):
    monkeypatch.setattr(process, "IMPORTING", 1)
    write(tmp_path, {"player.py": f"import slow\n{CHOOSES}", "slow.py": "while True: pass"})
    with pytest.raises(plyglass.InputError, match="line 1: It was still importing"):
        think(tmp_path / "player.py")


def test_one_long_step_is_ended_with_its_line(tmp_path, monkeypatch):
    monkeypatch.setattr(process, "SILENCE", 1.5)
    code = "import re\ndef choose_move(position):\n    import wave; re.match('(a+)+b', 'a' * 60)"
    write(tmp_path, {"player.py": code})
    with pytest.raises(plyglass.InputError, match=r"player\.py, line 3: It was still running"):
        think(tmp_path / "player.py", 0.1)
