"""The named parts of an evaluation, as plain data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

OWN_TERM = "A term of your own."  # It is a value, with no count for each side.
BLEND_DECIMALS = 2  # Few enough that the figures on screen add up exactly.


@dataclass(frozen=True, slots=True)
class Term:
    """One line of a breakdown: `score` is (`first` − `second`) × `weight`."""

    name: str
    first: float
    second: float
    weight: float
    score: float
    group: str = ""
    explanation: str = ""


@dataclass(frozen=True, slots=True)
class TermKind:
    name: str
    explanation: str
    group: str = ""

    def counted(self, first: float, second: float, weight: float, score: float) -> Term:
        return Term(self.name, first, second, weight, score, self.group, self.explanation)


@dataclass(frozen=True, slots=True)
class Weights:
    terms: tuple[TermKind, ...]
    by_phase: tuple[tuple[float, ...], ...]


class TermList:
    """The terms that one evaluation counts, numbered in the order they are defined."""

    def __init__(self, phases: int = 1) -> None:
        self.kinds: list[TermKind] = []
        self.phases = phases

    def define(self, name: str, explanation: str, group: str = "") -> int:
        self.kinds.append(TermKind(name, explanation, group))
        return len(self.kinds) - 1

    def weigh(self, weights: Mapping[str, float | Sequence[float]]) -> Weights:
        """Attach weights by name, or 0. A pair is blended from its opening to its endgame value."""
        rows = (
            tuple(self._at_phase(weights.get(kind.name, 0), phase) for kind in self.kinds)
            for phase in range(self.phases)
        )
        return Weights(tuple(self.kinds), tuple(rows))

    def _at_phase(self, weight: float | Sequence[float], phase: int) -> float:
        if not isinstance(weight, Sequence):
            return weight
        opening, endgame = weight
        progress = phase / max(1, self.phases - 1)
        return round(opening + (endgame - opening) * progress, BLEND_DECIMALS)
