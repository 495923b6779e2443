"""Each column takes seven bits: six cells from the bottom up, and one that stays empty.

6 13 20 27 34 41 48    The empty row stops a line from wrapping into the next column.
5 12 19 26 33 40 47
.  .  .  .  .  .  .
0  7 14 21 28 35 42    A move is the number of the cell where the disc lands.
"""

from typing import NamedTuple

import cython

if not cython.compiled:
    from plyglass.engine.bits import Bits, bit, lowest, popcount, scramble, without_lowest
    from plyglass.engine.core import DRAW, ONGOING, WIN, Key, Move, Score
    from plyglass.engine.rules import Rules
    from plyglass.games.connect4.steps import (
        ACROSS,
        BOARD,
        BOTTOM,
        FALLING,
        ODD_ROWS,
        RISING,
        UP,
        fours,
    )


class ConnectFourState(NamedTuple):
    discs: tuple[int, int]
    side: int


def has_four(discs: Bits) -> bool:
    return (
        fours(discs, UP) | fours(discs, ACROSS) | fours(discs, RISING) | fours(discs, FALLING) != 0
    )


def gaps(discs: Bits, step: int) -> Bits:
    """Cells with two discs on one side along `step`, and a third on either."""
    two_before = discs << step & discs << 2 * step
    two_after = discs >> step & discs >> 2 * step
    return (two_before & (discs << 3 * step | discs >> step)) | (
        two_after & (discs >> 3 * step | discs << step)
    )


def completing(discs: Bits) -> Bits:
    """Every cell, empty or not, that would make four in a row with these discs."""
    above_three = discs << UP & discs << 2 * UP & discs << 3 * UP
    return above_three | gaps(discs, ACROSS) | gaps(discs, RISING) | gaps(discs, FALLING)


def list_cells(cells: Bits, moves: list[Move]) -> int:
    count = 0
    while cells:
        moves[count] = lowest(cells)
        cells = without_lowest(cells)
        count += 1
    return count


class ConnectFourRules(Rules):
    def __init__(self, state: ConnectFourState) -> None:
        Rules.__init__(self, state.side)
        self.discs = [state.discs[0], state.discs[1]]

    def state(self) -> ConnectFourState:
        return ConnectFourState((self.discs[0], self.discs[1]), self.side)

    def empty(self) -> Bits:
        return BOARD ^ (self.discs[0] | self.discs[1])

    def playable(self) -> Bits:
        # Adding one at the foot of a column carries through its discs to the first empty cell.
        return ((self.discs[0] | self.discs[1]) + BOTTOM) & BOARD

    def generate(self, moves: list[Move]) -> int:
        return list_cells(self.playable(), moves) if self.result() == ONGOING else 0

    def make(self, move: Move) -> None:
        self.discs[self.side] ^= bit(move)
        self.side ^= 1

    def unmake(self, move: Move) -> None:
        self.side ^= 1
        self.discs[self.side] ^= bit(move)

    def result(self) -> int:
        if has_four(self.discs[self.side ^ 1]):
            return self.side ^ 1
        return ONGOING if self.empty() else DRAW

    def key(self) -> Key:
        # One side's discs, under a marker bit on top of each column, describe the whole board.
        return scramble(self.discs[0] + (self.discs[0] | self.discs[1]) + BOTTOM)

    # Knowledge for `full` and the solver.

    def threats(self, side: int) -> Bits:
        """Empty cells where `side` would win, now or once the cells below are filled."""
        return completing(self.discs[side]) & self.empty()

    def urgent_cells(self) -> Bits:
        """The mover's winning cells or, failing those, the ones that must be blocked."""
        wins = self.threats(self.side) & self.playable()
        return wins if wins else self.threats(self.side ^ 1) & self.playable()

    def safe_cells(self) -> Bits:
        """The moves after which the opponent cannot win at once."""
        cells = self.playable()
        threats = self.threats(self.side ^ 1)
        if cells & threats:
            cells &= threats
            if without_lowest(cells):
                return 0  # One disc cannot block two threats.
        return cells & ~(threats >> UP)

    def generate_safe(self, moves: list[Move]) -> int:
        return list_cells(self.safe_cells(), moves)

    def ordering_score(self, move: Move) -> int:
        """Moves that leave more threats first, then those nearer the centre."""
        threats = completing(self.discs[self.side] | bit(move)) & self.empty()
        column = move // ACROSS
        return 4 * popcount(threats) + min(column, 6 - column)

    def is_forced(self) -> bool:
        return self.urgent_cells() != 0

    def generate_noisy(self, moves: list[Move]) -> int:
        return list_cells(self.urgent_cells(), moves)

    def win_in(self, plies: int) -> Score:
        """The score of a win that far off, or of a draw if the board fills up first."""
        return WIN - plies if popcount(self.empty()) >= plies else 0

    def best_case(self) -> Score:
        if self.threats(self.side) & self.playable():
            return WIN - 1
        if not self.safe_cells():
            return -(WIN - 2)
        return self.win_in(3) if popcount(self.empty()) % 2 else self.best_against_follow_up()

    def best_against_follow_up(self) -> Score:
        """Claimeven: the opponent can answer every disc on top of it, and so get the even rows.

        The columns whose next cell is on an even row come in pairs. A disc in one is answered in
        the other, so the mover may get any of those cells.
        """
        own_cells = (self.empty() & ODD_ROWS) | self.playable()
        if has_four(self.discs[self.side] | own_cells):
            return self.win_in(3)
        if has_four(self.discs[self.side ^ 1] | (self.empty() ^ own_cells)):
            return -(WIN - popcount(self.empty()))
        return 0

    def worst_case(self) -> Score:
        if self.threats(self.side) & self.playable():
            return WIN - 1
        return -self.win_in(4) if self.safe_cells() else -(WIN - 2)


class SolverRules(ConnectFourRules):
    """For the solver, whose proofs shrink when threats are counted by what they can do."""

    def ordering_score(self, move: Move) -> int:
        own = self.threats(self.side)
        after = completing(self.discs[self.side] | bit(move)) & self.empty()
        useful = after & ~(self.threats(self.side ^ 1) << UP)  # Not just above the opponent's.
        forces_reply = after & ~own & (self.playable() | bit(move + UP)) != 0
        column = move // ACROSS
        row = move % ACROSS
        centre = min(column, 6 - column)
        # Above 0, so that history has no say.
        return 1 + 16 * popcount(useful) + 8 * forces_reply + 4 * centre + row
