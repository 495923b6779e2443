"""What the window remembers between runs, in one JSON file."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import platformdirs

from plyglass.errors import InputError
from plyglass.files import set_aside
from plyglass.games.game import Game
from plyglass.games.position import Position
from plyglass.games.registry import FIRST_GAME, GAMES, position
from plyglass.play.poker_games import POKER_GAMES
from plyglass.play.seat import Seat, default_seats
from plyglass.records.seats import overlay, read_seats

FORMAT = 1
FIRST_TREE = "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]"
LONGEST_KEPT_TREE = 50_000
THEMES = ("system", "light", "dark")
PACES = {"Fast": 0.5, "Normal": 1.0, "Slow": 2.5, "Very slow": 5.0}  # Seconds for a move.


@dataclass
class Settings:
    game: str = FIRST_GAME
    options: dict[str, Any] = field(default_factory=dict)  # By game.
    players: dict[str, Any] = field(default_factory=dict)  # By game.
    theme: str = "system"
    pace: str = "Normal"
    clock: str = ""  # The time control of new games, such as 300+3.
    fair_game: bool = False
    coach: bool = False
    sounds: bool = True
    random_side: bool = False  # Each new game against the computer draws the human's side.
    computer_resigns: bool = False
    shows_max: bool = False  # The signed score and whose it is, under the words.
    count_pairs: bool = False
    arrows_for_humans: bool = False
    square_numbers: bool = True
    ownership: bool = False
    projector: bool = False
    tree: str = FIRST_TREE
    strict_cuts: bool = False  # The Tree view cuts off on α > β, not on α ≥ β.
    game_file: str = ""  # The saved game in hand.
    poker: str = ""  # The poker game that is chosen, while the board game waits.
    match_files: dict[str, Any] = field(default_factory=dict)  # The match in hand, by poker game.
    geometry: str = ""
    splitter: str = ""
    # Not a setting: what the file held, by which this window's changes are told from another's.
    as_loaded: dict[str, Any] | None = field(default=None, compare=False, repr=False)

    def start_of(self, game: Game[Any]) -> Position:
        if not game.options:
            return Position(game, game.start())
        try:
            return position(game.name, None, **self.options.get(game.name, {}))
        except (InputError, TypeError):
            del self.options[game.name]
            return position(game.name)

    def seats_of(self, game: Game[Any]) -> list[Seat]:
        return read_seats(game, self.players.get(game.name))

    def own_tree(self) -> str:
        from plyglass.lab.trees.tree_text import read_tree  # On first use, for a faster start.

        try:
            read_tree(self.tree)
        except InputError:
            return FIRST_TREE
        return self.tree

    def keep_tree(self, text: str) -> None:
        if len(text) <= LONGEST_KEPT_TREE:
            self.tree = text

    def keep_seats(self, game: Game[Any], seats: Sequence[Seat]) -> None:
        """Merely opening a game must not put its defaults over another window's choice."""
        if game.name in self.players or list(seats) != default_seats(game):
            self.players[game.name] = [asdict(seat) for seat in seats]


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
        return Settings(), f"The settings file was damaged ({error}). {set_aside(path)}"
    defaults = Settings()
    settings = overlay(Settings(), stored)
    choices = ("game", GAMES), ("poker", POKER_GAMES), ("theme", THEMES), ("pace", PACES)
    for name, allowed in choices:
        if getattr(settings, name) not in allowed:
            setattr(settings, name, getattr(defaults, name))
    settings.as_loaded = as_stored(settings)
    return settings, ""


def as_stored(settings: Settings) -> dict[str, Any]:
    """A copy that shares nothing with the settings, so that another thread may write it."""
    stored = {"format": FORMAT, **asdict(settings)}
    del stored["as_loaded"]
    return stored
