"""KataGo's network g170e-b10c128, by David Wu and its contributors, run with PyTorch.

It labels positions several times faster here than in KataGo's own build for processors. It is
described in Wu's "Accelerating Self-Play Learning in Go". Inside, tensors are indexed by position,
row, column and channel.
"""

from typing import Any, NamedTuple

import torch
from torch.nn import functional

from plyglass.games.go.network.features import bits, parity_bonus
from training.go.katago import LARGER, network_path
from training.go.katago_file import Layers
from training.go.precision import FAST

BLOCKS = 10
POINTS_A_UNIT = 20  # Of the komi that goes in, and the scores that come out.

Tensor = Any


class Answers(NamedTuple):
    """For the side to move, in each position."""

    policy: Tensor  # A logit for each point, row by row, and then for a pass.
    owners: Tensor  # From 1 for the mover's point to -1 for the enemy's.
    win: Tensor  # A logit.
    lead: Tensor
    spread: Tensor  # The standard deviation of the final score.


def _activated(signals: Tensor, normalisation: tuple[Tensor, Tensor]) -> Tensor:
    factor, offset = normalisation
    return torch.addcmul(offset, signals, factor).relu_()


def _pooled(signals: Tensor, for_value: bool = False) -> Tensor:
    mean = signals.mean((1, 2))
    width = (signals.shape[1] - 14) / 10
    last = mean * (width**2 - 0.1) if for_value else signals.amax((1, 2))
    return torch.cat([mean, mean * width, last], 1)[:, None, None]


def _inputs(features: Tensor, komi: Tensor) -> tuple[Tensor, Tensor]:
    """KataGo's planes and its figures for the whole board, from our features.

    It is told of no pass, or it would count dead stones as alive when a second pass ends the game.
    """
    bit = bits()

    def has(first: int, count: int = 1) -> Tensor:
        return features >> first & (1 << count) - 1 > 0

    count, size, _ = features.shape
    by_area = ~has(bit["by_territory"])
    own, enemy = has(bit["own"], 4), has(bit["enemy"], 4)
    planes = torch.zeros(22, count, size, size)
    planes[0], planes[1], planes[2] = 1, own, enemy
    for liberties in range(3):
        planes[3 + liberties] = has(bit["own"] + liberties) | has(bit["enemy"] + liberties)
    planes[6], planes[9] = has(bit["ko"]), has(bit["last"])
    planes[14:17], planes[17] = has(bit["laddered"]), has(bit["ladders"])
    planes[18] = by_area & (own | has(bit["own_area"]))
    planes[19] = by_area & (enemy | has(bit["enemy_area"]))

    by_area = by_area[:, 0, 0].float()
    figures = torch.zeros(19, count)
    figures[5] = komi / POINTS_A_UNIT
    figures[6], figures[7] = by_area, by_area / 2  # Positional superko.
    figures[9] = figures[10] = 1 - by_area  # Territory, and none in a seki.
    figures[18] = by_area * torch.tensor([parity_bonus(each, size) for each in komi.tolist()])
    return planes.permute(1, 2, 3, 0).contiguous(), figures.T[:, None, None]


class _Convolution:
    def __init__(self, kernel: Tensor) -> None:
        self.kernel = kernel.permute(3, 2, 0, 1).to(FAST, memory_format=torch.channels_last)

    def __call__(self, signals: Tensor) -> Tensor:
        sums = functional.conv2d(signals.to(FAST).permute(0, 3, 1, 2), self.kernel, padding="same")
        return sums.permute(0, 2, 3, 1).float()


class _Block:
    def __init__(self, file: Layers) -> None:
        self.pools = "gpool_block" in file.words()
        self.before = file.normalisation()
        first = file.kernel()
        if self.pools:
            first = torch.cat([first, file.kernel()], 3)
            self.before_pooling, self.pooling = file.normalisation(), file.matrix()
        self.first = _Convolution(first)
        self.between = file.normalisation()
        self.second = _Convolution(file.kernel())

    def __call__(self, trunk: Tensor) -> Tensor:
        middle = self.first(_activated(trunk, self.before))
        if self.pools:
            local, shared = middle.split(self.pooling.shape[1], 3)
            middle = local + _pooled(_activated(shared, self.before_pooling)) @ self.pooling
        return self.second(_activated(middle, self.between)).add_(trunk)


class Teacher:
    def __init__(self) -> None:
        file = Layers(network_path(LARGER))
        self.from_planes, self.from_figures = _Convolution(file.kernel()), file.matrix()
        self.blocks = [_Block(file) for _ in range(BLOCKS)]
        self.after_trunk = file.normalisation()
        self.to_policy, self.to_shared = file.kernel()[0, 0], file.kernel()[0, 0]
        self.before_pooling, self.pooling = file.normalisation(), file.matrix()
        self.before_policy, self.to_moves = file.normalisation(), file.kernel()[0, 0]
        self.to_pass = file.matrix()
        self.to_value, self.before_value = file.kernel()[0, 0], file.normalisation()
        self.to_hidden, self.hidden_biases = file.matrix(), file.biases()
        self.to_results, self.result_biases = file.matrix(), file.biases()
        self.to_scores, self.score_biases = file.matrix(), file.biases()
        self.to_owners = file.kernel()[0, 0]

    def __call__(self, features: Tensor, komi: Tensor) -> Answers:
        """`features` are by position, row and column, and `komi` is the mover's."""
        planes, figures = _inputs(features, komi)
        trunk = self.from_planes(planes) + figures @ self.from_figures
        for block in self.blocks:
            trunk = block(trunk)
        trunk = _activated(trunk, self.after_trunk)

        shared = _pooled(_activated(trunk @ self.to_shared, self.before_pooling))
        policy = _activated(trunk @ self.to_policy + shared @ self.pooling, self.before_policy)
        moves = (policy @ self.to_moves).flatten(1)
        value = _activated(trunk @ self.to_value, self.before_value)
        pooled = _pooled(value, for_value=True).flatten(1)
        hidden = (pooled @ self.to_hidden + self.hidden_biases).relu()
        win, loss, _ = (hidden @ self.to_results + self.result_biases).T
        _, spread, lead, _ = (hidden @ self.to_scores + self.score_biases).T
        return Answers(
            policy=torch.cat([moves, shared.flatten(1) @ self.to_pass], 1),
            owners=(value @ self.to_owners)[..., 0].tanh(),
            win=win - loss,
            lead=lead * POINTS_A_UNIT,
            spread=functional.softplus(spread) * POINTS_A_UNIT,
        )
