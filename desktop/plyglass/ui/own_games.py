"""Picking a game of the user's own. This is the window's only way to run such a file."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QFileDialog, QMenu, QMessageBox, QWidget

from plyglass.errors import InputError
from plyglass.files import write_or_explain
from plyglass.games.game import Game
from plyglass.games.own.picked import example_path, file_of
from plyglass.games.registry import position
from plyglass.play.seat import Seat
from plyglass.play.session import Session
from plyglass.ui.commands import Commands
from plyglass.ui.common import safety
from plyglass.ui.common.request import Request

OWN_TILE = "own"  # In the gallery.
OWN_PAGE = "own-game"  # In the manual.
PYTHON_FILES = "Python files (*.py)"
Then = Callable[[Any], object]


class OwnGames(QObject):
    picked = Signal(str)  # The name that the game goes by from now on.
    reloaded = Signal(object)  # A session.

    def __init__(self, commands: Commands, window: QWidget) -> None:
        super().__init__(window)
        self._commands = commands
        self._window = window
        self._loading = Request(self)
        self.question: QMessageBox | None = None
        self._folder = Path.home()
        self.menu = QMenu("&Your own game", window)
        self.example = self._add("Play &Kalah, the example", lambda: self.open(example_path()))
        self.choose = self._add("&Open a game’s Python file…", self._ask_open)
        self.copy = self._add("&Start from a copy of Kalah…", self._ask_copy)
        self.menu.addSeparator()
        self.guide = self.menu.addAction("&How to write one")
        before = commands.chooser.actions()[-2]  # The line above Options.
        commands.chooser.insertSeparator(before)
        commands.chooser.insertMenu(before, self.menu)

    def _add(self, text: str, slot: Callable[[], object]) -> QAction:
        action = self.menu.addAction(text)
        action.triggered.connect(lambda: slot())
        return action

    def list_game(self, game: Game[Any]) -> None:
        """It joins the menu of games until Plyglass closes."""
        games = self._commands.games
        if game.name not in games.by_key:
            action = games.by_key[game.name] = QAction(game.title, games, checkable=True)
            action.setData(game.name)
            self._commands.chooser.insertAction(self.menu.menuAction(), action)

    def _ask_path(self, near: Path) -> Path | None:
        title = "Run a game’s Python file"
        name = QFileDialog.getOpenFileName(self._window, title, str(near), PYTHON_FILES)[0]
        return Path(name) if name else None

    def _ask_open(self) -> None:
        if path := self._ask_path(self._folder):
            self.open(path)

    def _ask_copy(self) -> None:
        near = str(self._folder / "my_game.py")
        title = "Save a copy to edit"
        if name := QFileDialog.getSaveFileName(self._window, title, near, PYTHON_FILES)[0]:
            path = Path(name if name.lower().endswith(".py") else f"{name}.py")
            self._run(partial(_copy_example, path, path == Path(name)), self.picked.emit)

    def open(self, path: Path, then: Then | None = None) -> None:
        if path != example_path():
            self._folder = path.absolute().parent
        self._run(partial(load_game, path), then or self.picked.emit)

    def reload(self, session: Session) -> None:
        moves = [turn.move for turn in session.turns[: session.ply]]
        work = partial(_replay, Path(file_of(session.game)), moves, session.seats, session.seed)
        self._run(work, self.reloaded.emit)

    def ask_for(self, path: Path, then: Then) -> None:
        """A kept game names its file, but only the user may choose to run it."""
        is_example = path == example_path()
        file = "Kalah’s Python file" if is_example else f"the Python file {path}"
        more = f"It needs {file}, which runs only if you pick it. The game stays in Recent games."
        box = self.question = safety.tell(self._window, "This kept game is one of your own.", more)
        box.setIcon(QMessageBox.Icon.Question)
        box.setStandardButtons(QMessageBox.StandardButton.Cancel)
        box.button(QMessageBox.StandardButton.Cancel).setText("Not now")
        words = "Run Kalah" if is_example else "Pick the file…"
        box.setDefaultButton(accept := box.addButton(words, QMessageBox.ButtonRole.AcceptRole))

        def go_on() -> None:
            if chosen := path if is_example else self._ask_path(path):
                self.open(chosen, then)

        accept.clicked.connect(lambda: QTimer.singleShot(0, self, go_on))  # Once it has closed.

    def _run(self, work: Callable[[], object], then: Then) -> None:
        def take(found: object) -> None:
            QGuiApplication.restoreOverrideCursor()
            then(found)

        if not self._loading.is_pending:
            QGuiApplication.setOverrideCursor(Qt.CursorShape.BusyCursor)
        self._loading.ask(lambda limits, tell: work(), take, on_failure=self._refuse)

    def _refuse(self, error: Exception) -> None:
        QGuiApplication.restoreOverrideCursor()
        if not isinstance(error, InputError):
            raise error
        safety.tell(self._window, "That game could not be opened.", str(error))


def load_game(path: Path) -> str:
    """Runs the file, and gives the game's name. Raises `InputError`."""
    game = position(path).game
    _ = game.clear_lead  # Found by playing, which the window's thread must not wait for.
    return game.name


def _copy_example(path: Path, may_replace: bool) -> str:
    if path.exists() and not may_replace:
        raise InputError(f"There is a file called {path.name} already.")
    write_or_explain(path, example_path().read_bytes())
    return load_game(path)


def _replay(path: Path, moves: list[str], seats: Sequence[Seat], seed: int) -> Session:
    """As many of the moves as the file now allows."""
    session = Session.at(position(load_game(path)), seats, seed)
    for move in moves:
        if move not in session.position.moves():
            break
        session.play(move)
    return session
