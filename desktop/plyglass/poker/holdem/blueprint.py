"""A trained hold'em strategy, played in the real game by looking up each hand's bucket."""

import random
from array import array
from itertools import permutations
from math import sqrt
from statistics import stdev

from plyglass.poker import ranges
from plyglass.poker.betting import ACTIONS, Betting
from plyglass.poker.cards import DECK, Cards
from plyglass.poker.hand import InformationSet
from plyglass.poker.holdem.buckets import buckets_on
from plyglass.poker.holdem.dealer import node_numbers
from plyglass.poker.holdem.holdings import HOLDINGS, number_of
from plyglass.poker.holdem.layout import WIDTHS, first_row, row_of
from plyglass.poker.holdem.mixes import MIXES, chances_of
from plyglass.poker.holdem.strategy_file import Trained
from plyglass.poker.holdem.strength import pot_shares
from plyglass.poker.holdem.values import Valuer
from plyglass.poker.purposes import purposes
from plyglass.poker.ranges import Range
from plyglass.poker.strategy import Insight, Mix, Mixes, Strategy, pot_odds
from plyglass.poker.variants import HOLDEM

FLOP_STEP = 17  # On the flop, each run-out is played against one in this many opposing holdings.
FLOP_SAMPLES = 40  # The run-outs are split into this many samples, to judge the error.


class Blueprint(Strategy):
    def __init__(self, trained: Trained) -> None:
        self.trained = trained

    def policy(self, seen: InformationSet) -> Mix:
        mix = MIXES[self.trained.codes[self._row(seen)]]
        return {action: mix[ACTIONS.index(action)] for action in seen.betting.actions()}

    def mixes(self, betting: Betting, board: Cards) -> Mixes:
        codes = self.trained.codes
        start = first_row(betting)
        width = WIDTHS[betting.round]
        buckets = buckets_on(board)
        return {
            action: chances_of(ACTIONS.index(action), codes, start, width, buckets)
            for action in betting.actions()
        }

    def explain(self, seen: InformationSet) -> Insight:
        weights, surprised = self.range_of(1 - seen.seat, seen.betting, seen.board, seen.hole)
        anything = ranges.without(HOLDEM, seen.hole + seen.board)
        total = sum(weights)
        shares = pot_shares(seen.hole, seen.board)
        acts = seen.seat == seen.betting.seat
        payoffs, margin = self.payoffs(seen, weights) if acts else ([], 0.0)
        values = {
            action: 0.0 if action == "fold" else payoff + seen.betting.put_in[seen.seat]
            for action, payoff in zip(ACTIONS, payoffs, strict=False)
            if action in seen.betting.actions()
        }
        return Insight(
            mix=self.policy(seen) if acts else {},
            values=values,
            margin=margin,
            opponent={
                hole: weight / total
                for hole, weight, possible in zip(HOLDINGS, weights, anything, strict=True)
                if possible
            },
            surprised=surprised,
            equity=ranges.average(weights, shares),
            equity_against_any=ranges.average(anything, shares),
            pot_odds=pot_odds(seen),
            purposes=purposes(self, seen, weights, shares, values) if acts else {},
        )

    def _row(self, seen: InformationSet) -> int:
        return row_of(seen.betting, buckets_on(seen.board)[number_of(seen.hole)])

    def payoffs(self, seen: InformationSet, weights: Range) -> tuple[list[float], float]:
        """Each action's expected payoff over the whole hand, and the widest 95% interval."""
        if not seen.board:
            at = slice(3 * self._row(seen), 3 * self._row(seen) + 3)
            return self.trained.values[at], max(self.trained.margins[at])
        is_exact = len(seen.board) > 3
        step = 1 if is_exact else FLOP_STEP
        parts = 1 if is_exact else FLOP_SAMPLES
        samples = [array("d", [0.0] * 4) for _ in range(parts)]
        valuer = Valuer(self.trained.codes, 0)
        dice = random.Random(0)
        node = node_numbers()[seen.betting]
        own = number_of(seen.hole)
        unseen = [card for card in DECK if card not in seen.hole + seen.board]
        for to_come in permutations(unseen, 5 - len(seen.board)):
            valuer.lay_board(seen.board + to_come)
            valuer.add_values(node, own, weights, dice.randrange(step), step, dice.choice(samples))
        *totals, weight = map(sum, zip(*samples, strict=True))
        means = [total / weight for total in totals]
        if is_exact:
            return means, 0.0
        deviation = max(
            stdev(sample[index] - mean * sample[3] for sample in samples)
            for index, mean in enumerate(means)
        )
        return means, 1.96 * deviation * sqrt(parts) / weight
