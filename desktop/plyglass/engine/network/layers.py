"""The network's arithmetic. It is all in integers, so every processor gives the same score.

1. The first layer has a row of weights for each cell of each plane, and adds up the rows of the
   cells that are set. It does so twice, as each side sees the board. A move changes only a few
   cells, so the sums are kept, and only the rows of the changed cells are added or taken away.
2. The sums are clipped, and multiplied in pairs. A product is large only when both of its sums are,
   so it can stand for two things being true at once.
3. A second layer of HIDDEN neurons weighs the products, the mover's first, and a third adds those
   neurons up.

The loops are plain on purpose: the C compiler turns each into vector instructions.
"""

import cython

if not cython.compiled:
    from plyglass.engine.bits import has, lowest, without_lowest
    from plyglass.engine.core import UNIT, Score
    from plyglass.engine.evaluation import Evaluation
    from plyglass.engine.network.features import Features
    from plyglass.engine.network.parameters import Parameters
    from plyglass.engine.network.shape import (
        BLOCK,
        FIRST_ONE,
        HIDDEN,
        MAX_WIDTH,
        PRODUCT_SHIFT,
        SECOND_ONE,
        THIRD_ONE,
        Accumulator,
        Layers,
        Work,
    )
    from plyglass.engine.network.vectors import widest_vector
    from plyglass.engine.system import allocate, line_up, release


def clear(layers: Layers, accumulator: Accumulator, turn: int) -> None:
    """Start again from an empty board, where each sum is its bias."""
    for index in range(layers.width):
        accumulator.sums[index] = layers.first[64 * layers.planes * layers.width + index]
    for plane in range(layers.planes):
        accumulator.planes[plane] = 0
    accumulator.turn = turn


def add_row(sums: list[int], row: list[int], sign: int, width: int) -> None:
    # A copy cannot overlap `sums`, and knowing that lets the compiler use whole vectors.
    part = cython.declare(cython.short[BLOCK])
    for block in range(width // BLOCK):
        for index in range(BLOCK):
            part[index] = sign * row[block * BLOCK + index]
        for index in range(BLOCK):
            sums[block * BLOCK + index] += part[index]


def update(work: Work, side: int) -> None:
    """Bring that side's sums from the position that was judged last to this one."""
    layers = cython.address(work.layers)
    accumulator = cython.address(work.accumulators[side])
    turn = work.inputs.turns[side]
    width = layers.width
    if turn != accumulator.turn:
        clear(layers, accumulator, turn)
    for plane in range(layers.planes):
        cells = work.inputs.planes[plane ^ side]  # A side's own plane comes first in each pair.
        changed = cells ^ accumulator.planes[plane]
        accumulator.planes[plane] = cells
        while changed:
            square = lowest(changed)
            changed = without_lowest(changed)
            row = cython.address(layers.first[(64 * plane + (square ^ turn)) * width])
            add_row(accumulator.sums, row, 2 * has(cells, square) - 1, width)


def clipped(value: int) -> int:
    if value < 0:
        value = 0
    if value > FIRST_ONE:
        value = FIRST_ONE
    return value


def multiply_halves(sums: list[int], half: int, products: list[int]) -> None:
    for index in range(half):
        product = clipped(sums[index]) * clipped(sums[half + index])
        products[index] = product >> PRODUCT_SHIFT


def dot(inputs: list[int], weights: list[int], size: int) -> int:
    total = 0
    for index in range(size):
        total += inputs[index] * weights[index]
    return total


def output(work: Work) -> int:
    """For the side to move, in units of SECOND_ONE × THIRD_ONE."""
    layers = cython.address(work.layers)
    mover = work.inputs.side
    width = layers.width // BLOCK * BLOCK  # The same number, but the compiler now knows its factor.
    products = cython.declare(cython.short[MAX_WIDTH])
    for side in range(2):
        update(work, side)
        start = cython.address(products[0 if side == mover else width // 2])
        multiply_halves(work.accumulators[side].sums, width // 2, start)
    total = 0
    for hidden in range(HIDDEN):
        neuron = work.inputs.stage * HIDDEN + hidden
        weights = cython.address(layers.second[neuron * width])
        level = layers.biases[neuron] + dot(products, weights, width)
        if hidden > 0:  # The first neuron passes its sum on as it is.
            level = max(0, level)
        total += level * layers.third[neuron]
    return total


def output_256(work: object) -> int:
    return output(cython.cast(cython.pointer(Work), work))


def output_512(work: object) -> int:
    return output(cython.cast(cython.pointer(Work), work))


class Correction(Evaluation):
    """The network's own output, to a hundredth of a point."""

    def __init__(self, features: Features, parameters: Parameters, most_bits: int = 512) -> None:
        self.features = features
        self.parameters = parameters  # It holds the memory that the layers point to.
        self.vector_bits = min(most_bits, widest_vector())
        self.memory = allocate(cython.sizeof(Work) + 64, 1)
        self.work: Work = cython.cast(cython.pointer(Work), line_up(self.memory, 0))
        self.work.layers = self.parameters.layers
        for side in range(2):
            # No game gives this turn, so the first `update` clears the sums.
            self.work.accumulators[side].turn = -1

    def __dealloc__(self) -> None:
        release(self.memory)

    def score(self) -> Score:
        if not self.features.describe(cython.address(self.work.inputs)):
            return 0
        if self.vector_bits == 512:
            value = output_512(self.work)
        elif self.vector_bits == 256:
            value = output_256(self.work)
        else:
            value = output(self.work)
        hundredths = 100 * value // (SECOND_ONE * THIRD_ONE)
        return (-hundredths if self.work.inputs.side else hundredths) * (UNIT // 100)
