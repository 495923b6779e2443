"""A set of weights that the user has saved under a name: one TOML file."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from plyglass.engine.evaluation import Evaluation
from plyglass.engine.rules import Rules
from plyglass.errors import InputError, quoted, whole_number
from plyglass.files import text_in
from plyglass.games.evaluations import RETIRED
from plyglass.games.game import Game
from plyglass.search.evaluations import LocalEvaluation, Weight, Weighted

FORMAT = 2
LARGEST_WEIGHT = 10_000


@dataclass(frozen=True)
class WeightsFile(LocalEvaluation):
    """Read afresh for each search, so that a saved change counts at once."""

    path: Path

    def __str__(self) -> str:
        return self.path.stem

    def build(self, game: Game[Any], rules: Rules, me: int) -> Evaluation:
        return read_weights(self.path, game).build(game, rules, me)


def built_in(game: Game[Any], name: str) -> Weighted:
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
        base, weights = stored.get("evaluation"), stored.get("weights")
        if (number := whole_number(stored.get("format", 1), "Its format", 1, 10**6)) > FORMAT:
            raise InputError("A newer Plyglass saved it.")
        if not stored.get("game"):
            raise InputError(f'It must name its game: game = "{game.name}".')
        if str(stored["game"]).lower() != game.name:
            raise InputError(f"It is for {quoted(stored.get('game'))}, not for {game.name}.")
        if (
            not isinstance(base, str)
            or base not in game.evaluations.all_evaluators
            or not isinstance(weights, dict)
        ):
            raise InputError("It must name an evaluation, and have a table [weights].")
        # Format 1 means the terms of its day, unless it has been given today's by hand.
        is_old = number == 1 and base == "strong" and RETIRED in game.evaluations.all_evaluators
        if is_old and (
            weights.keys() <= game.evaluations.weights(RETIRED).keys()
            or not weights.keys() <= game.evaluations.weights(base).keys()
        ):
            base = RETIRED
        names = list(game.evaluations.weights(base))
        if unknown := weights.keys() - names:
            raise InputError(f"The evaluation {base} has no term {quoted(min(unknown))}.")
        return Weighted(path.stem, base, {n: _weight(n, weights.get(n, 0)) for n in names}, path)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path.name}: {error}") from None


def _weight(term: str, value: Any) -> Weight:
    numbers = value if isinstance(value, list) and len(value) == 2 else [value]
    if not all(type(n) in (int, float) and abs(n) <= LARGEST_WEIGHT for n in numbers):
        raise InputError(
            f"The weight of {quoted(term)} must be a number within ±{LARGEST_WEIGHT:,}, "
            f"or a pair of them, not {quoted(value)}."
        )
    return (numbers[0], numbers[1]) if len(numbers) == 2 else numbers[0]
