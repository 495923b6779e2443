"""The index and the practice files outlive a kill in mid-write, and two windows at once."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest

from kept import LOST, WON, keep, reviewed, session_of
from plyglass.engine.limits import Limits
from plyglass.records.library.index import INDEX_NAME, list_games
from plyglass.records.library.mistakes import all_mistakes
from plyglass.records.library.progress import due_mistakes, note_result

TODAY = date(2026, 6, 1)
KILLED = 9
DYING = f"""
import datetime, os, pathlib, sys
from plyglass.engine.limits import Limits
from plyglass.records.library.index import list_games
from plyglass.records.library.progress import note_result

def die(file):
    os.ftruncate(file, 5)
    os._exit({KILLED})

os.fsync = die
folder, key = pathlib.Path(sys.argv[1]), sys.argv[2]
"""


@pytest.mark.parametrize(
    "write", ["list_games(folder, Limits())", "note_result(folder, key, False, datetime.date.min)"]
)
def test_a_kill_in_mid_write_leaves_the_older_file(tmp_path, write):
    keep(tmp_path, reviewed(session_of("chess", LOST)), 0)
    solved, *others = mistakes = all_mistakes(tmp_path, Limits())
    note_result(tmp_path, solved.key, True, TODAY)
    keep(tmp_path, session_of("chess", WON), 1)
    index = (tmp_path / INDEX_NAME).read_bytes()
    child = subprocess.run([sys.executable, "-c", DYING + write, tmp_path, solved.key], check=False)
    assert child.returncode == KILLED
    assert (tmp_path / INDEX_NAME).read_bytes() == index
    assert [entry.outcome for entry in list_games(tmp_path, Limits())] == ["won", "lost"]
    assert due_mistakes(tmp_path, mistakes, TODAY) == others


def test_two_windows_lose_none_of_each_others_games_or_results(tmp_path):
    keep(tmp_path, reviewed(session_of("chess", LOST)), 0)
    mistakes = all_mistakes(tmp_path, Limits())
    assert len(mistakes) == 2
    won = session_of("chess", WON)

    def window(number):
        for turn in range(1, 9):
            path = keep(tmp_path, won, 10 * number + turn)
            assert path.name in [entry.name for entry in list_games(tmp_path, Limits())]
            note_result(tmp_path, mistakes[0].key, True, TODAY)
        note_result(tmp_path, mistakes[number].key, True, TODAY)

    with ThreadPoolExecutor() as pool:
        list(pool.map(window, range(2)))
    assert [entry.outcome for entry in list_games(tmp_path, Limits())] == ["won"] * 16 + ["lost"]
    assert not due_mistakes(tmp_path, mistakes, TODAY)
    assert due_mistakes(tmp_path, mistakes, TODAY + timedelta(days=1)) == mistakes
