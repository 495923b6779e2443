from plyglass.engine.core cimport FIRST, INFINITE, RAISED, Score
from plyglass.engine.textbook.steps cimport Textbook


cdef class Minimax(Textbook):
    cdef Score max_value(self, int depth, int ply) except? RAISED nogil
    cdef Score min_value(self, int depth, int ply) except? RAISED nogil
