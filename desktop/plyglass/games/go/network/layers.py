"""The network's arithmetic. It is all in integers, so every processor gives the same answers.

1. Each point starts as the sum of a vector for each of its features. These vectors are the trunk.
2. A block adds to each vector what two convolutions make of it. A convolution weighs the vectors
   of a point and its eight neighbours, so after six blocks a point has heard from twelve lines
   away. Each block is also told the mean and the maximum of the whole board (global pooling).
3. The heads turn each point's vector into its outputs, and the pooled vectors into the board's.

The loops are plain on purpose: the C compiler turns each into vector instructions.
"""

import cython

if not cython.compiled:
    from plyglass.engine.network.vectors import widest_vector
    from plyglass.engine.system import allocate, line_up, memcpy, release, wipe
    from plyglass.games.go.network.parameters import Parameters
    from plyglass.games.go.network.shape import (
        AT_ONCE,
        BLOCKS,
        BOARD_OUTPUTS,
        CHANNELS,
        COLUMNS,
        FEATURES,
        LARGEST_SIGNAL,
        POINT_OUTPUTS,
        POOLED,
        ROWS,
        SIGNAL_ONE,
        WEIGHT_BITS,
        WINDOW,
        Block,
        Work,
    )


def multiply(
    inputs: list[int], length: int, weights: list[int], count: int, sums: list[int]
) -> None:
    """A product of matrices: each of ROWS inputs by each of `count` rows of weights.

    Nearly all the time goes here. Making several sums at once fetches each number less often.
    """
    totals = cython.declare(cython.int[AT_ONCE])
    for group in range(count // COLUMNS):
        part = cython.address(weights[group * COLUMNS * length])
        for row in range(ROWS):
            for column in range(COLUMNS):
                totals[row * COLUMNS + column] = 1 << (WEIGHT_BITS - 1)  # So that the shift rounds.
        for index in range(length):
            for row in range(ROWS):
                for column in range(COLUMNS):
                    totals[row * COLUMNS + column] += (
                        inputs[row * length + index] * part[column * length + index]
                    )
        for row in range(ROWS):
            for column in range(COLUMNS):
                sums[row * count + group * COLUMNS + column] = (
                    totals[row * COLUMNS + column] >> WEIGHT_BITS
                )


def rectify(sums: list[int], biases: list[int], signals: list[int]) -> None:
    """Add the biases, and cut off what is negative (ReLU)."""
    for channel in range(CHANNELS):
        value = sums[channel] + biases[channel]
        if value < 0:
            value = 0
        if value > LARGEST_SIGNAL:
            value = LARGEST_SIGNAL
        signals[channel] = value


def signals_at(work: Work, point: int) -> list[int]:
    return work.signals[point // work.size + 1][point % work.size + 1]


def embed(work: Work) -> None:
    for point in range(work.size * work.size):
        vector = cython.address(work.trunk[point][0])
        wipe(vector, CHANNELS * cython.sizeof(cython.int))
        for feature in range(FEATURES):
            if work.features[point] >> feature & 1:
                row = cython.address(work.weights.embeddings[feature][0])
                for channel in range(CHANNELS):
                    vector[channel] += row[channel]


def rectify_board(work: Work, sums: list[int], biases: list[int]) -> None:
    for point in range(work.size * work.size):
        rectify(cython.address(sums[point * CHANNELS]), biases, signals_at(work, point))


def pool(work: Work) -> None:
    totals = cython.declare(cython.int[CHANNELS])
    largest = cython.declare(cython.short[CHANNELS])
    points = work.size * work.size
    for channel in range(CHANNELS):
        totals[channel] = points // 2
        largest[channel] = 0
    for point in range(points):
        signals = signals_at(work, point)
        for channel in range(CHANNELS):
            totals[channel] += signals[channel]
            largest[channel] = max(largest[channel], signals[channel])
    for channel in range(CHANNELS):
        work.pooled[0][channel] = totals[channel] // points
        work.pooled[0][CHANNELS + channel] = largest[channel]


def convolve(work: Work, kernels: list[int]) -> None:
    """From `signals` to `sums`."""
    points = work.size * work.size
    for group in range((points + ROWS - 1) // ROWS):
        first = group * ROWS
        for offset in range(min(ROWS, points - first)):
            point = first + offset
            for row in range(3):
                memcpy(
                    cython.address(work.windows[offset][row * 3 * CHANNELS]),
                    work.signals[point // work.size + row][point % work.size],
                    3 * CHANNELS * cython.sizeof(cython.short),
                )
        multiply(work.windows[0], WINDOW, kernels, CHANNELS, work.sums[first])


def run_block(work: Work, block: Block) -> None:
    biases = cython.declare(cython.short[CHANNELS])
    wipe(biases, cython.sizeof(biases))
    rectify_board(work, work.trunk[0], biases)
    pool(work)
    multiply(work.pooled[0], POOLED, block.pooling[0], CHANNELS, work.sums[0])
    for channel in range(CHANNELS):
        biases[channel] = block.first_biases[channel] + work.sums[0][channel]
    convolve(work, block.first[0])
    rectify_board(work, work.sums[0], biases)
    convolve(work, block.second[0])
    for point in range(work.size * work.size):
        for channel in range(CHANNELS):
            work.trunk[point][channel] += work.sums[point][channel] + block.second_biases[channel]


def run_heads(work: Work) -> None:
    none = cython.declare(cython.short[CHANNELS])
    wipe(none, cython.sizeof(none))
    weights = work.weights
    for group in range((work.size * work.size + ROWS - 1) // ROWS):
        first = group * ROWS
        for offset in range(ROWS):
            rectify(work.trunk[first + offset], none, work.hidden[offset])
        outputs = cython.address(work.point_outputs[first][0])
        multiply(work.hidden[0], CHANNELS, weights.point_head[0], POINT_OUTPUTS, outputs)
    rectify_board(work, work.trunk[0], none)
    pool(work)
    multiply(work.pooled[0], POOLED, weights.hidden[0], CHANNELS, work.sums[0])
    rectify(work.sums[0], weights.hidden_biases, work.hidden[0])
    multiply(work.hidden[0], CHANNELS, weights.board_head[0], BOARD_OUTPUTS, work.board_outputs[0])


def forward(work: Work) -> None:
    embed(work)
    for index in range(BLOCKS):
        run_block(work, cython.address(work.weights.blocks[index]))
    run_heads(work)


def forward_256(work: object) -> None:
    forward(cython.cast(cython.pointer(Work), work))


def forward_512(work: object) -> None:
    forward(cython.cast(cython.pointer(Work), work))


class Network:
    def __init__(self, parameters: Parameters, size: int, most_bits: int = 512) -> None:
        self.parameters = parameters  # It holds the memory that the weights are in.
        self.vector_bits = min(most_bits, widest_vector())
        self.memory = allocate(cython.sizeof(Work) + 64, 1)
        self.work: Work = cython.cast(cython.pointer(Work), line_up(self.memory, 0))
        self.work.weights = self.parameters.weights
        self.work.size = size

    def __dealloc__(self) -> None:
        release(self.memory)

    def run(self) -> None:
        """From the work's features to its outputs."""
        if self.vector_bits == 512:
            forward_512(self.work)
        elif self.vector_bits == 256:
            forward_256(self.work)
        else:
            forward(self.work)

    # For interpreted code.

    def outputs(self, features: list[int]) -> tuple[list[list[float]], list[float]]:
        """Those of each point, and those of the board."""
        for point, bits in enumerate(features):
            self.work.features[point] = bits
        self.run()
        rows = [self.work.point_outputs[point] for point in range(len(features))]
        board = self.work.board_outputs[0]
        return (
            [[value / float(SIGNAL_ONE) for value in row] for row in rows],
            [board[index] / float(SIGNAL_ONE) for index in range(BOARD_OUTPUTS)],
        )
