"""Makes resources/weights/go.policy: teaches games/go/policy.py to imitate KataGo's small network.

The loss is the cross-entropy between their probabilities, and Adam follows its gradient.
Each batch is turned or mirrored at random. One game in 25 is held out, and reported on.
"""

from collections import defaultdict
from typing import Any, NamedTuple

import numpy as np
from scipy import special

import plyglass
from plyglass.games.go.policy import SHAPE, Policy
from plyglass.games.go.rules import GoRules
from training import go_labelling
from training.folders import WEIGHTS

FEATURES, LAYERS, CHANNELS = SHAPE
VACANT = 10  # As in features.pxd.
STEPS = 30_000
WARM_UP_STEPS = 500
POINTS_A_BATCH = 2900
LEARNING_RATE = 0.004
REPORTED_POSITIONS = 2000

Array = Any


class Network(NamedTuple):
    """The weights in the order in which go.policy stores them, or a gradient for them."""

    embeddings: Array
    kernels: Array
    biases: Array
    head: Array


class Boards(NamedTuple):
    """Positions of one size: for each point, its features as bits and KataGo's probability."""

    features: Array
    labels: Array


def examples() -> tuple[dict[int, Boards], dict[int, Boards]]:
    """Those to fit, and those held out, by the board's size."""
    fitted: dict[int, list[tuple[Array, Array]]] = defaultdict(list)
    held_out: dict[int, list[tuple[Array, Array]]] = defaultdict(list)
    for number, game in enumerate(go_labelling.games()):
        part = held_out if number % 25 == 0 else fitted
        size = int(game["size"])
        position = plyglass.position("go", size=size)
        points = sorted(position.game.notation.cell_names(position.state))
        for move, policy in zip(game["moves"], game["policies"], strict=True):
            features = np.array(Policy(GoRules(position.state), b"").all_features(), "i2")[points]
            part[size].append((features, policy))
            position = position.after(int(move))
    return _stacked(fitted), _stacked(held_out)


def _stacked(rows_by_size: dict[int, list[tuple[Array, Array]]]) -> dict[int, Boards]:
    boards = {}
    for size, rows in rows_by_size.items():
        features, labels = zip(*rows, strict=True)
        shape = (-1, size, size)
        boards[size] = Boards(np.reshape(features, shape), np.reshape(labels, shape))
    return boards


def framed(boards: Any) -> Any:
    """All the boards as one row of points, with a frame that parts each from the next."""
    return np.pad(boards, ((0, 0), (1, 0), (1, 0))).ravel()


def triples(vectors: Any, width: int) -> list[Any]:
    """For the rows above, at and below each point: the vectors of three points, side by side."""
    padded = np.pad(vectors, ((width + 1, width + 1), (0, 0)))
    wide = np.hstack([padded[:-2], padded[1:-1], padded[2:]])
    return [wide[row * width : row * width + len(vectors)] for row in range(3)]


def convolve(rows: list[Array], kernel: Array) -> Array:
    above, level, below = rows
    return above @ kernel[0] + level @ kernel[1] + below @ kernel[2]


def predict_and_differentiate(network: Network, boards: Boards) -> tuple[Array, Network]:
    """The network's probabilities, and the gradient of its loss by backpropagation."""
    count = len(boards.features)
    width = boards.features.shape[1] + 1
    points = framed(boards.features)
    inputs = (points[:, None] >> np.arange(FEATURES) & 1).astype("f4")
    on_board = (points > 0).astype("f4")[:, None]

    vectors = inputs @ network.embeddings
    layers = []  # What the backward pass needs: which units were active, and the layer's input.
    for kernel, bias in zip(network.kernels, network.biases, strict=True):
        rows = triples(np.maximum(vectors, 0), width)
        layers.append((vectors > 0, rows))
        vectors = on_board * (vectors + bias + convolve(rows, kernel))
    outputs = np.maximum(vectors, 0)
    logits = np.where(inputs[:, VACANT], outputs @ network.head, -np.inf).reshape(count, -1)
    probabilities = special.softmax(logits, axis=1)

    error = (probabilities.ravel() - framed(boards.labels)) / count
    slope = np.outer(error, network.head) * (vectors > 0)
    kernel_slopes = np.zeros_like(network.kernels)
    bias_slopes = np.zeros_like(network.biases)
    for layer in reversed(range(LAYERS)):
        is_active, rows = layers[layer]
        kernel_slopes[layer] = [row.T @ slope for row in rows]
        bias_slopes[layer] = slope.sum(0)
        # The slope goes back through the same kernel, turned half round and transposed.
        kernel = network.kernels[layer].reshape(3, 3, CHANNELS, CHANNELS)
        turned = kernel[::-1, ::-1].swapaxes(2, 3).reshape(3, -1, CHANNELS)
        slope = slope + convolve(triples(slope, width), turned) * is_active
    gradient = Network(inputs.T @ slope, kernel_slopes, bias_slopes, error @ outputs)
    return probabilities.reshape(-1, width, width)[:, 1:, 1:], gradient


def random_network(dice: Any) -> Network:
    return Network(
        embeddings=dice.normal(0, 0.5, (FEATURES, CHANNELS)).astype("f4"),
        kernels=dice.normal(0, 0.02, (LAYERS, 3, 3 * CHANNELS, CHANNELS)).astype("f4"),
        biases=np.zeros((LAYERS, CHANNELS), "f4"),
        head=dice.normal(0, 0.1, CHANNELS).astype("f4"),
    )


def random_batch(data: dict[int, Boards], dice: Any) -> Boards:
    """Boards of one size, all turned and mirrored in one random way."""
    shares = np.array([len(boards.labels) * size for size, boards in data.items()])
    size = dice.choice(list(data), p=shares / shares.sum())
    chosen = dice.integers(len(data[size].labels), size=POINTS_A_BATCH // size**2)
    turns = dice.integers(4)
    row_order = dice.choice((1, -1))
    return Boards(*(np.rot90(each[chosen], turns, (1, 2))[:, ::row_order] for each in data[size]))


def fit(data: dict[int, Boards], steps: int) -> Network:
    dice = np.random.default_rng(0)
    network = random_network(dice)
    # Adam's running averages of the gradient and of its square.
    means = [np.zeros_like(weights) for weights in network]
    squares = [np.zeros_like(weights) for weights in network]
    for step in range(1, steps + 1):
        _, gradient = predict_and_differentiate(network, random_batch(data, dice))
        rate = LEARNING_RATE * min(step / WARM_UP_STEPS, 1 - step / steps)
        for weights, slope, mean, square in zip(network, gradient, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            weights -= rate * mean / (np.sqrt(square) + 1e-6)
    return network


def agreement(network: Network, boards: Boards) -> float:
    """How often its best move is KataGo's, over an even sample of the boards."""
    stride = len(boards.labels) // REPORTED_POSITIONS + 1
    sample = Boards(boards.features[::stride], boards.labels[::stride])
    probabilities, _ = predict_and_differentiate(network, sample)
    count = len(sample.labels)
    ours = probabilities.reshape(count, -1).argmax(1)
    theirs = sample.labels.reshape(count, -1).argmax(1)
    return float(np.mean(ours == theirs))


def tune(steps: int = STEPS) -> None:
    fitted, held_out = examples()
    network = fit(fitted, steps)
    for size in fitted:
        for part, boards in (("fitted", fitted[size]), ("held out", held_out[size])):
            same = agreement(network, boards)
            print(f"go {size}, {part}: {len(boards.labels):,} positions, same best move {same:.1%}")
    flat = np.concatenate([weights.ravel() for weights in network]).astype("<f4")
    (WEIGHTS / "go.policy").write_bytes(flat.tobytes())
