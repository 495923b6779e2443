"""What one move loses against another, and the sentences that say why."""

import pytest

import plyglass
from plyglass.engine.limits import Limits
from plyglass.engine.terms import Term
from plyglass.explain.chance import lead, winning_chance
from plyglass.explain.comparison import Comparison
from plyglass.explain.material import trade_along
from plyglass.search.deepening import think
from plyglass.search.plan import Plan
from plyglass.search.report import Report


def after(moves, game="chess"):
    position = plyglass.position(game)
    for move in moves.split():
        position = position.play(move)
    return position


def compared(position, best, other):
    def searched(move):
        only = frozenset({position.game.notation.read_move(position, move)})
        return think(position, Plan("full", "strong", 6, root_moves=only), Limits())

    return Comparison(position, searched(best), searched(other))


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


def test_a_move_can_miss_mate_and_lose_the_queen():
    found = compared(after("e4 e5 Qh5 Nc6 Bc4 Nf6"), "Qxf7#", "d3")
    assert found.reason.startswith("d3 misses mate in 1 move (Qxf7#) and loses the queen")
    assert "Nxh5" in found.reason
    assert found.merit == "Qxf7# wins at once."
    assert found.loss > 0.9


def test_an_allowed_mate_is_named_from_blacks_side():
    found = compared(after("e4 e5 Qh5 Nc6 Bc4"), "g6", "Nf6")
    assert found.reason == "Nf6 allows mate in 1 move (Qxf7#)."
    assert found.merit == "g6 is better than Nf6, which allows mate in 1 move (Qxf7#)."
    assert 0.3 < found.loss < 0.7


@pytest.mark.parametrize(
    ("before", "line", "told"),
    [
        ("e4 d5", "exd5 Qxd5 Nc3", (0, 0, "", "")),
        ("e4 e5 Nf3 Nc6 Bb5 a6", "Bxc6 dxc6 d3", (0, 0, "", "")),
        ("e4 e5 Nf3 Nc6", "Nxe5 Nxe5 d4 Nc6", (-2, 2, "a knight", "a pawn")),
        ("e4 e5 Qh5 Nf6", "d3 Nxh5 Nf3", (-9, 2, "the queen", "")),
    ],
)
def test_material_is_counted_once_the_exchange_is_over(before, line, told):
    trade = trade_along(after(before), line.split())
    assert (trade.net, trade.plies, trade.taken, trade.given) == told


def test_a_promotion_is_not_a_lost_pawn():
    trade = trade_along(plyglass.position("chess", "8/P7/8/8/8/7k/8/K7 w - - 0 1"), ["a8=Q", "Kg3"])
    assert (trade.net, trade.taken, trade.given, trade.made) == (8, "", "", "a queen")


def scored(move, **groups):
    terms = [Term(name, 0, 0, 1, score, name.title()) for name, score in groups.items()]
    return Report(move=move, pv=[move], score=sum(groups.values()), terms=terms)


def test_without_material_the_groups_are_named_from_the_movers_side():
    best, other = scored("e5", mobility=-0.5, king=0.1), scored("h5", mobility=0.4, king=0.0)
    found = Comparison(after("e4"), best, other)
    assert found.differences() == [("Mobility", -0.9), ("King", 0.1)]
    assert found.reason == "h5 is worse than e5, mainly in mobility."
    assert found.merit == "e5 is better than h5, mainly in mobility."


def test_no_merit_is_claimed_for_a_move_that_is_no_better():
    close = Comparison(after(""), scored("e4", mobility=0.3), scored("d4", mobility=0.28))
    assert close.merit == "e4 and d4 are about equally good."
    worse = Comparison(after(""), scored("e4", mobility=0.3), scored("d4", mobility=0.9))
    assert "d4 looks better" in worse.merit
    assert worse.loss == 0


def test_win_rates_are_the_movers():
    best, other = (
        Report(move="C3", playouts=1000, win_rate=0.4),
        Report(move="A1", playouts=1000, win_rate=0.7),
    )
    found = Comparison(after("E5", "go"), best, other)
    assert found.reason == "White wins 30% of the playouts after A1, against 60% after C3."
    assert found.loss == pytest.approx(0.3)
