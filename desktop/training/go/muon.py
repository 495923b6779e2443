"""The optimiser Muon: momentum, with each step made orthogonal. It was devised by Keller Jordan.

PyTorch's own takes no convolutions.
"""

from collections.abc import Iterable
from typing import Any

import torch

from training.go.precision import FAST

MOMENTUM = 0.95
NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)  # A polynomial that moves singular values towards 1.

Tensor = Any


def _orthogonal(matrices: Tensor) -> Tensor:
    linear, cubic, quintic = NEWTON_SCHULZ
    matrices = (matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)).to(FAST)
    for _ in range(5):
        gram = matrices @ matrices.mT
        polynomial = gram.baddbmm(gram, gram, beta=cubic, alpha=quintic)
        matrices = matrices.baddbmm(polynomial, matrices, beta=linear)
    return matrices


class Muon(torch.optim.Optimizer):  # type: ignore[misc]
    """The weights must all have one shape, so that their steps can be worked out together."""

    def __init__(self, weights: Iterable[Tensor], weight_decay: float) -> None:
        super().__init__(weights, {"lr": 0.0, "weight_decay": weight_decay})

    def step(self) -> None:
        (group,) = self.param_groups
        steps = []
        for weights in group["params"]:
            momentum = self.state[weights].setdefault("momentum", torch.zeros_like(weights.grad))
            momentum.lerp_(weights.grad, 1 - MOMENTUM)
            steps.append(weights.grad.lerp(momentum, MOMENTUM).flatten(1))
        for weights, change in zip(group["params"], _orthogonal(torch.stack(steps)), strict=True):
            weights.data.mul_(1 - group["lr"] * group["weight_decay"])
            weights.data.sub_(change.view(weights.shape), alpha=group["lr"])
