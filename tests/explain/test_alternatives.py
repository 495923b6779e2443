from dataclasses import replace

import pytest

import plyglass
from playing import after
from plyglass.engine.limits import Limits
from plyglass.explain.alternatives import answer, compare
from plyglass.explain.reasons import praise
from plyglass.search.deepening import think
from plyglass.search.plan import Plan
from plyglass.search.thought import Thought

HANGING_QUEEN = "rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 3"


@pytest.mark.parametrize("algorithm", ["minimax", "alphabeta", "full"])
def test_the_next_best_and_any_other_move_are_searched_as_deeply(algorithm):
    position, plan = plyglass.position("chess", HANGING_QUEEN), Plan(algorithm, "strong", 3)
    chosen = think(position, plan, Limits())
    next_best, asked = (compare(position, plan, chosen, move, Limits()) for move in (None, "a3"))
    assert praise(next_best).text.startswith("Nxh4 ") and "queen" in praise(next_best).text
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
    assert "recapture" not in [fact.kind for fact in praise(found).facts]
    assert "pawn" in praise(found).text


def test_an_evaluation_with_no_terms_does_not_call_moves_equally_good():
    position, plan = plyglass.position("nim"), Plan("alphabeta", "classic", 2)
    found = compare(position, plan, think(position, plan, Limits()), None, Limits())
    assert praise(found).text.endswith("; at 2 plies the search rates 1:2 the same.")


def test_a_search_that_stops_in_an_exchange_is_not_said_to_win_material():
    position = after(plyglass.position("chess"), "e4 e5 Nf3 Nc6")
    plan = Plan("alphabeta", "classic", 1)
    why = praise(compare(position, plan, think(position, plan, Limits()), None, Limits()))
    assert why.text == "Nxe5 seems to win material, but the search stops before the reply Nxe5."


def test_a_move_that_was_picked_for_variety_says_what_it_does():
    position, plan = plyglass.position("chess"), Plan("full", "strong", 4, varies_opening=True)
    best = think(position, replace(plan, varies_opening=False), Limits())
    picked = replace(best, move="Nc3", pv=["Nc3"], score=best.score - 0.13)
    _, why = answer(Thought(position, 0, plan, 1, report=picked), None, Limits())
    assert why.text.startswith("Nc3 develops the knight") and "for variety" in why.text
