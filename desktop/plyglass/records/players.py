"""Reading stored settings field by field, so that one bad value spoils no other."""

from dataclasses import fields, replace
from os import R_OK, access
from typing import TYPE_CHECKING, Any, TypeVar

from plyglass.games.game import Game
from plyglass.play.cores import MOST_THREADS
from plyglass.play.plan import ALGORITHMS
from plyglass.play.player import LONGEST_CAP, SHORTEST_CAP, Player, default_players

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Record = TypeVar("Record", bound="DataclassInstance")


def overlay(defaults: Record, stored: object) -> Record:
    """Take from `stored` each field that has the right type."""
    if not isinstance(stored, dict):
        return defaults
    good: dict[str, Any] = {}
    for name in (each.name for each in fields(defaults)):
        kind, value = type(getattr(defaults, name)), stored.get(name)
        if type(value) is kind or (kind is float and type(value) is int):
            good[name] = value
    return replace(defaults, **good)


def read_players(game: Game[Any], stored: object) -> list[Player]:
    defaults = default_players(game)
    if not isinstance(stored, list) or len(stored) != 2:
        return defaults
    return [_player(game, *pair) for pair in zip(defaults, stored, strict=True)]


def _player(game: Game[Any], default: Player, stored: object) -> Player:
    player = overlay(default, stored)
    has_evaluation = player.evaluation in game.evaluators
    has_cap = SHORTEST_CAP <= player.seconds <= LONGEST_CAP
    return replace(
        player,
        depth=min(max(player.depth, 1), game.slider_plies),
        algorithm=player.algorithm if player.algorithm in ALGORITHMS else default.algorithm,
        evaluation=player.evaluation if has_evaluation else default.evaluation,
        # Code runs only when the user picks it, and never because a stored file names it.
        file=player.file
        if player.file.endswith(".toml") and "\0" not in player.file and access(player.file, R_OK)
        else "",
        threads=min(max(player.threads, 0), MOST_THREADS),
        seconds=player.seconds if has_cap else default.seconds,
    )
