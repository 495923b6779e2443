"""A small policy network: how likely a good player is to choose each point.

Every point starts as a vector that stands for what is there. Each layer then adds to it a weighted
sum of the vectors of its 3×3 neighbourhood (a convolution), so that after seven layers a point has
heard from seven lines away. training/go_policy.py learns the weights.
"""

from functools import cache
from importlib.resources import files

import cython

if not cython.compiled:
    from plyglass.games.go.board import EDGE, EMPTY, POINTS, ROW, Board, beside, in_atari
    from plyglass.games.go.features import (
        CHANNELS,
        ENEMY,
        FEATURES,
        FLEES_IN_VAIN,
        LADDERS,
        LARGE,
        LAST,
        LAYERS,
        OWN,
        SELF_ATARI,
        THEIR_SELF_ATARI,
        VACANT,
        Weights,
    )
    from plyglass.games.go.groups import gather_liberties, play
    from plyglass.games.go.rules import GoRules
    from plyglass.games.go.tactics import is_caught_after, is_laddered, self_atari_size

SHAPE = FEATURES, LAYERS, CHANNELS


@cache
def learnt_weights() -> bytes:
    """A `Weights`, as little-endian 32-bit floats."""
    return (files("plyglass.resources") / "weights" / "go.policy").read_bytes()


def stone_features(board: Board, stone: int) -> int:
    liberties = cython.declare(cython.int[4])
    first = OWN if board.colour[stone] == board.side else ENEMY
    count = gather_liberties(board, stone, liberties, 0, 4)
    found = 1 << (first + count - 1)
    if stone == board.last:
        found |= 1 << LAST
    if board.stones[board.head[stone]] > 3:
        found |= 1 << LARGE
    return found


def move_features(board: Board, move: int) -> int:
    """Ladders run too far for the network to see, so they are read out for it."""
    after: Board = cython.declare(Board)
    found = 1 << VACANT
    if self_atari_size(board, move, board.side ^ 1):
        found |= 1 << THEIR_SELF_ATARI
    if self_atari_size(board, move, board.side):
        return found | 1 << SELF_ATARI
    for direction in range(4):
        stone = beside(move, direction)
        if board.colour[stone] == board.side ^ 1 and not in_atari(board, stone):
            if board.touches[board.head[stone]] <= 6 and is_caught_after(board, move, stone, 0):
                found |= 1 << LADDERS
        elif board.colour[stone] == board.side and in_atari(board, stone):
            after = cython.cast(cython.pointer(Board), board)[0]
            play(cython.address(after), move)
            if is_laddered(cython.address(after), move, 0):
                found |= 1 << FLEES_IN_VAIN
    return found


class Policy:
    if not cython.compiled:
        vectors: list[list[float]]  # By point. Those of the frame round the board stay 0.
        signals: list[list[float]]  # The same, with what is negative cut off (ReLU).

    def __init__(self, rules: GoRules, weights: bytes) -> None:
        self.go = rules
        self.memory = weights  # Keeps alive the bytes that `weights` points into.
        self.weights: Weights = cython.cast(
            cython.pointer(Weights), cython.cast(cython.p_char, weights)
        )

    def features(self, point: int) -> int:
        """One bit for each."""
        board = self.go.board
        if board.colour[point] == EDGE:
            return 0
        if board.colour[point] == EMPTY:
            return move_features(board, point)
        return stone_features(board, point)

    def look(self) -> None:
        """Run the network on the position that the rules are in."""
        for point in range(self.go.first, self.go.end):
            self.embed(point)
        for layer in range(LAYERS):
            for point in range(self.go.first, self.go.end):
                for channel in range(CHANNELS):
                    self.signals[point][channel] = max(0, self.vectors[point][channel])
            for point in range(self.go.first, self.go.end):
                if self.go.board.colour[point] != EDGE:
                    self.convolve(layer, point)

    def embed(self, point: int) -> None:
        vector = self.vectors[point]
        found = self.features(point)
        for channel in range(CHANNELS):
            vector[channel] = 0
        for feature in range(FEATURES):
            if not found & (1 << feature):
                continue
            for channel in range(CHANNELS):
                vector[channel] += self.weights.embeddings[feature][channel]

    def convolve(self, layer: int, point: int) -> None:
        sums = cython.declare(cython.float[CHANNELS])
        for channel in range(CHANNELS):
            sums[channel] = self.vectors[point][channel] + self.weights.biases[layer][channel]
        for row in range(3):
            signals = self.signals[point + (row - 1) * ROW - 1]  # Three points, side by side.
            for index in range(3 * CHANNELS):
                kernel = self.weights.kernels[layer][row][index]
                for channel in range(CHANNELS):
                    sums[channel] += signals[index] * kernel[channel]
        for channel in range(CHANNELS):
            self.vectors[point][channel] = sums[channel]

    def logit(self, point: int) -> float:
        """After `look`: the logarithm of the move's odds against the other moves."""
        total = 0.0
        for channel in range(CHANNELS):
            total += max(0, self.vectors[point][channel]) * self.weights.head[channel]
        return total

    # For interpreted code.

    def all_features(self) -> list[int]:
        return [self.features(point) for point in range(POINTS)]
