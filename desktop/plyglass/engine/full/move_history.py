"""How well quiet moves have done, wherever in the tree they were tried."""

import cython

if not cython.compiled:
    from plyglass.engine.core import PIECE_TOS
    from plyglass.engine.system import allocate, release


class MoveHistory:
    if not cython.compiled:
        butterfly: list[list[list[int]]]  # By side, by danger, and by the move's squares.

    def __init__(self) -> None:
        # By side, and by the `piece_to` of the last move and of this one.
        self.continuations: list[int] = cython.cast(
            cython.p_short, allocate(2 * PIECE_TOS * PIECE_TOS, cython.sizeof(cython.short))
        )

    def __dealloc__(self) -> None:
        release(self.continuations)
