# What a search needs from the operating system, without the GIL. system.pyi is its twin for mypy.

from libc.string cimport memcpy, memset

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

    #ifdef _MSC_VER
    #define plyglass_prefetch(at) PreFetchCacheLine(PF_TEMPORAL_LEVEL_1, at)
    #define plyglass_add(at, amount) InterlockedExchangeAdd((volatile LONG *)(at), amount)
    #define plyglass_claim(at, value) (!InterlockedCompareExchange((volatile LONG *)(at), value, 0))
    #define plyglass_fence() MemoryBarrier()
    #else
    #define plyglass_prefetch __builtin_prefetch
    #define plyglass_add(at, amount) __atomic_fetch_add(at, amount, __ATOMIC_RELAXED)
    #define plyglass_claim(at, value) __sync_bool_compare_and_swap(at, 0, value)
    #define plyglass_fence() __atomic_thread_fence(__ATOMIC_ACQ_REL)
    #endif

    #ifdef __linux__
    #include <sys/mman.h>
    #define plyglass_large_pages(at, size) \\
        madvise((void *)(((size_t)(at) + 4095) & ~(size_t)4095), (size) - 4096, MADV_HUGEPAGE)
    #else
    #define plyglass_large_pages(at, size) ((void)0)
    #endif

    /* glibc keeps freed blocks of up to 32 MB for each thread that used them, so a new thread for
       every move would swell the process. Large blocks therefore come straight from the system.
       AddressSanitizer guards only what calloc gives. */
    #include <stdlib.h>
    #if defined(__linux__) && !defined(__SANITIZE_ADDRESS__)
    #define PLYGLASS_LARGE (1 << 19)
    static CYTHON_INLINE void *plyglass_allocate(size_t count, size_t size) {
        if (size && count > (size_t)-1 / 2 / size) return NULL;
        size_t bytes = count * size + 2 * sizeof(size_t);   /* The size is kept in front. */
        size_t *block = bytes < PLYGLASS_LARGE ? calloc(bytes, 1)
            : mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (block == NULL || block == MAP_FAILED) return NULL;
        block[0] = bytes;
        return block + 2;
    }
    static CYTHON_INLINE void plyglass_release(void *memory) {
        if (memory == NULL) return;
        size_t *block = (size_t *)memory - 2;
        if (block[0] < PLYGLASS_LARGE) free(block); else munmap(block, block[0]);
    }
    #else
    #define plyglass_allocate calloc
    #define plyglass_release free
    #endif
    """
    double now "plyglass_now"() noexcept nogil
    void prefetch "plyglass_prefetch"(void *at) noexcept nogil
    void ask_for_large_pages "plyglass_large_pages"(void *at, size_t size) noexcept nogil
    void *try_allocate "plyglass_allocate"(size_t count, size_t size) noexcept nogil
    void release "plyglass_release"(void *memory) noexcept nogil
    # For memory that threads share: add, giving the old value; set, if it is still 0.
    int add_shared "plyglass_add"(int *at, int amount) noexcept nogil
    bint claim "plyglass_claim"(int *at, int value) noexcept nogil
    void fence "plyglass_fence"() noexcept nogil   # Keeps reads and writes on their side of it.
    ctypedef bint Flag "plyglass_flag"   # Set by one thread, and read afresh by another.

cdef extern from "Python.h":
    int check_signals "PyErr_CheckSignals"() except -1


cdef inline void *allocate(size_t count, size_t size) except NULL:
    # Zeroed memory, which the system hands over page by page as it is first used.
    cdef void *memory = try_allocate(count, size)
    if memory == NULL:
        raise MemoryError()
    return memory


cdef inline void *line_up(void *memory, size_t size) noexcept:
    # The first cache line in a table's memory. Large pages spare a look-up on every probe.
    if size >= 1 << 22:
        ask_for_large_pages(memory, size)
    return <void *>((<size_t>memory + 63) & ~<size_t>63)


cdef inline void wipe(void *memory, size_t size) noexcept nogil:
    memset(memory, 0, size)
