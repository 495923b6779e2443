# The scale on which moves are ranked. ranks.pyi is the twin of this file for mypy.

cdef enum:
    HISTORY_LIMIT = 16384
    KILLER_RANK = 65536
    ORDERING_RANK = 1048576
    TABLE_RANK = 1073741824

    HISTORY_MASK = 4095   # Games keep a move's squares in its low twelve bits.
