import pytest

from plyglass import poker
from plyglass.poker.costs import costliest
from plyglass.poker.levels import levels
from plyglass.poker.strategy import Insight

TO_TURN = "raise call check bet call"


def explained(game, cards, actions, notch=-1):
    hand = poker.deal(game, cards=cards, seed=1)
    for action in actions.split():
        hand = hand.play(action)
    return levels(hand.betting.variant)[notch].strategy().explain(hand.information_set())


def test_kuhns_bets_are_the_textbooks():
    """After a check, the second player bets every king, no queen and a third of its jacks."""
    jack, queen, king = (explained("kuhn", cards, "check") for cards in ("Q J", "K Q", "Q K"))
    assert [each.purposes["raise"].kind for each in (jack, queen, king)] == [
        "bluff",
        "neither value nor bluff",
        "value bet",
    ]
    bluff = jack.purposes["raise"]
    assert (bluff.range_share, bluff.bluffs) == pytest.approx((4 / 9, 1 / 4), abs=0.01)
    assert (bluff.equity, king.purposes["raise"].equity) == (0, 1)
    assert sum(each.range_share for each in jack.purposes.values()) == pytest.approx(1)


@pytest.mark.parametrize(
    ("cards", "actions", "action", "kind"),
    [
        ("AsAd 7h2c", "", "raise", "value bet"),
        ("9h8h 7s2c Kh7h2d", "raise call check", "raise", "semi-bluff"),
        ("9h8h 7s2c Kh7h2d", "raise call check", "call", "free card"),
        ("7s2c KsKd Kh7h2d", "raise call", "call", "slow play"),
        ("Ah9h 7s2c Kh7h2d3s", f"{TO_TURN} bet", "call", "call by the odds"),
        ("Ah9h 7s2c Kh7h2d3s", f"{TO_TURN} bet", "fold", "fold before more bets"),
        ("5h4h 7s2c KhQh9d9sJc", f"{TO_TURN} check bet call check", "raise", "bluff"),
        ("5h4h 7s2c KhQh9d9sJc", f"{TO_TURN} check bet call check", "call", "check to showdown"),
        ("5h4h 7s2c KhQh9d9sJc", f"{TO_TURN} check bet call bet", "fold", "fold by the odds"),
        ("5h4h 7s2c KhQh9d9sJc", f"{TO_TURN} check bet call bet", "call", "call against the odds"),
    ],
)
def test_hold_em_actions_are_named_as_a_player_would(cards, actions, action, kind):
    assert explained("holdem", cards, actions, notch=-2).purposes[action].kind == kind


def test_the_costliest_decision_is_the_widest_gap_that_sampling_cannot_explain():
    def insight(margin, **values):
        return Insight({}, values, margin, {}, False, 0.5, 0.5, None)

    hand = poker.deal("holdem", seed=1)
    for action in ("call", "check", "bet", "call", "bet", "fold"):
        hand = hand.play(action)
    unsure = {0: insight(3, fold=0, call=-5), 3: insight(0, fold=0, call=0)}
    assert costliest(hand.betting, unsure) is None
    sure = {3: insight(0.5, fold=0, call=-2), 5: insight(0, fold=0, call=4)}
    cost = costliest(hand.betting, unsure | sure)
    assert (cost.step, cost.taken, cost.best, cost.chips) == (5, "fold", "call", 4)
