cimport cython

cdef enum:
    MOST_NODES = 27  # A round of hold'em has 10 decisions, 8 folds and 9 closing calls.
    NONE = -1  # As a seat: nobody. As a child: the action is not legal.


@cython.final
cdef class RoundTree:
    cdef readonly int count, lines
    cdef readonly list bettings, endings
    cdef readonly dict places
    cdef int seat[MOST_NODES]
    cdef int folded[MOST_NODES]
    cdef int children[MOST_NODES][3]
    cdef int origin[2][MOST_NODES]
    cdef int ending_nodes[MOST_NODES]
    cdef int ending_count
    cdef float[::1] stakes  # What the player wins, by player, node and line.
