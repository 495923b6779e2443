from plyglass.engine.core cimport RAISED, Score
from plyglass.engine.evaluation cimport Evaluation
from plyglass.engine.rules cimport Rules


cdef class Scripted(Evaluation):
    cdef Rules rules
    cdef object evaluate
    cdef int me
