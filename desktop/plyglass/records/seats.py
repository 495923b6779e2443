"""Reading stored settings field by field, so that one bad value spoils no other."""

from dataclasses import fields, replace
from os.path import isfile
from typing import TYPE_CHECKING, Any, TypeVar

from plyglass.games.game import Game
from plyglass.play.seat import LONGEST_CAP, SHORTEST_CAP, Seat, default_seats
from plyglass.players.naming import PLAIN
from plyglass.search.cores import MOST_THREADS
from plyglass.search.ladder import find_notch, notches
from plyglass.search.plan import ALGORITHMS, MAX_DEPTH

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Record = TypeVar("Record", bound="DataclassInstance")


def overlay(defaults: Record, stored: object) -> Record:
    """Take from `stored` each field that has the right type."""
    if not isinstance(stored, dict):
        return defaults
    good: dict[str, Any] = {}
    for name in (each.name for each in fields(defaults)):
        kind = type(getattr(defaults, name))
        value = stored.get(name)
        if type(value) is kind or (kind is float and type(value) is int):
            good[name] = value
    return replace(defaults, **good)


def read_seats(game: Game[Any], stored: object) -> list[Seat]:
    defaults = default_seats(game)
    if not isinstance(stored, list) or len(stored) != 2:
        return defaults
    return [_seat(game, *pair) for pair in zip(defaults, stored, strict=True)]


def _seat(game: Game[Any], default: Seat, stored: object) -> Seat:
    if isinstance(stored, dict) and "depth" in stored:
        default = replace(default, style="")  # A depth that is stored alone means the usual search.
    seat = overlay(default, stored)
    has_evaluation = seat.evaluation in game.evaluations.names
    has_cap = SHORTEST_CAP <= seat.seconds <= LONGEST_CAP
    seat = replace(
        seat,
        algorithm=seat.algorithm if seat.algorithm in ALGORITHMS else default.algorithm,
        evaluation=seat.evaluation if has_evaluation else default.evaluation,
        # Code runs only when the user picks it, and never because a stored file names it.
        file=seat.file if seat.file.endswith(".toml") and isfile(seat.file) else "",
        words=seat.words if seat.words in PLAIN else "",
        threads=min(max(seat.threads, 0), MOST_THREADS),
        seconds=seat.seconds if has_cap else default.seconds,
    )
    is_usual = replace(seat, words="").is_default_search(game)
    if is_usual and find_notch(game, seat.depth, seat.style):
        return seat
    top = notches(game)[-1]
    if is_usual and seat.depth == top.depth == MAX_DEPTH:  # Only the top notch has no depth.
        return replace(seat, style=top.style)
    return seat.at_depth(game, seat.depth)
