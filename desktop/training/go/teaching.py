"""Teaches the network to give the teacher's answers (distillation), and writes go.network.

Each step takes positions of one size, all turned and mirrored in one random way. The first batches
of labels are held out. The state is saved after every stage, so a stopped run resumes.
"""

import io
from collections import defaultdict
from collections.abc import Iterable
from random import Random
from typing import Any

import torch
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, huber_loss

from plyglass.files import write_whole
from plyglass.games.go.network.features import bits, parity_bonus
from training.folders import LABELS, network_file
from training.go import labelling
from training.go.model import Model
from training.go.muon import Muon

BATCHES = 63
HELD_OUT = 2  # One batch on 9×9, and one on 19×19.
STAGES = 32
STEPS_A_STAGE = 2000
POINTS_A_STEP = 2400
WARM_UP = 0.01  # The share of the run in which the rates rise. After it, they fall to 0.
MUON_RATE, ADAM_RATE = 0.006, 0.0012
WEIGHT_DECAY = 0.02
LOSS_WEIGHTS = {"policy": 1.0, "owners": 16.0, "lead": 0.12, "win": 0.5}
# The teacher's log odds change by about this much when the komi changes by its `spread`.
LOG_ODDS_A_SPREAD = 4.0

Tensor = Any
Labels = dict[str, Tensor]


def _by_size(batches: Iterable[Labels]) -> dict[int, Labels]:
    groups: dict[int, list[Labels]] = defaultdict(list)
    for batch in batches:
        groups[batch["features"].shape[1]].append(batch)
    return {
        size: {name: torch.cat([batch[name] for batch in group]) for name in group[0]}
        for size, group in groups.items()
    }


def _sample(data: dict[int, Labels], dice: Random) -> Labels:
    (size,) = dice.choices(list(data), [labels["features"].numel() for labels in data.values()])
    rows = torch.randint(len(data[size]["komi"]), (POINTS_A_STEP // size**2,))
    sample = {name: values[rows] for name, values in data[size].items()}
    turns, mirrored = dice.randrange(4), dice.choice(([], [1]))
    points = torch.arange(size**2).view(size, size).rot90(turns).flip(mirrored).flatten()
    for name in ("features", "owners"):
        sample[name] = sample[name].flatten(1, 2)[:, points].unflatten(1, (size, size))
    sample["policy"] = sample["policy"][:, [*points.tolist(), size**2]]
    return sample


def _losses(model: Model, labels: Labels) -> dict[str, Tensor]:
    features = labels["features"]
    size = features.shape[1]
    wanted = {name: values.float() for name, values in labels.items()}
    found = model(features)

    is_open = (features >> bits()["vacant"] & ~features >> bits()["ko"] & 1).flatten(1)
    barred = torch.nn.functional.pad(1e4 * (is_open - 1), (0, 1))
    moves = (wanted["policy"] + barred).softmax(1)

    by_area = 1 - (features[:, 0, 0] >> bits()["by_territory"] & 1)
    bonus = by_area * torch.tensor([parity_bonus(komi, size) for komi in wanted["komi"].tolist()])
    lead = found.lead + wanted["komi"]
    # The labelled games are all close, so the chance is learnt at other komis too.
    shifts = torch.randn(8, len(lead)) * size / 2
    chances = (wanted["win"] + shifts * LOG_ODDS_A_SPREAD / wanted["spread"]).sigmoid()
    log_odds = found.certainty * (lead + bonus + shifts)
    return {
        "policy": cross_entropy(found.policy + barred, moves),
        "owners": binary_cross_entropy_with_logits(2 * found.owners, (1 + wanted["owners"]) / 2),
        "lead": huber_loss(3 * lead / size, 3 * wanted["lead"] / size),
        "win": binary_cross_entropy_with_logits(log_odds, chances),
        "same move": ((found.policy + barred).argmax(1) == moves.argmax(1)).float().mean(),
        "points off": (lead - wanted["lead"]).abs().median(),
    }


def _report(model: Model, held_out: dict[int, Labels], stage: int) -> None:
    for size, labels in held_out.items():
        with torch.no_grad():
            losses = _losses(model, {name: values[::5] for name, values in labels.items()})
        figures = ", ".join(f"{name} {value:.3f}" for name, value in losses.items())
        print(f"go, stage {stage}, held out on {size}×{size}: {figures}", flush=True)


def tune() -> None:
    torch.manual_seed(0)
    torch.set_flush_denormal(True)  # Arithmetic on the very smallest floats is slow.
    batches = list(labelling.batches(BATCHES))
    held_out, fitted = _by_size(batches[:HELD_OUT]), _by_size(batches[HELD_OUT:])
    model = Model()
    kernels = {weights for weights in model.blocks.parameters() if weights.dim() == 4}
    muon = Muon([each for each in model.parameters() if each in kernels], WEIGHT_DECAY)
    others = [each for each in model.parameters() if each not in kernels]
    adam = torch.optim.AdamW(others, betas=(0.9, 0.99), weight_decay=WEIGHT_DECAY, fused=True)
    parts: list[Any] = [model, muon, adam]
    path = LABELS / "go-state.pt"
    done = 0
    if path.exists():
        done, *states = torch.load(path)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    for stage in range(done, STAGES):
        torch.manual_seed(stage)
        dice = Random(stage)
        for step in range(STEPS_A_STAGE):
            progress = (stage + (step + 1) / STEPS_A_STAGE) / STAGES
            for optimiser, rate in ((muon, MUON_RATE), (adam, ADAM_RATE)):
                optimiser.param_groups[0]["lr"] = rate * min(progress / WARM_UP, 1 - progress)
            model.zero_grad()
            losses = _losses(model, _sample(fitted, dice))
            torch.stack(
                [losses[name] * LOSS_WEIGHTS[name] for name in LOSS_WEIGHTS]
            ).sum().backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 5)
            muon.step()
            adam.step()
        _report(model, held_out, stage + 1)
        file = io.BytesIO()
        torch.save((stage + 1, *(part.state_dict() for part in parts)), file)
        write_whole(path, file.getvalue())
    write_whole(network_file("go"), model.file())
