"""A player that follows a stored strategy, but solves the last rounds again as each arrives."""

import threading
from collections import OrderedDict

from plyglass.poker.betting import Betting
from plyglass.poker.cards import Cards
from plyglass.poker.resolving.solve import Solve
from plyglass.poker.strategy import Mixes, Player, RangePlayer

REMEMBERED = 8  # Solves: both seats and both rounds of two hands.


class Resolver(RangePlayer):
    """The last round's solve keeps the promises of the one before, so safety carries through."""

    def __init__(self, stored: Player, first_round: int, most_iterations: int) -> None:
        """`first_round` is one of the last two."""
        self._stored = stored
        self.first_round = first_round
        self._most_iterations = most_iterations
        self._solves: OrderedDict[object, Solve] = OrderedDict()
        self._lock = threading.Lock()

    def without_solving(self) -> Player:
        return self._stored

    def mixes(self, betting: Betting, board: Cards) -> Mixes:
        if betting.round < self.first_round:
            return self._stored.mixes(betting, board)
        assert betting.seat is not None
        return self.solves(betting, board, betting.seat)[-1].mixes(betting, board)

    def solves(self, betting: Betting, board: Cards, seat: int) -> list[Solve]:
        """The seat's solve for each round so far that has one. They may not have begun."""
        starts: dict[int, Betting] = {}
        for each in (*(before for before, _ in betting.steps()), betting):
            if each.round >= self.first_round:
                starts.setdefault(each.round, each)
        solves: list[Solve] = []
        for start in starts.values():
            earlier = solves[-1] if solves else self._stored
            solves.append(self._solve(earlier, start, board[: start.board_cards], seat))
        return solves

    def _solve(self, earlier: Player, start: Betting, board: Cards, seat: int) -> Solve:
        key = start.rounds, board, seat
        with self._lock:
            if key not in self._solves:
                self._solves[key] = Solve(earlier, start, board, seat, self._most_iterations)
            self._solves.move_to_end(key)
            if len(self._solves) > REMEMBERED:
                self._solves.popitem(last=False)
            return self._solves[key]
