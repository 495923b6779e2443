"""PUCT's hook for a game's network, which judges a position in place of a playout."""

from collections.abc import Mapping, Sequence

import cython

from plyglass.engine.terms import Term

if not cython.compiled:
    from plyglass.engine.core import Move


class Judge:
    if not cython.compiled:
        points_scale: float  # A lead that matters about as much as a sizeable chance of winning.
        # What `judge` has found, for the side to move.
        chance: float
        lead: float
        count: int  # Of the moves that are worth a branch; 0 if the game is over.
        moves: list[Move]
        priors: list[float]

    def judge(self, ply: int) -> None:
        """Judge the position that the rules are in. At ply 0, list every legal move."""

    def explain(self, move: Move, lead: float, names: Mapping[int, str]) -> Sequence[Term]:
        """Terms that add up to the first player's lead after that root move."""
        raise NotImplementedError

    def ownership(self, move: Move) -> dict[int, float]:
        """After that root move. By cell: from 1 for the first player's, to -1 for the second's."""
        raise NotImplementedError
