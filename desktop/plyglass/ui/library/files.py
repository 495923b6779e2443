"""Does the work behind the page of My games: listing, exporting, deleting and undoing."""

from collections.abc import Callable, Collection, Iterator
from concurrent.futures import Future
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Slot

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.explain.wording import counted
from plyglass.records.library.deleting import can_undo, delete, undo_deletion
from plyglass.records.library.entry import Entry
from plyglass.records.library.exporting import Exported, export, suffix_of
from plyglass.records.library.index import list_games
from plyglass.ui.common import safety
from plyglass.ui.common.pictures import ask_where
from plyglass.ui.common.request import Request, Tell
from plyglass.ui.common.waiting import Wait
from plyglass.ui.library.page import LibraryPage
from plyglass.ui.storage.disk import Disk
from plyglass.ui.storage.kept_file import KeptFile

READING = "Reading your games…"
MOST_NAMED = 5


class LibraryFiles(QObject):
    def __init__(
        self,
        page: LibraryPage,
        folder: Path,
        disk: Disk,
        put_down: Callable[[Collection[Path]], None],
    ) -> None:
        """`put_down` makes this window let go of any of those games that it has in hand."""
        super().__init__(page)
        self.folder = folder
        self._page = page
        self._disk = disk
        self._put_down = put_down
        self.listing = Request(self)
        page.export.triggered.connect(self._ask_export)
        page.delete.triggered.connect(self._delete)
        page.undo.triggered.connect(self._undo)

    def list_again(self) -> None:
        """It waits its turn at the disk, so that the latest move of the game in hand is listed."""
        if self._page.entries is None:
            self._page.status.setText(READING)
        self._disk.ask(partial(can_undo, self.folder), self._list)

    def _list(self, undoable: Future[bool]) -> None:
        self._page.undo.setEnabled(undoable.result())
        work = partial(list_games, self.folder)
        self.listing.ask(work, self._finish_list, self._show_so_far, self._tell_of_listing)

    def _show_so_far(self, entries: list[Entry]) -> None:
        self._page.show_entries(entries)
        if self._page.status.text().startswith(READING):
            self._page.status.setText(f"{READING} {len(entries):,} so far.")

    def _finish_list(self, entries: list[Entry]) -> None:
        if self._page.status.text().startswith(READING):
            self._page.status.clear()

    def _tell_of_listing(self, error: Exception) -> None:
        if not isinstance(error, OSError):
            raise error
        self._page.status.setText(f"{self.folder} cannot be read: {error.strerror}.")

    @Slot()
    def _ask_export(self) -> None:
        entries = self._page.table.selected()
        suffix = suffix_of(entries)
        kind = f"{suffix[1:].upper()} (*{suffix})"
        title = f"Export {counted(len(entries), 'game')}"
        if path := ask_where(self._page, title, Path.home() / f"my-games{suffix}", kind):
            self.export(entries, path)

    def export(self, entries: list[Entry], path: Path) -> None:
        def work(limits: Limits, tell: Tell) -> Exported:
            return export(self.folder, entries, path, limits, tell)

        request = Request(self)  # One of its own, so that a second export does not cancel it.
        request.ended.connect(request.deleteLater)
        wait = Wait(request, self._page)
        on_answer = partial(self._tell_of_export, path)
        request.ask(work, on_answer, wait.show_share, self._tell_of_no_export)
        wait.begin(f"Exporting {counted(len(entries), 'game')}…")

    def _tell_of_export(self, path: Path, done: Exported) -> None:
        self._page.status.setText(f"Exported {counted(done.games, 'game')} as {path.name}.")
        if done.left_out:
            heading = f"{counted(len(done.left_out), 'game')} could not be exported."
            safety.tell(self._page, heading, "\n".join(done.left_out[:MOST_NAMED]))

    def _tell_of_no_export(self, error: Exception) -> None:
        self._page.status.clear()
        if not isinstance(error, InputError):
            raise error
        safety.tell(self._page, "The games could not be exported.", str(error))

    @Slot()
    def _delete(self) -> None:
        names = [entry.name for entry in self._page.table.selected()]
        self._put_down({self.folder / name for name in names})
        busy: list[str] = []

        def work() -> int:
            return delete(self.folder, _unheld(self.folder, names, busy), datetime.now())

        def then(done: Future[int]) -> None:
            self._tell_of_move("Deleted", done)
            if busy:
                heading = f"{counted(len(busy), 'game')} could not be deleted."
                safety.tell(self._page, heading, "A game that is open in another window is kept.")

        # A game that was put down is unlocked only after its last write, so that goes first.
        self._disk.ask(lambda: None, lambda done: self._disk.ask(work, then))

    @Slot()
    def _undo(self) -> None:
        work = partial(undo_deletion, self.folder)
        self._disk.ask(work, partial(self._tell_of_move, "Brought back"))

    def _tell_of_move(self, deed: str, done: Future[int]) -> None:
        try:
            self._page.status.setText(f"{deed} {counted(done.result(), 'game')}.")
        except OSError as error:
            cause = f"{error.filename}: {error.strerror}."
            safety.tell(self._page, "Not every game could be moved.", cause)
        self.list_again()


def _unheld(folder: Path, names: list[str], busy: list[str]) -> Iterator[str]:
    """Each name while this window holds its lock. Those that another holds are added to `busy`."""
    for name in names:
        file = KeptFile(folder / name)
        if not file.claim():
            busy.append(name)
            continue
        try:
            yield name
        finally:
            file.release()
