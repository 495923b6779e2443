"""A solution as a player. The games are so small that all it says of a hand is exact."""

from array import array
from itertools import combinations
from statistics import fmean

from plyglass.poker import ranges
from plyglass.poker.cards import Cards
from plyglass.poker.hand import Hand, InformationSet
from plyglass.poker.purposes import purposes
from plyglass.poker.showdown import showdown_rank
from plyglass.poker.solvers.best_response import Play
from plyglass.poker.solvers.game_tree import game_tree
from plyglass.poker.solvers.solution import Solution
from plyglass.poker.strategy import Insight, Mix, Strategy, pot_odds
from plyglass.poker.variants import find_variant


class TabularStrategy(Strategy):
    def __init__(self, solution: Solution) -> None:
        self.exploitability = solution.exploitability
        self._table = solution.strategy
        tree = game_tree(find_variant(solution.game))
        self._tree = tree
        self._nodes = {hand: node for node, hand in enumerate(tree.hands)}
        self._values = Play(tree, tree.by_slot(solution.strategy)).values()

    def policy(self, seen: InformationSet) -> Mix:
        return dict(self._table[seen.text])

    def explain(self, seen: InformationSet) -> Insight:
        holdings = ranges.holdings(seen.betting.variant)
        weights, surprised = self.range_of(1 - seen.seat, seen.betting, seen.board, seen.hole)
        total = sum(weights)
        unseen: list[Cards] = [(card,) for card in _unseen(seen)]
        opponent = {hole: weights[holdings.index(hole)] / total for hole in unseen}
        mix = self.policy(seen) if seen.seat == seen.betting.seat else {}
        shares = {hole: _share(seen, hole) for hole in opponent}
        equities = array("d", [shares.get(hole, 0.0) for hole in holdings])
        values = {
            action: sum(p * self._value(seen, hole, index) for hole, p in opponent.items())
            for index, action in enumerate(seen.betting.actions() if mix else ())
        }
        return Insight(
            mix=mix,
            values=values,
            margin=0.0,
            opponent=opponent,
            surprised=surprised,
            equity=ranges.average(weights, equities),
            equity_against_any=fmean(shares.values()),
            pot_odds=pot_odds(seen),
            purposes=purposes(self, seen, weights, equities, values) if mix else {},
        )

    def _value(self, seen: InformationSet, opponent: Cards, action: int) -> float:
        """The chips already in the pot are gone either way, so they are not counted as lost."""
        holes = (opponent, seen.hole) if seen.seat else (seen.hole, opponent)
        node = self._nodes[Hand(seen.betting, holes, seen.board)]
        value = self._values[self._tree.children(node)[action]]
        return (-value if seen.seat else value) + seen.betting.put_in[seen.seat]


def _unseen(seen: InformationSet, opponent: Cards = ()) -> Cards:
    known = seen.hole + seen.board + opponent
    return tuple(card for card in seen.betting.variant.deck if card not in known)


def _share(seen: InformationSet, opponent: Cards) -> float:
    """Of the pot at a showdown, over all the boards to come."""
    shares = []
    to_come = seen.betting.variant.board_cards - len(seen.board)
    for rest in combinations(_unseen(seen, opponent), to_come):
        mine, theirs = (showdown_rank(hole + seen.board + rest) for hole in (seen.hole, opponent))
        shares.append(0.5 if mine == theirs else float(mine > theirs))
    return fmean(shares)
