"""Where results go when the place that was asked for cannot be written.

A spreadsheet on Windows locks the file that it has open. That must not cost a long run its results.
"""

import os
import tempfile
from collections.abc import Callable, Iterator
from itertools import count, islice
from pathlib import Path

from plyglass.errors import InputError
from plyglass.files import write_or_explain
from plyglass.players.folders import data_folder


class Output:
    """A file, or a folder of them, that moves to another name if it cannot be written."""

    def __init__(self, wanted: Path) -> None:
        self.path = wanted
        self.is_written = False
        self._wanted = wanted
        self._fault = ""  # Why the wanted path could not be written.

    def write(self, content: str | bytes) -> None:
        self.save(lambda path: write_or_explain(path, content))

    def save(self, write: Callable[[Path], object]) -> None:
        """`write` raises `InputError` if it cannot write to the path that it is given."""
        self.is_written = False
        for path in self._places():
            try:
                write(path)
            except InputError as error:
                self._fault = self._fault or str(error)
            else:
                self.path = path
                self.is_written = True
                return

    @property
    def notice(self) -> str:
        """What the user must be told. It is empty if all went as asked."""
        if not self._fault or (self.is_written and self.path == self._wanted):
            return ""
        if self.is_written:
            return f"{self._fault} It was written as {self.path} instead."
        return f"{self._fault} It could not be written anywhere else either."

    def _places(self) -> Iterator[Path]:
        yield self.path
        wanted = self._wanted.absolute()
        for folder in (wanted.parent, data_folder() / "lab", Path(tempfile.gettempdir())):
            names = (folder / f"{wanted.stem[:100]}-{n}{wanted.suffix}" for n in count(2))
            yield from islice((path for path in names if not os.path.lexists(path)), 1)


def raise_notices(*outputs: Output) -> None:
    """For the window, which shows an `InputError` beside the results that it already has."""
    if notices := [output.notice for output in outputs if output.notice]:
        raise InputError(" ".join(notices))
