"""The part of a game that holds its evaluations, with their weights from resources."""

from __future__ import annotations

import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from itertools import chain
from typing import Any

from plyglass.engine.evaluation import Evaluation
from plyglass.engine.rules import Rules
from plyglass.engine.terms import Blend, TermList, Weights
from plyglass.errors import InputError, quoted


@dataclass(frozen=True)
class Evaluator:
    build: Callable[[Any, Weights], Evaluation]
    terms: TermList


class Evaluations:
    def __init__(self, game: str, title: str, evaluators: Mapping[str, Evaluator]) -> None:
        self._game = game
        self._title = title
        self.evaluators = evaluators

    @property
    def strongest(self) -> str:
        return "strong" if "strong" in self.evaluators else "classic"

    def build(self, name: object, rules: Rules) -> Evaluation:
        if not isinstance(name, str) or name not in self.evaluators:
            known = " or ".join(self.evaluators)
            raise InputError(f"{self._title} has no evaluation {quoted(name)}. Choose {known}.")
        return self.evaluators[name].build(rules, _own_weights(self, name))

    def weights(self, evaluation: str) -> dict[str, Any]:
        stored = self.stored[evaluation]
        kinds = self.evaluators[evaluation].terms.kinds
        return {kind.name: stored.get(kind.name, 0) for kind in kinds}

    def classic_weights(self) -> dict[str, Any]:
        """`classic`, in the terms of the strongest evaluation."""
        return self.weights("classic")

    def weigh(self, evaluation: str, weights: Mapping[str, Blend]) -> Weights:
        """Other weights for that evaluation's terms. Its tables stay as they are."""
        return self.evaluators[evaluation].terms.weigh(weights, _tables(self, evaluation))

    def table_entries(self, side: int) -> dict[str, int]:
        """Each cell's entry in a table of squares, for that side."""
        return {}

    @cached_property
    def stored(self) -> dict[str, Any]:
        file = files("plyglass.resources") / "weights" / f"{self._game}.toml"
        return tomllib.loads(file.read_text("utf-8"))


@cache
def _tables(evaluations: Evaluations, name: str) -> tuple[tuple[float, ...], ...]:
    ends = {}
    for term, table in evaluations.stored.get("tables", {}).items():
        opening = chain.from_iterable(table["opening"])
        endgame = chain.from_iterable(table["endgame"])
        ends[term] = list(zip(opening, endgame, strict=True))
    return evaluations.evaluators[name].terms.blend_tables(ends)


@cache
def _own_weights(evaluations: Evaluations, name: str) -> Weights:
    return evaluations.weigh(name, evaluations.weights(name))
