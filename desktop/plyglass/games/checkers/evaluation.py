"""Counting the terms that terms.py describes."""

import cython

from plyglass.engine.terms import Weights
from plyglass.games.checkers.terms import (
    ALL_PIECES,
    BACK_RANK,
    BREAKTHROUGH,
    BRIDGE,
    CENTRAL_KINGS,
    CLASSIC_KINGS,
    CLASSIC_MEN,
    CLOSING_IN,
    CRAMP,
    DOG_HOLE,
    DOUBLE_CORNER,
    FIRST_KING,
    FREE_PIECES,
    HUNTED,
    KINGS,
    LOPSIDED,
    MEN,
    PLACES,
    PRESSURE,
    SINGLE_CORNER,
    STRANDED,
    SUPPORTED,
    THREATS,
    TRADING_DOWN,
    TRAPPED_KINGS,
)

if not cython.compiled:
    from plyglass.engine.bits import Bits, lowest, popcount, without_lowest
    from plyglass.engine.core import Tally, add, add_at, add_each, mark
    from plyglass.engine.evaluation import WeightedTerms
    from plyglass.games.checkers.diagonals import crowning_row, facing, toward
    from plyglass.games.checkers.rules import CheckersRules

FEW_PIECES = 10
EDGES = 0xFF818181818181FF
DOUBLE_CORNERS = 0x4080000000000102  # Squares 1, 5, 28 and 32.
SIDE_POSTS = 0x8001000000  # Squares 13 and 20.
ON_THE_SIDE = 0x8181818181818181
LEFT_WING = 0x0F0F0F0F0F0F0F0F
# For Black, and for White.
FAR_HALVES = [0xFFFFFFFF00000000, 0xFFFFFFFF]
BRIDGES = [0x22, 0x4400000000000000]  # 1 and 3; 30 and 32.
DOG_HOLES = [0x0080000000000000, 0x100]  # 28; 5.
SINGLE_CORNERS = [0x80, 0x0100000000000000]  # 4; 29.


def ahead(squares: Bits, side: int) -> Bits:
    """One step forward, either way."""
    return toward(squares, 2 * side) | toward(squares, 2 * side + 1)


def table_entry(square: int, side: int) -> int:
    """Its number less one, for Black. White's table is the same, turned round."""
    return (63 - square if side else square) // 2


class Classic(WeightedTerms):
    def __init__(self, board: CheckersRules, weights: Weights) -> None:
        WeightedTerms.__init__(self, weights)
        self.board = board

    def count(self, tally: Tally, side: int) -> None:
        add_each(tally, CLASSIC_MEN, self.board.pieces[side] & ~self.board.kings)
        add_each(tally, CLASSIC_KINGS, self.board.pieces[side] & self.board.kings)


class Strong(Classic):
    def piece_count(self) -> int:
        return popcount(self.board.pieces[0] | self.board.pieces[1])

    def phase(self) -> int:
        return ALL_PIECES - self.piece_count()

    def count(self, tally: Tally, side: int) -> None:
        own, kings = self.board.pieces[side], self.board.kings
        free = self.count_mobility(tally, side)
        self.count_formation(tally, side)
        self.count_race(tally, side)
        if own & kings:
            self.count_kings(tally, side, free)
        lead = popcount(own) - popcount(self.board.pieces[side ^ 1])
        if lead > 0:
            add(tally, TRADING_DOWN, ALL_PIECES - self.piece_count())
        if self.piece_count() <= FEW_PIECES and lead > 0:
            self.count_chase(tally, side)
        if self.piece_count() <= FEW_PIECES and lead < 0:
            add_each(tally, DOUBLE_CORNER, own & kings & DOUBLE_CORNERS)

    def reach(self, side: int, direction: int) -> Bits:
        """The squares next to a side's pieces, as far as they may go that way."""
        pieces = facing(self.board.pieces[side], self.board.kings, side, direction)
        return toward(pieces, direction)

    def under_fire(self, side: int, direction: int) -> Bits:
        """The squares that a side could jump over, going that way."""
        return self.reach(side, direction) & toward(self.board.empty(), 3 - direction)

    def count_mobility(self, tally: Tally, side: int) -> Bits:
        """Gives the pieces that have a safe step."""
        enemy, free, threatened = side ^ 1, 0, 0
        for direction in range(4):
            # A step can be jumped from either flank, or head on into the square that it leaves.
            unsafe = self.under_fire(enemy, direction ^ 1) | self.under_fire(enemy, direction ^ 2)
            unsafe |= self.reach(enemy, 3 - direction)
            free |= toward(
                self.reach(side, direction) & self.board.empty() & ~unsafe, 3 - direction
            )
            threatened |= self.under_fire(side, direction)
        men, enemies = self.board.pieces[side] & ~self.board.kings, self.board.pieces[enemy]
        add_each(tally, FREE_PIECES, free)
        add_each(tally, STRANDED, men & FAR_HALVES[side] & ~free)
        add_each(tally, THREATS, enemies & threatened)
        add_each(tally, PRESSURE, men & ahead(enemies, enemy))
        return free

    def count_formation(self, tally: Tally, side: int) -> None:
        own, enemies = self.board.pieces[side], self.board.pieces[side ^ 1]
        men, enemy_men = own & ~self.board.kings, enemies & ~self.board.kings
        add_each(tally, MEN, men)
        if enemy_men:  # Or there is nobody to keep out.
            add_each(tally, BACK_RANK, men & crowning_row(side ^ 1))
            add(tally, BRIDGE, men & BRIDGES[side] == BRIDGES[side])
            mark(tally, BRIDGE, BRIDGES[side])
        add_each(tally, SINGLE_CORNER, men & SINGLE_CORNERS[side])
        add_each(tally, SUPPORTED, men & ahead(own, side))
        add_each(tally, DOG_HOLE, men & DOG_HOLES[side] & toward(enemies, 3 - 3 * side))
        held = enemy_men & ahead(enemy_men & ON_THE_SIDE, side ^ 1)
        add_each(tally, CRAMP, men & SIDE_POSTS & ahead(held, side ^ 1))
        left, right = men & LEFT_WING, men & ~LEFT_WING
        excess = max(popcount(left) - popcount(right), popcount(right) - popcount(left))
        add(tally, LOPSIDED, max(0, excess - 1))
        mark(tally, LOPSIDED, left if popcount(left) > popcount(right) else right)
        men &= ~crowning_row(side ^ 1)
        while men:
            add_at(tally, PLACES + table_entry(lowest(men), side), 1, lowest(men))
            men = without_lowest(men)

    def count_race(self, tally: Tally, side: int) -> None:
        men = self.board.pieces[side] & ~self.board.kings
        unguarded, path = self.board.empty(), crowning_row(side)
        for direction in range(4):
            unguarded &= ~self.reach(side ^ 1, direction)
        for _ in range(3):
            path |= ahead(path & unguarded, side ^ 1)
        add(tally, BREAKTHROUGH, men & path != 0)
        mark(tally, BREAKTHROUGH, men & path)

    def count_kings(self, tally: Tally, side: int, free: Bits) -> None:
        kings, enemies = self.board.pieces[side] & self.board.kings, self.board.pieces[side ^ 1]
        add_each(tally, KINGS, kings)
        add_each(tally, CENTRAL_KINGS, kings & ~EDGES)
        add_each(tally, TRAPPED_KINGS, kings & EDGES & ~free)
        near = ahead(kings, side ^ 1)
        add_each(tally, HUNTED, enemies & ~self.board.kings & (near | ahead(near, side ^ 1)))
        if kings & free and not enemies & self.board.kings:
            add_at(tally, FIRST_KING, 1, lowest(kings & free))

    def count_chase(self, tally: Tally, side: int) -> None:
        kings = self.board.pieces[side] & self.board.kings
        reached = self.board.pieces[side ^ 1]
        # Spread out from the enemy a step at a time; each king not yet reached is one step more.
        while reached and kings & ~reached:
            add_each(tally, CLOSING_IN, kings & ~reached)
            reached |= (
                toward(reached, 0) | toward(reached, 1) | toward(reached, 2) | toward(reached, 3)
            )
