from plyglass.engine.bits cimport Bits, bit, has, scramble
from plyglass.engine.core cimport DRAW, ONGOING, Key, Move
from plyglass.engine.rules cimport Rules

cdef Bits LINES[8]
cdef Bits FULL


cdef class TicTacToeRules(Rules):
    cdef Bits marks[2]
