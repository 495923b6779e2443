from plyglass.engine.search cimport Search


cdef class MarginSolver(Search):
    pass
