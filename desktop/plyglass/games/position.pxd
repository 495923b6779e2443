cimport cython
from plyglass.engine.core cimport NO_MOVE, ONGOING, Move
from plyglass.games.cursor cimport Cursor
from plyglass.games.node cimport Node


@cython.trashcan(True)
cdef class Position(Node):
    cdef object _seen

    @cython.locals(texts=list)
    cdef Move _move_named(self, str text) except -2
    cdef bint _is_legal(self, Move move) except -1
    @cython.locals(child=Position)
    cpdef Position _child(self, Move move)
