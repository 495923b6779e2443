"""Static evaluation: a list of named terms, each a count for either side times a weight.

A game only counts. The score and its breakdown both come from those counts, so they agree.
"""

from collections.abc import Sequence
from math import copysign, inf

import cython

from plyglass.engine.terms import Term, Weights

if not cython.compiled:
    from plyglass.engine.core import (
        FIRST,
        INFINITE,
        MAX_TERMS,
        PROVEN,
        SECOND,
        UNIT,
        WIN,
        Score,
        Tally,
    )
    from plyglass.engine.system import allocate, release


def to_points(score: Score) -> float:
    """A fixed-point score in the game's own unit."""
    return score / float(UNIT)


def to_score(points: float) -> Score:
    return round(points * UNIT)


def leaf_score(points: float) -> Score:
    """In a made-up tree, ±infinity is the very bound that α and β start from, as in homework."""
    return INFINITE if points == inf else -INFINITE if points == -inf else to_score(points)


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

    def explain(self) -> Sequence[Term]:
        """The terms that add up to `score`."""
        return ()

    def value(self) -> Score:
        """`score`, for interpreted code."""
        return self.score()


class WeightedTerms(Evaluation):
    def __init__(self, weights: Weights) -> None:
        if len(weights.terms) > MAX_TERMS:
            raise ValueError("too many terms")
        self.terms = weights.terms
        self.term_count = len(weights.terms)
        scores = [to_score(weight) for row in weights.by_phase for weight in row]
        self.weights = cython.cast(
            cython.pointer(Score), allocate(len(scores) + 1, cython.sizeof(Score))
        )
        for index, score in enumerate(scores):
            self.weights[index] = score

    def __dealloc__(self) -> None:
        release(self.weights)

    def phase(self) -> int:
        """Which row of weights applies: 0 in the opening, and higher as the game goes on."""
        return 0

    def count(self, tally: Tally, side: int) -> None:
        """Call `add(tally, term, count)` for everything that `side` has."""

    def side_total(self, side: int, phase: int, counts: list[int]) -> Score:
        tally: Tally = cython.declare(Tally)
        tally.weights = cython.address(self.weights[phase * self.term_count])
        tally.total = 0
        tally.counts = counts
        self.count(cython.address(tally), side)
        return tally.total

    def score(self) -> Score:
        phase = self.phase()
        first = self.side_total(FIRST, phase, cython.NULL)
        return first - self.side_total(SECOND, phase, cython.NULL)

    def explain(self) -> Sequence[Term]:
        first = cython.declare(cython.int[MAX_TERMS])
        second = cython.declare(cython.int[MAX_TERMS])
        for index in range(self.term_count):
            first[index] = second[index] = 0
        phase = self.phase()
        self.side_total(FIRST, phase, first)
        self.side_total(SECOND, phase, second)
        terms = []
        for index, kind in enumerate(self.terms):
            weight = self.weights[phase * self.term_count + index]
            score = to_points((first[index] - second[index]) * weight)
            terms.append(kind.counted(first[index], second[index], to_points(weight), score))
        return terms

    def leads(self) -> list[int]:
        """For learning: each term's count for the first player, less that for the second."""
        return [round(term.first - term.second) for term in self.explain()]

    def stage(self) -> int:
        return self.phase()
