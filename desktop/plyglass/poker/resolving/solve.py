"""One seat's strategy for the rest of a hand, found again at the start of a round.

It is made from the board, the betting and the earlier strategy, and covers every holding. It is
never told which cards anybody holds.
"""

import threading
from array import array
from collections.abc import Iterator

from plyglass.poker import ranges
from plyglass.poker.betting import Betting
from plyglass.poker.cards import Cards
from plyglass.poker.resolving.gadget import Gadget
from plyglass.poker.resolving.subgame import subgame_from
from plyglass.poker.strategy import Check, Mixes, Player, Progress, RangePlayer

CHECKS = 8
# Where a flush is possible there are more groups, so there is time for fewer iterations.
WORK = 3_200_000  # Groups × lines × iterations: about half a second.
FEWEST_ITERATIONS = 40
MARGIN = 0.05  # Of the pot. The last round has time for enough iterations, and needs none.
SAVING_FOR_EXCESS = 10  # A solution is played only if it saves this many times what it risks.


class Solve(RangePlayer):
    """Any thread may drive it, and it ends the same whoever does."""

    def __init__(
        self, earlier: Player, start: Betting, board: Cards, seat: int, most_iterations: int
    ) -> None:
        self._earlier = earlier
        self._start = start
        self._board = board
        self._seat = seat
        self._lock = threading.Lock()
        self._gadget: Gadget | None = None
        self.progress = Progress(start.round, seat, most_iterations)

    def steps(self) -> Iterator[Progress]:
        """Solves a little more for each. A finished solve gives just its last."""
        while True:
            with self._lock:
                if not self.progress.is_done:
                    self._advance()
                progress = self.progress
            yield progress
            if progress.is_done:
                return

    def mixes(self, betting: Betting, board: Cards) -> Mixes:
        """For the other seat, they are what the solver expects of it."""
        if betting.round < self._start.round:
            return self._earlier.mixes(betting, board)
        if not self.progress.is_done:
            list(self.steps())
        if not self.progress.is_played:
            return self._earlier.mixes(betting, board)
        return self._subgame.mixes(betting, board)

    def mixes_so_far(self, betting: Betting) -> Mixes:
        """After a first step, for a decision of this round."""
        with self._lock:
            if not self.progress.is_done:
                return self._subgame.mixes(betting, self._board)
        return self.mixes(betting, self._board)

    def _set_up(self) -> Gadget:
        seat = self._seat
        own, _ = self._earlier.range_of(seat, self._start, self._board)
        expected, _ = self._earlier.range_of(1 - seat, self._start, self._board)
        subgame = subgame_from(self._start, self._board, merges_suits=True)
        subgame.copy_strategy(self._earlier.mixes, seat)
        self._subgame = subgame
        self._own = ranges.scaled(own, 1 / max(own))
        self._expected = ranges.scaled(expected, subgame.groups.count / sum(expected))
        self._promised = subgame.values(1 - seat, self._own, responds=True)
        self._unblocked = subgame.groups.unblocked_by(self._own)
        affordable = max(FEWEST_ITERATIONS, WORK // subgame.work())
        iterations = min(self.progress.iterations, affordable)
        self.progress = self.progress._replace(iterations=iterations)
        margin = 0 if self._start.is_last_round else MARGIN * self._start.pot
        margins = ranges.scaled(self._unblocked, margin)
        return Gadget(subgame, seat, self._own, self._expected, self._promised, margins)

    def _advance(self) -> None:
        gadget = self._gadget = self._gadget or self._set_up()
        checks = self.progress.checks
        gadget.run(self.progress.iterations * (len(checks) + 1) // CHECKS - gadget.iteration)
        check = self._check(gadget.iteration)
        is_done = len(checks) + 1 == CHECKS
        if is_done:
            self._subgame.stop_learning()
        self.progress = self.progress._replace(
            checks=(*checks, check),
            is_played=is_done and check.saving > SAVING_FOR_EXCESS * check.excess,
        )

    def _check(self, iteration: int) -> Check:
        """Sets a best response against the strategy so far, holding by holding."""
        won = self._subgame.values(1 - self._seat, self._own, responds=True)
        saved = array("d", [old - new for old, new in zip(self._promised, won, strict=True)])
        meetings = ranges.weighted_sum(self._expected, self._unblocked)
        saving = ranges.weighted_sum(self._expected, saved) / meetings if meetings > 0 else 0.0
        excess = sum(-each for each in saved if each < 0) / sum(self._unblocked)
        return Check(iteration, saving, excess)
