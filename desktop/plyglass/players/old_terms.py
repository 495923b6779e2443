"""Weights that were saved for the terms of an earlier release, turned into today's."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from plyglass.search.evaluations import Weight

DECIMALS = 3

Shares = Mapping[str, float]  # Today's terms, each with its factor of the old weight.


def old_terms(game: str, evaluation: str) -> Mapping[str, Shares]:
    """Empty unless the game once had an evaluation of that name."""
    return _table().get(game, {}).get(evaluation, {})


def converted(weights: Mapping[str, Weight], terms: Mapping[str, Shares]) -> dict[str, Weight]:
    sums: dict[str, list[float]] = {}
    for old_name, weight in weights.items():
        opening, endgame = weight if isinstance(weight, tuple) else (weight, weight)
        for name, factor in terms[old_name].items():
            pair = sums.setdefault(name, [0.0, 0.0])
            pair[0] += factor * opening
            pair[1] += factor * endgame
    return {name: _tidied(*pair) for name, pair in sums.items()}


def _tidied(opening: float, endgame: float) -> Weight:
    opening = round(opening, DECIMALS)
    endgame = round(endgame, DECIMALS)
    return opening if opening == endgame else (opening, endgame)


@cache
def _table() -> dict[str, dict[str, dict[str, Shares]]]:
    file = files("plyglass.resources") / "weights" / "old-terms.toml"
    return tomllib.loads(file.read_text("utf-8"))
