"""Makes resources/weights/go.policy: teaches games/go/policy.py to imitate KataGo's small network.

The loss is the cross-entropy between their probabilities, and Adam follows its gradient.
Each batch is turned or mirrored at random. One game in 25 is held out, and reported on.
"""

from collections import defaultdict
from itertools import product
from typing import Any

import numpy as np
from scipy import special

import go_labelling
import plyglass
from contents import ROOT
from plyglass.games.go.policy import SHAPE, Policy
from plyglass.games.go.rules import GoRules

FEATURES, LAYERS, CHANNELS = SHAPE
SHAPES = (FEATURES, CHANNELS), (LAYERS, 3, 3 * CHANNELS, CHANNELS), (LAYERS, CHANNELS), (CHANNELS,)
VACANT = 10  # As in features.pxd.
STEPS, POINTS_A_BATCH, RATE = 30_000, 2900, 0.004


def examples() -> tuple[dict[int, Any], dict[int, Any]]:
    """To fit, and held out. By size: an array of features and one of probabilities."""
    parts: tuple[Any, Any] = defaultdict(list), defaultdict(list)
    for number, game in enumerate(go_labelling.games()):
        size = int(game["size"])
        position = plyglass.position("go", size=size)
        points = sorted(position.game.notation.cell_names(position.state))
        for move, policy in zip(game["moves"], game["policies"], strict=True):
            features = np.array(Policy(GoRules(position.state), b"").all_features(), "i2")[points]
            parts[number % 25 == 0][size].append((features, policy))
            position = position.after(int(move))
    fitted, held_out = (
        {
            size: [np.reshape(column, (-1, size, size)) for column in zip(*rows, strict=True)]
            for size, rows in part.items()
        }
        for part in parts
    )
    return fitted, held_out


def framed(boards: Any) -> Any:
    """All the boards as one row of points, with a frame that parts each from the next."""
    return np.pad(boards, ((0, 0), (1, 0), (1, 0))).ravel()


def triples(vectors: Any, width: int) -> list[Any]:
    """For the rows above, at and below each point: the vectors of three points, side by side."""
    padded = np.pad(vectors, ((width + 1, width + 1), (0, 0)))
    wide = np.hstack([padded[:-2], padded[1:-1], padded[2:]])
    return [wide[row * width : row * width + len(vectors)] for row in range(3)]


def learn_from(weights: list[Any], features: Any, labels: Any) -> tuple[Any, list[Any]]:
    """The network's probabilities, and the gradient of its loss by backpropagation."""
    embeddings, kernels, biases, head = weights
    width, flat = features.shape[1] + 1, framed(features)
    inputs = (flat[:, None] >> np.arange(FEATURES) & 1).astype("f4")
    on_board = np.repeat((flat > 0).astype("f4")[:, None], CHANNELS, 1)
    vectors, kept = inputs @ embeddings, []
    for kernel, bias in zip(kernels, biases, strict=True):
        rows = triples(np.maximum(vectors, 0), width)
        kept.append((vectors > 0, rows))
        vectors = on_board * sum(map(np.matmul, rows, kernel), vectors + bias)
    signals = np.maximum(vectors, 0)
    logits = np.where(inputs[:, VACANT], signals @ head, -np.inf).reshape(len(features), -1)
    found = special.softmax(logits, axis=1)

    error = (found.ravel() - framed(labels)) / len(features)
    slopes = [np.zeros_like(each) for each in weights]
    slopes[3], slope = error @ signals, np.outer(error, head) * (vectors > 0)
    for layer, (is_on, rows) in reversed(list(enumerate(kept))):
        slopes[1][layer], slopes[2][layer] = [row.T @ slope for row in rows], slope.sum(0)
        turned = kernels[layer].reshape(3, 3, CHANNELS, CHANNELS)[::-1, ::-1].swapaxes(2, 3)
        back = sum(map(np.matmul, triples(slope, width), turned.reshape(3, -1, CHANNELS)))
        slope = slope + back * is_on
    slopes[0] = inputs.T @ slope
    return found.reshape(-1, width, width)[:, 1:, 1:], slopes


def fit(data: dict[int, Any], steps: int) -> list[Any]:
    dice = np.random.default_rng(0)
    spreads = zip((0.5, 0.02, 0, 0.1), SHAPES, strict=True)
    weights = [dice.normal(0, spread, shape).astype("f4") for spread, shape in spreads]
    means, squares = ([np.zeros_like(each) for each in weights] for _ in range(2))
    shares = np.array([len(labels) * size for size, (_, labels) in data.items()])
    for step in range(1, steps + 1):
        size = dice.choice(list(data), p=shares / shares.sum())
        chosen = dice.integers(len(data[size][0]), size=POINTS_A_BATCH // size**2)
        turns, order = dice.integers(4), dice.choice((1, -1))
        batch = (np.rot90(each[chosen], turns, (1, 2))[:, ::order] for each in data[size])
        rate = RATE * min(step / 500, 1 - step / steps)
        for index, slope in enumerate(learn_from(weights, *batch)[1]):
            means[index] += 0.1 * (slope - means[index])
            squares[index] += 0.01 * (slope**2 - squares[index])
            weights[index] -= rate * means[index] / (np.sqrt(squares[index]) + 1e-6)
    return weights


def tune(steps: int = STEPS) -> None:
    fitted, held_out = examples()
    weights = fit(fitted, steps)
    for size, (part, data) in product(fitted, (("fitted", fitted), ("held out", held_out))):
        features, labels = (each[:: len(each) // 2000 + 1] for each in data[size])
        found = learn_from(weights, features, labels)[0].reshape(len(labels), -1)
        agreed = np.mean(found.argmax(1) == labels.reshape(len(labels), -1).argmax(1))
        print(f"go {size}, {part}: {len(data[size][0]):,} positions, same best move {agreed:.1%}")
    flat = np.concatenate([each.ravel() for each in weights]).astype("<f4")
    (ROOT / "resources" / "weights" / "go.policy").write_bytes(flat.tobytes())
