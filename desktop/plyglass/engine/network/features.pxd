cimport cython
from plyglass.engine.network.shape cimport Inputs


cdef class Features:
    cdef readonly int planes

    cdef bint describe(self, Inputs *inputs) noexcept nogil
