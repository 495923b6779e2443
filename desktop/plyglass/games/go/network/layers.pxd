cimport cython
from plyglass.engine.network.vectors cimport widest_vector
from plyglass.engine.system cimport allocate, line_up, memcpy, release, wipe
from plyglass.games.go.network.parameters cimport Parameters
from plyglass.games.go.network.shape cimport (
    AT_ONCE, BLOCKS, BOARD_OUTPUTS, CHANNELS, COLUMNS, FEATURES, LARGEST_SIGNAL, POINT_OUTPUTS, POOLED, ROWS,
    SIGNAL_ONE, WEIGHT_BITS, WINDOW, Block, Work,
)

cdef extern from *:
    """
    #ifdef __PYX_HAVE__plyglass__games__go__network__layers  /* Not in modules that cimport it. */
    static PLYGLASS_FOR("avx2") void plyglass_forward_256(void *);
    static PLYGLASS_FOR("avx512bw") void plyglass_forward_512(void *);
    #endif
    """

@cython.locals(index=int, row=int, column=int)
cdef void multiply(short *inputs, int length, short *weights, int count, int *sums) noexcept nogil
@cython.locals(channel=int, value=int)
cdef void rectify(int *sums, short *biases, short *signals) noexcept nogil
cdef short *signals_at(Work *work, int point) noexcept nogil
@cython.locals(point=int, channel=int, feature=int)
cdef void embed(Work *work) noexcept nogil
@cython.locals(point=int)
cdef void rectify_board(Work *work, int *sums, short *biases) noexcept nogil
@cython.locals(point=int, channel=int)
cdef void pool(Work *work) noexcept nogil
@cython.locals(first=int, offset=int, row=int, point=int)
cdef void convolve(Work *work, short *kernels) noexcept nogil
@cython.locals(point=int, channel=int)
cdef void run_block(Work *work, Block *block) noexcept nogil
@cython.locals(first=int, offset=int)
cdef void run_heads(Work *work) noexcept nogil
cdef void forward(Work *work) noexcept nogil
cdef void forward_256 "plyglass_forward_256"(void *work) noexcept nogil
cdef void forward_512 "plyglass_forward_512"(void *work) noexcept nogil


cdef class Network:
    cdef Parameters parameters
    cdef void *memory
    cdef Work *work
    cdef int vector_bits

    cdef void run(self) noexcept nogil
