"""A network's weights, and the file that holds them.

The file is one zlib stream, whose checksum shows any damage. Inside are HEADER, and then the arrays
of `Layers` in shape.pxd, in that order and little-endian.
"""

import struct
import zlib

import cython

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

MARK = b"Plyglass network 1"
HEADER = struct.Struct("<18sHH")  # The mark, the planes and the width.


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


def file_bytes(planes: int, width: int, arrays: bytes) -> bytes:
    return zlib.compress(HEADER.pack(MARK, planes, width) + arrays)


class Parameters:
    if not cython.compiled:
        layers: Layers

    def __init__(self, file: bytes, planes: int) -> None:
        """Raises ValueError unless the file holds a whole network with that many planes."""
        try:
            content = zlib.decompress(file)
            mark, stored_planes, width = HEADER.unpack_from(content)
        except (zlib.error, struct.error):
            raise ValueError("it is damaged or cut short") from None
        arrays = content[HEADER.size :]
        first = cython.declare(cython.int, (64 * planes + 1) * width)
        neurons = GAME_STAGES * HIDDEN
        size = 2 * (first + neurons * width) + 4 * 2 * neurons
        is_usable = 0 < width <= MAX_WIDTH and width % BLOCK == 0 and len(arrays) == size
        if mark != MARK or stored_planes != planes or not is_usable:
            raise ValueError("it was made for another game or another version")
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
