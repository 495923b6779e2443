"""The exact margin of an endgame: the lead in discs when both sides play for the most.

Like engine/full/solver.py, it asks only whether a position is worth at least `target`, and closes
in on the value from both ends, which is called MTD(f). The more squares are empty, the more it
spends on trying the best move first.
"""

from dataclasses import replace

import cython

from plyglass.engine.evaluation import Evaluation
from plyglass.engine.passes import Pass

if not cython.compiled:
    from plyglass.engine.bits import Bits, bit, lowest, popcount, without_lowest
    from plyglass.engine.core import FIRST, MAX_PLY, NO_MOVE, ONGOING, UNIT, Frame, Move, Score
    from plyglass.engine.full.entry import AT_LEAST, AT_MOST, Entry
    from plyglass.engine.full.margin_solver import MarginSolver
    from plyglass.engine.full.table import Table
    from plyglass.engine.limits import Limits
    from plyglass.games.othello.evaluation import stable_discs
    from plyglass.games.othello.flipping import flips
    from plyglass.games.othello.last_squares import BEYOND, odd_regions, test_last_squares
    from plyglass.games.othello.lookahead import Lookahead
    from plyglass.games.othello.rules import OthelloRules, final_margin, hash_of, legal_squares
    from plyglass.games.othello.squares import CORNERS, around

# Each step pays from so many empty squares on.
SORT_FROM = 7
TABLE_FROM = 9
CHILDREN_FROM = 12
LOOKAHEAD_FROM = 12

SQUARES_PER_PLY = 3  # The lookahead goes a ply deeper for so many more empty squares,
REPLY_COST = 3  # and so many discs of its score outweigh one more reply.
DEEPEST_LOOKAHEAD = 4
GUESS_DEPTH = 6  # The lookahead's depth at the root.
TABLE_RANK = 1_000_000


def fewest_replies(square: int, own: Bits, enemies: Bits) -> int:
    """Fastest first: a move that leaves few replies is often best, and cheap to test.

    The discs are those after the move. Corners count extra, and so do replies that may open up.
    """
    replies = legal_squares(enemies, own)
    later_replies = around(own) & ~(own | enemies)
    rank = -8 * popcount(replies) - 8 * popcount(replies & CORNERS) - 2 * popcount(later_replies)
    return rank + 8 if bit(square) & CORNERS else rank


def insert(frame: Frame, count: int, move: Move, rank: Score) -> None:
    """One step of insertion sort: adds a move to the first `count`, which are in order."""
    place = count
    while place and frame.ranks[place - 1] < rank:
        frame.moves[place] = frame.moves[place - 1]
        frame.ranks[place] = frame.ranks[place - 1]
        place -= 1
    frame.moves[place] = move
    frame.ranks[place] = rank


class Endgame(MarginSolver):
    def __init__(
        self, board: OthelloRules, lookahead: Lookahead, limits: Limits, table: Table
    ) -> None:
        MarginSolver.__init__(self, board, Evaluation(), limits)
        self.board = board
        self.lookahead = lookahead
        self.table = table
        table.begin_search()

    def run(self, depth: int) -> Pass:
        found = MarginSolver.run(self, depth)
        self.add_up_nodes()
        plies = max(len(found.line), popcount(self.board.empty()))
        return replace(found, depth=plies, margin=self.margin)

    def winning_move(self, likeliest: Move) -> Move | None:
        frame = cython.address(self.frames[0])
        for index in range(frame.move_count):
            insert(frame, index, frame.moves[index], frame.moves[index] == likeliest)
        with cython.nogil:
            bound = self.test_root(1)
        self.add_up_nodes()
        return frame.moves[0] if bound >= 1 else None

    def add_up_nodes(self) -> None:
        """The last squares count their nodes only by the ply."""
        self.total_nodes = 0
        for ply in range(MAX_PLY + 1):
            self.total_nodes += self.nodes_per_ply[ply]

    def root_value(self, depth: int) -> Score:
        self.enter(0)
        side = self.board.side
        if self.board.result() == ONGOING:
            value = self.exact_value()
        else:
            value = final_margin(self.board.discs[side], self.board.discs[side ^ 1])
        self.follow(value, 0)
        self.margin = value if side == FIRST else -value
        return 0

    def exact_value(self) -> int:
        at_least, at_most = -64, 64
        bound = self.first_guess()
        while at_least < at_most:
            target = max(bound, at_least + 1)
            bound = self.test_root(target)
            if bound >= target:
                at_least = bound
            else:
                at_most = bound
        return at_least

    def first_guess(self) -> int:
        """Also puts the root's moves in order, unless they were shuffled for variety."""
        own = self.board.discs[self.board.side]
        enemies = self.board.discs[self.board.side ^ 1]
        if popcount(~(own | enemies)) < LOOKAHEAD_FROM:
            return 0
        frame = cython.address(self.frames[0])
        for index in range(frame.move_count if self.board.legal and not self.is_shuffled else 0):
            move = frame.moves[index]
            turned = flips(move, own, enemies)
            reply = self.guess(enemies ^ turned, own | turned | bit(move), GUESS_DEPTH - 1)
            insert(frame, index, move, -reply)
        return max(-63, min(63, self.guess(own, enemies, GUESS_DEPTH) // UNIT))

    def guess(self, own: Bits, enemies: Bits, depth: int) -> Score:
        return self.lookahead.value(own, enemies, depth, -BEYOND * UNIT, BEYOND * UNIT)

    def test_root(self, target: int) -> int:
        """A move that passes the test goes to the front, to be tried first in the next."""
        best, moves = -BEYOND, self.frames[0].moves
        for index in range(self.expand(0)):
            best = max(best, self.test_move(moves[index], target, 0))
            if best >= target:
                moves[0], moves[index] = moves[index], moves[0]
                break
        return best

    def test_move(self, move: Move, target: int, ply: int) -> int:
        self.board.make(move)
        own, enemies = self.board.discs[self.board.side], self.board.discs[self.board.side ^ 1]
        self.board.unmake(move)
        return -self.test(own, enemies, 1 - target, ply + 1)

    def follow(self, value: int, ply: int) -> int:
        """Find the line: from each position, a move that keeps its known value."""
        self.frames[ply].line_length = 0
        for index in range(self.expand(ply) if self.board.result() == ONGOING else 0):
            move = self.frames[ply].moves[index]
            if self.test_move(move, value, ply) >= value:
                self.board.make(move)
                self.follow(-value, ply + 1)
                self.board.unmake(move)
                self.adopt(move, ply)
                break
        return 0

    def test(self, own: Bits, enemies: Bits, target: int, ply: int) -> int:
        """For the mover: a lower bound of at least `target`, or else an upper bound below it."""
        empties = popcount(~(own | enemies))
        if 2 <= empties < SORT_FROM:
            return test_last_squares(own, enemies, target, cython.address(self.nodes_per_ply[ply]))
        self.enter(ply)
        # Stability cut-off: the mover can never have the opponent's stable discs.
        if enemies & CORNERS and 64 - 2 * popcount(enemies) < target:
            at_most = 64 - 2 * popcount(stable_discs(enemies))
            if at_most < target:
                return at_most
        squares = legal_squares(own, enemies)
        if squares and empties >= TABLE_FROM:
            return self.test_with_table(own, enemies, squares, target, ply)
        if squares:
            self.sort_moves(own, enemies, squares, NO_MOVE, ply)
            return self.test_moves(own, enemies, target, ply)
        if legal_squares(enemies, own):
            return -self.test(enemies, own, 1 - target, ply + 1)  # A pass.
        self.leaves += 1
        return final_margin(own, enemies)

    def test_with_table(
        self, own: Bits, enemies: Bits, squares: Bits, target: int, ply: int
    ) -> int:
        key = hash_of(own, enemies)
        entry: Entry = self.table.probe(key, ply)
        if entry.bound == (AT_LEAST if entry.score >= target else AT_MOST):
            return entry.score
        empties = popcount(~(own | enemies))
        if empties >= CHILDREN_FROM:
            known = self.best_known_child(own, enemies, squares, ply)
            if known >= target:
                return known
        self.sort_moves(own, enemies, squares, entry.move, ply)
        best = self.test_moves(own, enemies, target, ply)
        if best >= target:
            entry.move = self.frames[ply].played
        entry.score = best
        entry.bound = AT_LEAST if best >= target else AT_MOST
        entry.depth = empties
        self.table.store(key, ply, entry)
        return best

    def best_known_child(self, own: Bits, enemies: Bits, squares: Bits, ply: int) -> int:
        """Enhanced transposition cut-off: the table may already show that some move is enough."""
        best = -BEYOND
        while squares:
            move = lowest(squares)
            squares = without_lowest(squares)
            turned = flips(move, own, enemies)
            entry: Entry = self.table.probe(
                hash_of(enemies ^ turned, own | turned | bit(move)), ply
            )
            if entry.bound == AT_MOST:
                best = max(best, -entry.score)
        return best

    def test_moves(self, own: Bits, enemies: Bits, target: int, ply: int) -> int:
        frame = cython.address(self.frames[ply])
        best = -BEYOND
        for index in range(frame.move_count):
            move = frame.played = frame.moves[index]
            turned = flips(move, own, enemies)
            value = -self.test(enemies ^ turned, own | turned | bit(move), 1 - target, ply + 1)
            best = max(best, value)
            if best >= target:
                self.cutoffs += 1
                break
        return best

    def sort_moves(self, own: Bits, enemies: Bits, squares: Bits, first: Move, ply: int) -> int:
        frame = cython.address(self.frames[ply])
        empties = popcount(~(own | enemies))
        odd = odd_regions(~(own | enemies))
        if empties >= LOOKAHEAD_FROM + SQUARES_PER_PLY:  # The lookahead never reads the clock.
            self.add_up_nodes()
            self.limits.check(self.total_nodes)
        frame.move_count = popcount(squares)
        for index in range(frame.move_count):
            move = lowest(squares)
            squares = without_lowest(squares)
            turned = flips(move, own, enemies)
            after = own | turned | bit(move)
            if empties > TABLE_FROM:
                self.table.prefetch_pair(hash_of(enemies ^ turned, after))
            rank = TABLE_RANK if move == first else fewest_replies(move, after, enemies ^ turned)
            if bit(move) & odd:
                rank += 4
            if empties >= LOOKAHEAD_FROM and move != first:
                depth = min(DEEPEST_LOOKAHEAD, (empties - LOOKAHEAD_FROM) // SQUARES_PER_PLY)
                rank -= 8 * self.guess(enemies ^ turned, after, depth) // (REPLY_COST * UNIT)
            insert(frame, index, move, rank)
        self.expanded += 1
        self.generated += frame.move_count
        return 0
