"""What each notch of the slider was measured to be worth, and to cost."""

import tomllib
from functools import cache
from importlib.resources import files
from math import log10
from typing import Any, NamedTuple

from plyglass.games.game import Game

# A step is even if a notch scores between these against the one below.
SMALL_STEP = 0.6
STEEP_STEP = 0.9


class Rung(NamedTuple):
    rating: int | None  # Elo above the lowest notch, from matches between neighbours.
    seconds: float  # For a move in the middle game, on one thread; 0 if it is not known.
    note: str


@cache
def _measured() -> dict[str, Any]:
    """As tests/bench/ladder.py wrote it."""
    return tomllib.loads((files("plyglass.resources") / "ladder.toml").read_text("utf-8"))


def rung(game: Game[Any], depth: int) -> Rung:
    """For the game's default search and evaluation."""
    found = _measured().get(game.name, {})
    scores = found.get("scores", [])
    times = found.get("seconds", [0.0])
    seconds = times[min(depth, len(times)) - 1]
    if not scores or depth > len(scores) + 1:
        return Rung(None, seconds, "")
    steps = scores[: depth - 1]
    rating = 10 * round(sum(_elo(score, found["games"]) for score in steps) / 10)
    return Rung(rating, seconds, _note(steps[-1], found["games"]) if steps else "")


def _elo(score: float, games: int) -> float:
    """A clean sweep would be infinite, so it counts as half a game short of one."""
    score = min(score, 1 - 0.5 / games)
    return 400 * log10(score / (1 - score))


def _note(score: float, games: int) -> str:
    size = ""
    if score > STEEP_STEP:
        size = ": a steep step"
    elif score < SMALL_STEP:
        size = ": a small step"
    return f"It scored {score:.0%} in {games} games against the notch below{size}."
