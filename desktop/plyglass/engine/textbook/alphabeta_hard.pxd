from plyglass.engine.core cimport FIRST, INFINITE, RAISED, Score
from plyglass.engine.textbook.steps cimport Textbook


cdef class AlphaBetaHard(Textbook):
    cdef Score max_value(self, Score alpha, Score beta, int depth, int ply) except? RAISED nogil
    cdef Score min_value(self, Score alpha, Score beta, int depth, int ply) except? RAISED nogil
