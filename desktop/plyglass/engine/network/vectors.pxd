# Choosing vector instructions at run time. vectors.pyi is its twin for mypy.
#
# A function that is declared with PLYGLASS_FOR is compiled by GCC and Clang, with all that it calls,
# for that wider set. Other compilers use only the set that the whole program is built for.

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
    """
    int widest_vector "plyglass_widest"() noexcept nogil   # In bits.
