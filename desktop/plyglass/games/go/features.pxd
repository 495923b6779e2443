# What the policy network is told of a point, and its size. features.pyi is its twin for mypy.

cdef enum:
    OWN = 0                # This and the next three: the mover's stone, by 1 to 4 or more liberties.
    ENEMY = 4
    LAST = 8               # The stone that has just been played.
    LARGE = 9              # Its group has more than three stones.
    VACANT = 10
    SELF_ATARI = 11
    THEIR_SELF_ATARI = 12
    LADDERS = 13           # A move here catches a group in a ladder.
    FLEES_IN_VAIN = 14     # It runs from atari into one.
    FEATURES = 15

    LAYERS = 7
    CHANNELS = 24

ctypedef struct Weights:
    float embeddings[FEATURES][CHANNELS]
    float kernels[LAYERS][3][3 * CHANNELS][CHANNELS]
    float biases[LAYERS][CHANNELS]
    float head[CHANNELS]
