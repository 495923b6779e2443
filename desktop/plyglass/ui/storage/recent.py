"""The Recent games menu, a short cut to the latest of the games that My games lists."""

from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from plyglass.records.library.names import GAME_SUFFIX, MATCH_SUFFIX
from plyglass.records.saved_game import Damaged, SavedGame, TooNew
from plyglass.ui.storage.disk import Disk

LISTED = 20


class RecentGames(QObject):
    chosen = Signal(object)  # A path.

    def __init__(self, folder: Path, menu: QMenu, disk: Disk) -> None:
        super().__init__(menu)
        self._folder = folder
        self._menu = menu
        self._disk = disk
        menu.aboutToShow.connect(self.list_games)
        menu.triggered.connect(self._announce)
        self._fill_menu([])

    @Slot()
    def list_games(self) -> None:
        self._disk.ask(partial(_recent, self._folder), lambda done: self._fill_menu(done.result()))

    def _fill_menu(self, games: list[tuple[str, Path]]) -> None:
        self._menu.clear()
        for text, path in games:
            self._menu.addAction(text).setData(str(path))
        if not games:
            self._menu.addAction("No games yet").setEnabled(False)

    @Slot(QAction)
    def _announce(self, action: QAction) -> None:
        self.chosen.emit(Path(action.data()))


def _recent(folder: Path) -> list[tuple[str, Path]]:
    try:
        kept = [path for path in folder.glob("*") if path.suffix in (GAME_SUFFIX, MATCH_SUFFIX)]
        dated = [(datetime.fromtimestamp(path.stat().st_mtime), path) for path in kept]
    except OSError:
        return []
    return [
        (f"{_title(path)[:60].replace('&', '&&')}\t{changed:%d %b, %H:%M}", path)
        for changed, path in sorted(dated, reverse=True)[:LISTED]
    ]


def _title(path: Path) -> str:
    from plyglass.records.saved_match import match_title  # Not needed to get the window on screen.

    try:
        return match_title(path) if path.suffix == MATCH_SUFFIX else str(SavedGame.read(path).title)
    except (OSError, Damaged, TooNew):
        return "A game that cannot be read"
