"""What the window remembers between runs, in one JSON file."""

import json
import os
from dataclasses import asdict, dataclass, field, fields, replace
from pathlib import Path
from typing import Any, TypeVar

import platformdirs

from plyglass.errors import InputError
from plyglass.games.game import Game
from plyglass.games.position import Position
from plyglass.games.registry import FIRST_GAME, GAMES, position
from plyglass.play.player import LONGEST_CAP, SHORTEST_CAP, Player, default_players
from plyglass.play.thinking import ALGORITHMS

FORMAT = 1
FIRST_TREE = "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]"
LONGEST_KEPT_TREE = 50_000
THEMES = ("system", "light", "dark")
PACES = {"Fast": 0.5, "Normal": 1.0, "Slow": 2.5, "Very slow": 5.0}  # Seconds for a move.

Record = TypeVar("Record", "Settings", Player)


@dataclass
class Settings:
    game: str = FIRST_GAME
    options: dict[str, Any] = field(default_factory=dict)  # By game.
    players: dict[str, Any] = field(default_factory=dict)  # By game.
    theme: str = "system"
    pace: str = "Normal"
    count_pairs: bool = False
    arrows_for_humans: bool = False
    square_numbers: bool = True
    ownership: bool = False
    projector: bool = False
    tree: str = FIRST_TREE
    geometry: str = ""
    splitter: str = ""

    def start_of(self, game: Game[Any]) -> Position:
        try:
            return position(game.name, None, **self.options.get(game.name, {}))
        except (InputError, TypeError):
            del self.options[game.name]
            return position(game.name)

    def players_of(self, game: Game[Any]) -> list[Player]:
        defaults, stored = default_players(game), self.players.get(game.name)
        if not isinstance(stored, list) or len(stored) != 2:
            return defaults
        return [_player(game, *pair) for pair in zip(defaults, stored, strict=True)]

    def own_tree(self) -> str:
        from plyglass.lab.tree_text import read_tree  # Not needed to get the window on screen.

        try:
            read_tree(self.tree)
        except InputError:
            return FIRST_TREE
        return self.tree

    def keep_tree(self, text: str) -> None:
        if len(text) <= LONGEST_KEPT_TREE:
            self.tree = text

    def keep_players(self, game: Game[Any], players: list[Player]) -> None:
        self.players[game.name] = [asdict(player) for player in players]


def _overlay(defaults: Record, stored: object) -> Record:
    """Take from `stored` each field that has the right type, so one bad value spoils no other."""
    if not isinstance(stored, dict):
        return defaults
    good: dict[str, Any] = {}
    for name in (each.name for each in fields(defaults)):
        kind, value = type(getattr(defaults, name)), stored.get(name)
        if type(value) is kind or (kind is float and type(value) is int):
            good[name] = value
    return replace(defaults, **good)


def _player(game: Game[Any], default: Player, stored: object) -> Player:
    player = _overlay(default, stored)
    return replace(
        player,
        depth=min(max(player.depth, 1), game.slider_plies),
        algorithm=player.algorithm if player.algorithm in ALGORITHMS else default.algorithm,
        evaluation=player.evaluation
        if player.evaluation in game.evaluators
        else default.evaluation,
        seconds=player.seconds
        if SHORTEST_CAP <= player.seconds <= LONGEST_CAP
        else default.seconds,
    )


def default_path() -> Path:
    return platformdirs.user_config_path("Plyglass", appauthor=False) / "settings.json"


def load(path: Path) -> tuple[Settings, str]:
    """The settings, and a message for the user if the file could not be used."""
    try:
        stored = json.loads(path.read_bytes())
        if not isinstance(stored, dict):
            raise ValueError("it holds no settings")
    except FileNotFoundError:
        return Settings(), ""
    except OSError as error:
        return Settings(), f"The settings in {path} could not be read: {error.strerror}."
    except (ValueError, RecursionError) as error:
        return Settings(), f"The settings file was damaged ({error}). {_set_aside(path)}"
    settings, defaults = _overlay(Settings(), stored), Settings()
    for name, allowed in (("game", GAMES), ("theme", THEMES), ("pace", PACES)):
        if getattr(settings, name) not in allowed:
            setattr(settings, name, getattr(defaults, name))
    return settings, ""


def _set_aside(path: Path) -> str:
    try:
        return f"It was kept as {path.replace(path.with_suffix('.damaged'))}."
    except OSError as error:
        return f"It could not be moved aside: {error.strerror}."


def save(settings: Settings, path: Path) -> None:
    """Replace the file in one step, so that a failure leaves the old one. Raises `OSError`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}.draft")
    try:
        draft.write_text(json.dumps({"format": FORMAT, **asdict(settings)}, indent=1), "utf-8")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
