"""A set of weights that the user has saved under a name: one TOML file."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from plyglass.engine.evaluation import Evaluation
from plyglass.engine.rules import Rules
from plyglass.errors import InputError, quoted, whole_number
from plyglass.files import text_in
from plyglass.games.evaluations import NETWORK
from plyglass.games.game import Game
from plyglass.players.old_terms import converted, old_terms
from plyglass.search.evaluations import LocalEvaluation, Weight, Weighted

FORMAT = 2
LARGEST_WEIGHT = 10_000
FIRST_STRONG = "strong-1"  # In old-terms.toml and in format 2: what format 1 calls `strong`.


@dataclass(frozen=True)
class WeightsFile(LocalEvaluation):
    """Read afresh for each search, so that a saved change counts at once."""

    path: Path

    def __str__(self) -> str:
        return self.path.stem

    def build(self, game: Game[Any], rules: Rules, me: int) -> Evaluation:
        return read_weights(self.path, game).build(game, rules, me)


def built_in(game: Game[Any], name: str) -> Weighted:
    if name == NETWORK:
        raise InputError("The network has no weights for terms. Start from strong instead.")
    weights = {term: _weight(term, value) for term, value in game.evaluations.weights(name).items()}
    return Weighted(name, name, weights)


def weights_text(game: Game[Any], weighted: Weighted) -> str:
    import tomli_w  # Not needed to get the window on screen.

    head = {"format": FORMAT, "game": game.name, "evaluation": weighted.base}
    return tomli_w.dumps({**head, "weights": dict(weighted.weights)})


def read_weights(path: Path, game: Game[Any]) -> Weighted:
    """A term that the file does not name weighs nothing, so that later terms change no player."""
    try:
        stored = tomllib.loads(text_in(path.read_bytes()))
        base, weights = _checked(stored, game)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path.name}: {error}") from None
    names = game.evaluations.weights(base)
    return Weighted(path.stem, base, {name: weights.get(name, 0) for name in names}, path)


def _checked(stored: dict[str, Any], game: Game[Any]) -> tuple[str, dict[str, Weight]]:
    """The name of one of today's evaluations, and weights for its terms."""
    number = whole_number(stored.get("format", 1), "Its format", 1, 10**6)
    if number > FORMAT:
        raise InputError("A newer Plyglass saved it.")
    if not stored.get("game"):
        raise InputError(f'It must name its game: game = "{game.name}".')
    if str(stored["game"]).lower() != game.name:
        raise InputError(f"It is for {quoted(stored.get('game'))}, not for {game.name}.")
    base = stored.get("evaluation")
    table = stored.get("weights")
    is_known = isinstance(base, str) and (
        base in game.evaluations.evaluators or old_terms(game.name, base)
    )
    if not isinstance(base, str) or not is_known or not isinstance(table, dict):
        raise InputError("It must name an evaluation, and have a table [weights].")
    if number == 1 and base == "strong" and _has_first_terms(table, game):
        base = FIRST_STRONG

    old = old_terms(game.name, base)
    if unknown := table.keys() - (old or game.evaluations.weights(base)).keys():
        raise InputError(f"The evaluation {base} has no term {quoted(min(unknown))}.")
    weights = {name: _weight(name, value) for name, value in table.items()}
    if old:
        return "strong", _within_limits(converted(weights, old), game)
    return base, weights


def _has_first_terms(table: dict[str, Any], game: Game[Any]) -> bool:
    """A file of format 1 means the terms of its day, unless it has been given today's by hand."""
    first = old_terms(game.name, FIRST_STRONG)
    if not first:
        return False
    return (
        table.keys() <= first.keys()
        or not table.keys() <= game.evaluations.weights("strong").keys()
    )


def _within_limits(weights: dict[str, Weight], game: Game[Any]) -> dict[str, Weight]:
    """A drawn ending's weight is now a share of the lead, whatever unit the old weights had."""
    limited: dict[str, Weight] = {}
    for kind in game.evaluations.evaluators["strong"].terms.kinds:
        limit = 1 if kind.scales else LARGEST_WEIGHT
        weight = weights.get(kind.name, 0)
        if isinstance(weight, tuple):
            limited[kind.name] = (_clamped(weight[0], limit), _clamped(weight[1], limit))
        else:
            limited[kind.name] = _clamped(weight, limit)
    return limited


def _clamped(number: float, limit: float) -> float:
    return max(-limit, min(number, limit))


def _weight(term: str, value: Any) -> Weight:
    numbers = value if isinstance(value, list) and len(value) == 2 else [value]
    if not all(type(n) in (int, float) and abs(n) <= LARGEST_WEIGHT for n in numbers):
        raise InputError(
            f"The weight of {quoted(term)} must be a number within ±{LARGEST_WEIGHT:,}, "
            f"or a pair of them, not {quoted(value)}."
        )
    return (numbers[0], numbers[1]) if len(numbers) == 2 else numbers[0]
