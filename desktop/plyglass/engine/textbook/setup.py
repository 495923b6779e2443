"""A textbook search as plain data, so that another process can build the same one."""

from collections.abc import Collection
from typing import NamedTuple

from plyglass.engine.evaluation import Evaluation
from plyglass.engine.limits import Limits
from plyglass.engine.rules import Rules
from plyglass.engine.textbook.steps import Textbook


class TextbookSetup(NamedTuple):
    kind: type[Textbook]
    ordering: bool
    fast_wins: bool
    root_moves: Collection[int] | None
    seed: int | None

    def build(self, rules: Rules, evaluation: Evaluation, limits: Limits) -> Textbook:
        search = self.kind(rules, evaluation, limits, self.ordering, self.fast_wins)
        if self.root_moves:
            search.restrict_root(self.root_moves)
        if self.seed is not None:
            search.shuffle_root(self.seed)
        return search
