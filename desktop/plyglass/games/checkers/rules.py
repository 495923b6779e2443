"""A move packs its first square, its last, and above them its hops.

The hops are a 1 followed by two bits of direction for each, so two jumps with the same ends are
different moves. No jump has more than nine hops, which just fits.
"""

from typing import NamedTuple

import cython

if not cython.compiled:
    from plyglass.engine.bits import Bits, bit, has, lowest, popcount, scramble, without_lowest
    from plyglass.engine.core import (
        DRAW,
        FUTILITY,
        MAX_MOVES,
        MAX_PLY,
        ONGOING,
        REDUCTIONS,
        SINGULAR,
        UNIT,
        WIN,
        Key,
        Move,
        Score,
    )
    from plyglass.engine.history import RulesWithHistory
    from plyglass.games.checkers.diagonals import crowning_row, dark, facing, step, toward

HOPS_SHIFT = 12
NO_HOPS = 1
DRAW_CLOCK = 80  # Forty moves each.


class CheckersState(NamedTuple):
    pieces: tuple[int, int]
    kings: int
    side: int
    clock: int = 0
    past: tuple[int, ...] = ()


def route(move: Move) -> list[int]:
    """The squares that the piece visits, its origin first."""
    squares, hops = [move >> 6 & 63], move >> HOPS_SHIFT
    while hops > NO_HOPS:
        squares.insert(0, squares[0] - 2 * step(hops & 3))
        hops >>= 2
    return squares if is_jump(move) else [move & 63, *squares]


def is_jump(move: Move) -> bool:
    return bool(move >> HOPS_SHIFT > NO_HOPS)


def captured_by(move: Move) -> Bits:
    """Walk the hops backwards from the last square."""
    captured, square, hops = 0, move >> 6 & 63, move >> HOPS_SHIFT
    while hops > NO_HOPS:
        captured |= bit(square - step(hops & 3))
        square -= 2 * step(hops & 3)
        hops >>= 2
    return captured


class CheckersRules(RulesWithHistory):
    if not cython.compiled:
        earlier_kings: list[Bits]

    def __init__(self, state: CheckersState) -> None:
        self.pieces = [state.pieces[0], state.pieces[1]]
        self.kings = state.kings
        self.made = 0
        key = self.fresh_key() ^ state.side
        RulesWithHistory.__init__(self, state.side, key, state.past, state.clock, DRAW_CLOCK)
        # No null move: having to move is what loses most endings.
        self.techniques = REDUCTIONS | FUTILITY | SINGULAR
        self.margin, self.opening_margin = UNIT // 2, UNIT // 4

    def state(self) -> CheckersState:
        pieces = (self.pieces[0], self.pieces[1])
        return CheckersState(pieces, self.kings, self.side, self.clocks[self.now], self.past())

    def empty(self) -> Bits:
        return dark(~(self.pieces[0] | self.pieces[1]))

    def fresh_key(self) -> Key:
        return scramble(scramble(scramble(self.pieces[0]) ^ self.pieces[1]) ^ self.kings)

    def jumpers(self, side: int) -> Bits:
        """Step back from the empty squares, over an enemy, to the pieces that could land there."""
        found = 0
        for direction in range(4):
            victims = toward(self.empty(), 3 - direction) & self.pieces[side ^ 1]
            pieces = facing(self.pieces[side], self.kings, side, direction)
            found |= toward(victims, 3 - direction) & pieces
        return found

    def steppers(self, side: int) -> Bits:
        found = 0
        for direction in range(4):
            pieces = facing(self.pieces[side], self.kings, side, direction)
            found |= toward(self.empty(), 3 - direction) & pieces
        return found

    def generate(self, moves: list[Move]) -> int:
        count = self.generate_noisy(moves)
        return count if count else self.generate_steps(moves)  # Capture is compulsory.

    def generate_steps(self, moves: list[Move]) -> int:
        count = 0
        pieces = self.steppers(self.side)
        while pieces:
            origin = lowest(pieces)
            pieces = without_lowest(pieces)
            for direction in range(4):
                piece = facing(bit(origin), self.kings, self.side, direction)
                if toward(piece, direction) & self.empty():
                    moves[count] = (origin + step(direction)) << 6 | origin
                    count += 1
        return count

    def generate_noisy(self, moves: list[Move]) -> int:
        count = 0
        pieces = self.jumpers(self.side)
        while pieces:
            origin = lowest(pieces)
            pieces = without_lowest(pieces)
            enemies = self.pieces[self.side ^ 1]
            count = self.extend_jump(origin, origin, NO_HOPS, enemies, moves, count)
        return count

    def extend_jump(
        self, origin: int, square: int, hops: int, enemies: Bits, moves: list[Move], count: int
    ) -> int:
        """Add every way to finish this jump. A man on the far row has none: crowning ends it."""
        is_finished = True
        for direction in range(4):
            if not facing(bit(origin), self.kings, self.side, direction):
                continue
            victim = toward(bit(square), direction) & enemies
            landing = toward(victim, direction) & (self.empty() | bit(origin))
            if landing:
                is_finished = False
                count = self.extend_jump(
                    origin, lowest(landing), hops << 2 | direction, enemies ^ victim, moves, count
                )
        if is_finished and count < MAX_MOVES:
            moves[count] = hops << HOPS_SHIFT | square << 6 | origin
            count += 1
        return count

    def make(self, move: Move) -> None:
        origin, target, captured = bit(move & 63), bit(move >> 6 & 63), captured_by(move)
        king = self.kings & origin
        self.earlier_kings[self.made] = self.kings
        self.made += 1
        self.pieces[self.side] ^= origin ^ target  # No change if a king jumps in a ring.
        self.pieces[self.side ^ 1] ^= captured
        self.kings &= ~(origin | captured)
        if king or target & crowning_row(self.side):
            self.kings |= target
        self.advance(self.fresh_key() ^ self.side ^ 1, captured != 0 or not king)

    def unmake(self, move: Move) -> None:
        self.retreat()
        self.made -= 1
        self.kings = self.earlier_kings[self.made]
        self.pieces[self.side] ^= bit(move & 63) ^ bit(move >> 6 & 63)
        self.pieces[self.side ^ 1] ^= captured_by(move)

    def result(self) -> int:
        if not self.steppers(self.side) and not self.jumpers(self.side):
            return self.side ^ 1
        return DRAW if self.is_drawn_by_history() else ONGOING

    def quiescence_limits(self, depth: int) -> tuple[int, int]:
        reach = 0 if depth == 1 else 2 if depth <= 4 else MAX_PLY
        return reach, reach

    def is_forced(self) -> bool:
        return self.jumpers(self.side) != 0

    def gives_check(self, move: Move) -> bool:
        """A step that must be captured may begin a combination, so it is never futile."""
        self.make(move)
        is_sacrifice = self.is_forced()
        self.unmake(move)
        return is_sacrifice

    def ordering_score(self, move: Move) -> int:
        """Larger captures first, and a crowning before other steps."""
        captured = captured_by(move)
        crowns = not has(self.kings, move & 63) and has(crowning_row(self.side), move >> 6 & 63)
        return 2 * popcount(captured) + popcount(captured & self.kings) + (1 if crowns else 0)

    def worst_case(self) -> Score:
        return -(WIN - 2)
