"""A square is 8 × row + column from the top left; smaller boards use that corner of the bits.

A move packs its last square above its first. Removing a stone is a move to its own square.
"""

from typing import NamedTuple

import cython

if not cython.compiled:
    from plyglass.engine.bits import Bits, bit, lowest, popcount, scramble, without_lowest
    from plyglass.engine.core import (
        FUTILITY,
        ONGOING,
        REDUCTIONS,
        UNIT,
        WIN,
        Key,
        Move,
        Score,
    )
    from plyglass.engine.rules import Rules
    from plyglass.games.konane.jumps import landings, leapers


class KonaneState(NamedTuple):
    stones: tuple[int, int]
    side: int
    size: int
    origin: int | None = None  # How cells are named, which the rules only hand on.


def unpack(move: Move) -> tuple[int, int]:
    return move & 63, move >> 6


def opening_squares(size: int) -> list[int]:
    """Black's two corners and two centre squares, which all lie on the long diagonal."""
    return [9 * row for row in (0, size // 2 - 1, size // 2, size - 1)]


def captured_by(move: Move) -> Bits:
    """Every second square between the ends of a jump."""
    low, high = min(move & 63, move >> 6), max(move & 63, move >> 6)
    step = 1 if high - low < 8 else 8
    captured = bit(low + step)
    while low + 2 * step < high:
        low += 2 * step
        captured |= bit(low + step)
    return captured


class KonaneRules(Rules):
    def __init__(self, state: KonaneState) -> None:
        Rules.__init__(self, state.side)
        self.stones = [state.stones[0], state.stones[1]]
        self.techniques, self.margin = REDUCTIONS | FUTILITY, 3 * UNIT
        self.size = state.size
        self.origin = state.origin
        self.board = self.openings = 0
        for row in range(self.size):
            self.board |= (bit(self.size) - 1) << 8 * row
        for square in opening_squares(state.size):
            self.openings |= bit(square)

    def state(self) -> KonaneState:
        return KonaneState((self.stones[0], self.stones[1]), self.side, self.size, self.origin)

    def empty(self) -> Bits:
        return self.board ^ (self.stones[0] | self.stones[1])

    def is_opening(self) -> bool:
        return without_lowest(self.empty()) == 0

    def removable(self) -> Bits:
        hole = self.empty()
        if not hole:
            return self.openings
        # A step that wraps round the side stays on Black's colour, where White has no stone.
        return (hole >> 8 | hole >> 1 | hole << 1 | hole << 8) & self.stones[1]

    def jumpers(self, side: int) -> Bits:
        """The stones that have a jump."""
        return leapers(self.stones[side], self.stones[side ^ 1], self.empty())

    def count_jumps(self, side: int) -> int:
        enemies, empty = self.stones[side ^ 1], self.empty()
        count = 0
        for direction in range(4):
            stones = self.stones[side]
            while stones:
                stones = landings(stones, enemies, empty, direction)
                count += popcount(stones)
        return count

    def generate(self, moves: list[Move]) -> int:
        if self.is_opening():
            return self.generate_removals(moves)
        enemies, empty = self.stones[self.side ^ 1], self.empty()
        count = 0
        stones = self.jumpers(self.side)
        while stones:
            origin = lowest(stones)
            stones = without_lowest(stones)
            for direction in range(4):
                landing = landings(bit(origin), enemies, empty, direction)
                while landing:
                    moves[count] = lowest(landing) << 6 | origin
                    count += 1
                    landing = landings(landing, enemies, empty, direction)
        return count

    def generate_removals(self, moves: list[Move]) -> int:
        count = 0
        stones = self.removable()
        while stones:
            moves[count] = lowest(stones) << 6 | lowest(stones)
            stones = without_lowest(stones)
            count += 1
        return count

    def count_moves(self) -> int:
        return popcount(self.removable()) if self.is_opening() else self.count_jumps(self.side)

    def toggle(self, move: Move) -> None:
        """Flip the bits that a move changes. Doing it again undoes it."""
        origin, target = move & 63, move >> 6
        self.stones[self.side] ^= bit(origin) | bit(target)
        if origin != target:
            self.stones[self.side ^ 1] ^= captured_by(move)

    def make(self, move: Move) -> None:
        self.toggle(move)
        self.side ^= 1

    def unmake(self, move: Move) -> None:
        self.side ^= 1
        self.toggle(move)

    def result(self) -> int:
        return ONGOING if self.jumpers(self.side) or self.is_opening() else self.side ^ 1

    def key(self) -> Key:
        # Stones never leave their own colour, so the occupied squares tell the whole board.
        return scramble(self.stones[0] | self.stones[1]) ^ self.side

    def worst_case(self) -> Score:
        return -(WIN - 2)  # Having a move, the mover cannot lose before the next turn.


class SolverRules(KonaneRules):
    """For the solver, whose proofs shrink when the moves that leave fewest replies go first."""

    def ordering_score(self, move: Move) -> int:
        self.toggle(move)
        lead = popcount(self.jumpers(self.side)) - popcount(self.jumpers(self.side ^ 1))
        replies = self.count_jumps(self.side ^ 1)
        self.toggle(move)
        return 200 + 2 * lead - replies  # Above 0, so that history has no say.
