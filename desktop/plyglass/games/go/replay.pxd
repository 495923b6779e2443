from plyglass.engine.core cimport Key
from plyglass.games.go.board cimport EMPTY, PASS, POINTS, Board
from plyglass.games.go.groups cimport is_suicide, key_after, play
from plyglass.games.go.rules cimport GoRules
cimport cython


cdef class Replay:
    cdef Board board
    cdef Key before

    @cython.locals(twin=Replay)
    cpdef Replay copy(self)
    cpdef void set_up(self, GoRules rules)
    cpdef bint make(self, int move)
