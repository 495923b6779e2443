"""Static evaluation: a list of named terms, each a count for either side times a weight.

A game only counts. The score and its breakdown both come from those counts, so they agree.
"""

from collections.abc import Mapping, Sequence
from math import copysign, inf

import cython

from plyglass.engine.terms import Term, Weights

if not cython.compiled:
    from plyglass.engine.bits import Bits, lowest, without_lowest
    from plyglass.engine.core import (
        CELL_WORDS,
        FIRST,
        INFINITE,
        PROVEN,
        SECOND,
        UNIT,
        WIN,
        Score,
        Tally,
    )


def to_points(score: Score) -> float:
    """A fixed-point score in the game's own unit."""
    return score / float(UNIT)


def to_score(points: float) -> Score:
    return round(points * UNIT)


def leaf_score(points: float) -> Score:
    """In a made-up tree, ±infinity is the very bound that α and β start from, as in homework."""
    if points == inf:
        return INFINITE
    if points == -inf:
        return -INFINITE
    return to_score(points)


def read_score(score: Score) -> tuple[float, int | None]:
    """A score as points. A win is ±infinity and its distance; an open bound has no distance."""
    size = abs(score)
    if size < PROVEN:
        return to_points(score), None
    return copysign(inf, score), WIN - size if size <= WIN else None


class Evaluation:
    """Scores the position that its rules are in, always from the first player's side."""

    if not cython.compiled:
        is_slow: bool  # So slow that the clock must be read at every node.

    def __cinit__(self) -> None:
        self.scale = 1.0  # How large its scores run, beside those of the game's own weights.

    def score(self) -> Score:
        return 0

    def explain(self, names: Mapping[int, str] | None = None) -> Sequence[Term]:
        """The terms that add up to `score`. With the cells' names, they say where they counted."""
        return ()

    def value(self) -> Score:
        """`score`, for interpreted code."""
        return self.score()


class WeightedTerms(Evaluation):
    if not cython.compiled:
        weights: list[Score]

    def __init__(self, weights: Weights) -> None:
        self.named = weights
        self.slot_count = len(weights.values[0])
        scores = weights.scores
        self.weights = cython.cast(cython.pointer(Score), cython.cast(cython.p_char, scores))

    def phase(self) -> int:
        """Which row of weights applies: 0 in the opening, and higher as the game goes on."""
        return 0

    def count(self, tally: Tally, side: int) -> None:
        """Call `add_each`, `add_at` or `add` for everything that `side` has."""

    def drawn_ending(self, leader: int) -> int:
        """The term that says why the leader can hardly win, or −1."""
        return -1

    def side_total(self, side: int, phase: int, counts: list[int], cells: list[Bits]) -> Score:
        tally: Tally = cython.declare(Tally)
        tally.weights = cython.address(self.weights[phase * self.slot_count])
        tally.total = 0
        tally.counts = counts
        tally.cells = cells
        self.count(cython.address(tally), side)
        return tally.total

    def written_off(self, lead: Score, phase: int, term: int) -> Score:
        share: cython.double = self.weights[phase * self.slot_count + term] / 1e6
        taken: Score = cython.cast(Score, lead * share)
        return taken

    def score(self) -> Score:
        phase = self.phase()
        lead = self.side_total(FIRST, phase, cython.NULL, cython.NULL)
        lead -= self.side_total(SECOND, phase, cython.NULL, cython.NULL)
        ending = self.drawn_ending(lead < 0)
        return lead if ending < 0 else lead + self.written_off(lead, phase, ending)

    # For interpreted code.

    def tallies(self) -> tuple[Score, list[list[tuple[int, int, list[int]]]]]:
        """The lead before any ending scales it; and for each side its slots, counts and cells."""
        lead = 0
        found = []
        for side in range(2):
            count_memory = bytearray(self.slot_count * cython.sizeof(cython.int))
            cell_memory = bytearray(self.slot_count * CELL_WORDS * cython.sizeof(Bits))
            counts = cython.cast(cython.p_int, cython.cast(cython.p_char, count_memory))
            cells = cython.cast(cython.pointer(Bits), cython.cast(cython.p_char, cell_memory))
            lead += self.side_total(side, self.phase(), counts, cells) * (1 - 2 * side)
            used = []
            for slot in range(self.slot_count):
                if counts[slot]:
                    used.append(
                        (slot, counts[slot], _members(cython.address(cells[slot * CELL_WORDS])))
                    )
            found.append(used)
        return lead, found

    def explain(self, names: Mapping[int, str] | None = None) -> Sequence[Term]:
        phase = self.phase()
        (lead, tallies) = self.tallies()
        values = self.named.values[phase]
        ending = self.drawn_ending(lead < 0)
        terms = []
        for kind, weight in zip(self.named.terms, self.named.by_phase[phase], strict=True):
            totals: list[float] = [0, 0]
            score = 0
            places: tuple[list[str], list[str]] = [], []
            slots = range(kind.slot, kind.slot + len(kind.entries))
            for side in range(2):
                for slot, count, cells in tallies[side]:
                    if slot in slots:
                        totals[side] = round(totals[side] + count * values[slot], 6)
                        score += (
                            count * (1 - 2 * side) * self.weights[phase * self.slot_count + slot]
                        )
                        named = [names[cell] for cell in cells] if names else []
                        places[side].extend([name for name in named if name not in places[side]])
            if kind.slot == ending:
                leader = SECOND if lead < 0 else FIRST
                totals[leader] = to_points(abs(lead))
                score = self.written_off(lead, phase, ending)
            terms.append(
                kind.counted(totals[0], totals[1], float(weight), to_points(score), places)
            )
        return terms

    def stage(self) -> int:
        return self.phase()

    def is_drawn_ending(self, leader: int) -> bool:
        return self.drawn_ending(leader) >= 0


def _members(words: list[Bits]) -> list[int]:
    cells = []
    for index in range(CELL_WORDS):
        word = words[index]
        while word:
            cells.append(64 * index + lowest(word))
            word = without_lowest(word)
    return cells
