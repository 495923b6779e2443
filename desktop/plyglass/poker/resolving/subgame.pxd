cimport cython
from plyglass.poker.resolving.groups cimport Groups
from plyglass.poker.resolving.round_tree cimport NONE, RoundTree
from plyglass.poker.resolving.walk cimport FOLLOW, LEARN, RESPOND, Walk

cdef enum:
    FOLD = 0
    CALL = 1
    RAISE = 2

cdef float TINY, LEAST_REACH


@cython.final
cdef class Subgame:
    cdef readonly RoundTree tree
    cdef readonly Groups groups
    cdef readonly tuple board
    cdef readonly dict after_card
    cdef Subgame following, sibling
    cdef int size
    cdef bint is_averaged[2]
    cdef float chance
    cdef float[::1] regret, average, reach, value, shares, nothing, entering, leaving

    cdef void walk(self, Walk *how, float *opposing, float *values) noexcept nogil
    cdef void go_down(self, int node, Walk *how) noexcept nogil
    cdef void deal(self, Walk *how) noexcept nogil
    cdef void walk_with_siblings(self, Walk *how, float *opposing, float *values) noexcept nogil
    cdef void settle(self, int node, int player) noexcept nogil
    cdef void add_children(self, int node) noexcept nogil
    cdef void take_best(self, int node) noexcept nogil

    @cython.locals(discount=float, regret=float)
    cdef void decide(self, int node, Walk *how) noexcept nogil

    @cython.locals(one=float, tiny=float)
    cdef void find_shares(self, int node, int mode) noexcept nogil
    cdef float *row(self, float *table, int node) noexcept nogil
    cdef float *reach_at(self, int node, int player) noexcept nogil

    @cython.locals(line=int, node=int, action=int, child=int, group=int, mix=double[::1])
    cpdef copy_strategy(self, object source, int seat)

    @cython.locals(line=int, node=int, action=int, holding=int, group=int, mix=double[::1], total=double)
    cpdef dict mixes(self, object betting, tuple board)

    @cython.locals(reach=float[::1], found=float[::1])
    cpdef object values(self, int player, object opposing, bint responds)

    @cython.locals(group=int, action=int, child=int)
    cpdef dict action_values(self, int holding)
