"""Minimax: try every move, and assume that each side picks what is best for it.

`depth` counts the plies still to search, and `ply` those already made from the root.
"""

import cython

if not cython.compiled:
    from plyglass.engine.core import FIRST, INFINITE, Score
    from plyglass.engine.textbook.steps import Textbook


class Minimax(Textbook):
    def root_value(self, depth: int) -> Score:
        if self.rules.side == FIRST:
            return self.max_value(depth, 0)
        return self.min_value(depth, 0)

    def max_value(self, depth: int, ply: int) -> Score:
        if self.is_leaf(depth, ply):
            return self.leaf_value(ply)
        value = -INFINITE
        for index in range(self.list_moves(ply)):
            move = self.play(index, ply)
            child = self.min_value(depth - 1, ply + 1)
            self.rules.unmake(move)
            if child > value:
                value = child
                self.adopt(move, ply)
        return value

    def min_value(self, depth: int, ply: int) -> Score:
        if self.is_leaf(depth, ply):
            return self.leaf_value(ply)
        value = INFINITE
        for index in range(self.list_moves(ply)):
            move = self.play(index, ply)
            child = self.max_value(depth - 1, ply + 1)
            self.rules.unmake(move)
            if child < value:
                value = child
                self.adopt(move, ply)
        return value
