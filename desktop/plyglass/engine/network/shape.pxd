# The sizes and structs of a network. shape.pyi is its twin for mypy.

from plyglass.engine.bits cimport Bits

cdef enum:
    MAX_PLANES = 12
    MAX_WIDTH = 512   # Neurons in the first layer, for each side.
    BLOCK = 128       # A width is a multiple of this, which is as many sums as fit in registers.
    HIDDEN = 16       # Neurons in the second layer.
    GAME_STAGES = 4   # Each stage of the game has its own second and third layers.

    # Fixed point. The first layer's outputs run from 0 to FIRST_ONE.
    FIRST_ONE = 255
    PRODUCT_SHIFT = 7
    SECOND_ONE = 1 << 19
    THIRD_ONE = 1 << 10

# What a game shows the network.
ctypedef struct Inputs:
    Bits planes[MAX_PLANES]   # In pairs: the first player's cells of some kind, then the second's.
    int turns[2]              # Each side sees square `s` as `s ^ turn`, so as to play up the board.
    int stage
    int side                  # The side to move.

# The first layer's sums from one side's point of view, and the inputs that they were made from.
ctypedef struct Accumulator:
    short sums[MAX_WIDTH]
    Bits planes[MAX_PLANES]
    int turn
    char padding[28]   # So that the next one starts on a cache line too.

ctypedef struct Layers:
    int planes
    int width
    short *first    # A row of `width` for each cell of each plane, and then the biases.
    short *second   # A row of `width` for each stage and hidden neuron.
    int *biases     # Of the second layer.
    int *third      # A weight for each stage and hidden neuron.

# Everything that one search needs in order to run a network.
ctypedef struct Work:
    Accumulator accumulators[2]
    Layers layers
    Inputs inputs
