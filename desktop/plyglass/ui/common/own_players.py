"""The evaluations and player files on offer for a game."""

from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QFileDialog, QWidget

from plyglass.games.game import Game
from plyglass.players.folders import player_files, players_folder

EVALUATIONS = {"classic": "Classic evaluation", "strong": "Strong evaluation"}


def own_players(game: Game[Any], suffix: str = "") -> dict[str, str]:
    """Titles by path. A Python file is shown with its suffix."""
    paths = (path for path in player_files(players_folder(game)) if path.name.endswith(suffix))
    return {str(path): path.name.removesuffix(".toml") for path in paths}


def evaluations(game: Game[Any], suffix: str = "") -> dict[str, str]:
    return {name: name for name in game.evaluations.evaluators} | own_players(game, suffix)


def ask_player_files(parent: QWidget) -> list[str]:
    title = "Choose players (a Python file runs with all your rights)"
    return QFileDialog.getOpenFileNames(parent, title, str(Path.home()), "Players (*.py *.toml)")[0]
