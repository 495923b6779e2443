"""The network of games/go/network/layers.py in floating point, which PyTorch can train."""

from typing import Any, NamedTuple

import torch
from torch import nn
from torch.nn import functional

from plyglass.engine.network.file import file_bytes
from plyglass.games.go.network.parameters import constants
from training.go.precision import FAST

SHAPE = constants()
CHANNELS = SHAPE["channels"]

Tensor = Any


class Outputs(NamedTuple):
    """For the side to move, in each position."""

    policy: Tensor  # A logit for each point, row by row, and then for a pass.
    owners: Tensor  # Their tanh runs from 1 for the mover's point to -1 for the enemy's.
    lead: Tensor  # Before komi.
    certainty: Tensor  # The log odds of a win that each point of lead is worth.


def _pooled(signals: Tensor) -> Tensor:
    mean = functional.adaptive_avg_pool2d(signals, 1)
    return torch.cat([mean, functional.adaptive_max_pool2d(signals, 1)], 1).flatten(1)


class Block(nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Conv2d(CHANNELS, CHANNELS, 3, padding=1)
        self.pooling = nn.Linear(2 * CHANNELS, CHANNELS, bias=False)
        self.second = nn.Conv2d(CHANNELS, CHANNELS, 3, padding=1)
        nn.init.kaiming_normal_(self.first.weight)
        # The block starts by changing nothing, so the network needs no normalisation.
        nn.init.zeros_(self.pooling.weight)
        nn.init.zeros_(self.second.weight)

    def forward(self, trunk: Tensor) -> Tensor:
        signals = trunk.relu()
        middle = self.first(signals) + self.pooling(_pooled(signals))[:, :, None, None]
        return self.second(middle.relu_()).add_(trunk)


class Model(nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.embeddings = nn.Parameter(0.4 * torch.randn(SHAPE["features"], CHANNELS))
        self.blocks = nn.Sequential(*(Block() for _ in range(SHAPE["blocks"])))
        self.point_head = nn.Linear(CHANNELS, 2, bias=False)
        self.hidden = nn.Linear(2 * CHANNELS, CHANNELS)
        self.board_head = nn.Linear(CHANNELS, 3, bias=False)
        nn.init.zeros_(self.point_head.weight)
        nn.init.zeros_(self.board_head.weight)
        self.to(memory_format=torch.channels_last)

    def forward(self, features: Tensor) -> Outputs:
        """`features` are by position, row and column."""
        size = features.shape[1]
        inputs = (features[..., None] >> torch.arange(SHAPE["features"]) & 1).float()
        with torch.autocast("cpu", enabled=torch.bfloat16 == FAST):
            trunk = self.blocks((inputs @ self.embeddings).permute(0, 3, 1, 2))
        signals = trunk.relu().float()
        points = signals.permute(0, 2, 3, 1)
        moves, owners = self.point_head(points).unbind(3)
        passing, correction, certainty = self.board_head(self.hidden(_pooled(signals)).relu()).T
        return Outputs(
            policy=torch.cat([moves.flatten(1), passing[:, None]], 1),
            owners=owners,
            lead=owners.tanh().sum((1, 2)) + correction * size,
            certainty=certainty.exp() / size,
        )

    def file(self) -> bytes:
        """Rounded to integers, in the order of `Weights` in shape.pxd."""
        signal, weight = SHAPE["signal_one"], 2 ** SHAPE["weight_bits"]
        arrays = [(self.embeddings, signal)]
        for block in self.blocks:
            arrays += [(block.first.weight.permute(0, 2, 3, 1), weight), (block.first.bias, signal)]
            arrays += [(block.pooling.weight, weight)]
            arrays += [(block.second.weight.permute(0, 2, 3, 1), weight)]
            arrays += [(block.second.bias, signal)]
        arrays += [(functional.pad(self.point_head.weight, (0, 0, 0, 2)), weight)]
        arrays += [(self.hidden.weight, weight), (self.hidden.bias, signal)]
        arrays += [(functional.pad(self.board_head.weight, (0, 0, 0, 1)), weight)]
        rounded = torch.cat([(array.detach() * one).round().flatten() for array, one in arrays])
        assert rounded.abs().max() < 2**15, "A weight does not fit in 16 bits."
        return file_bytes(SHAPE["features"], CHANNELS, rounded.numpy().astype("<i2").tobytes())
