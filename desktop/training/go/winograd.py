"""A 3×3 convolution by Winograd's method, F(5×5, 3×3), which more than halves the teacher's work.

The board is cut into tiles of 5×5 points. After a fixed change of basis, a tile needs 49 products
of matrices in place of 225. Tensors are indexed by row, column, position and channel.
"""

from functools import cache
from math import ceil
from typing import Any

import torch

TILE = 5
SPAN = TILE + 2
NODES = (0, 1, -1, 2, -2, 0.5)  # Where the polynomials are evaluated. The seventh is infinity.

Tensor = Any


def _vandermonde(terms: int) -> Tensor:
    rows = [[node**power for power in range(terms)] for node in NODES]
    return torch.tensor([*rows, [0] * (terms - 1) + [1]], dtype=torch.float64)


@cache
def _transforms(size: int) -> tuple[Tensor, Tensor]:
    """The matrices that take one axis of the board into the new basis, and back."""
    tiles = ceil(size / TILE)
    into = torch.zeros(SPAN, tiles, tiles * TILE + 2)
    back = torch.zeros(tiles * TILE, SPAN, tiles)
    for tile in range(tiles):
        start = tile * TILE
        into[:, tile, start : start + SPAN] = _vandermonde(SPAN).inverse().T
        back[start : start + TILE, :, tile] = _vandermonde(TILE).T
    return into[:, :, 1 : size + 1].flatten(0, 1), back[:size].flatten(1)


class Convolution:
    def __init__(self, kernel: Tensor) -> None:
        """The kernel is indexed by row, column, input channel and output channel."""
        basis = _vandermonde(3)
        transformed = torch.einsum("py,qx,yxio->pqio", basis, basis, kernel.double())
        self.kernel = transformed.flatten(0, 1).float().contiguous()

    def __call__(self, boards: Tensor) -> Tensor:
        size, _, count, channels = boards.shape
        into, back = _transforms(size)
        tiles = len(into) // SPAN
        spread = into @ (into @ boards.reshape(size, -1)).view(len(into), size, -1)
        by_node = spread.view(SPAN, tiles, SPAN, -1).transpose(1, 2)
        products = by_node.reshape(SPAN * SPAN, -1, channels) @ self.kernel
        by_tile = products.view(SPAN, SPAN, tiles, -1).transpose(1, 2)
        rows = back @ by_tile.reshape(len(into), len(into), -1)
        return (back @ rows.view(len(into), -1)).view(size, size, count, -1)
