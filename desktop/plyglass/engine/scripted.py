"""An evaluation that is written in ordinary Python, and called from the compiled searches."""

from collections.abc import Callable, Mapping, Sequence

import cython

from plyglass.engine.evaluation import to_points, to_score
from plyglass.engine.terms import OWN_TERM, Term

if not cython.compiled:
    from plyglass.engine.core import Score
    from plyglass.engine.evaluation import Evaluation
    from plyglass.engine.rules import Rules


class Scripted(Evaluation):
    """`evaluate` takes a state and gives named values, of which more is better for `me`."""

    def __init__(
        self, rules: Rules, evaluate: Callable[[object], dict[str, float]], me: int
    ) -> None:
        self.rules = rules
        self.evaluate = evaluate
        self.me = me
        self.is_slow = True

    def score(self) -> Score:
        with cython.gil:
            return self.total()

    def total(self) -> Score:
        own: Score = sum(map(to_score, self.evaluate(self.rules.state()).values()))
        return -own if self.me else own

    def explain(self, names: Mapping[int, str] | None = None) -> Sequence[Term]:
        terms = []
        for name, value in self.evaluate(self.rules.state()).items():
            points = to_points(to_score(value))
            first, second = (0, points) if self.me else (points, 0)
            terms.append(Term(name, first, second, 1, first - second, "", OWN_TERM))
        return terms
