"""Safe re-solving (Burch, Johanson and Bowling, 2014).

Solving a subgame against the range that we expect is unsafe: an opponent who knew it could arrive
with other holdings. So the opponent gets a choice before the subgame, called the *gadget*:

    each holding may leave, and take what a best response wins from the stored strategy;
    or it may enter, and play against the new strategy.

A holding enters wherever the new strategy gives it more, and CFR then learns to give it less. In
the end no holding wins more than it did, so the whole strategy is no more beatable than before.

That alone gives no reason to do better than before. So a part of the range that we expect must
enter, and the solver spends the freedom that is left on winning from it. With few iterations it
would miss some promises, so it can aim below them by a margin. The part and the margin shrink
towards 0 as the iterations go on, which leaves the plain gadget.
"""

from array import array
from collections.abc import Sequence

import cython

from plyglass.poker.resolving.groups import floats

if not cython.compiled:
    from math import pow

    from plyglass.poker.resolving.subgame import Subgame
    from plyglass.poker.resolving.walk import LEARN, Walk

FORCED_FOR = 8.0  # Iterations. After them, the part that must enter and the margin shrink.


class Gadget:
    """Finds a strategy for `seat`, and leaves it as the subgame's average."""

    def __init__(
        self,
        subgame: Subgame,
        seat: int,
        own: Sequence[float],
        expected: Sequence[float],
        promised: Sequence[float],
        margins: Sequence[float],
    ) -> None:
        """By holding: our range, the opponent's, what it gets by leaving, and the margin."""
        self.subgame = subgame
        self.seat = seat
        self.count = len(own)
        self.own = array("f", own)
        self.expected = array("f", expected)
        self.promised = array("f", promised)
        self.margins = array("f", margins)
        self.enter_regret = floats(self.count)
        self.leave_regret = floats(self.count)
        self.entered = array("f", expected)
        self.values = floats(self.count)
        self.iteration = 0
        subgame.start_learning(seat)

    def run(self, iterations: int) -> None:
        """So many more."""
        with cython.nogil:
            for _ in range(iterations):
                self.iterate()

    def iterate(self) -> None:
        """A walk for us, then one for the opponent. Early regrets and strategies count less."""
        self.iteration += 1
        power = pow(self.iteration - 1, 1.5)
        values = cython.address(self.values[0])
        how = cython.declare(Walk)
        how.mode = LEARN
        how.discount = power / (power + 1)
        how.weight = pow(self.iteration, 4)

        how.player = self.seat
        self.subgame.walk(cython.address(how), cython.address(self.entered[0]), values)

        for holding in range(self.count):
            values[holding] = 0
        how.player = 1 - self.seat
        self.subgame.walk(cython.address(how), cython.address(self.own[0]), values)
        self.choose_entries(how.discount)

    def choose_entries(self, discount: float) -> None:
        """Regret matching between entering and leaving."""
        part = min(1.0, FORCED_FOR / self.iteration)
        for holding in range(self.count):
            gain = self.values[holding] - self.promised[holding] + part * self.margins[holding]
            share = self.entering_share(holding)
            enter = discount * self.enter_regret[holding] + (1 - share) * gain
            leave = discount * self.leave_regret[holding] - share * gain
            self.enter_regret[holding] = max(enter, 0)
            self.leave_regret[holding] = max(leave, 0)
            self.entered[holding] = part * self.expected[holding] + self.entering_share(holding)

    def entering_share(self, holding: int) -> float:
        total = self.enter_regret[holding] + self.leave_regret[holding]
        return self.enter_regret[holding] / total if total > 0 else 0.5
