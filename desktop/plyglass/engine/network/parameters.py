"""A network's weights. Its file holds the arrays of `Layers` in shape.pxd, in that order."""

import cython

from plyglass.engine.network.file import MISMATCH, width_and_arrays

if not cython.compiled:
    from plyglass.engine.network.shape import (
        BLOCK,
        FIRST_ONE,
        GAME_STAGES,
        HIDDEN,
        MAX_PLANES,
        MAX_WIDTH,
        PRODUCT_SHIFT,
        SECOND_ONE,
        THIRD_ONE,
        Layers,
    )
    from plyglass.engine.system import allocate, line_up, memcpy, release


def constants() -> dict[str, int]:
    """What the trainer must know of shape.pxd."""
    return {
        "planes": MAX_PLANES,
        "hidden": HIDDEN,
        "stages": GAME_STAGES,
        "first_one": FIRST_ONE,
        "product_shift": PRODUCT_SHIFT,
        "second_one": SECOND_ONE,
        "third_one": THIRD_ONE,
    }


class Parameters:
    if not cython.compiled:
        layers: Layers

    def __init__(self, file: bytes, planes: int) -> None:
        """Raises ValueError unless the file holds a whole network with that many planes."""
        width, arrays = width_and_arrays(file, planes)
        first = cython.declare(cython.int, (64 * planes + 1) * width)
        neurons = GAME_STAGES * HIDDEN
        size = 2 * (first + neurons * width) + 4 * 2 * neurons
        if not 0 < width <= MAX_WIDTH or width % BLOCK or len(arrays) != size:
            raise ValueError(MISMATCH)
        self.memory = allocate(size + 64, 1)
        start = line_up(self.memory, 0)
        memcpy(start, cython.cast(cython.p_char, arrays), size)
        self.layers.planes = planes
        self.layers.width = width
        self.layers.first = cython.cast(cython.p_short, start)
        self.layers.second = cython.address(self.layers.first[first])
        end = cython.address(self.layers.second[neurons * self.layers.width])
        self.layers.biases = cython.cast(cython.p_int, end)
        self.layers.third = cython.address(self.layers.biases[neurons])

    def __dealloc__(self) -> None:
        release(self.memory)
