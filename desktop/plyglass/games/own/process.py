"""Our end of a game's file. Its process starts when first asked, and again after any fault."""

import os
import sys
import threading
from collections import deque
from pathlib import Path
from time import monotonic
from typing import Any

from plyglass.errors import InputError
from plyglass.games.own.packing import IN_GAME
from plyglass.games.own.picked import GameFault
from plyglass.usercode.output import Printed
from plyglass.usercode.process import LOADING, Fault, UserProcess

HOST = "plyglass.games.own.host:GameHost"
CALL_SECONDS = 3.0
MOST_LINES = 20  # Printed until the next pause. A search would otherwise print thousands.
PAUSE = 1.0  # Seconds.


class PrintedLines:
    """Shows each line that a game prints, with the place that printed it."""

    def __init__(self) -> None:
        self.latest: deque[str] = deque(maxlen=50)
        self.room = MOST_LINES

    def add(self, pieces: list[Printed]) -> None:
        unfinished = ""
        for place, text in pieces:
            *lines, unfinished = (unfinished + text).split("\n")
            for line in lines:
                self._show(place, line)
        if unfinished:
            self._show(pieces[-1][0], unfinished)

    def _show(self, place: str, line: str) -> None:
        if not self.room:
            return
        self.room -= 1
        more = "" if self.room else " (The lines that follow are left out.)"
        self.latest.append(f"{place} printed: {line[:200]}{more}")
        if sys.stderr:
            print(self.latest[-1], file=sys.stderr)


class GameProcess:
    def __init__(self, path: Path, source: str) -> None:
        self.source = source
        self._lines = PrintedLines()
        self.printed = self._lines.latest
        self._process = UserProcess(HOST, path, self._lines.add)
        self._lock = threading.Lock()
        self._last_asked = monotonic()

    def load(self) -> tuple[bytes, list[str]]:
        """The first state, and the files that the game imports."""
        loaded: tuple[bytes, list[str]] = self.ask("overview")
        return loaded

    def ask(self, request: str, *arguments: object) -> Any:
        """Raises `GameFault`. Any thread may ask, and they take turns."""
        with self._lock:
            if monotonic() > self._last_asked + PAUSE:
                self._lines.room = MOST_LINES
            try:
                if not self._process.is_running:
                    self._start()
                return self._process.ask(request, CALL_SECONDS, *arguments)
            except Fault as fault:
                self._process.close()  # Nothing is known of the state that it was left in.
                raise GameFault(str(fault)) from None
            finally:
                self._last_asked = monotonic()

    def _start(self) -> None:
        if IN_GAME in os.environ:
            raise InputError('A game cannot load a game. Put that under if __name__ == "__main__".')
        self._lines.room = MOST_LINES
        self._process.start()
        self._process.ask("load", LOADING, self.source)
