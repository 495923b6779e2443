cimport cython
from plyglass.games.go.board cimport EDGE, EMPTY, POINTS, ROW, Board, beside, in_atari
from plyglass.games.go.features cimport (
    CHANNELS, ENEMY, FEATURES, FLEES_IN_VAIN, LADDERS, LARGE, LAST, LAYERS, OWN, SELF_ATARI,
    THEIR_SELF_ATARI, VACANT, Weights,
)
from plyglass.games.go.groups cimport gather_liberties, play
from plyglass.games.go.rules cimport GoRules
from plyglass.games.go.tactics cimport is_caught_after, is_laddered, self_atari_size

@cython.locals(first=int, found=int)
cdef int stone_features(Board *board, int stone) noexcept nogil
@cython.locals(found=int, is_short=bint)
cdef int move_features(Board *board, int move) noexcept nogil


cdef class Policy:
    cdef GoRules go
    cdef bytes memory
    cdef Weights *weights
    cdef float vectors[POINTS][CHANNELS]
    cdef float signals[POINTS][CHANNELS]

    cdef inline int features(self, int point) noexcept nogil
    cdef void look(self) noexcept nogil
    @cython.locals(vector=cython.p_float, feature=int, channel=int)
    cdef inline void embed(self, int point) noexcept nogil
    @cython.locals(signals=cython.p_float, kernel=cython.p_float, channel=int, row=int, index=int)
    cdef void convolve(self, int layer, int point) noexcept nogil
    cdef double logit(self, int point) noexcept nogil
