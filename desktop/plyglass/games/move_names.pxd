from plyglass.engine.core cimport Move
from plyglass.engine.rules cimport Rules


cdef class MoveNames:
    cdef Rules rules
    cdef object move_text
    cdef dict known

    cdef str name(self, Move move)
