"""What a reason says when the network, and no term, parts two moves."""

from dataclasses import replace

import pytest

import plyglass
from plyglass.engine.limits import Limits
from plyglass.engine.terms import BEYOND, Term
from plyglass.explain.chance import fitted_curve
from plyglass.explain.comparison import Comparison
from plyglass.explain.reasons import fault, praise
from plyglass.search.deepening import think
from plyglass.search.plan import Plan

START = plyglass.position("chess")


def report_on(move, beyond):
    """Every term is level, and the network adds that much."""
    code = START.game.notation.read_move(START, move)
    report = think(START, Plan("full", "strong", 1, root_moves=frozenset({code})), Limits())
    terms = [replace(term, score=0) for term in report.terms]
    return replace(report, score=beyond, terms=[*terms, Term(BEYOND, beyond, 0, 1, beyond)])


@pytest.mark.parametrize("gap", [0.2, 0.8, 3])
@pytest.mark.parametrize("tell", [praise, fault])
def test_a_gap_that_only_the_network_sees_is_called_its_judgement(tell, gap):
    why = tell(Comparison(START, report_on("Nf3", gap), report_on("Nc3", 0), "network"))
    assert "the network’s judgement" in why.text
    assert "develops the knight" in why.text
    assert BEYOND not in why.text
    assert all(fact.details.get("term") != BEYOND for fact in why.facts)


def test_a_gap_that_the_network_does_not_see_is_not_put_down_to_it():
    best = replace(report_on("Nf3", 0), score=0.8)
    assert "network" not in fault(Comparison(START, best, report_on("Nc3", 0), "network")).text


@pytest.mark.parametrize("name", ["chess", "checkers", "konane", "othello"])
def test_the_networks_scores_have_a_curve_to_winning_chances(name):
    for is_early in (False, True):
        assert fitted_curve(plyglass.position(name), Plan("full", "network"), 12, is_early)
