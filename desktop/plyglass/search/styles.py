"""How a notch differs from the usual search of its depth, as resources/ladder_styles.toml says."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from plyglass.engine.evaluation import Evaluation
from plyglass.engine.rules import Rules
from plyglass.engine.terms import Term
from plyglass.games.game import Game
from plyglass.games.position import Position
from plyglass.search.evaluations import EvaluationChoice, LocalEvaluation, Weighted
from plyglass.search.plan import FIRST_BATCH, Plan


@dataclass(frozen=True)
class SomeTerms(LocalEvaluation):
    """Some terms of the game's `strong` evaluation, with the weights that they have there."""

    name: str
    chosen: tuple[str, ...]  # The names of terms, or of whole groups.

    def __str__(self) -> str:
        return self.name

    def weighted(self, game: Game[Any]) -> Weighted:
        base = game.evaluations.best_of_terms
        weights = game.evaluations.weights(base)
        kinds = game.evaluations.evaluators[base].terms.kinds
        names = [kind.name for kind in kinds if self._counts(kind.name, kind.group)]
        return Weighted(self.name, base, {name: weights[name] for name in names})

    def build(self, game: Game[Any], rules: Rules, me: int) -> Evaluation:
        return self.weighted(game).build(game, rules, me)

    def explain(self, position: Position, me: int) -> Sequence[Term]:
        terms = super().explain(position, me)
        return [term for term in terms if self._counts(term.name, term.group)]

    def _counts(self, name: str, group: str) -> bool:
        return name in self.chosen or group in self.chosen


OurEvaluation = str | SomeTerms  # One of the game's own, or a part of one, and not the user's.


@dataclass(frozen=True)
class Style:
    """With nothing set, it is the search that the depth alone gives."""

    words: str = ""  # What the slider says after the plies, such as "counts only material".
    brief: str = ""  # The same, for a narrow window.
    meaning: str = ""  # In whole sentences.
    evaluation: EvaluationChoice | None = None
    quiescence: tuple[int, int] | None = None
    first_batch: int = FIRST_BATCH
    wants_network: bool = False

    @classmethod
    def read(cls, stored: dict[str, Any]) -> "Style":
        fields = dict(stored)
        if "terms" in fields:
            fields["evaluation"] = SomeTerms(fields["evaluation"], tuple(fields.pop("terms")))
        if "quiescence" in fields:
            fields["quiescence"] = tuple(fields["quiescence"])
        return cls(**fields)

    def applied_to(self, plan: Plan) -> Plan:
        return replace(
            plan,
            evaluation=self.evaluation or plan.evaluation,
            quiescence=self.quiescence,
            first_batch=self.first_batch,
            wants_network=self.wants_network,
        )
