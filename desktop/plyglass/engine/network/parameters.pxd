cimport cython
from libc.string cimport memcpy
from plyglass.engine.network.shape cimport (
    BLOCK, FIRST_ONE, GAME_STAGES, HIDDEN, MAX_PLANES, MAX_WIDTH, PRODUCT_SHIFT, SECOND_ONE,
    THIRD_ONE, Layers,
)
from plyglass.engine.system cimport allocate, line_up, release


cdef class Parameters:
    cdef void *memory
    cdef Layers layers
