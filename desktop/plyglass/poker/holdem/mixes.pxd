cimport cython

cdef double SHARES[256][3]

@cython.locals(raises=int, passive=int, folds=int, code=int)
cdef int encode(double *mix) noexcept nogil

@cython.locals(found=double[::1], holding=int)
cpdef object chances_of(
    int action, const unsigned char[::1] codes, int start, int width, int[::1] buckets
)
