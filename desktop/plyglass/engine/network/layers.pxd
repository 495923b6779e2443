cimport cython
from libc.stdint cimport int64_t
from plyglass.engine.bits cimport has, lowest, without_lowest
from plyglass.engine.core cimport RAISED, UNIT, Score
from plyglass.engine.evaluation cimport Evaluation
from plyglass.engine.network.features cimport Features
from plyglass.engine.network.parameters cimport Parameters
from plyglass.engine.network.shape cimport (
    BLOCK, FIRST_ONE, HIDDEN, MAX_WIDTH, PRODUCT_SHIFT, SECOND_ONE, THIRD_ONE,
    Accumulator, Inputs, Layers, Work,
)
from plyglass.engine.network.vectors cimport widest_vector
from plyglass.engine.system cimport allocate, line_up, release

cdef extern from *:
    """
    static PLYGLASS_FOR("avx2") long long plyglass_output_256(void *);
    static PLYGLASS_FOR("avx512bw") long long plyglass_output_512(void *);
    """

cdef void clear(Layers *layers, Accumulator *accumulator, int turn) noexcept nogil
cdef void add_row(short *sums, short *row, short sign, int width) noexcept nogil
cdef void update(Work *work, int side) noexcept nogil
cdef short clipped(short value) noexcept nogil
@cython.locals(product=cython.ushort)
cdef void multiply_halves(short *sums, int half, short *products) noexcept nogil
@cython.locals(total=int)
cdef int dot(short *inputs, short *weights, int size) noexcept nogil
@cython.locals(total=int64_t, level=int64_t)
cdef long long output(Work *work) noexcept nogil
cdef long long output_256 "plyglass_output_256"(void *work) noexcept nogil
cdef long long output_512 "plyglass_output_512"(void *work) noexcept nogil


cdef class Correction(Evaluation):
    cdef Features features
    cdef Parameters parameters
    cdef void *memory
    cdef Work *work
    cdef int vector_bits
