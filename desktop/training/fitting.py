"""Makes the `strong` weights and tables in resources/weights/, from labelled quiet positions.

The evaluation is linear in its weights, and a logistic curve turns it into a chance of winning.
This fits that chance to the labels by Newton's method, with each weight kept to its sign and range.
The last batch is held out, and the report compares the errors on both parts.
"""

import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from scipy import linalg, optimize, sparse, special

from plyglass.engine.terms import SQUARES, TermKind, TermList
from plyglass.games.registry import GAMES
from training import labelling
from training.folders import WEIGHTS
from training.recipes import RECIPES, Range, Recipe

ROUNDS = 4
SHRINKAGE = 3.0  # A pull towards zero, worth a few positions, for what is seldom seen.
FILES = 4  # A table of squares covers half of the board.
HEADING = "# Made by desktop/training. A pair is blended from the opening to the end.\n[strong]\n"

Array = Any


class Examples(NamedTuple):
    features: Array  # A row for each position: each slot's lead in the opening, then at the end.
    labels: Array


class Unknowns(NamedTuple):
    """The numbers that are fitted for one term."""

    basis: Array  # Turns them into the term's entries.
    roughness: Array  # Turns them into the differences that should stay small.
    bounds: Range


def strong_terms(name: str) -> TermList:
    return GAMES[name].evaluations.evaluators["strong"].terms


def examples(name: str, batch_number: int) -> Examples:
    game = GAMES[name]
    terms = strong_terms(name)
    rows: list[int] = []
    slots: list[int] = []
    leads: list[int] = []
    progress: list[float] = []  # From 0 in the opening to 1 at the end.
    labels: list[float] = []
    for state, label in labelling.batch(name, batch_number):
        evaluation: Any = game.evaluations.build("strong", game.rules(state))
        leader = 1 if label < 0.5 else 0
        if evaluation.is_drawn_ending(leader):
            continue
        _, tallies = evaluation.tallies()
        for sign, tally in zip((1, -1), tallies, strict=True):
            for slot, count, _ in tally:
                rows.append(len(labels))
                slots.append(slot)
                leads.append(sign * count)
        progress.append(evaluation.stage() / (terms.phases - 1))
        labels.append(label)
    counts = sparse.csr_array((leads, (rows, slots)), (len(labels), terms.slots), dtype="f4")
    endgame_share = np.array(progress, "f4")[:, None]
    features = sparse.hstack([counts * (1 - endgame_share), counts * endgame_share], "csr")
    return Examples(features, np.array(labels))


def unknowns_of(kind: TermKind, recipe: Recipe) -> Unknowns:
    if not kind.axis:
        return Unknowns(np.eye(1), np.zeros((0, 1)), _weight_bounds(kind, recipe))
    size = len(kind.entries)
    centring = np.eye(size) - 1 / size  # So that material keeps its worth.
    if kind.axis == SQUARES:
        ranks = size // FILES
        between_ranks = np.kron(_differences(ranks), np.eye(FILES))
        between_files = np.kron(np.eye(ranks), _differences(FILES))
        return Unknowns(centring, np.vstack([between_ranks, between_files]), (-np.inf, np.inf))
    # The unknowns are the steps from one entry to the next, so that more is never worse.
    rising = kind.sign * np.tri(size)
    if kind.entries.start:  # By rank: a bonus, whatever the rank.
        return Unknowns(rising, 0.2 * _differences(size), (0, np.inf))
    rising[:, 0] = 0
    basis = centring @ rising if kind.sign > 0 else rising
    return Unknowns(basis, 5 * _differences(size)[1:], recipe.ranges.get(kind.name, (0, np.inf)))


def _weight_bounds(kind: TermKind, recipe: Recipe) -> Range:
    if kind.name in recipe.fixed:
        weight = recipe.fixed[kind.name]
        return weight, weight + 1e-9  # The solver wants the upper bound above the lower.
    of_its_sign = (0, np.inf) if kind.sign > 0 else (-np.inf, 0)
    return recipe.ranges.get(kind.name, of_its_sign)


def _differences(size: int) -> Array:
    """The matrix that takes each of `size` numbers from the next."""
    return np.diff(np.eye(size), axis=0)


def fit(name: str, data: Examples) -> Array:
    """Gives each slot's value in the opening, and then at the end."""
    recipe = RECIPES[name]
    scale = GAMES[name].odds_scale
    one_phase = [unknowns_of(kind, recipe) for kind in strong_terms(name).kinds]
    terms = one_phase + one_phase
    basis = linalg.block_diag(*(term.basis for term in terms))
    roughness = linalg.block_diag(*(term.roughness for term in terms))
    sizes = [len(term.basis) for term in terms]
    bounds = np.repeat([term.bounds for term in terms], sizes, axis=0).T
    smoothing = recipe.smoothing * roughness.T @ roughness
    penalty = (SHRINKAGE * np.eye(len(basis)) + smoothing) / scale**2

    features, labels = data
    values = np.zeros(len(basis))
    for _ in range(ROUNDS):
        log_odds = features @ values / scale
        chance = special.expit(log_odds)
        slope = chance * (1 - chance)
        weighted = features * slope[:, None].astype("f4")
        hessian = basis.T @ (features.T @ weighted).toarray() @ basis / scale**2
        right_side = basis.T @ (features.T @ (slope * log_odds + labels - chance)) / scale
        # With the Cholesky factor, Newton's step is a least-squares problem, which can have bounds.
        factor = linalg.cholesky(hessian + penalty)
        target = linalg.solve_triangular(factor, right_side, trans="T")
        values = basis @ optimize.lsq_linear(factor, target, bounds, "bvls").x
    return values


def weights_text(name: str, values: Array) -> str:
    by_phase = values.reshape(2, -1).round(2) + 0.0  # Adding zero turns −0.0 into 0.0.
    weights = []
    tables = []
    for kind in strong_terms(name).kinds:
        opening, endgame = by_phase[:, kind.slot : kind.slot + len(kind.entries)]
        weight: float | list[float]
        if kind.axis:
            weight = kind.sign
            tables.append(_table_text(kind, opening, endgame))
        elif opening[0] == endgame[0]:
            weight = float(opening[0])
        else:
            weight = [float(opening[0]), float(endgame[0])]
        weights.append(f"{json.dumps(kind.name)} = {weight}\n")
    return HEADING + "".join(weights + tables)


def _table_text(kind: TermKind, opening: Array, endgame: Array) -> str:
    width = FILES if kind.axis == SQUARES else 8
    text = f"\n[tables.{json.dumps(kind.name)}]  # By {kind.axis}.\n"
    for phase, values in (("opening", opening), ("endgame", endgame)):
        entries = (values * kind.sign + 0.0).tolist()  # The weight carries the sign.
        text += f"{phase} = [\n"
        for start in range(0, len(entries), width):
            text += f"    {entries[start : start + width]},\n"
        text += "]\n"
    return text


def _joined(batches: list[Examples]) -> Examples:
    features = sparse.vstack([batch.features for batch in batches], "csr")
    return Examples(features, np.concatenate([batch.labels for batch in batches]))


def tune(name: str) -> None:
    with ProcessPoolExecutor() as pool:
        batches = list(pool.map(partial(examples, name), range(RECIPES[name].batches)))
    fitted = _joined(batches[:-1])
    held_out = batches[-1]
    values = fit(name, fitted)
    for part, (features, labels) in (("fitted", fitted), ("held out", held_out)):
        chances = special.expit(features @ values / GAMES[name].odds_scale)
        error = 100 * np.sqrt(np.mean((chances - labels) ** 2))
        print(f"{name}, {part}: {len(labels):,} positions, off by {error:.2f} points of chance")
    path = WEIGHTS / f"{name}.toml"
    kept = path.read_text("utf-8").split(HEADING)[0]
    path.write_text(kept + weights_text(name, values), "utf-8")
