import pytest

import plyglass
from playing import after
from plyglass.engine.limits import Limits
from plyglass.explain.alternatives import compare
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


def test_after_an_even_trade_nothing_is_won_back():
    position = after(plyglass.position("chess"), "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6")
    plan = Plan("alphabeta", "classic", 1)
    found = compare(position, plan, think(position, plan, Limits()), None, Limits())
    assert found.merit.startswith("Nxe5 wins a pawn")


def test_an_evaluation_with_no_terms_does_not_call_moves_equally_good():
    position, plan = plyglass.position("nim"), Plan("alphabeta", "classic", 2)
    found = compare(position, plan, think(position, plan, Limits()), None, Limits())
    assert found.merit.startswith("At 2 plies, the search sees no difference")
