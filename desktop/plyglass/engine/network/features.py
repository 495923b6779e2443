"""What a network is told of a position: sets of cells, such as those of White's knights."""

import cython

if not cython.compiled:
    from plyglass.engine.network.shape import Inputs


class Features:
    """Each game with a network has a subclass, which looks at that game's rules."""

    def __init__(self, planes: int) -> None:
        self.planes = planes

    def describe(self, inputs: Inputs) -> bool:
        """Fill in `inputs`, or return False where the terms should judge alone."""
        return False

    def packed(self) -> bytes | None:
        """The bytes of `Inputs`, for training."""
        memory = bytearray(cython.sizeof(Inputs))
        inputs = cython.cast(cython.pointer(Inputs), cython.cast(cython.p_char, memory))
        return bytes(memory) if self.describe(inputs) else None
