import pytest

from plyglass import poker
from plyglass.poker.cards import read_cards
from plyglass.poker.costs import costliest
from plyglass.poker.levels import levels
from plyglass.poker.showdown import has_draw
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
        ("7s5c 9h9c", "", "raise", "light bet"),
        ("7s2c 6d5d Kh7h4c", "raise call", "call", "check with a draw"),
        ("6d5d 7s2c Kh7h4cQs", f"{TO_TURN} check", "raise", "semi-bluff"),
        ("4dQs Js7h 4hTsKd", "raise call", "raise", "bluff"),
        ("Kd9h 2dTs TdAh2s", "call check check bet raise", "raise", "bet from behind"),
        ("Kd9h 2dTs TdAh2s", "call check check", "raise", "protection"),
        ("3d2c 7s2d KhQh9d8s", f"{TO_TURN} bet", "call", "call against the odds"),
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


def test_a_bluff_catcher_at_the_pot_odds_is_neither_for_nor_against_them():
    queen = explained("kuhn", "K Q", "bet")
    assert queen.equity == pytest.approx(queen.pot_odds, abs=0.005)
    assert {purpose.kind for purpose in queen.purposes.values()} == {"close decision"}


@pytest.mark.parametrize(
    ("hole", "board", "draws"),
    [
        ("9h8h", "Kh3h2d", True),
        ("9h8c", "Qd Js 2d", True),
        ("Ah2c", "3d4sKd9c", True),
        ("AhKc", "8d7s2c", False),
        ("7h7c", "7d2sKc", False),
        ("Ah3h", "Kh7h2h", False),
        ("2c2d", "9h8s7d6c", False),
        ("Ks", "Qh", False),
    ],
)
def test_a_draw_is_one_card_from_a_straight_or_a_flush_of_its_own(hole, board, draws):
    assert has_draw(read_cards(hole), read_cards(board)) == draws


def test_a_weak_level_does_not_blame_the_player_for_its_own_later_blunders():
    """Against random play, checking a king to call is as good as betting it."""
    start = explained("kuhn", "K Q", "", notch=0)
    assert start.values["raise"] > start.values["call"]  # It would fold the king half the time.
    insights = {0: start, 2: explained("kuhn", "K Q", "check bet", notch=0)}
    facing_bet = poker.deal("kuhn", cards="K Q").betting.play("check").play("bet")
    assert costliest(facing_bet.play("call"), insights, is_weak=True) is None
    assert costliest(facing_bet.play("fold"), insights, is_weak=True).chips == 3


def test_of_two_actions_that_are_as_good_the_usual_one_is_advised():
    betting = poker.deal("holdem", seed=1).betting.play("raise").play("call")
    mix, values = {"fold": 1, "call": 0, "raise": 0}, {"fold": 0, "call": -4, "raise": 0.1}
    cost = costliest(betting, {1: Insight(mix, values, 0, {}, False, 0.1, 0.1, 0.25)}, False)
    assert (cost.best, cost.chips) == ("fold", 4)


def test_the_costliest_decision_is_the_widest_gap_that_is_more_than_noise():
    def insight(margin, **values):
        return Insight(dict.fromkeys(values, 0.5), values, margin, {}, False, 0.5, 0.5, None)

    hand = poker.deal("holdem", seed=1)
    for action in ("call", "check", "bet", "call", "bet", "fold"):
        hand = hand.play(action)
    unsure = {0: insight(3, fold=0, call=-5), 3: insight(0, fold=0, call=-0.5)}
    assert costliest(hand.betting, unsure, is_weak=False) is None
    sure = {3: insight(0.5, fold=0, call=-2), 5: insight(0, fold=0, call=4)}
    cost = costliest(hand.betting, unsure | sure, is_weak=False)
    assert (cost.step, cost.taken, cost.best, cost.chips) == (5, "fold", "call", 4)
