# What a search needs from the operating system, without the GIL. system.pyi is its twin for mypy.

from libc.stdlib cimport calloc, free

cdef extern from *:
    """
    #ifdef _WIN32
    #define WIN32_LEAN_AND_MEAN
    #include <windows.h>
    static CYTHON_INLINE double plyglass_now(void) {
        LARGE_INTEGER ticks, rate;
        QueryPerformanceCounter(&ticks);
        QueryPerformanceFrequency(&rate);
        return (double)ticks.QuadPart / (double)rate.QuadPart;
    }
    #else
    #include <time.h>
    static CYTHON_INLINE double plyglass_now(void) {
        struct timespec time;
        clock_gettime(CLOCK_MONOTONIC, &time);
        return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
    }
    #endif
    typedef volatile int plyglass_flag;
    """
    double now "plyglass_now"() noexcept nogil
    ctypedef bint Flag "plyglass_flag"   # Set by one thread, and read afresh by another.

cdef extern from "Python.h":
    int check_signals "PyErr_CheckSignals"() except -1


cdef inline void *allocate(size_t count, size_t size) except NULL:
    # Zeroed memory, which the system hands over page by page as it is first used.
    cdef void *memory = calloc(count, size)
    if memory == NULL:
        raise MemoryError()
    return memory


cdef inline void release(void *memory) noexcept:
    free(memory)
