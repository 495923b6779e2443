"""Makes the `strong` weights and tables in resources/weights/, from labelled quiet positions.

The evaluation is linear in its weights, and a logistic curve turns it into a chance of winning.
This fits that chance to the labels by Newton's method, with each weight kept to its sign and range.
One batch in ten is held out, and the report compares the errors on both parts.
"""

import json
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np
from scipy import linalg, optimize, sparse, special

import go_policy
import labelling
from contents import ROOT
from plyglass.engine.terms import SQUARES, TermKind
from plyglass.games.registry import GAMES

ROUNDS = 5
SHRINKAGE = 3.0  # A pull towards zero, worth a few positions, for what is seldom seen.
HEADING = "# Made by packaging/tune.py. A pair is blended from the opening to the end.\n[strong]\n"
Range = tuple[float, float]


@dataclass(frozen=True)
class Recipe:
    batches: int
    ranges: dict[str, Range] = field(
        default_factory=dict
    )  # So that no phase denies what players know.
    # Labels cannot judge a term that leads a won game to its end, and book draws need no fit.
    fixed: dict[str, float] = field(default_factory=dict)
    # Fitted, but then replaced. A label knows the coming tactics, which the fit credits to the move
    # and takes off the pieces' worth. Our search finds them itself, and plays better with these.
    replaced: dict[str, float | list[float]] = field(default_factory=dict)
    smoothing: float = 300  # A pull of a table's entries towards their neighbours.


RECIPES = {
    "chess": Recipe(
        56,
        {"Doubled pawns": (-1, -0.08), "Isolated pawns": (-1, -0.05)},
        {
            "Cornering the king": 0.15,
            "Too little to mate": -0.98,
            "Wrong rook's pawn": -1,
            "Rook against minor piece": -0.9,
            "No pawns left": -0.8,
            "Opposite bishops": -0.5,
        },
        {
            "The move": 0.15,
            "Pawns": [1, 1.2],
            "Knights": [4.2, 3.4],
            "Bishops": [4.4, 3.7],
            "Rooks": [5.6, 6.5],
            "Queens": 12,
        },
    ),
    "checkers": Recipe(
        15,
        {
            "Men": (0.9, 1.2),
            "Kings": (1.2, 2),
            "Bridge": (0.05, 1),
            "Trapped kings": (-1, -0.1),
        },
        {"Closing in": -0.04, "Double corner": 0.15},
        smoothing=20,  # Neighbouring squares differ more than in chess.
    ),
    "konane": Recipe(17),
    "othello": Recipe(20, {"Corners": (2, 20)}),
}


def features(name: str, number: int) -> tuple[Any, Any]:
    """A row for each position: every slot's lead, shared between the opening and the end."""
    game = GAMES[name]
    terms = game.evaluations.evaluators["strong"].terms
    rows, slots, leads, lateness, labels = [], [], [], [], list[float]()
    for state, label in labelling.batch(name, number):
        evaluation: Any = game.evaluations.build("strong", game.rules(state))
        if evaluation.is_drawn_ending(label < 0.5):
            continue
        for sign, tally in zip((1, -1), evaluation.tallies()[1], strict=True):
            rows += [len(labels)] * len(tally)
            slots += [slot for slot, _, _ in tally]
            leads += [sign * count for _, count, _ in tally]
        lateness.append(evaluation.stage() / (terms.phases - 1))
        labels.append(label)
    counts = sparse.csr_array((leads, (rows, slots)), (len(labels), terms.slots), dtype="f4")
    late = np.array(lateness, "f4")[:, None]
    return sparse.hstack([counts * (1 - late), counts * late], "csr"), np.array(labels)


def shape(kind: TermKind, recipe: Recipe) -> tuple[Any, Any, Range]:
    """How a term's unknowns make its entries, the roughness to be kept small, and their range."""
    size = len(kind.entries)
    if not kind.axis:
        if kind.name in recipe.fixed:
            return (
                np.eye(1),
                np.zeros((0, 1)),
                (recipe.fixed[kind.name], recipe.fixed[kind.name] + 1e-9),
            )
        usual = (0, np.inf) if kind.sign > 0 else (-np.inf, 0)
        return np.eye(1), np.zeros((0, 1)), recipe.ranges.get(kind.name, usual)
    centring = np.eye(size) - 1 / size  # So that material keeps its worth.
    if kind.axis == SQUARES:
        steps = [np.diff(np.eye(length), axis=0) for length in (size // 4, 4)]
        roughness = np.vstack([np.kron(steps[0], np.eye(4)), np.kron(np.eye(size // 4), steps[1])])
        return centring, roughness, (-np.inf, np.inf)
    # The unknowns are the steps from one entry to the next, so that more is never worse.
    rising = kind.sign * np.tri(size)
    if kind.entries.start:  # By rank: a bonus, whatever the rank.
        return rising, 0.2 * np.diff(np.eye(size), axis=0), (0, np.inf)
    rising[:, 0] = 0
    roughness = 5 * np.diff(np.eye(size), axis=0)[1:]
    return (centring @ rising if kind.sign > 0 else rising), roughness, (0, np.inf)


def fit(name: str, x: Any, labels: Any) -> Any:
    """Gives each slot's value in the opening, and then at the end."""
    scale, kinds = GAMES[name].odds_scale, GAMES[name].evaluations.evaluators["strong"].terms.kinds
    bases, roughness, ranges = zip(*[shape(kind, RECIPES[name]) for kind in kinds] * 2, strict=True)
    basis, rough = linalg.block_diag(*bases), linalg.block_diag(*roughness)
    bounds = np.repeat(ranges, [len(each) for each in bases], axis=0).T
    penalty = (
        SHRINKAGE * np.eye(len(basis)) + RECIPES[name].smoothing * rough.T @ rough
    ) / scale**2
    values = np.zeros(len(basis))
    for _ in range(ROUNDS):
        log_odds = x @ values / scale
        chance = special.expit(log_odds)
        slope = chance * (1 - chance)
        curvature = basis.T @ (x.T @ (x * slope[:, None].astype("f4"))).toarray() @ basis / scale**2
        pull = basis.T @ (x.T @ (slope * log_odds + labels - chance)) / scale
        root = linalg.cholesky(curvature + penalty)
        target = linalg.solve_triangular(root, pull, trans="T")
        values = basis @ optimize.lsq_linear(root, target, bounds, "bvls").x
    return values


def weights_text(name: str, values: Any) -> str:
    rows, tables = [], []
    for kind in GAMES[name].evaluations.evaluators["strong"].terms.kinds:
        ends = values.reshape(2, -1)[:, kind.slot : kind.slot + len(kind.entries)].round(2) + 0.0
        weight = (
            kind.sign if kind.axis else ends[0, 0] if ends[0] == ends[1] else ends[:, 0].tolist()
        )
        rows.append(f"{json.dumps(kind.name)} = {RECIPES[name].replaced.get(kind.name, weight)}\n")
        if kind.axis:
            tables.append(f"\n[tables.{json.dumps(kind.name)}]  # By {kind.axis}.\n")
            width = 4 if kind.axis == SQUARES else 8
            for end, entries in zip(("opening", "endgame"), ends * kind.sign + 0.0, strict=True):
                lines = (entries[at : at + width].tolist() for at in range(0, len(entries), width))
                tables.append(f"{end} = [\n{''.join(f'    {line},{chr(10)}' for line in lines)}]\n")
    return HEADING + "".join(rows + tables)


def tune(name: str) -> None:
    with ProcessPoolExecutor() as pool:
        batches = list(pool.map(partial(features, name), range(RECIPES[name].batches)))
    parts = {
        "fitted": [each for number, each in enumerate(batches) if number % 10 != 9],
        "held out": batches[9::10],
    }
    data = {
        part: (sparse.vstack([x for x, _ in own], "csr"), np.concatenate([y for _, y in own]))
        for part, own in parts.items()
    }
    values = fit(name, *data["fitted"])
    for part, (x, labels) in data.items():
        error = np.sqrt(np.mean((special.expit(x @ values / GAMES[name].odds_scale) - labels) ** 2))
        print(
            f"{name}, {part}: {len(labels):,} positions, off by {100 * error:.2f} points of chance"
        )
    path = ROOT / "resources" / "weights" / f"{name}.toml"
    kept = path.read_text("utf-8").split(HEADING)[0]
    path.write_text(kept + weights_text(name, values), "utf-8")


if __name__ == "__main__":
    for game in sys.argv[1:] or (*RECIPES, "go"):
        if game == "go":
            go_policy.tune()
        else:
            tune(game)
