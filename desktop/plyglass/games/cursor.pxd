cimport cython
from plyglass.engine.core cimport MAX_MOVES, NO_MOVE, Move
from plyglass.engine.evaluation cimport Evaluation
from plyglass.engine.rules cimport Rules
from plyglass.games.move_names cimport MoveNames

cdef int LONGEST_LINE


@cython.trashcan(True)
cdef class Place:
    cdef object _state
    cdef Place _parent
    cdef Move _last
    cdef int _ply


@cython.final
cdef class Step:
    cdef Place place
    cdef Move moves[MAX_MOVES]
    cdef int move_count
    cdef list texts


@cython.final
cdef class Cursor:
    cdef object game, cell_names
    cdef Rules rules
    cdef MoveNames names
    cdef Evaluation classic
    cdef dict known_texts
    cdef list steps
    cdef Step step
    cdef int first_ply, depth
    cdef bint is_shared, is_busy

    cdef Cursor borrow(self, Place place)
    cdef void give_back(self) noexcept
    cdef int go_to(self, Place place) except -1
    cdef int start_at(self, Place place) except -1
    cdef int start_halfway(self, Place place) except -1
    cdef bint is_on_line(self, Place place) except -1
    cdef int retreat_to(self, int depth) except -1
    cdef int enter(self, Place place) except -1
    cdef int list_moves(self) except -1
    cdef list move_texts(self)
    cdef Move find_move(self, str text) except -2
    cdef Evaluation classic_evaluation(self)
