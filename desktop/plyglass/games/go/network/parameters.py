"""The network's weights. Its file holds a `Weights` of shape.pxd."""

from functools import cache

import cython

from plyglass.engine.network.file import MISMATCH, width_and_arrays
from plyglass.games.evaluations import read_network

if not cython.compiled:
    from plyglass.engine.system import allocate, line_up, memcpy, release
    from plyglass.games.go.network.shape import (
        BLOCKS,
        CHANNELS,
        FEATURES,
        SIGNAL_ONE,
        WEIGHT_BITS,
        Weights,
    )


def constants() -> dict[str, int]:
    """What the trainer must know of shape.pxd."""
    return {
        "features": FEATURES,
        "channels": CHANNELS,
        "blocks": BLOCKS,
        "signal_one": SIGNAL_ONE,
        "weight_bits": WEIGHT_BITS,
    }


class Parameters:
    def __init__(self, file: bytes) -> None:
        """Raises ValueError unless the file holds a whole network of today's shape."""
        channels, arrays = width_and_arrays(file, FEATURES)
        if channels != CHANNELS or len(arrays) != cython.sizeof(Weights):
            raise ValueError(MISMATCH)
        self.memory = allocate(cython.sizeof(Weights) + 64, 1)
        self.weights: Weights = cython.cast(cython.pointer(Weights), line_up(self.memory, 0))
        memcpy(self.weights, cython.cast(cython.p_char, arrays), cython.sizeof(Weights))

    def __dealloc__(self) -> None:
        release(self.memory)


@cache
def learnt_parameters() -> Parameters:
    return read_network("go", Parameters, "a notch with playouts")
