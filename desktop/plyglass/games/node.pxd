cimport cython
from plyglass.engine.core cimport NO_MOVE, Key, Move
from plyglass.games.cursor cimport Cursor, Place

cdef int UNKNOWN
cdef tuple RESULTS


@cython.trashcan(True)
cdef class Node(Place):
    cdef Cursor _cursor
    cdef Node _start
    cdef int _side, _outcome
    cdef Key _key

    cdef int _find_outcome(self) except -1
    cdef void _follow(self, Node parent, Move move) noexcept
