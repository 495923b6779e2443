"""Two hold'em players that are there to measure a strategy."""

import math
from array import array
from functools import cache, lru_cache
from operator import add, sub

from plyglass.poker import ranges
from plyglass.poker.betting import Betting
from plyglass.poker.cards import DECK, Cards
from plyglass.poker.hand import InformationSet
from plyglass.poker.holdem.buckets import STARTING_HANDS, outlook_on
from plyglass.poker.holdem.holdings import HOLDINGS, number_of, starting_hand
from plyglass.poker.holdem.strength import pot_shares
from plyglass.poker.ranges import Range
from plyglass.poker.resolving.groups import groups_on
from plyglass.poker.strategy import Mix, Mixes, Player, RangePlayer, pot_odds
from plyglass.poker.variants import HOLDEM

RIVERS = 44  # That may come, once both holdings and the turn are known.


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
    return ranges.average(ranges.without(HOLDEM, hole), pot_shares(hole, ()))


class LocalBestResponse(RangePlayer):
    """Lisý and Bowling's: it knows the opponent's strategy, and supposes that no more is bet.

    That supposition is too wrong early in a hand, so it calls until the turn. What it wins is a
    lower bound on what a true best response would.
    """

    def __init__(self, opponent: Player) -> None:
        self.opponent = opponent
        self._remembered = lru_cache(128)(self._choose)  # A match deals one board many times.

    def without_solving(self) -> Player:
        stored = self.opponent.without_solving()
        return self if stored is self.opponent else LocalBestResponse(stored)

    def mixes(self, betting: Betting, board: Cards) -> Mixes:
        if len(board) >= 4:
            return self._remembered(betting, board)
        return {
            action: array("d", [action == "call"]) * len(HOLDINGS) for action in betting.actions()
        }

    def _choose(self, betting: Betting, board: Cards) -> Mixes:
        assert betting.seat is not None
        weights, _ = self.opponent.range_of(1 - betting.seat, betting, board)
        weights = ranges.scaled(weights, 1 / max(weights))
        folds = raises = array("d", [-math.inf]) * len(HOLDINGS)
        calls = _checked_down(weights, board, max(betting.put_in))
        if "fold" in betting.actions():
            folds = _folded(weights, board, -min(betting.put_in))
        if "raise" in betting.actions():
            raises = self._raising(betting.play("raise"), board, weights)
        best = [
            "raise" if raise_ > max(fold, call) else "fold" if fold > call else "call"
            for fold, call, raise_ in zip(folds, calls, raises, strict=True)
        ]
        return {
            action: array("d", [each == action for each in best]) for action in betting.actions()
        }

    def _raising(self, raised: Betting, board: Cards, weights: Range) -> Range:
        """It supposes that whatever does not fold calls."""
        folding = ranges.narrowed(weights, self.opponent.mixes(raised, board)["fold"])
        calling = array("d", map(sub, weights, folding))
        won = _folded(folding, board, min(raised.put_in))
        return array("d", map(add, won, _checked_down(calling, board, max(raised.put_in))))


def _folded(opposing: Range, board: Cards, stake: int) -> Range:
    return ranges.scaled(groups_on(HOLDEM, board).unblocked_by(opposing), stake)


def _checked_down(opposing: Range, board: Cards, stake: int) -> Range:
    """What each holding wins from the range at a showdown."""
    if len(board) == 5:
        return ranges.scaled(groups_on(HOLDEM, board).lead_over(opposing), stake)
    totals = ranges.zeros(HOLDEM)
    for card in DECK:
        if card not in board:
            groups_on(HOLDEM, (*board, card)).add_payoffs(opposing, True, totals)
    return ranges.scaled(totals, stake / RIVERS)
