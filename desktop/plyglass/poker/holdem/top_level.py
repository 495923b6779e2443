"""The best hold'em computer: a stored strategy until the turn, and safe re-solving from there."""

from collections.abc import Iterator

from plyglass.poker import ranges
from plyglass.poker.betting import ACTIONS, Betting
from plyglass.poker.cards import Cards
from plyglass.poker.hand import InformationSet
from plyglass.poker.holdem.blueprint import Blueprint
from plyglass.poker.holdem.holdings import number_of
from plyglass.poker.ranges import Range
from plyglass.poker.resolving.resolver import Resolver
from plyglass.poker.resolving.subgame import subgame_from
from plyglass.poker.strategy import Mix, Mixes, Player, Progress, mix_of

TURN = 2
MOST_ITERATIONS = 160


class ResolvingBlueprint(Blueprint):
    def __init__(self, stored: Blueprint) -> None:
        super().__init__(stored.trained)
        self.resolver = Resolver(stored, TURN, MOST_ITERATIONS)

    def without_solving(self) -> Player:
        return self.resolver.without_solving()

    def policy(self, seen: InformationSet) -> Mix:
        return self.resolver.policy(seen)

    def mixes(self, betting: Betting, board: Cards) -> Mixes:
        return self.resolver.mixes(betting, board)

    def solving(self, seen: InformationSet, seat: int) -> Iterator[tuple[Progress, Mix]]:
        for solve in self.resolver.solves(seen.betting, seen.board, seat):
            for progress in solve.steps():
                has_mix = seat == seen.seat == seen.betting.seat
                if has_mix and progress.round == seen.betting.round:
                    yield progress, mix_of(solve.mixes_so_far(seen.betting), seen)
                else:
                    yield progress, {}

    def payoffs(self, seen: InformationSet, weights: Range) -> tuple[list[float], float]:
        """On the turn, the river is played as the turn's solves have planned it."""
        if seen.betting.round < TURN:
            return super().payoffs(seen, weights)
        subgame = subgame_from(seen.betting, seen.board)
        for seat in range(2):
            solve = self.resolver.solves(seen.betting, seen.board, seat)[-1]
            subgame.copy_strategy(solve.mixes, seat)
        subgame.values(seen.seat, ranges.scaled(weights, 1 / sum(weights)), responds=False)
        values = subgame.action_values(number_of(seen.hole))
        return [values.get(action, 0.0) for action in ACTIONS], 0.0
