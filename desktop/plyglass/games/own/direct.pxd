cimport cython
from libc.math cimport fabs, llrint
from plyglass.engine.core cimport DRAW, MAX_PLY, ONGOING, RAISED, UNIT, Move, Score
from plyglass.engine.evaluation cimport Evaluation
from plyglass.engine.rules cimport Rules

cdef double LARGEST
cdef int SAMPLE


@cython.final
cdef class Vertex:
    cdef object state
    cdef int result
    cdef bint has_score
    cdef Score score
    cdef dict moves, children


@cython.final
cdef class Graph:
    cdef object moves, play, result, evaluate
    cdef dict vertices, codes
    cdef Py_ssize_t most, transpositions

    @cython.locals(vertex=Vertex)
    cdef Vertex vertex(self, object state)
    cdef dict moves_of(self, Vertex vertex)
    @cython.locals(child=Vertex)
    cdef Vertex child(self, Vertex vertex, object move)
    cdef Score score_of(self, Vertex vertex) except? RAISED


cdef class DirectRules(Rules):
    cdef Graph graph
    cdef list path
    cdef int results[MAX_PLY + 1]
    cdef int ply
    cdef object fault

    @cython.locals(count=int)
    cdef int list_moves(self, Move *moves) noexcept
    @cython.locals(child=Vertex)
    cdef void descend(self, Move move) noexcept


cdef class DirectEvaluation(Evaluation):
    cdef DirectRules rules


@cython.locals(total=Score, points=double)
cdef Score _score(object answer) except? RAISED
