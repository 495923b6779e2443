# What the network is told of a point, and its sizes. shape.pyi is its twin for mypy.

cdef enum:
    OWN = 0                # This and the next three: the mover's stone, by 1 to 4 or more liberties.
    ENEMY = 4
    ROOMY = 8              # Its group has six liberties or more.
    LARGE = 9              # Its group has more than three stones.
    LADDERED = 10          # Its group is, or can be, caught in a ladder.
    LAST = 11              # The stone that has just been played.
    VACANT = 12
    SELF_ATARI = 13
    THEIR_SELF_ATARI = 14
    LADDERS = 15           # A move here catches a group in a ladder.
    FLEES_IN_VAIN = 16     # It runs from atari into one.
    KO = 17                # A move here would repeat a position.
    OWN_AREA = 18          # Only the mover's stones border its empty region.
    ENEMY_AREA = 19
    FIRST_LINE = 20        # This and the next two: the first three lines from the edge.
    BY_TERRITORY = 23      # Japanese rules. Every point is told.
    FEATURES = 24

    CHANNELS = 48          # The length of each point's vector.
    BLOCKS = 6             # Each has two convolutions.
    POOLED = 96            # The mean of each channel over the board, and its maximum.
    WINDOW = 432           # The channels of a point and its eight neighbours.

    # The outputs of each point, and of the board. Their numbers are multiples of COLUMNS.
    MOVE_LOGIT = 0
    OWNER_LOGIT = 1
    POINT_OUTPUTS = 4
    PASS_LOGIT = 0
    CORRECTION = 1
    CERTAINTY = 2
    BOARD_OUTPUTS = 4

    ROWS = 3               # Points whose sums are made together, and outputs: as many as fit in
    COLUMNS = 4            # a processor's registers.
    AT_ONCE = ROWS * COLUMNS
    MOST_POINTS = 363      # A multiple of ROWS.
    FRAMED = 21            # The widest board with a frame round it.

    # Fixed point.
    SIGNAL_ONE = 1 << 8
    LARGEST_SIGNAL = 32767
    WEIGHT_BITS = 12

ctypedef struct Block:
    short first[CHANNELS][WINDOW]
    short first_biases[CHANNELS]
    short pooling[CHANNELS][POOLED]
    short second[CHANNELS][WINDOW]
    short second_biases[CHANNELS]

ctypedef struct Weights:
    short embeddings[FEATURES][CHANNELS]
    Block blocks[BLOCKS]
    short point_head[POINT_OUTPUTS][CHANNELS]
    short hidden[CHANNELS][POOLED]
    short hidden_biases[CHANNELS]
    short board_head[BOARD_OUTPUTS][CHANNELS]

# Everything that one search needs in order to run the network. Points go row by row.
ctypedef struct Work:
    short signals[FRAMED][FRAMED][CHANNELS]    # What the next layer reads. The frame stays 0.
    short windows[ROWS][WINDOW]
    short pooled[ROWS][POOLED]                 # Only the first row of these counts.
    short hidden[ROWS][CHANNELS]
    int trunk[MOST_POINTS][CHANNELS]
    int sums[MOST_POINTS][CHANNELS]
    int features[MOST_POINTS]
    int point_outputs[MOST_POINTS][POINT_OUTPUTS]
    int board_outputs[ROWS][BOARD_OUTPUTS]
    int size
    Weights *weights
