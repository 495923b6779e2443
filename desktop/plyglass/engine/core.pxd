# The types and limits that all compiled modules share. core.pyi is its twin for mypy.

from libc.stdint cimport int64_t, uint64_t
from plyglass.engine.bits cimport popcount

ctypedef int Move        # Each game packs a whole turn into one, never negative.
ctypedef int64_t Score   # Fixed point: UNIT is one point of the game's own evaluation.
ctypedef uint64_t Key    # The hash of a position.

cdef extern from *:
    const Score UNIT "1000000LL"
    const Score PROVEN "3000000000000000LL"     # Every win scores above this, and no estimate does.
    const Score WIN "4000000000000000LL"        # A win n plies away scores WIN - n.
    const Score INFINITE "5000000000000000LL"
    const Score RAISED "(-6000000000000000LL)"  # No score: tells C that an exception is on its way.
    bint unlikely(bint condition) noexcept nogil   # Cython's hint to the C compiler.

cdef enum:
    # Sides, and what `Rules.result` returns.
    FIRST = 0
    SECOND = 1
    DRAW = 2
    ONGOING = 3
    FRONTIER = 4   # Not over, yet no moves are known: a leaf of a made-up tree.

    NO_MOVE = -1

    # The techniques of `full`, which a game allows in `Rules.techniques`.
    ASPIRATION = 1
    NULL_MOVE = 2
    REDUCTIONS = 4
    FUTILITY = 8
    CHECKS = 16
    STAGES = 32
    SINGULAR = 64
    THREAT_HISTORY = 128
    PROBCUT = 256
    UNREDUCED_ROOT = 512

    PIECE_TOS = 512   # The numbers that `Rules.piece_to` may give.
    MAX_MOVES = 512   # Legal moves in one position.
    MAX_PLY = 256     # Moves made from the root of a search.
    MAX_PAST = 128    # Earlier positions that could recur: more than any draw clock allows.
    MAX_PLAYOUT = 1200   # Moves in one Monte Carlo playout.
    CELL_WORDS = 7    # Enough words of 64 bits for the largest board.

# What a search keeps for the position it is visiting at one ply.
ctypedef struct Frame:
    Move moves[MAX_MOVES]
    Score ranks[MAX_MOVES]
    int move_count
    Move line[MAX_PLY]   # The best line found from here.
    int line_length
    Move killers[2]
    Move played      # The move that is being tried; NO_MOVE for a null move.
    int piece_to     # What it moves and where to.
    bint skips_first, is_singular   # Of the table's move: see `singular_search`.
    bint has_one_reply   # To a check.
    bint is_listed   # False while only the table's move is among `moves`.
    Score static_eval     # The static evaluation for the mover; INFINITE if it would mean nothing.

# One side's running sum in an evaluation.
ctypedef struct Tally:
    const Score *weights
    Score total
    int *counts       # NULL unless somebody wants the breakdown,
    uint64_t *cells   # and then, for each slot, the set of cells that it counted.


cdef inline void add(Tally *tally, int term, int count) noexcept nogil:
    tally.total += count * tally.weights[term]
    if unlikely(tally.counts != NULL):
        tally.counts[term] += count


cdef inline void mark(Tally *tally, int term, uint64_t cells) noexcept nogil:
    if unlikely(tally.counts != NULL):
        tally.cells[CELL_WORDS * term] |= cells


cdef inline void add_each(Tally *tally, int term, uint64_t cells) noexcept nogil:
    add(tally, term, popcount(cells))
    mark(tally, term, cells)


cdef inline void add_at(Tally *tally, int term, int count, int cell) noexcept nogil:
    add(tally, term, count)
    if unlikely(tally.counts != NULL) and count:
        tally.cells[CELL_WORDS * term + (cell >> 6)] |= <uint64_t>1 << (cell & 63)


cdef inline Score farther(Score score, int plies) noexcept nogil:
    # The same score as seen from `plies` earlier: wins and losses are that much farther off.
    if score > PROVEN:
        return score - plies
    if score < -PROVEN:
        return score + plies
    return score
