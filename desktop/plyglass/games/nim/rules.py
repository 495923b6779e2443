"""A move packs the heap's index above the number of sticks taken."""

from typing import NamedTuple

import cython

if not cython.compiled:
    from plyglass.engine.bits import scramble
    from plyglass.engine.core import ONGOING, WIN, Key, Move, Score
    from plyglass.engine.rules import Rules

MAX_HEAPS = 10
MAX_HEAP = 100
MAX_STICKS = 200  # Keeps the moves of a position, and the plies of a game, within the engine's.
TAKE_BITS = 7
TAKE_MASK = 127


class NimState(NamedTuple):
    heaps: tuple[int, ...]
    side: int
    max_take: int | None
    misere: bool


def unpack(move: Move) -> tuple[int, int]:
    """The heap's index and the number of sticks."""
    return move >> TAKE_BITS, move & TAKE_MASK


class NimRules(Rules):
    if not cython.compiled:
        heaps: list[int]

    def __init__(self, state: NimState) -> None:
        Rules.__init__(self, state.side)
        self.heap_count = len(state.heaps)
        for heap in range(self.heap_count):
            self.heaps[heap] = state.heaps[heap]
        self.sticks = sum(state.heaps)
        self.limit = state.max_take
        self.max_take = state.max_take or MAX_HEAP
        self.misere = state.misere

    def state(self) -> NimState:
        heaps = tuple([self.heaps[heap] for heap in range(self.heap_count)])
        return NimState(heaps, self.side, self.limit, self.misere)

    def generate(self, moves: list[Move]) -> int:
        count = 0
        for heap in range(self.heap_count):
            for take in range(1, min(self.heaps[heap], self.max_take) + 1):
                moves[count] = heap << TAKE_BITS | take
                count += 1
        return count

    def make(self, move: Move) -> None:
        self.heaps[move >> TAKE_BITS] -= move & TAKE_MASK
        self.sticks -= move & TAKE_MASK
        self.side ^= 1

    def unmake(self, move: Move) -> None:
        self.heaps[move >> TAKE_BITS] += move & TAKE_MASK
        self.sticks += move & TAKE_MASK
        self.side ^= 1

    def result(self) -> int:
        if self.sticks:
            return ONGOING
        return self.side if self.misere else self.side ^ 1

    def key(self) -> Key:
        # A sum ignores the order of the heaps, which makes no difference to the game.
        key = scramble(self.side)
        for heap in range(self.heap_count):
            key += scramble(2 + self.heaps[heap])
        return key

    def fewest_moves(self) -> int:
        moves = 0
        for heap in range(self.heap_count):
            moves += (self.heaps[heap] + self.max_take - 1) // self.max_take
        return moves

    def best_case(self) -> Score:
        return WIN - self.fewest_moves()

    def worst_case(self) -> Score:
        return -(WIN - self.fewest_moves())
