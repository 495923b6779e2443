"""Our end of a game's file. Its process starts when first asked, and again after any fault."""

import os
import sys
from collections import deque
from collections.abc import Callable
from pathlib import Path
from time import monotonic
from typing import Any

from plyglass.engine.limits import Limits, Stopped
from plyglass.errors import InputError
from plyglass.games.own.packing import IN_GAME
from plyglass.games.own.picked import GameFault
from plyglass.usercode.output import Printed
from plyglass.usercode.process import LOADING, CutOff, Fault, UserProcess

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
    """A game's process keeps nothing that we rely on, so any one of them can take any request."""

    def __init__(self, path: Path, source: str) -> None:
        self.source = source
        self._path = path
        self._lines = PrintedLines()
        self.printed = self._lines.latest
        self._idle: list[UserProcess] = []
        self._last_asked = monotonic()

    def load(self) -> tuple[bytes, list[str]]:
        """The first state, and the files that the game imports."""
        loaded: tuple[bytes, list[str]] = self.ask("overview")
        return loaded

    def ask(
        self,
        request: str,
        *arguments: object,
        limits: Limits | None = None,
        tell: Callable[[Any], None] | None = None,
    ) -> Any:
        """Raises `GameFault` or `Stopped`. Any thread may ask, and none waits for another."""
        if monotonic() > self._last_asked + PAUSE:
            self._lines.room = MOST_LINES
        try:
            process = self._idle.pop()
        except IndexError:
            process = UserProcess(HOST, self._path, self._lines.add)
        try:
            if not process.is_running:
                self._start(process)
            return process.ask(request, CALL_SECONDS, *arguments, limits=limits, tell=tell)
        except CutOff as stop:
            raise Stopped(*stop.args) from None
        except Fault as fault:
            process.close()  # Nothing is known of the state that it was left in.
            raise GameFault(str(fault)) from None
        finally:
            self._last_asked = monotonic()
            if process.is_running:
                self._idle.append(process)

    def _start(self, process: UserProcess) -> None:
        if IN_GAME in os.environ:
            raise InputError('A game cannot load a game. Put that under if __name__ == "__main__".')
        self._lines.room = MOST_LINES
        process.start()
        process.ask("load", LOADING, self.source)
