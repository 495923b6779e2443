cimport cython
from plyglass.engine.bits cimport Bits
from plyglass.poker.ranking cimport card_bit, card_set, rank_of

cdef enum:
    NO_CARD = 52  # The second card of a one-card holding.
    KINDS = 53
    MOST_LINES = 9  # A round of hold'em can end with a call in nine ways.


@cython.final
cdef class Groups:
    cdef readonly int count, deals
    cdef int holdings
    cdef int[::1] group_of, member, high, low, strength
    cdef float[::1] identical
    cdef float collision[KINDS]

    @cython.locals(
        highs=int[::1], lows=int[::1], sizes=int[::1], places=int[::1], taken=Bits, cards=Bits,
        holding=int, pair=int, group=int, found=int,
    )
    cdef sort_holdings(self, tuple cards_by_holding, tuple board, int[::1] kinds)

    cdef void collect(self, float *by_holding, float *by_group, int lines) noexcept nogil
    cdef void hand_out(self, float *by_group, float *by_holding, int lines) noexcept nogil
    cdef void fold(self, float *reach, float *stakes, float *value, int lines) noexcept nogil
    cdef void showdown(self, float *reach, float *stakes, float *value, int lines) noexcept nogil

    cdef inline void collect_lines(self, float *by_holding, float *by_group, int lines) noexcept nogil
    cdef inline void hand_out_lines(self, float *by_group, float *by_holding, int lines) noexcept nogil
    cdef inline void fold_lines(
        self, float *reach, float *stakes, float *value, int lines
    ) noexcept nogil

    @cython.locals(start=int, end=int)
    cdef inline void showdown_lines(
        self, float *reach, float *stakes, float *value, int lines
    ) noexcept nogil
    cdef inline void tally(self, int group, float *reach, float *sums, int lines) noexcept nogil
    cdef inline void unblocked(self, int group, float *sums, float *found, int lines) noexcept nogil

    @cython.locals(reach=float[::1], value=float[::1], stake=float, holding=int)
    cpdef add_payoffs(self, double[::1] opposing, bint is_showdown, double[::1] totals)


cdef void clear(float *numbers, int count) noexcept nogil
cdef void copy_lines(float *source, float *target, int lines) noexcept nogil
cdef void add_lines(float *source, float *target, int lines) noexcept nogil
