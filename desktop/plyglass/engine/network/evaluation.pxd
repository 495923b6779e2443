cimport cython
from plyglass.engine.core cimport RAISED, Score
from plyglass.engine.evaluation cimport Evaluation


cdef class Network(Evaluation):
    cdef Evaluation terms, correction
