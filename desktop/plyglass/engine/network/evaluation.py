"""The `network` evaluation: the terms of `strong`, plus what a network finds that they miss."""

from collections.abc import Mapping, Sequence

import cython

from plyglass.engine.evaluation import to_points
from plyglass.engine.terms import BEYOND, Term

if not cython.compiled:
    from plyglass.engine.core import Score
    from plyglass.engine.evaluation import Evaluation

EXPLANATION = (
    "What a neural network adds to the terms above. It has learnt this from examples, and cannot "
    "put it into words."
)


class Network(Evaluation):
    def __init__(self, terms: Evaluation, correction: Evaluation) -> None:
        self.terms = terms
        self.correction = correction

    def score(self) -> Score:
        return self.terms.score() + self.correction.score()

    def explain(self, names: Mapping[int, str] | None = None) -> Sequence[Term]:
        beyond = to_points(self.correction.score())
        last = Term(BEYOND, max(0.0, beyond), max(0.0, -beyond), 1.0, beyond, "", EXPLANATION)
        return [*self.terms.explain(names), last]
