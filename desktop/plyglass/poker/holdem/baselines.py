"""Two hold'em players that are there to measure a strategy."""

from functools import cache, lru_cache

from plyglass.poker.betting import Action
from plyglass.poker.cards import Cards
from plyglass.poker.hand import InformationSet
from plyglass.poker.holdem import ranges
from plyglass.poker.holdem.blueprint import Blueprint
from plyglass.poker.holdem.buckets import STARTING_HANDS, outlook_on
from plyglass.poker.holdem.holdings import HOLDINGS, number_of, starting_hand
from plyglass.poker.holdem.strength import pot_shares
from plyglass.poker.strategy import Mix, Player, pot_odds

_pot_shares = lru_cache(4)(pot_shares)


class EquityPlayer(Player):
    """Raises with an equity of 0.7 against a random hand, and calls if it covers the pot odds."""

    def policy(self, seen: InformationSet) -> Mix:
        if seen.board:
            equity = outlook_on(seen.board).equities[number_of(seen.hole)]
        else:
            equity = _starting_equity(starting_hand(seen.hole))
        if equity >= 0.7 and "raise" in seen.betting.actions():
            return {"raise": 1.0}
        return {"call" if equity >= (pot_odds(seen) or 0) else "fold": 1.0}


@cache
def _starting_equity(hand: int) -> float:
    hole: Cards = HOLDINGS[STARTING_HANDS.index(hand)]
    return ranges.average(ranges.without(hole), pot_shares(hole, ()))


class LocalBestResponse(Player):
    """Lisý and Bowling's: it knows the opponent's strategy, and supposes that no more is bet.

    That supposition is too wrong early in a hand, so it calls until the turn. What it wins is a
    lower bound on what a true best response would.
    """

    def __init__(self, opponent: Blueprint) -> None:
        self.opponent = opponent

    def policy(self, seen: InformationSet) -> Mix:
        if len(seen.board) < 4:
            return {"call": 1.0}
        betting = seen.betting
        shares = _pot_shares(seen.hole, seen.board)
        weights, _ = self.opponent.opposing_range(seen)
        pot = betting.pot
        to_call = betting.to_call
        values: dict[Action, float] = {
            "call": ranges.average(weights, shares) * (pot + to_call) - to_call
        }
        if "fold" in betting.actions():
            values["fold"] = 0.0
        if "raise" in betting.actions():
            raised = betting.play("raise")
            cost = betting.cost("raise")
            folds = self.opponent.likelihoods(raised, seen.board, "fold")
            called = raised.pot + raised.to_call
            gains = [
                fold * pot + (1 - fold) * (share * called - cost)
                for fold, share in zip(folds, shares, strict=True)
            ]
            values["raise"] = ranges.average(weights, gains)
        return {max(values, key=values.__getitem__): 1.0}
