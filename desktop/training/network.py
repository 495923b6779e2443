"""Trains a game's network, in rounds, and writes it to resources/weights/.

Each round labels more positions, with the last round's network where our own search is the teacher.
It then goes on training on the newest batches. The network learns what must be added to the score
of `strong` to give the label. The state is saved after every epoch, so a stopped run resumes.
"""

import io
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

import numpy as np
import torch

from plyglass.files import write_whole
from plyglass.games.registry import GAMES
from training.examples import Array, Examples, examples, joined, plane_count
from training.folders import LABELS, network_file
from training.model import SHAPE, Model, Tensor
from training.recipes import RECIPES, Round

STEP_SIZE = 2048  # Positions for each step of the optimiser.
WEIGHT_DECAY = 0.02
WARM_UP = 0.02  # The share of a round in which the learning rate rises. After it, it falls to 0.


def tune(name: str) -> None:
    torch.manual_seed(0)
    torch.set_flush_denormal(True)  # Arithmetic on the very smallest floats is slow.
    model = Model(plane_count(name), RECIPES[name].width)
    for number, plan in enumerate(RECIPES[name].rounds):
        train(name, model, plan, f"{name}-round-{number}.pt")


def train(name: str, model: Model, plan: Round, checkpoint: str) -> None:
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=WEIGHT_DECAY, fused=True)
    path = LABELS / checkpoint
    done = 0
    if path.exists():
        done, weights, state = torch.load(path)
        model.load_state_dict(weights)
        optimiser.load_state_dict(state)
    if done == plan.epochs:
        return
    held_out, fitted = _gather(name, plan.batches)
    symmetries = _symmetries(name)
    steps = len(fitted.labels) // STEP_SIZE
    for epoch in range(done, plan.epochs):
        dice = np.random.default_rng(epoch)
        for step, rows in enumerate(_steps(fitted, dice)):
            progress = (epoch + (step + 1) / steps) / plan.epochs
            optimiser.param_groups[0]["lr"] = plan.rate * min(progress / WARM_UP, 1 - progress)
            optimiser.zero_grad()
            _error(model, fitted, rows, dice.choice(symmetries)).backward()
            optimiser.step()
            model.clip()
        _report(name, model, held_out, f"epoch {epoch + 1} on {len(fitted.labels):,} positions")
        if epoch + 1 == plan.epochs:
            write_whole(network_file(name), model.file(GAMES[name].odds_scale))
        file = io.BytesIO()
        torch.save((epoch + 1, model.state_dict(), optimiser.state_dict()), file)
        write_whole(path, file.getvalue())


def _gather(name: str, numbers: range) -> tuple[Examples, Examples]:
    """The last batch, which is held out, and all the others."""
    # New processes, because each keeps the network that it read first.
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        *batches, last = pool.map(partial(examples, name), numbers)
    return last, joined(batches, 64 * plane_count(name))


def _symmetries(name: str) -> Array:
    """For each way to turn the board that changes nothing: where each cell, and padding, goes."""
    squares = np.arange(64)
    transposed = squares.reshape(8, 8).T.flatten()
    turned = [base ^ turn for turn in RECIPES[name].turns for base in (squares, transposed)]
    planes = 64 * np.arange(plane_count(name) + 2)[:, None]
    return np.array([(planes + each).flatten() for each in turned or [squares]], "i2")


def _steps(data: Examples, dice: np.random.Generator) -> Iterator[Array]:
    order = dice.permutation(len(data.labels))
    for start in range(0, len(order) - STEP_SIZE + 1, STEP_SIZE):
        yield order[start : start + STEP_SIZE]


def _error(model: Model, data: Examples, rows: Array, symmetry: Array) -> Tensor:
    """The mean square error of the winning chance."""
    rows = rows[np.argsort(data.stages[rows], kind="stable")]
    cells, views, stages, terms, labels = (array.take(rows, axis=0) for array in data)
    seen = symmetry.take(cells)[:, None, :] ^ views[:, :, None]
    sizes = np.bincount(stages, minlength=SHAPE["stages"]).tolist()
    log_odds = torch.from_numpy(terms) + model(torch.from_numpy(seen), sizes)
    return (log_odds.sigmoid() - torch.from_numpy(labels)).square().mean()


def _report(name: str, model: Model, data: Examples, stage: str) -> None:
    with torch.no_grad():
        error = _error(model, data, np.arange(len(data.labels)), _symmetries(name)[0]).sqrt()
    alone = np.sqrt(np.mean((1 / (1 + np.exp(-data.terms)) - data.labels) ** 2))
    print(
        f"{name}, {stage}: held-out positions are off by {100 * error:.2f} points of chance, "
        f"and by {100 * alone:.2f} with the terms alone",
        flush=True,
    )
