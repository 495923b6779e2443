"""What PUCT knows of Go: the network's priors, owners, lead and chance of winning.

The lead is the sum of the owners, a correction and the komi, so the network works with any komi.
The chance follows from the lead, and from how certain the network is of it.
"""

from collections.abc import Mapping, Sequence

import cython

from plyglass.engine.terms import Term, TermKind
from plyglass.games.go import breakdown
from plyglass.games.go.network.parameters import learnt_parameters

if not cython.compiled:
    from math import exp, tanh

    from plyglass.engine.core import MAX_MOVES, Move
    from plyglass.engine.montecarlo.dice import Dice, roll
    from plyglass.engine.montecarlo.judge import Judge
    from plyglass.engine.system import allocate, release
    from plyglass.games.go.board import BLACK, EDGE, EMPTY, PASS, POINTS, ROW, Totals
    from plyglass.games.go.counting import add_up, black_lead
    from plyglass.games.go.network.features import describe, movers_komi, parity_bonus
    from plyglass.games.go.network.layers import Network
    from plyglass.games.go.network.shape import (
        CERTAINTY,
        CORRECTION,
        MOVE_LOGIT,
        OWNER_LOGIT,
        PASS_LOGIT,
        SIGNAL_ONE,
    )
    from plyglass.games.go.rules import GoRules

LEAST_PRIOR = 0.001  # Below the root, a less likely move gets no branch. That saves much memory.
SMALLEST_PRIOR = 1e-9  # So that a search of one very unlikely move still has a prior to go by.
LAST_PASS_PRIOR = 0.2
SETTLED = 0.8  # How sure the network must be of the owners, on average.

BEYOND_OWNERS = TermKind(
    "Beyond the owners",
    "The other rows count each point by how likely each side is to own it. The network also "
    "judges the lead as a whole, and this row is the difference.",
)


def turned(point: int, size: int, symmetry: int) -> int:
    """Its place, row by row, once the board is turned or mirrored in one of its eight ways."""
    row, column = point // ROW - 1, point % ROW - 1
    if symmetry & 1:
        row = size - 1 - row
    if symmetry & 2:
        column = size - 1 - column
    return column * size + row if symmetry & 4 else row * size + column


def real(output: int) -> float:
    return 1.0 * output / SIGNAL_ONE


class GoJudge(Judge):
    if not cython.compiled:
        dice: Dice
        places: list[int]  # Where the network has each point.
        owners: list[float]  # From 1 for Black's point to -1 for White's.
        judged_after: list[int]  # The positions judged after each root move, and last of all, any.

    def __init__(self, rules: GoRules, seed: int) -> None:
        self.go = rules
        self.network = Network(learnt_parameters(), self.go.size)
        self.dice.state = seed % 2**64
        self.points_scale = 0.75 * self.go.size
        # The sums of their owners, in a row for each.
        self.owners_after: list[float] = cython.cast(
            cython.p_float, allocate((POINTS + 1) * POINTS, cython.sizeof(cython.float))
        )

    def __dealloc__(self) -> None:
        release(self.owners_after)

    def judge(self, ply: int) -> None:
        if self.go.board.passes >= 2:
            self.read_count()
        else:
            self.run_network()
            self.read_value()
            self.read_priors(ply)
        self.record(POINTS)
        if ply:
            self.record(self.go.boards[1].last)

    def run_network(self) -> None:
        """On a board that is turned at random, so that the network's errors tend to cancel."""
        features = cython.declare(cython.int[POINTS])
        describe(self.go, features)
        symmetry = roll(cython.address(self.dice), 8)
        for point in range(self.go.first, self.go.end):
            if self.go.board.colour[point] != EDGE:
                self.places[point] = turned(point, self.go.size, symmetry)
                self.network.work.features[self.places[point]] = features[point]
        self.network.run()

    def read_value(self) -> None:
        work = self.network.work
        size = self.go.size
        sign = 1 if self.go.side == BLACK else -1
        area = 0.0
        for point in range(self.go.first, self.go.end):
            if self.go.board.colour[point] != EDGE:
                owner = tanh(real(work.point_outputs[self.places[point]][OWNER_LOGIT]))
                self.owners[point] = sign * owner
                area += owner
        komi = movers_komi(self.go.board, cython.address(self.go.scoring))
        self.lead = area + size * real(work.board_outputs[0][CORRECTION]) + komi
        bonus = 0.0 if self.go.scoring.by_territory else parity_bonus(komi, size)
        certainty = exp(real(work.board_outputs[0][CERTAINTY])) / size
        self.chance = (1 + tanh(certainty * (self.lead + bonus) / 2)) / 2

    def read_priors(self, ply: int) -> None:
        """The softmax of the legal moves' logits."""
        legal = cython.declare(cython.int[MAX_MOVES])
        odds = cython.declare(cython.double[MAX_MOVES])
        work = self.network.work
        count = self.go.generate(legal)
        total = 0.0
        for index in range(count):
            if legal[index] == PASS:
                logit = real(work.board_outputs[0][PASS_LOGIT])
            else:
                logit = real(work.point_outputs[self.places[legal[index]]][MOVE_LOGIT])
            odds[index] = exp(logit)
            total += odds[index]
        self.count = 0
        for index in range(count):
            prior = max(odds[index] / total, SMALLEST_PRIOR)
            if legal[index] == PASS and self.go.board.passes and self.is_mostly_settled():
                # The network is told of no pass, so it cannot know that this one ends the game.
                prior = max(prior, LAST_PASS_PRIOR)
            if ply == 0 or prior >= LEAST_PRIOR:
                self.moves[self.count] = legal[index]
                self.priors[self.count] = prior
                self.count += 1

    def is_mostly_settled(self) -> bool:
        """Before that, nobody would answer a pass by ending the game."""
        sureness = 0.0
        for point in range(self.go.first, self.go.end):
            if self.go.board.colour[point] != EDGE:
                sureness += abs(self.owners[point])
        return sureness > SETTLED * self.go.size * self.go.size

    def read_count(self) -> None:
        """A finished game is judged by the same count as everywhere else."""
        totals: Totals = cython.declare(Totals)
        owners = self.go.final_owners()
        add_up(self.go.board, owners, cython.address(totals))
        lead = black_lead(cython.address(totals), cython.address(self.go.scoring))
        self.lead = lead if self.go.side == BLACK else -lead
        self.chance = 0.5 if lead == 0 else 1.0 if self.lead > 0 else 0.0
        self.count = 0
        for point in range(self.go.first, self.go.end):
            self.owners[point] = 0 if owners[point] >= EMPTY else 1 - 2 * owners[point]

    def record(self, slot: int) -> None:
        sums = cython.address(self.owners_after[slot * POINTS])
        self.judged_after[slot] += 1
        for point in range(self.go.first, self.go.end):
            sums[point] += self.owners[point]

    # For interpreted code.

    def ownership(self, move: Move) -> dict[int, float]:
        # A move that was inherited from the last search may have had no visit in this one.
        slot = move if self.judged_after[move] else POINTS
        return {
            point: self.owners_after[slot * POINTS + point] / self.judged_after[slot]
            for point in range(POINTS)
            if self.go.boards[0].colour[point] != EDGE
        }

    def explain(self, move: Move, lead: float, names: Mapping[int, str]) -> Sequence[Term]:
        state, ownership = self.go.state(), self.ownership(move)
        terms = breakdown.terms(state, breakdown.expected_from(state, ownership), ownership, names)
        return terms + breakdown.remainder(BEYOND_OWNERS, terms, lead)
