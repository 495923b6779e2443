from dataclasses import replace

import pytest

import plyglass
from plyglass.engine.limits import Limits
from plyglass.play.seat import Seat
from plyglass.search.deepening import think
from plyglass.search.variety import opening_margin


def seated(depth, seed):
    return replace(Seat(True, "strong", depth, threads=1).plan(seed), uses_databases=False)


@pytest.mark.parametrize("game", ["chess", "checkers"])
@pytest.mark.parametrize("depth", [1, 2, 3, 4, 5, 7])
def test_twenty_seeds_open_in_four_ways_or_more(game, depth):
    position = plyglass.position(game)
    best = think(position, seated(depth, None), Limits()).score
    reports = [think(position, seated(depth, seed), Limits()) for seed in range(20)]
    assert len({report.move for report in reports}) >= 4
    for report in reports:
        assert report.pv[0] == report.move
        assert sum(term.score for term in report.terms) == pytest.approx(report.score)
        if depth <= 4:  # Deeper, a search's value depends a little on its order of moves.
            assert best - {"chess": 0.3001, "checkers": 0.2501}[game] < report.score <= best


def test_only_the_opening_of_an_ordinary_game_varies():
    position, plan = plyglass.position("chess"), seated(2, 1)
    margins = []
    for move in ("e4", "e5", "Nf3", "Nc6", "Bb5", "a6", "Ba4"):
        margins.append(opening_margin(position, plan))
        position = position.play(move)
    assert margins == [0.3] * 6 + [0]
    assert opening_margin(plyglass.position("chess", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"), plan) == 0
    assert opening_margin(position.start, replace(plan, algorithm="alphabeta")) == 0
