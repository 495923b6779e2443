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
from plyglass.engine.system cimport allocate, line_up, release

# These declarations have GCC and Clang compile `output`, and all that it calls, once more for each
# wider set of instructions. Other compilers use only the set that the whole program is built for.
cdef extern from *:
    """
    #if defined(__GNUC__) && defined(__x86_64__)
    #define PLYGLASS_FOR(set) __attribute__((target(set), flatten))
    #define plyglass_widest() \\
        (__builtin_cpu_supports("avx512bw") ? 512 : __builtin_cpu_supports("avx2") ? 256 : 128)
    #else
    #define PLYGLASS_FOR(set)
    #define plyglass_widest() 128
    #endif
    static PLYGLASS_FOR("avx2") long long plyglass_output_256(void *);
    static PLYGLASS_FOR("avx512bw") long long plyglass_output_512(void *);
    """
    int widest_vector "plyglass_widest"() noexcept nogil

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
