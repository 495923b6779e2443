"""The user's own players and the Lab's results, in their folders."""

import os
import re
from datetime import datetime
from importlib.resources import files
from itertools import chain, count
from pathlib import Path
from typing import Any

import platformdirs

from plyglass.errors import InputError, quoted
from plyglass.files import write_or_explain
from plyglass.games.game import Game
from plyglass.players.weights_file import weights_text
from plyglass.search.evaluations import Weighted

DATA_VARIABLE = "PLYGLASS_DATA"
SUFFIXES = (".py", ".toml")
TEMPLATES = {
    "evaluate": "An evaluation for our searches",
    "choose_move": "A search of your own",
    "search": "A search to be marked",
}


def data_folder() -> Path:
    chosen = os.environ.get(DATA_VARIABLE)
    return Path(chosen) if chosen else platformdirs.user_data_path("Plyglass", appauthor=False)


def players_folder(game: Game[Any]) -> Path:
    return data_folder() / "players" / game.name


def player_files(folder: Path) -> list[Path]:
    """Files whose names begin with `_` are helpers that players import, and no players."""
    found = (path for path in folder.glob("[!._]*") if path.suffix.lower() in SUFFIXES)
    return sorted(found, key=lambda path: path.name.casefold())


def player_path(game: Game[Any], name: str, suffix: str) -> Path:
    name = name.strip().removesuffix(suffix)
    path = players_folder(game) / f"{name}{suffix}"
    # A player that had its name before an evaluation took it can still be saved.
    is_taken = name in game.evaluations.names and not os.path.exists(path)
    if not re.fullmatch(r"[^\W_][\w +().,-]{0,59}", name) or is_taken:
        raise InputError(
            f"{quoted(name)} cannot be a player's name. Use letters, digits and spaces, "
            "and not the name of a built-in evaluation."
        )
    return path


def save_weights(path: Path, game: Game[Any], weighted: Weighted) -> None:
    write_or_explain(path, weights_text(game, weighted))


def new_from_template(game: Game[Any], name: str, kind: str) -> Path:
    path = player_path(game, name, ".py")
    if path.exists():
        raise InputError(f"There is a player called {path.name} already.")
    write_or_explain(path, (files("plyglass.resources") / "players" / f"{kind}.py").read_bytes())
    return path


def results_path(game: str, kind: str, suffix: str = "") -> Path:
    """A name that is not taken yet, for what one run of the Lab finds."""
    stem = f"{datetime.now():%Y-%m-%d-%H%M%S}-{game}-{kind}"
    stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
    paths = (data_folder() / "lab" / f"{each}{suffix}" for each in stems)
    return next(path for path in paths if not os.path.exists(path))
