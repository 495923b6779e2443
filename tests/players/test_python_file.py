import json
import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

import plyglass
from plyglass.cli.main import main
from plyglass.engine.limits import Limits
from plyglass.lab.trees.narration import sentence
from plyglass.lab.trees.subjects import GameSubject
from plyglass.lab.trees.trace import Method, Trace
from plyglass.players import children
from plyglass.players.python_file import PythonFile, search_player
from plyglass.search.evaluations import PythonFunction
from plyglass.search.plan import Plan
from plyglass.usercode.host import HEARTBEAT


def test_threads_share_one_process_for_a_file(tmp_path):
    file, usual = PythonFile(tmp_path / "mine.py", 1), sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            found = set().union(
                *pool.map(lambda _: {file.process for _ in range(20_000)}, range(4))
            )
    finally:
        sys.setswitchinterval(usual)
    assert len(found) == 1


OPENED = plyglass.position("konane", fixed_opening=True)
# It answers twice, and then takes far longer than any test.
SLOWING = """
import time
calls = []
def evaluate(position, me):
    calls.append(time.sleep(0.12 if len(calls) < 2 else 600))
    return len(calls)
"""


@pytest.fixture
def player(tmp_path):
    def seated(code, seconds=5, depth=3):
        (tmp_path / "mine.py").write_text(code)
        return search_player(
            "", Plan("alphabeta", PythonFile(tmp_path / "mine.py", seconds), depth)
        )

    yield seated
    children.close_all()


def test_a_stop_in_the_first_pass_gives_the_best_move_so_far(player):
    limits = Limits()

    def stop_after_the_second(report):
        if report.score == 2:
            limits.stop()

    report = player(SLOWING, 500).think(OPENED, limits, None, stop_after_the_second)
    assert (report.move, report.depth, report.stopped_by) == (OPENED.moves()[1], 0, "user")
    assert [term.score for term in report.terms] == [2]


def test_a_call_that_takes_most_of_the_time_is_a_fault_with_its_line(player):
    with pytest.raises(plyglass.InputError, match=r"mine\.py, line 5: It was still running"):
        player(SLOWING, 1.5).think(OPENED, Limits(1.5))


def test_a_slow_function_obeys_the_time_and_is_not_called_again_for_the_breakdown():
    seen = []

    def evaluate(position, me):
        time.sleep(0.05)
        seen.append(position)
        return {"Order": -len(seen)}

    report = plyglass.search(plyglass.position("chess"), seconds=0.12, evaluation=evaluate)
    assert 1 <= len(seen) == len(set(seen)) <= 3
    assert (report.move, report.score, report.stopped_by) == (
        plyglass.position("chess").moves()[0],
        -1,
        "time",
    )


@pytest.mark.skipif(sys.platform != "linux", reason="macOS and Wine enforce no such limit")
def test_memory_is_capped(player):
    greedy = player("def evaluate(position, me):\n    return len(bytearray(3 * 2**30))")
    with pytest.raises(plyglass.InputError, match="line 2: It needs more than 2 GB"):
        greedy.think(OPENED, Limits())
    assert player("def evaluate(position, me): return 7").think(OPENED, Limits()).score == 7


@pytest.mark.skipif(sys.platform != "linux", reason="reads each thread's switches from /proc")
def test_a_process_does_not_wake_between_requests(player):
    idle = player("def evaluate(position, me): return 0")
    idle.think(OPENED, Limits())

    def switches():
        (host,) = psutil.Process(idle.file.process._process._child.pid).children()
        threads = Path(f"/proc/{host.pid}/task").glob("*/status")
        counts = (re.search(r"\bvoluntary_ctxt\w+:\s*(\d+)", each.read_text()) for each in threads)
        return sum(int(count[1]) for count in counts)

    time.sleep(5 * HEARTBEAT)
    before = switches()
    time.sleep(25 * HEARTBEAT)
    assert switches() - before < 5
    assert idle.think(OPENED, Limits()).depth == 3


def test_a_trace_made_beside_the_file_is_the_same_as_one_made_here(player):
    code = "def evaluate(position, me): return len(position.moves())"
    choices = player(code).file, PythonFunction(lambda position, me: len(position.moves()))
    there, here = (Trace(GameSubject(OPENED, 3, each), Method("alphabeta")) for each in choices)
    assert [sentence(there, n) for n in range(there.step_count)] == [
        sentence(here, n) for n in range(here.step_count)
    ]


def test_a_killed_worker_costs_one_game(capsys, tmp_path):
    (path := tmp_path / "killer.py").write_text(
        "import pathlib, psutil, sys, time\n"
        # On Linux a reaper stands between the file and the worker.
        "worker = psutil.Process().parents()[1 if sys.platform == 'linux' else 0]\n"
        "def choose_move(position):\n"
        f"    if not (mark := pathlib.Path({str(tmp_path / 'done')!r})).exists():\n"
        "        mark.touch(), worker.kill(), time.sleep(60)\n"
        "    return position.moves()[0]"
    )
    words = ["match", "connect4", "random", str(path), "--games", "4", "--workers", "1"]
    assert main([*words, "--json", "--out", str(tmp_path / "out")]) == 0
    table = {row["player"]: row for row in json.loads(capsys.readouterr().out)}
    assert [
        (table[name]["games"], table[name]["forfeits"]) for name in ("Random", "killer.py")
    ] == [(4, 0), (4, 1)]
    first = plyglass.read_games(tmp_path / "out" / "games.pgn")[0]
    assert (len(first.moves), "A worker process was killed" in " ".join(first.text.split())) == (
        5,
        True,
    )
