import threading

import pytest

import plyglass
from plyglass.games.registry import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_threads_give_a_sound_report_and_all_end(game):
    before, position = threading.active_count(), plyglass.position(game)
    report = plyglass.search(position, depth=8 if game != "go" else 6, threads=4)
    for move in report.pv:
        position = position.play(move)
    if report.terms:
        assert sum(term.score for term in report.terms) == pytest.approx(report.score)
    assert report.total_nodes >= report.nodes
    assert threading.active_count() == before


def test_threads_agree_on_a_proven_result():
    position = plyglass.position("konane", size=4)
    assert {plyglass.search(position, depth=20, threads=n).outcome for n in (1, 3)} == {"second"}


def test_a_shared_tree_counts_every_playout():
    report = plyglass.search(plyglass.position("go", size=5), depth=7, threads=3)
    assert 12_800 <= report.playouts <= 12_802
    assert 0 <= report.win_rate <= 1


@pytest.mark.parametrize("threads", [0, -1, 1000, 1.5, "2", None])
def test_a_bad_number_of_threads(threads):
    with pytest.raises(plyglass.InputError, match="threads"):
        plyglass.search(plyglass.position("nim"), depth=1, threads=threads)
