cimport cython
from libc.math cimport pow
from plyglass.poker.resolving.subgame cimport Subgame
from plyglass.poker.resolving.walk cimport LEARN, Walk

cdef double FORCED_FOR


@cython.final
cdef class Gadget:
    cdef readonly Subgame subgame
    cdef readonly int iteration
    cdef int seat, count
    cdef float[::1] own, expected, promised, margins
    cdef float[::1] enter_regret, leave_regret, entered, values

    cpdef run(self, int iterations)

    @cython.locals(power=double)
    cdef void iterate(self) noexcept nogil

    @cython.locals(share=float, gain=float)
    cdef void choose_entries(self, float discount) noexcept nogil
    cdef float entering_share(self, int holding) noexcept nogil
