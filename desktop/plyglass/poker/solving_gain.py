"""How much re-solving changes a match's result, measured with few solves.

A solve takes half a second, and a match needs tens of thousands of deals. So a sample is not one
deal. It is one board, and one line of betting up to the first solve. From there every pair of
holdings and every action counts by its chance, once with the solving and once without. Most of
the luck is the same in both, and cancels in the difference.
"""

import random
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from plyglass.poker import ranges
from plyglass.poker.betting import Betting, blinds_posted
from plyglass.poker.cards import Cards
from plyglass.poker.ranges import Range
from plyglass.poker.resolving.groups import groups_on
from plyglass.poker.strategy import Player
from plyglass.poker.variants import Variant

LAST_CARDS = 2  # Sampled for each board.
RARE = 0.02  # A rarer way into the last round is followed only sometimes, and then counts more.

Players: TypeAlias = tuple[Player, Player]  # By seat.


class Spot(NamedTuple):
    betting: Betting
    board: Cards
    reaches: tuple[Range, Range]  # By seat: how often each holding bets so.

    def chance(self) -> float:
        """Of the betting, given the board."""
        return self._over_all_deals(is_showdown=False)

    def payoff(self) -> float:
        """To the first seat at the end of a hand, times the chance."""
        stake = min(self.betting.put_in)
        if self.betting.folded is None:
            return stake * self._over_all_deals(is_showdown=True)
        return stake * self.chance() * (1 if self.betting.folded else -1)

    def _over_all_deals(self, is_showdown: bool) -> float:
        groups = groups_on(self.betting.variant, self.board)
        first, second = self.reaches
        by_holding = groups.lead_over(second) if is_showdown else groups.unblocked_by(second)
        return ranges.weighted_sum(first, by_holding) / groups.deals

    def ends(self, players: Players, round_: int) -> Iterator["Spot"]:
        """Every way for the betting to go until the hand ends or that round begins."""
        betting = self.betting
        if betting.seat is None or betting.round == round_:
            yield self
            return
        mixes = players[betting.seat].mixes(betting, self.board[: betting.board_cards])
        for action, likelihoods in mixes.items():
            reach = ranges.narrowed(self.reaches[betting.seat], likelihoods)
            if any(reach):
                first, second = self.reaches
                reaches = (first, reach) if betting.seat else (reach, second)
                yield from Spot(betting.play(action), self.board, reaches).ends(players, round_)


def gain_sample(variant: Variant, one: Player, other: Player, seed: int, number: int) -> float:
    """What `one` gains, in chips a hand, by the solving of the last two rounds on both sides.

    The mean of many is unbiased. `one` changes its seat from each number to the next.
    """
    dice = random.Random(f"gain {seed} {number}")
    players = (other, one) if number % 2 else (one, other)
    stored = players[0].without_solving(), players[1].without_solving()
    round_ = len(variant.rounds) - 2
    board = tuple(dice.sample(variant.deck, variant.rounds[round_].board_cards))
    anything = ranges.without(variant, board)
    start = Spot(blinds_posted(variant), board, (anything, anything))
    spots = [spot for spot in start.ends(stored, round_) if spot.betting.seat is not None]
    chances = [max(0.0, spot.chance()) for spot in spots]
    if not any(chances):
        return 0.0
    (index,) = dice.choices(range(len(spots)), chances)
    last_cards = dice.sample([card for card in variant.deck if card not in board], LAST_CARDS)
    boards = [(*board, card) for card in last_cards]
    spot = spots[index]
    first, second = spot.reaches
    certain = spot._replace(reaches=(ranges.scaled(first, 1 / chances[index]), second))
    gain = _payoff(certain, players, boards, dice) - _payoff(certain, stored, boards, dice)
    return sum(chances) * (-gain if number % 2 else gain)


def _payoff(start: Spot, players: Players, boards: list[Cards], dice: random.Random) -> float:
    last = start.betting.round + 1
    total = 0.0
    for spot in start.ends(players, last):
        if spot.betting.seat is None:
            total += spot.payoff()
            continue
        followed = min(1.0, spot.chance() / RARE)
        for board in boards:
            if dice.random() < followed:
                ends = spot._replace(board=board).ends(players, last + 1)
                total += sum(end.payoff() for end in ends) / (followed * len(boards))
    return total
