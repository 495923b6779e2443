cimport cython
from plyglass.engine.alphabeta cimport AlphaBeta
from plyglass.engine.alphabeta_hard cimport AlphaBetaHard
from plyglass.engine.core cimport INFINITE, RAISED, Score
from plyglass.engine.minimax cimport Minimax
from plyglass.engine.recorder cimport Recorder


cdef class TracedMinimax(Minimax):
    cdef public Recorder recorder


cdef class TracedAlphaBeta(AlphaBeta):
    cdef public Recorder recorder


cdef class TracedAlphaBetaHard(AlphaBetaHard):
    cdef public Recorder recorder
