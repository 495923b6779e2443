"""Labelled positions as the arrays that a network learns from."""

import hashlib
import io
from typing import Any, NamedTuple

import numpy as np

from plyglass.engine.evaluation import to_points
from plyglass.engine.network.parameters import constants
from plyglass.files import write_whole
from plyglass.games.registry import GAMES
from training import labelling
from training.folders import LABELS, WEIGHTS

Array = Any

# The struct `Inputs` of engine/network/shape.pxd.
INPUTS = np.dtype(
    [("planes", "u8", constants()["planes"]), ("turns", "i4", 2), ("stage", "i4"), ("side", "i4")]
)


class Examples(NamedTuple):
    """A row for each position. Scores and labels are from the side of the player to move."""

    cells: Array  # 64 × plane + square for each cell that is set, and then padding.
    views: Array  # XOR with these gives a cell as the mover sees it, and as the other side does.
    stages: Array
    terms: Array  # The score of `strong`, as log odds.
    labels: Array


def plane_count(name: str) -> int:
    game = GAMES[name]
    assert game.evaluations.features
    return game.evaluations.features(game.rules(game.start())).planes


def examples(name: str, number: int) -> Examples:
    """Of that batch. They are kept until the weights of `strong` change."""
    weights = hashlib.sha256((WEIGHTS / f"{name}.toml").read_bytes()).hexdigest()[:8]
    path = LABELS / f"{name}-{number}-{weights}.npz"
    if not path.exists():
        file = io.BytesIO()
        np.savez(file, **_make(name, number)._asdict())
        write_whole(path, file.getvalue())
    return Examples(**np.load(path))


def joined(batches: list[Examples], padding: int) -> Examples:
    longest = max(batch.cells.shape[1] for batch in batches)
    padded = [
        batch._replace(
            cells=np.pad(
                batch.cells, [(0, 0), (0, longest - batch.cells.shape[1])], constant_values=padding
            )
        )
        for batch in batches
    ]
    return Examples(*map(np.concatenate, zip(*padded, strict=True)))


def _make(name: str, number: int) -> Examples:
    game = GAMES[name]
    assert game.evaluations.features
    packed = []
    scores = []
    chances = []
    for state, chance in labelling.batch(name, number):
        rules = game.rules(state)
        if inputs := game.evaluations.features(rules).packed():
            packed.append(inputs)
            scores.append(to_points(game.evaluations.build("strong", rules).value()))
            chances.append(chance)
    rows = np.frombuffer(b"".join(packed), INPUTS)
    is_second = rows["side"] == 1
    # The second player's plane is the odd one of each pair, so 64 swaps the two.
    views = rows["turns"] + np.array([0, 64])
    log_odds = np.array(scores) / game.odds_scale
    return Examples(
        _cells(rows["planes"][:, : plane_count(name)]),
        np.where(is_second[:, None], views[:, ::-1], views).astype("i2"),
        rows["stage"].astype("u1"),
        np.where(is_second, -log_odds, log_odds).astype("f4"),
        np.where(is_second, 1 - np.array(chances), chances).astype("f4"),
    )


def _cells(planes: Array) -> Array:
    bits = np.unpackbits(np.ascontiguousarray(planes).view("u1"), axis=1, bitorder="little")
    counts = np.bitwise_count(planes).sum(axis=1)
    cells = np.full((len(bits), counts.max()), bits.shape[1], "i2")
    cells[np.arange(counts.max()) < counts[:, None]] = (
        np.flatnonzero(bits.view(bool)) % bits.shape[1]
    )
    return cells
