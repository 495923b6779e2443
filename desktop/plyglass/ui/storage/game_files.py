"""Open, save, copy and paste. Reading is done in the background, and the last request wins."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal, Slot
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.games.own.picked import is_game_file
from plyglass.play.changes import Change
from plyglass.play.move_tree import tag, with_tag
from plyglass.play.session import Session
from plyglass.records.collection import NeedsUtf8, games_in, read_file, save_game
from plyglass.records.format import Reading
from plyglass.records.formats import FORMATS, format_of_game, game_text, is_written
from plyglass.records.pasting import read_pasted
from plyglass.records.record import Record, number_in
from plyglass.records.respelling import respelt
from plyglass.records.sessions import Origin, full_tags, open_session, session_text
from plyglass.ui.board.still import export_board
from plyglass.ui.common import safety
from plyglass.ui.common.pictures import PICTURES, ask_where
from plyglass.ui.common.request import Request, Tell
from plyglass.ui.common.waiting import Wait
from plyglass.ui.controller import Controller
from plyglass.ui.storage.disk import Disk
from plyglass.ui.storage.encodings import ConversionQuestion, EncodingChooser, sample_of
from plyglass.ui.storage.game_list import GameList, search_text
from plyglass.ui.storage.settings import Settings

PATTERNS = " ".join(f"*{each.suffix} *{each.suffix.upper()}" for each in FORMATS)
OPENED = f"Games ({PATTERNS});;All files (*)"
PASTED = "Pasted game"
MOST_PROBLEMS = 5
EDITS_LEFT = (
    "Your changes could not be carried over to this encoding. "
    "The game as you left it is among the recent games."
)

Found = TypeVar("Found")


@dataclass(frozen=True)
class Listing:
    records: list[Record]
    texts: list[str]  # What a search looks through, for each record.


@dataclass(frozen=True)
class Opened:
    record: Record | None
    reading: Reading
    name: str = PASTED
    is_edited: bool = False  # The reading has changes that the record lacks.
    notice: str = ""


@dataclass(frozen=True)
class Saving:
    session: Session
    path: Path
    replacing: str  # The identity of the game that the file has now, if any.
    read_as: str
    may_convert: bool = False


class GameFiles(QObject):
    opened = Signal()
    listed = Signal()
    said = Signal(str)

    def __init__(
        self, controller: Controller, settings: Settings, disk: Disk, window: QWidget
    ) -> None:
        super().__init__(window)
        self._controller = controller
        self._settings = settings
        self._window = window
        self._reading = Request(self)
        self._reading.ended.connect(QGuiApplication.restoreOverrideCursor)
        self.wait = Wait(self._reading, window)
        self._disk = disk  # Unlike a request, a save is never cancelled, and its failure is told.
        self._is_saving = False
        self._saves_again = False
        self.game_list: GameList | None = None
        self._listed_path: Path | None = None
        self._folder = Path.home()

    @property
    def is_busy(self) -> bool:
        return self._reading.is_pending or self._is_saving

    def ask_open(self) -> None:
        if name := QFileDialog.getOpenFileName(self._window, "Open", str(self._folder), OPENED)[0]:
            self.open_file(Path(name))

    def open_file(self, path: Path) -> None:
        if is_game_file(path):
            way = "To play it, choose Game › Choose game › Your own game."
            safety.tell(self._window, f"{path.name} is a program, so it was not run.", way)
            return
        self._folder = path.absolute().parent
        self._read(path.absolute(), partial(_read_all, path, None), tells_guess=True)

    def open_record(self, record: Record, path: Path | None) -> None:
        self._read(path, lambda tell: _opened(record))

    def paste(self, text: str) -> None:
        shown = self._controller.session.position

        def read(tell: Tell) -> Listing | Opened:
            found = read_pasted(text, shown)
            return Opened(None, found) if isinstance(found, Reading) else _one_or_many(found)

        self._read(None, read)

    @Slot(str)
    def show_text(self, text: str) -> None:
        self._read(None, lambda tell: replace(_opened(games_in(text)[0]), name="Lab game"))

    def _read(
        self, path: Path | None, work: Callable[[Tell], Listing | Opened], tells_guess: bool = False
    ) -> None:
        def take(found: Listing | Opened) -> None:
            if isinstance(found, Listing):
                self._list(found, path)
            else:
                self._show(found, path)
            if path and tells_guess:
                self._tell_of_guess(path, found)

        self._ask(path, work, take)

    def _ask(
        self, path: Path | None, work: Callable[[Tell], Found], take: Callable[[Found], None]
    ) -> None:
        def stoppable(limits: Limits, tell: Tell) -> Found:
            def go_on(share: float) -> None:
                limits.enforce(0)
                tell(share)

            found = work(go_on)
            limits.enforce(0)
            return found

        if not self._reading.is_pending:
            QGuiApplication.setOverrideCursor(Qt.CursorShape.BusyCursor)
        on_failure = partial(self._tell_of_failure, path)
        self._reading.ask(stoppable, take, self.wait.show_share, on_failure)
        self.wait.begin(f"Opening {path.name}…" if path else "Reading the text…")

    def _tell_of_failure(self, path: Path | None, error: Exception) -> None:
        if not isinstance(error, InputError):
            raise error
        what = "That file could not be opened." if path else "That could not be pasted."
        safety.tell(self._window, what, str(error))

    def _tell_of_guess(self, path: Path, found: Listing | Opened) -> None:
        records = found.records if isinstance(found, Listing) else [found.record]
        guessed = [record for record in records if record and record.encoding.is_doubtful]
        if any(not record.text.isascii() for record in guessed):
            self._offer_encodings(path, None, guessed)

    def ask_encoding(self) -> None:
        """For the file that the game in hand came from."""
        origin = self._controller.origin
        if not origin.path:
            safety.tell(self._window, "This game is not in a file, so it has no encoding.")
            return
        path = Path(origin.path)
        number = number_in(origin.identity)
        work = partial(read_file, path, origin.encoding or None)
        self._ask(path, work, partial(self._offer_encodings, path, number))

    def _offer_encodings(self, path: Path, number: int | None, records: list[Record]) -> None:
        own = next((record for record in records if record.number == number), records[0])
        sample = sample_of([own, *records])
        is_listed = self.game_list and self.game_list.isVisible()
        parent = self.game_list if self.game_list and is_listed else self._window
        chooser = EncodingChooser(path.name, own.encoding, sample, parent)
        chooser.chosen.connect(partial(self._open_again, path, number, own))
        chooser.open()

    def _open_again(self, path: Path, number: int | None, old: Record, encoding: str) -> None:
        in_hand = session_text(self._controller.session) if number else ""
        identity = self._controller.origin.identity

        def read(tell: Tell) -> Listing | Opened:
            records = read_file(path, encoding, tell)
            if number and number <= len(records):
                return _with_edits(in_hand, identity, old, records[number - 1])
            return _one_or_many(records)

        if self.game_list and path == self._listed_path:  # It shows the letters as they were.
            self.game_list.deleteLater()
            self.game_list = None
        self._read(path, read)

    def _list(self, found: Listing, path: Path | None) -> None:
        if self.game_list:
            self.game_list.deleteLater()
        self._listed_path = path
        name = path.name if path else "the pasted text"
        self.game_list = GameList(name, found.records, found.texts, self._window)
        self.game_list.chosen.connect(self._open_listed)
        self.game_list.show()
        self.listed.emit()

    def show_list(self) -> None:
        if self.game_list:
            self.game_list.show()
            self.game_list.activateWindow()
        elif self._listed_path:
            path = self._listed_path
            origin = self._controller.origin
            encoding = origin.encoding if origin.path == str(path) else ""
            self._read(path, partial(_read_all, path, encoding or None))

    @Slot(object)
    def _open_listed(self, record: Record) -> None:
        self.open_record(record, self._listed_path)

    def _show(self, found: Opened, path: Path | None) -> None:
        record = found.record
        reading = found.reading
        origin = Origin(found.name) if record else Origin(is_set_up=True)
        if path and record:
            origin = _origin(path.name, path, record)
        seats = self._settings.seats_of(reading.root.position.game)
        session = open_session(reading, seats, origin)
        if found.is_edited:
            session.changes.note(Change.GAME)
        self._controller.take_up(session, origin)
        self.opened.emit()
        if found.notice:
            safety.tell(self._window, found.notice)
        if record and (problems := record.describe(reading.problems)):
            safety.tell(
                self._window,
                "Part of this game could not be played. The moves before that are shown.",
                "\n".join(problems[:MOST_PROBLEMS]),
                "\n".join(problems) if len(problems) > MOST_PROBLEMS else "",
            )

    def save(self) -> None:
        origin = self._controller.origin
        if self._is_saving:  # The game's place in the file is not known until that is done.
            self._saves_again = True
        elif origin.path and is_written(Path(origin.path).suffix):
            self.save_to(Path(origin.path), replacing=origin.identity)
        else:
            self.ask_save()

    def ask_save(self) -> None:
        game = self._controller.session.game
        suffix = format_of_game(game.name).suffix
        title = "Save as (a file that holds games already gains this one)"
        suggestion = self._folder / f"{game.name}{suffix}"
        kind = f"{suffix[1:].upper()} (*{suffix})"
        if path := ask_where(self._window, title, suggestion, kind, replaces=False):
            self.save_to(path)

    def save_to(self, path: Path, replacing: str = "") -> None:
        session = self._controller.session
        self._name_players(session)
        self._write(Saving(session, path.absolute(), replacing, self._controller.origin.encoding))

    @staticmethod
    def _name_players(session: Session) -> None:
        """A restart empties an engine's seat, but the game was still played by it."""
        tags = session.tags
        form = format_of_game(session.game.name)
        for side in () if session.is_record else session.game.sides:
            name = form.tag_names.get(side, side)
            tags = with_tag(tags, name, tag(full_tags(session), name))
        session.editor.fill_in_tags(tags)

    def _write(self, saving: Saving) -> None:
        game = saving.session.game.name
        text = session_text(saving.session)
        terms = saving.replacing, saving.read_as, saving.may_convert
        self._is_saving = True
        self._disk.ask(
            partial(save_game, saving.path, game, text, *terms), partial(self._note_saved, saving)
        )

    def _note_saved(self, saving: Saving, done: Future[Record]) -> None:
        session = saving.session
        path = saving.path
        saves_again = self._saves_again
        self._is_saving = False
        self._saves_again = False
        try:
            record = done.result()
        except NeedsUtf8 as need:
            question = ConversionQuestion(path.name, need, self._window)
            question.agreed.connect(partial(self._write, replace(saving, may_convert=True)))
            question.open()
            return
        except InputError as error:
            safety.tell(self._window, "The game could not be saved.", str(error))
            return
        self._folder = path.parent
        if self.game_list and path == self._listed_path:
            self.game_list.take_saved(record)
        if session is self._controller.session:
            name = path.name if session.is_record else ""
            self._controller.note_saved(_origin(name, path, record))
        place = f" as game {record.number:,}" if record.number > 1 else ""
        self.said.emit(f"Saved in {path.name}{place}.")
        if saves_again:
            read_as = _origin("", path, record).encoding
            self._write(Saving(session, path, record.identity, read_as))

    def copy_game(self) -> None:
        QGuiApplication.clipboard().setText(session_text(self._controller.session))
        self.said.emit("The game is on the clipboard.")

    def copy_position(self) -> None:
        QGuiApplication.clipboard().setText(str(self._controller.session.position))
        self.said.emit("The position is on the clipboard.")

    def ask_export(self, turned: bool) -> None:
        if path := ask_where(self._window, "Export the board", self._folder / "board", PICTURES):
            position = self._controller.session.position
            done = f"Exported as {path.name}."
            export_board(self._window, path, position, turned, lambda: self.said.emit(done))


def _origin(name: str, path: Path, record: Record) -> Origin:
    is_remembered = record.encoding.is_doubtful or record.encoding.source == "chosen"
    encoding = record.encoding.name if is_remembered else ""
    return Origin(name, str(path), record.identity, encoding=encoding)


def _read_all(path: Path, encoding: str | None, tell: Tell) -> Listing | Opened:
    return _one_or_many(read_file(path, encoding, tell))


def _one_or_many(records: list[Record]) -> Listing | Opened:
    if len(records) == 1:
        return _opened(records[0])
    return Listing(records, [search_text(record) for record in records])


def _with_edits(in_hand: str, identity: str, old: Record, new: Record) -> Opened:
    """`new`, with the changes by which the game in hand differs from `old`."""
    unedited = _opened(old).reading
    if in_hand == game_text(unedited.root, unedited.tags):
        return _opened(new)
    # If another program has changed the file, saving these edits could replace another game.
    text = respelt(in_hand, old, new) if old.identity == identity else None
    if text is None:
        return replace(_opened(new), notice=EDITS_LEFT)
    return Opened(new, games_in(text)[0].read(), is_edited=True)


def _opened(record: Record) -> Opened:
    try:
        return Opened(record, record.read())
    except InputError as error:
        raise InputError(f"{record.name}: {error}") from None
