import mmap
import os
import subprocess
import sys
import threading

import pytest

import plyglass
from plyglass.engine.limits import Limits
from plyglass.games.registry import GAMES
from plyglass.search.deepening import think
from plyglass.search.plan import Plan


def few_visits(position, depth, threads):
    """Under the sanitizer, Go's network is about a hundred times slower."""
    return think(
        position, Plan("montecarlo", "classic", depth, first_batch=2, threads=threads), Limits()
    )


@pytest.mark.parametrize("game", GAMES)
def test_threads_give_a_sound_report_and_all_end(game):
    before, position = threading.active_count(), plyglass.position(game)
    if game == "go":
        report = few_visits(position, depth=6, threads=4)
    else:
        report = plyglass.search(position, depth=8, threads=4)
    for move in report.pv:
        position = position.play(move)
    if report.terms:
        assert sum(term.score for term in report.terms) == pytest.approx(report.score)
    assert report.total_nodes >= report.nodes
    assert threading.active_count() == before


def test_threads_agree_on_a_proven_result():
    position = plyglass.position("konane", size=4)
    assert {plyglass.search(position, depth=20, threads=n).outcome for n in (1, 3)} == {"second"}


def test_a_shared_tree_counts_every_visit():
    report = few_visits(plyglass.position("go", size=5), depth=7, threads=3)
    assert 256 <= report.playouts <= 258
    assert 0 <= report.win_rate <= 1


SEARCHES_ON_NEW_THREADS = """
import pathlib, threading, plyglass
def search(): plyglass.search(plyglass.position("connect4"), depth=11)
def pages(): return int(pathlib.Path("/proc/self/statm").read_text().split()[1])
search()
before = pages()
for _ in range(4):
    threads = [threading.Thread(target=search) for _ in range(4)]
    for thread in threads: thread.start()
    for thread in threads: thread.join()
print(pages() - before)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="It is glibc that keeps freed memory.")
@pytest.mark.skipif("ASAN_OPTIONS" in os.environ, reason="AddressSanitizer does so on purpose.")
def test_a_finished_thread_gives_its_table_back():
    pages = int(subprocess.check_output([sys.executable, "-c", SEARCHES_ON_NEW_THREADS]))
    assert pages * mmap.PAGESIZE < 16_000_000


@pytest.mark.parametrize("threads", [0, -1, 1000, 1.5, "2", None])
def test_a_bad_number_of_threads(threads):
    with pytest.raises(plyglass.InputError, match="threads"):
        plyglass.search(plyglass.position("nim"), depth=1, threads=threads)
