from plyglass.engine.core cimport Move
from plyglass.engine.rules cimport Rules


cdef class MoveNames:
    cdef Rules rules
    cdef object move_text
    cdef dict known

    cdef bint may_name(self, str text, Move move) noexcept
    cdef str name(self, Move move)
