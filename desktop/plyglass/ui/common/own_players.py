"""The evaluations and player files on offer for a game."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from plyglass.games.game import Game
from plyglass.players.folders import player_files, players_folder
from plyglass.ui.common.request import Request

EVALUATIONS = {
    "classic": "Classic evaluation",
    "strong": "Strong evaluation",
    "network": "Network evaluation",
}


def own_players(game: Game[Any], suffix: str = "") -> dict[str, str]:
    """Titles by path. It reads a folder."""
    paths = (path for path in player_files(players_folder(game)) if path.name.endswith(suffix))
    return {str(path): _title(path, game) for path in paths}


def _title(path: Path, game: Game[Any]) -> str:
    """A Python file keeps its suffix, and so do weights that have an evaluation's name."""
    return path.name if path.stem in game.evaluations.names else path.name.removesuffix(".toml")


def built_in_evaluations(game: Game[Any]) -> dict[str, str]:
    return {name: name for name in game.evaluations.names}


def evaluations_with_weights(game: Game[Any]) -> dict[str, str]:
    return {name: name for name in game.evaluations.evaluators}


class OwnPlayers(QObject):
    """The players of a game for a menu: first as they were last time, and then as they are."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._listing = Request(self)
        self._titles: dict[Game[Any], dict[str, str]] = {}

    def known(self, game: Game[Any]) -> dict[str, str]:
        return self._titles.get(game, {})

    def look_again(self, game: Game[Any]) -> None:
        self._listing.ask(lambda limits, tell: own_players(game), partial(self._take, game))

    def _take(self, game: Game[Any], titles: dict[str, str]) -> None:
        if titles != self.known(game):
            self._titles[game] = titles
            self.changed.emit()


def ask_player_files(parent: QWidget) -> list[str]:
    title = "Choose players (a Python file runs with all your rights)"
    return QFileDialog.getOpenFileNames(parent, title, str(Path.home()), "Players (*.py *.toml)")[0]
