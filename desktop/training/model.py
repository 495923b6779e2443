"""The network of engine/network/layers.py in floating point, which PyTorch can train."""

from typing import Any

import numpy as np
import torch
from torch.nn.functional import embedding_bag

from plyglass.engine.network.file import file_bytes
from plyglass.engine.network.parameters import constants

SHAPE = constants()
# The sums of 16 and 32 bits that the integer network makes cannot overflow within these limits.
FIRST_LIMIT = 1.2
SECOND_LIMIT = 4.0

Tensor = Any


class SumOfRows(torch.autograd.Function):  # type: ignore[misc]
    """PyTorch's own gradient of `embedding_bag` is several times slower than this one."""

    @staticmethod
    def forward(context: Any, rows: Tensor, cells: Tensor) -> Tensor:
        """A cell that is not less than the number of rows is padding."""
        is_real = cells.numpy() < len(rows)
        counts = is_real.sum(axis=1)
        chosen = cells.numpy()[is_real]
        context.chosen = chosen
        context.counts = counts
        context.row_count = len(rows)
        return _sums(rows, chosen, counts)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        """A row's gradient is the sum of those of the positions that have its cell."""
        positions = np.repeat(np.arange(len(gradient), dtype="i4"), context.counts)
        by_cell = positions[np.argsort(context.chosen, kind="stable")]
        counts = np.bincount(context.chosen, minlength=context.row_count)
        return _sums(gradient.contiguous(), by_cell, counts), None


def _sums(rows: Tensor, chosen: Any, counts: Any) -> Tensor:
    starts = torch.from_numpy((np.cumsum(counts) - counts).astype("i4"))
    return embedding_bag(torch.from_numpy(chosen).int(), rows.detach(), starts, mode="sum")


class Model(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, planes: int, width: int) -> None:
        super().__init__()
        stages, hidden = SHAPE["stages"], SHAPE["hidden"]
        self.planes = planes
        self.first = torch.nn.Parameter(0.05 * torch.randn(64 * planes, width))
        self.first_biases = torch.nn.Parameter(torch.full((width,), 0.3))
        # The stages start alike, so that they agree on what the first layer should see.
        self.second = torch.nn.Parameter((0.05 * torch.randn(hidden, width)).repeat(stages, 1, 1))
        self.second_biases = torch.nn.Parameter(torch.zeros(stages, hidden))
        self.third = torch.nn.Parameter((0.2 * torch.randn(hidden)).repeat(stages, 1))

    def forward(self, cells: Tensor, stage_sizes: list[int]) -> Tensor:
        """Log odds for the mover. The positions are in order of stage, and each has two views."""
        sums = SumOfRows.apply(self.first, cells.flatten(0, 1)).add_(self.first_biases)
        left, right = torch.nn.functional.hardtanh(sums, 0, 1).chunk(2, dim=1)
        products = (left * right).view(len(cells), -1)
        outputs = []
        for stage, part in enumerate(products.split(stage_sizes)):
            levels = torch.addmm(self.second_biases[stage], part, self.second[stage].T)
            neurons = torch.cat([levels[:, :1], levels[:, 1:].relu()], dim=1)
            outputs.append(neurons @ self.third[stage])
        return torch.cat(outputs)

    @torch.no_grad()  # type: ignore[untyped-decorator]
    def clip(self) -> None:
        self.first.clamp_(-FIRST_LIMIT, FIRST_LIMIT)
        self.second.clamp_(-SECOND_LIMIT, SECOND_LIMIT)

    def file(self, odds_scale: float) -> bytes:
        """Rounded to integers, with an output in the game's own points."""
        product_one = SHAPE["first_one"] ** 2 / 2 ** SHAPE["product_shift"]
        arrays = (
            (self.first, SHAPE["first_one"], "<i2"),
            (self.first_biases, SHAPE["first_one"], "<i2"),
            (self.second, SHAPE["second_one"] / product_one, "<i2"),
            (self.second_biases, SHAPE["second_one"], "<i4"),
            (self.third, SHAPE["third_one"] * odds_scale, "<i4"),
        )
        content = b"".join(
            (weights.detach() * scale).round().numpy().astype(kind).tobytes()
            for weights, scale, kind in arrays
        )
        return file_bytes(self.planes, len(self.first_biases), content)
