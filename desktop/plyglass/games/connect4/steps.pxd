# steps.pyi is the twin of this file for mypy.

cdef enum:
    # How far along the bits one step in each direction is.
    UP = 1
    ACROSS = 7
    RISING = 8
    FALLING = 6
