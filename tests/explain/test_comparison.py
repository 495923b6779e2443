"""What one move loses against another."""

import pytest

import plyglass
from plyglass.engine.terms import Term
from plyglass.explain.chance import lead, winning_chance
from plyglass.explain.comparison import Comparison
from plyglass.explain.reasons import fault, praise
from plyglass.search.report import Report


def after(moves, game="chess"):
    position = plyglass.position(game)
    for move in moves.split():
        position = position.play(move)
    return position


@pytest.mark.parametrize(
    ("report", "advantage", "chance"),
    [
        (Report(), 0, 0.5),
        (Report(score=1), 0.220, 0.622),
        (Report(score=-10_000), -0.9, 0),
        (Report(score=-3, win_rate=0.75), 0.45, 0.75),
        (Report(outcome="first"), 1, 1),
        (Report(outcome="draw"), 0, 0.5),
        (Report(outcome="second"), -1, 0),
    ],
)
def test_a_report_as_a_lead_and_as_a_winning_chance(report, advantage, chance):
    start = after("")
    found = lead(start, report), winning_chance(start, report, 0), winning_chance(start, report, 1)
    assert found == pytest.approx((advantage, chance, 1 - chance), abs=0.001)


def scored(move, **groups):
    terms = [Term(name, 0, 0, 1, score, name.title()) for name, score in groups.items()]
    return Report(move=move, pv=[move], score=sum(groups.values()), terms=terms)


def test_the_groups_of_terms_are_compared_from_the_movers_side():
    best, other = scored("e5", mobility=-0.5, king=0.1), scored("h5", mobility=0.4, king=0.0)
    assert Comparison(after("e4"), best, other).differences() == [("Mobility", -0.9), ("King", 0.1)]


def test_no_merit_is_claimed_for_a_move_that_is_no_better():
    close = Comparison(after(""), scored("a3", mobility=0.3), scored("h3", mobility=0.28))
    assert praise(close).text == "a3 and h3 are about equally good."
    worse = Comparison(after(""), scored("e4", mobility=0.3), scored("d4", mobility=0.9))
    assert "d4 looks better" in praise(worse).text
    assert worse.loss == 0


def test_where_no_fact_accounts_for_the_gap_none_is_invented():
    best, other = Report(move="a3", pv=["a3"], score=0), Report(move="h3", pv=["h3"], score=-2)
    why = fault(Comparison(after(""), best, other))
    assert (why.text, why.facts) == ("h3 scores less than a3, but the search cannot tell why.", [])


def test_win_rates_are_the_movers():
    best = Report(move="C3", pv=["C3"], playouts=1000, win_rate=0.4)
    other = Report(move="C7", pv=["C7"], playouts=1000, win_rate=0.7)
    found = Comparison(after("E5", "go"), best, other)
    assert "White wins 60% of the playouts after C3 and 30% after C7" in fault(found).text
    assert found.loss == pytest.approx(0.3)
