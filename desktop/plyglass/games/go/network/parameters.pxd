cimport cython
from plyglass.engine.system cimport allocate, line_up, memcpy, release
from plyglass.games.go.network.shape cimport (
    BLOCKS, CHANNELS, FEATURES, SIGNAL_ONE, WEIGHT_BITS, Weights
)


cdef class Parameters:
    cdef void *memory
    cdef Weights *weights
