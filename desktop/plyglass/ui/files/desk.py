"""Open, save, copy and paste. Reading is done in the background, and the last request wins."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal, Slot
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from plyglass.errors import InputError
from plyglass.play.session import Session
from plyglass.records.collection import games_in, read_games, save_game, suffix_for
from plyglass.records.pasting import read_pasted
from plyglass.records.reading import Reading
from plyglass.records.record import Record
from plyglass.records.session_text import full_tags, open_session, session_text
from plyglass.ui import safety
from plyglass.ui.controller import Controller
from plyglass.ui.files.game_list import GameList, search_text
from plyglass.ui.files.pictures import PICTURES, ask_where, save_board
from plyglass.ui.settings import Settings
from plyglass.ui.workers import Crew, Job

OPENED = "Games (*.pgn *.pdn *.sgf *.PGN *.PDN *.SGF);;All files (*)"
PASTED = "Pasted game"
MOST_PROBLEMS = 5


@dataclass(frozen=True)
class Listing:
    records: list[Record]
    texts: list[str]


@dataclass(frozen=True)
class Opened:
    record: Record | None
    reading: Reading
    name: str = PASTED


class Desk(QObject):
    opened = Signal()
    listed = Signal()
    said = Signal(str)

    def __init__(self, controller: Controller, settings: Settings, window: QWidget) -> None:
        super().__init__(window)
        self._controller, self._settings, self._window = controller, settings, window
        self.crew = Crew(self)
        self.game_list: GameList | None = None
        self._listed_path: Path | None = None
        self._request: tuple[Path | None] | None = None
        self._folder = Path.home()

    @property
    def is_busy(self) -> bool:
        return self._request is not None

    def ask_open(self) -> None:
        if name := QFileDialog.getOpenFileName(self._window, "Open", str(self._folder), OPENED)[0]:
            self.open_file(Path(name))

    def open_file(self, path: Path) -> None:
        self._folder = path.absolute().parent
        self._read(path.absolute(), lambda: _one_or_many(read_games(path)))

    def open_record(self, record: Record, path: Path | None) -> None:
        self._read(path, lambda: _opened(record))

    def paste(self, text: str) -> None:
        shown = self._controller.session.position

        def read() -> Listing | Opened:
            found = read_pasted(text, shown)
            return Opened(None, found) if isinstance(found, Reading) else _one_or_many(found)

        self._read(None, read)

    @Slot(str)
    def show_text(self, text: str) -> None:
        self._read(None, lambda: replace(_opened(games_in(text)[0]), name="Lab game"))

    def _read(self, path: Path | None, work: Callable[[], Listing | Opened]) -> None:
        if not self._request:
            QGuiApplication.setOverrideCursor(Qt.CursorShape.BusyCursor)
        self._request = (path,)
        job = Job(self._request, lambda limits, tell: work())
        job.succeeded.connect(self._take)
        job.failed.connect(self._take)
        self.crew.start(job)

    @Slot(object, object)
    def _take(self, request: tuple[Path | None], found: Listing | Opened | Exception) -> None:
        if request is not self._request:
            return
        QGuiApplication.restoreOverrideCursor()
        self._request, (path,) = None, request
        if isinstance(found, InputError):
            what = "That file could not be opened." if path else "That could not be pasted."
            safety.tell(self._window, what, str(found))
        elif isinstance(found, Exception):
            raise found
        elif isinstance(found, Listing):
            self._list(found, path)
        else:
            self._show(found, path)

    def _list(self, found: Listing, path: Path | None) -> None:
        if self.game_list:
            self.game_list.deleteLater()
        name, self._listed_path = path.name if path else "the pasted text", path
        self.game_list = GameList(name, found.records, found.texts, self._window)
        self.game_list.chosen.connect(self._open_listed)
        self.game_list.show()
        self.listed.emit()

    def show_list(self) -> None:
        if self.game_list:
            self.game_list.show()
            self.game_list.activateWindow()

    @Slot(object)
    def _open_listed(self, record: Record) -> None:
        self.open_record(record, self._listed_path)

    def _show(self, found: Opened, path: Path | None) -> None:
        record, reading = found.record, found.reading
        players = self._settings.players_of(reading.root.position.game)
        session = open_session(
            reading, players, path.name if path else found.name if record else ""
        )
        session.edits += not record  # A bare position is kept too.
        if path and record:
            session.home = str(path), record.identity
        self._controller.take_up(session)
        self.opened.emit()
        if record and (problems := record.describe(reading.problems)):
            safety.tell(
                self._window,
                "Part of this game could not be played. The moves before that are shown.",
                "\n".join(problems[:MOST_PROBLEMS]),
                "\n".join(problems) if len(problems) > MOST_PROBLEMS else "",
            )

    def save(self) -> None:
        if home := self._controller.session.home:
            self.save_to(Path(home[0]), replacing=home[1])
        else:
            self.ask_save()

    def ask_save(self) -> None:
        game = self._controller.session.game
        suffix = suffix_for(game.name)
        title = "Save as (a file that holds games already gains this one)"
        suggestion, kind = (
            self._folder / f"{game.name}{suffix}",
            f"{suffix[1:].upper()} (*{suffix})",
        )
        if path := ask_where(self._window, title, suggestion, kind, replaces=False):
            self.save_to(path)

    def save_to(self, path: Path, replacing: str = "") -> None:
        session, path = self._controller.session, path.absolute()
        try:
            record = save_game(path, session.root, full_tags(session), replacing)
        except InputError as error:
            safety.tell(self._window, "The game could not be saved.", str(error))
            return
        self._note_saved(session, path, record)
        self._controller.changed.emit()
        place = f" as game {record.number:,}" if record.number > 1 else ""
        self.said.emit(f"Saved in {path.name}{place}.")

    def _note_saved(self, session: Session, path: Path, record: Record) -> None:
        self._folder = path.parent
        session.home = str(path), record.identity
        session.source = path.name if session.source else ""
        if self.game_list and path == self._listed_path:
            self.game_list.take_saved(record)

    def copy_game(self) -> None:
        QGuiApplication.clipboard().setText(session_text(self._controller.session))
        self.said.emit("The game is on the clipboard.")

    def copy_position(self) -> None:
        QGuiApplication.clipboard().setText(str(self._controller.session.position))
        self.said.emit("The position is on the clipboard.")

    def ask_export(self, turned: bool) -> None:
        if path := ask_where(self._window, "Export the board", self._folder / "board", PICTURES):
            try:
                save_board(path, self._controller.session.position, turned)
            except InputError as error:
                safety.tell(self._window, "The board could not be exported.", str(error))
            else:
                self.said.emit(f"Exported as {path.name}.")


def _one_or_many(records: list[Record]) -> Listing | Opened:
    if len(records) == 1:
        return _opened(records[0])
    return Listing(records, [search_text(record) for record in records])


def _opened(record: Record) -> Opened:
    try:
        return Opened(record, record.read())
    except InputError as error:
        raise InputError(f"{record.name}: {error}") from None
