from dataclasses import replace

import pytest

import plyglass
from plyglass.engine.limits import Limits
from plyglass.search.alternatives import compare
from plyglass.search.deepening import think
from plyglass.search.plan import Plan

HANGING_QUEEN = "rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 3"


@pytest.mark.parametrize("algorithm", ["minimax", "alphabeta", "full"])
def test_the_next_best_and_any_other_move_are_searched_as_deeply(algorithm):
    position, plan = plyglass.position("chess", HANGING_QUEEN), Plan(algorithm, "strong", 3)
    chosen = think(position, plan, Limits())
    next_best, asked = (compare(position, plan, chosen, move, Limits()) for move in (None, "a3"))
    assert next_best.merit.startswith("Nxh4 wins the queen")
    assert (asked.other.move, asked.other.depth, next_best.other.depth) == ("a3", 3, 3)
    assert chosen.score > next_best.other.score >= asked.other.score


def test_monte_carlo_compares_playouts():
    position, plan = plyglass.position("go"), Plan("montecarlo", "classic", 3, seed=1)
    found = compare(position, plan, think(position, plan, Limits()), "A1", Limits())
    assert found.other.move == "A1"
    assert found.other.playouts


def test_a_varied_opening_stays_within_its_leeway_and_adds_up():
    position, plan = plyglass.position("chess"), Plan("full", "strong", 3)
    best = think(position, plan, Limits()).score
    plans = [replace(plan, seed=seed, varies_opening=True) for seed in range(12)]
    reports = [think(position, each, Limits()) for each in plans]
    assert len({report.move for report in reports}) > 1
    for report in reports:
        assert best - 0.091 < report.score <= best
        assert sum(term.score for term in report.terms) == pytest.approx(report.score)
