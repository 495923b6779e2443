"""The named parts of an evaluation, as plain data."""

from array import array
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

OWN_TERM = "A term of your own."  # It is a value, with no count for each side.
BEYOND = "Beyond the terms"  # The name of what a network adds. It has no counts either.
BLEND_DECIMALS = 2  # Few enough that the figures on screen add up exactly.
GOOD = 1
BAD = -1
EITHER = 0
SQUARES = "square"
UNIT = 1_000_000  # As in core.pxd.

Blend = float | Sequence[float]  # A pair runs from the opening to the end of the game.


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
    cells: dict[str, list[str]] = field(default_factory=dict, hash=False)

    @property
    def is_network(self) -> bool:
        return self.name == BEYOND and self.explanation != OWN_TERM


@dataclass(frozen=True, slots=True)
class TermKind:
    """Most terms count something. A table instead looks up a value for each thing that it finds."""

    name: str
    explanation: str
    group: str = ""
    sign: int = GOOD  # Of its weight, in every phase. Tuning and learning keep it.
    has_place: bool = True
    axis: str = ""  # What a table is looked up by,
    entries: range = range(1)  # and the values of that which it has entries for.
    scales: bool = False  # Its count is the leader's whole lead, of which it takes back a share.
    slot: int = 0  # The evaluation's number for it, or for its first entry.

    def counted(
        self,
        first: float,
        second: float,
        weight: float,
        score: float,
        cells: tuple[list[str], list[str]] | None = None,
    ) -> Term:
        places = {"first": cells[0], "second": cells[1]} if cells and self.has_place else {}
        return Term(self.name, first, second, weight, score, self.group, self.explanation, places)


@dataclass(frozen=True, slots=True)
class Weights:
    terms: tuple[TermKind, ...]
    by_phase: tuple[tuple[float, ...], ...]  # For each term.
    values: tuple[tuple[float, ...], ...]  # By phase, for each slot: a table's entry, or else 1.
    scores: bytes  # Weight times value, by phase and slot, in fixed point.


class TermList:
    """The terms that one evaluation counts, numbered in the order they are defined."""

    def __init__(self, phases: int = 1, sign: int = GOOD, has_cells: bool = True) -> None:
        self.kinds: list[TermKind] = []
        self.phases = phases
        self.slots = 0
        self._usual_sign = sign
        self._has_cells = has_cells

    def define(
        self,
        name: str,
        explanation: str,
        group: str = "",
        sign: int | None = None,
        has_place: bool = True,
        axis: str = "",
        entries: range = range(1),
        scales: bool = False,
    ) -> int:
        """Gives its slot. For a table, add the value that it is looked up by."""
        sign = self._usual_sign if sign is None else sign
        has_place &= self._has_cells
        kind = TermKind(
            name, explanation, group, sign, has_place, axis, entries, scales, self.slots
        )
        self.kinds.append(kind)
        self.slots += len(entries)
        return kind.slot - entries.start

    def blend_tables(self, tables: Mapping[str, Sequence[Blend]]) -> tuple[tuple[float, ...], ...]:
        entries = [
            entry for kind in self.kinds for entry in (tables[kind.name] if kind.axis else [1])
        ]
        return tuple(
            tuple(self._at(each, phase) for each in entries) for phase in range(self.phases)
        )

    def weigh(self, weights: Mapping[str, Blend], values: tuple[tuple[float, ...], ...]) -> Weights:
        """Attach weights by name, or 0, to what `blend_tables` gave."""
        rows = tuple(
            tuple(self._at(weights.get(kind.name, 0), phase) for kind in self.kinds)
            for phase in range(self.phases)
        )
        owners = [index for index, kind in enumerate(self.kinds) for _ in kind.entries]
        scores = (
            round(row[owner] * value * UNIT)
            for row, entries in zip(rows, values, strict=True)
            for owner, value in zip(owners, entries, strict=True)
        )
        return Weights(tuple(self.kinds), rows, values, array("q", [*scores, 0]).tobytes())

    def _at(self, weight: Blend, phase: int) -> float:
        if not isinstance(weight, Sequence):
            return weight
        opening, endgame = weight
        progress = phase / max(1, self.phases - 1)
        return round(opening + (endgame - opening) * progress, BLEND_DECIMALS)
