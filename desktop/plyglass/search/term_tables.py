"""The values behind a term that is looked up in a table, as they stand in one position."""

from dataclasses import dataclass

from plyglass.engine.evaluation import WeightedTerms
from plyglass.engine.terms import SQUARES
from plyglass.games.evaluations import NETWORK
from plyglass.games.position import Position
from plyglass.search.evaluations import EvaluationChoice, Weighted
from plyglass.search.styles import SomeTerms


@dataclass(frozen=True)
class TermValues:
    axis: str
    values: dict[str, float]  # By cell, or by the number that is looked up.

    @property
    def is_by_square(self) -> bool:
        return self.axis == SQUARES


def term_values(
    position: Position, choice: EvaluationChoice, name: str, side: int
) -> TermValues | None:
    """What each entry is worth to `side`, with the term's weight. None if it has no table."""
    game = position.game
    if choice == NETWORK:
        choice = game.evaluations.best_of_terms
    if isinstance(choice, str):
        choice = Weighted(choice, choice, game.evaluations.weights(choice))
    elif isinstance(choice, SomeTerms):
        choice = choice.weighted(game)
    if not isinstance(choice, Weighted):
        return None
    kinds = game.evaluations.evaluators[choice.base].terms.kinds
    index = next((at for at, kind in enumerate(kinds) if kind.name == name and kind.axis), None)
    evaluation = game.evaluations.build(choice.base, position.rules())
    if index is None or not isinstance(evaluation, WeightedTerms):
        return None
    kind = kinds[index]
    weights = game.evaluations.weigh(choice.base, choice.weights)
    phase = evaluation.stage()
    worth = {
        entry: weights.by_phase[phase][index] * weights.values[phase][kind.slot + offset]
        for offset, entry in enumerate(kind.entries)
    }
    places = (
        game.evaluations.table_entries(side) if kind.axis == SQUARES else {str(n): n for n in worth}
    )
    return TermValues(kind.axis, {at: worth[n] for at, n in places.items() if n in worth})
