cimport cython
from plyglass.engine.core cimport MAX_PLAYOUT, Move
from plyglass.engine.montecarlo.dice cimport Dice, roll
from plyglass.games.go.board cimport EMPTY, PASS, Board, beside, diagonal
from plyglass.games.go.groups cimport note, play
from plyglass.games.go.shapes cimport is_good_shape
from plyglass.games.go.tactics cimport (
    MOST_REPLIES, add_atari_replies, add_liberty_fights, is_playable, is_useful_sacrifice,
    self_atari_size, vital_point_of_capture,
)

cdef int play_to_the_end(Board *board, Dice *dice, Move *moves) noexcept nogil
cdef int choose_move(Board *board, Dice *dice) noexcept nogil
cdef int answer_atari(Board *board, Dice *dice) noexcept nogil
cdef int fight_for_liberties(Board *board, Dice *dice) noexcept nogil
cdef int make_good_shape(Board *board, Dice *dice) noexcept nogil
cdef int pick_safe_move(Board *board, Dice *dice, int *found, int count) noexcept nogil
cdef int random_move(Board *board, Dice *dice) noexcept nogil
