"""The squares are numbered 0 to 63, row by row from a1 at the top left. A move is a square.

A side with no square to play has one move, the pass. So the sides always take turns.
"""

from typing import NamedTuple

import cython

if not cython.compiled:
    from plyglass.engine.bits import Bits, bit, lowest, popcount, scramble, shifted, without_lowest
    from plyglass.engine.core import (
        ASPIRATION,
        DRAW,
        FIRST,
        FUTILITY,
        ONGOING,
        PROBCUT,
        REDUCTIONS,
        SECOND,
        UNIT,
        Key,
        Move,
    )
    from plyglass.engine.rules import Rules
    from plyglass.games.othello.flipping import flips
    from plyglass.games.othello.squares import (
        ACROSS,
        CORNERS,
        DOWN,
        FALLING,
        INNER_FILES,
        PASSING,
        RISING,
        x_squares,
    )


class OthelloState(NamedTuple):
    discs: tuple[int, int]
    side: int


def run_from(starts: Bits, enemies: Bits, step: int) -> Bits:
    """The unbroken runs of enemy discs that begin one `step` from any of `starts`."""
    if step != DOWN and step != -DOWN:
        enemies &= INNER_FILES  # Or a run would wrap round from one row to the next.
    run = enemies & shifted(starts, step)
    run |= enemies & shifted(run, step)
    pairs = enemies & shifted(enemies, step)  # A run has at most six: two, and two pairs.
    run |= pairs & shifted(run, 2 * step)
    return run | pairs & shifted(run, 2 * step)


def run_ends(own: Bits, enemies: Bits, step: int) -> Bits:
    """The squares just past the runs that begin at an own disc, both ways along `step`."""
    return run_from(own, enemies, step) << step | run_from(own, enemies, -step) >> step


def legal_squares(own: Bits, enemies: Bits) -> Bits:
    straight = run_ends(own, enemies, ACROSS) | run_ends(own, enemies, DOWN)
    slanting = run_ends(own, enemies, RISING) | run_ends(own, enemies, FALLING)
    return (straight | slanting) & ~(own | enemies)


def final_margin(own: Bits, enemies: Bits) -> int:
    """The lead in discs. By the tournament rule, the empty squares go to the winner."""
    lead, empty = popcount(own) - popcount(enemies), popcount(~(own | enemies))
    return lead + empty if lead > 0 else lead - empty if lead < 0 else 0


def hash_of(own: Bits, enemies: Bits) -> Key:
    return scramble(own + scramble(enemies))


class OthelloRules(Rules):
    if not cython.compiled:
        # For each move made: the discs that it flipped, and what `legal` was before it.
        flipped: list[Bits]
        was_legal: list[Bits]

    def __init__(self, state: OthelloState) -> None:
        Rules.__init__(self, state.side)
        self.discs = [state.discs[0], state.discs[1]]
        self.legal = self.squares_for(self.side)
        self.made = 0
        self.techniques = ASPIRATION | REDUCTIONS | FUTILITY | PROBCUT
        self.margin = 5 * UNIT

    def state(self) -> OthelloState:
        return OthelloState((self.discs[0], self.discs[1]), self.side)

    def empty(self) -> Bits:
        return ~(self.discs[0] | self.discs[1])

    def squares_for(self, side: int) -> Bits:
        return legal_squares(self.discs[side], self.discs[side ^ 1])

    def generate(self, moves: list[Move]) -> int:
        squares, count = self.legal, 0
        if not squares:
            moves[0] = PASSING
            return self.result() == ONGOING
        while squares:
            moves[count] = lowest(squares)
            squares = without_lowest(squares)
            count += 1
        return count

    def make(self, move: Move) -> None:
        if move != PASSING:
            self.flipped[self.made] = flips(move, self.discs[self.side], self.discs[self.side ^ 1])
            self.toggle(move)
        self.was_legal[self.made] = self.legal
        self.made += 1
        self.side ^= 1
        self.legal = self.squares_for(self.side)

    def unmake(self, move: Move) -> None:
        self.side ^= 1
        self.made -= 1
        self.legal = self.was_legal[self.made]
        if move != PASSING:
            self.toggle(move)

    def toggle(self, move: Move) -> None:
        self.discs[self.side] ^= self.flipped[self.made] | bit(move)
        self.discs[self.side ^ 1] ^= self.flipped[self.made]

    def result(self) -> int:
        if self.legal or self.squares_for(self.side ^ 1):
            return ONGOING
        margin = final_margin(self.discs[FIRST], self.discs[SECOND])
        return FIRST if margin > 0 else SECOND if margin < 0 else DRAW

    def key(self) -> Key:
        return hash_of(self.discs[0], self.discs[1]) ^ scramble(self.side)

    # Knowledge for `full`.

    def count_moves(self) -> int:
        return popcount(self.legal) if self.legal else self.result() == ONGOING

    def ordering_score(self, move: Move) -> int:
        """A corner first, and last the square diagonally next to an empty one."""
        if move == PASSING:
            return 0
        return 1 if bit(move) & CORNERS else -(bit(move) & x_squares(self.empty()) != 0)

    def is_forced(self) -> bool:
        return not self.legal

    def generate_noisy(self, moves: list[Move]) -> int:
        """A position is not judged until a pass has been made."""
        return 0 if self.legal else self.generate(moves)
