"""The part of a game that holds its evaluations, with their weights from resources."""

from __future__ import annotations

import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from itertools import chain
from typing import Any, TypeVar

from plyglass.engine.evaluation import Evaluation
from plyglass.engine.network.evaluation import Network
from plyglass.engine.network.features import Features
from plyglass.engine.network.layers import Correction
from plyglass.engine.network.parameters import Parameters
from plyglass.engine.rules import Rules
from plyglass.engine.terms import Blend, TermList, Weights
from plyglass.errors import InputError, quoted

NETWORK = "network"

Read = TypeVar("Read")


class NetworkFault(InputError):
    """A network's file is missing or damaged."""


@dataclass(frozen=True)
class Evaluator:
    build: Callable[[Any, Weights], Evaluation]
    terms: TermList


class Evaluations:
    def __init__(
        self,
        game: str,
        title: str,
        evaluators: Mapping[str, Evaluator],
        features: Callable[[Any], Features] | None = None,
    ) -> None:
        self._game = game
        self._title = title
        self.evaluators = evaluators  # Those that are made of terms alone.
        self.features = features  # What its network sees of the rules, if it has one.

    @property
    def names(self) -> list[str]:
        """All that `build` takes, from the weakest to the strongest."""
        return [*self.evaluators, NETWORK] if self.features else [*self.evaluators]

    @property
    def best(self) -> str:
        """The one that plays best."""
        return self.names[-1]

    @property
    def best_of_terms(self) -> str:
        """The best of those that are made of terms alone, and so have weights."""
        return "strong" if "strong" in self.evaluators else "classic"

    def build(self, name: object, rules: Rules) -> Evaluation:
        if not isinstance(name, str) or name not in self.names:
            known = " or ".join(self.names)
            raise InputError(f"{self._title} has no evaluation {quoted(name)}. Choose {known}.")
        if name == NETWORK:
            return Network(self.build("strong", rules), self.correction(rules))
        return self.evaluators[name].build(rules, _own_weights(self, name))

    def correction(self, rules: Rules, most_bits: int = 512) -> Evaluation:
        """What the network adds to `strong`, worked out with vectors of at most that many bits."""
        assert self.features
        features = self.features(rules)
        return Correction(features, _parameters(self._game, features.planes), most_bits)

    def weights(self, evaluation: str) -> dict[str, Any]:
        stored = self.stored[evaluation]
        kinds = self.evaluators[evaluation].terms.kinds
        return {kind.name: stored.get(kind.name, 0) for kind in kinds}

    def classic_weights(self) -> dict[str, Any]:
        """`classic`, in the terms of `best_of_terms`."""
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


@cache
def _parameters(game: str, planes: int) -> Parameters:
    return read_network(game, lambda file: Parameters(file, planes), "the evaluation strong")


def read_network(game: str, read: Callable[[bytes], Read], alternative: str) -> Read:
    file = files("plyglass.resources") / "weights" / f"{game}.network"
    try:
        return read(file.read_bytes())
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise NetworkFault(
            f"The network in {file} cannot be used: {cause}. "
            f"Install Plyglass again, or choose {alternative}."
        ) from None
