# One slot of the transposition table. entry.pyi is its twin for mypy.
from plyglass.engine.core cimport Key, Move, Score

cdef enum:
    # What a stored score says about the true value. EXACT is both bounds at once.
    AT_LEAST = 1
    AT_MOST = 2
    EXACT = 3

    TO_THE_END = 1000   # The depth of a score that rests on no estimate.

# Two of these fill one cache line.
ctypedef struct Entry:
    Key key               # In the table, mixed with the rest: see `seal`.
    Score score
    Score static_eval          # The static evaluation, or INFINITE if nobody has asked for it.
    Move move
    short depth
    unsigned char bound   # 0 in an empty slot.
    unsigned char age


cdef inline Key seal(Entry *entry) noexcept nogil:
    # Threads share the table without locks. A slot that two of them wrote at once is half of
    # each, and then its key no longer comes out of the mix (Hyatt and Mann's method).
    return <Key>entry.score ^ <Key>entry.static_eval * 3 ^ (
        <Key><unsigned int>entry.move << 32 | <Key><unsigned short>entry.depth << 8 | entry.bound
    )
