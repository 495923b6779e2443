"""The notches of each game's slider, and what each was measured to be worth and to cost."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from plyglass.games.game import Game
from plyglass.search.plan import MAX_DEPTH, Plan
from plyglass.search.simulation import GENTLE_DEPTH
from plyglass.search.styles import Style

UNTIL_TIME = "Until time is up"  # The top notch, whose depth is MAX_DEPTH.
USUAL_NOTCH = 2  # The default where a game has no ladder of its own.


class Step(NamedTuple):
    """A notch's match against the one below."""

    score: float  # From 0 to 1, with a draw as a half.
    error: float  # Half the width of its 95% interval.
    games: int


@dataclass(frozen=True)
class Notch:
    number: int  # From 1. It is the N of `computer:N`.
    depth: int
    style: str = ""  # A key of `styles()`. With the depth, it is what a seat stores.
    counts_playouts: bool = False
    rating: int | None = None  # On Plyglass's own scale. The user's own game has none.
    step: Step | None = None

    @property
    def is_rating_estimated(self) -> bool:
        """Whether it is carried on from the steps below, because its own games take too long."""
        return self.rating is not None and self.number > 1 and self.step is None

    @property
    def spoken_style(self) -> Style:
        """The style whose words the slider says."""
        if self.counts_playouts and GENTLE_DEPTH < self.depth < MAX_DEPTH:
            return styles()["network"]
        return styles()[self.style]

    @property
    def words(self) -> str:
        """Such as "2 plies, counts only material"."""
        style = self.spoken_style
        if self.depth == MAX_DEPTH:
            return UNTIL_TIME
        if self.counts_playouts:
            unit = "visits" if style.wants_network else "playouts"
            count = f"{style.first_batch << self.depth:,} {unit}"
        else:
            count = "1 ply" if self.depth == 1 else f"{self.depth} plies"
        return f"{count}, {style.words}" if style.words else count

    def plan(self, game: Game[Any]) -> Plan:
        usual = Plan(game.algorithm, game.window_evaluation, self.depth)
        return styles()[self.style].applied_to(usual)


@cache
def _resource(name: str) -> dict[str, Any]:
    return tomllib.loads((files("plyglass.resources") / name).read_text("utf-8"))


@cache
def styles() -> Mapping[str, Style]:
    named = {key: Style.read(each) for key, each in _resource("ladder_styles.toml").items()}
    return {"": Style()} | named


def _ladder(game: Game[Any]) -> dict[str, Any]:
    """As tests/bench/ladder.py wrote it."""
    ladder: dict[str, Any] = _resource("ladder.toml").get(game.name, {})
    return ladder


def notches(game: Game[Any]) -> list[Notch]:
    """From the weakest to the strongest. A game without a ladder has one notch a ply."""
    one_a_ply = [{"depth": depth} for depth in range(1, game.slider_plies + 1)]
    return [
        Notch(
            number,
            stored["depth"],
            stored.get("style", ""),
            game.algorithm == "montecarlo",
            stored.get("rating"),
            Step(stored["score"], stored["error"], stored["games"]) if "games" in stored else None,
        )
        for number, stored in enumerate(_ladder(game).get("notches", one_a_ply), 1)
    ]


def default_notch(game: Game[Any]) -> Notch:
    number: int = _ladder(game).get("default", USUAL_NOTCH)
    return notches(game)[number - 1]


def find_notch(game: Game[Any], depth: int, style: str) -> Notch | None:
    found = (each for each in notches(game) if (each.depth, each.style) == (depth, style))
    return next(found, None)


def usual_seconds(game: Game[Any], depth: int) -> float:
    """For a move in the middle game, on one thread. It is 0 where that is not known."""
    times: list[float] = _ladder(game).get("seconds", [0.0])
    return times[min(depth, len(times)) - 1]
