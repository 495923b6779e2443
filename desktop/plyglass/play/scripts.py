"""A user's Python file as a player. It runs in a child process, which is ended if it fails."""

import atexit
import os
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import Any

from plyglass.engine.evaluation import Evaluation
from plyglass.engine.rules import Rules
from plyglass.engine.scripted import Scripted
from plyglass.errors import InputError
from plyglass.games.game import Game
from plyglass.games.position import Position
from plyglass.play.cores import cores
from plyglass.play.judges import Judge
from plyglass.play.processes import ProcessGroup

GRACE = 2.0  # Seconds for the child to report its own time-out, with the line.
STARTING = 30.0
LOADING = 5.0  # The least time that a file gets to load.
HURRIED = 0.5
KEPT = 44  # Idle processes, over all the workers of a tournament.
printed: deque[str] = deque(maxlen=200)  # What the files have printed, for the Lab to collect.


class Answer(Enum):
    FINE = auto()
    FAULT = auto()
    ENDED = auto()  # A fault after which the process is of no more use.


class PlayerFault(InputError):
    """A player failed to give a move. The message says who, where and how."""


class Script:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.kind = ""  # The name of the function that it plays by.
        self.seed = 0
        self.last_fault = ""  # Until the file is saved again.
        self._process: Any = None
        self._pipe: Any = None
        self._group: ProcessGroup | None = None
        self._version: object = None
        self._helpers: list[Path] = []  # The files beside it that it imports.
        self._is_loaded = False
        self._line: int | None = None
        self._turn = threading.RLock()

    def restart_game(self, seed: int) -> None:
        self.seed, self._is_loaded = seed, False

    def prepare(self, seconds: float, is_hurried: bool = False) -> None:
        """Load the file if it is new or has changed."""
        with self._alone(seconds):
            try:
                stats = [path.stat() for path in (self.path, *filter(Path.exists, self._helpers))]
            except OSError as error:
                raise PlayerFault(f"{self.path}: {error.strerror}.") from None
            if (version := _version(stats)) != self._version:
                self._version, self.last_fault = version, ""
                self.close()
            if is_hurried and self.last_fault:
                raise PlayerFault(self.last_fault)
            if not self._is_loaded:
                self.kind, self._helpers = self.ask("load", max(seconds, LOADING), self.seed)
                self._version = _version([stats[0], *map(Path.stat, self._helpers)])
                self._is_loaded = True

    def ask(self, deed: str, seconds: float, *arguments: object) -> Any:
        with self._alone(seconds):
            if deed != "load" and not self._is_loaded:
                self.prepare(seconds)
            try:
                return self._exchange((deed, seconds, *arguments), seconds + GRACE)
            except PlayerFault as fault:
                self.last_fault = str(fault)
                raise

    @contextmanager
    def _alone(self, seconds: float) -> Iterator[None]:
        """A search and the side panel may both want the one process."""
        if not self._turn.acquire(timeout=seconds):
            raise PlayerFault(f"{self.path.name} is busy.")
        try:
            yield
        finally:
            self._turn.release()

    def _exchange(self, request: tuple[object, ...], patience: float) -> Any:
        if not self._process:
            self._start()
            patience += STARTING
        pipe, place = self._pipe, self.path.name + (f", line {self._line}" if self._line else "")
        try:
            pipe.send(request)
            late = Answer.ENDED, f"{place}: It gave no answer within {request[1]:g} s.", "", None
            kind, answer, text, self._line = pipe.recv() if pipe.poll(patience) else late
        except (EOFError, OSError):
            kind, answer, text = Answer.ENDED, f"{place}: It ended its own process, or crashed.", ""
        if text:
            printed.append(text)
        if kind is Answer.ENDED:
            self.close()
        if kind is not Answer.FINE:
            raise PlayerFault(answer)
        return answer

    def _start(self) -> None:
        from multiprocessing import get_context  # Not needed to get the window on screen.

        from plyglass.play.script_host import serve

        context = get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._group = ProcessGroup()
        self._process = context.Process(target=serve, args=(theirs, self.path, self._group.id))
        self._process.start()
        self._group.adopt(self._process.pid)
        theirs.close()
        # Registered last, so that it runs before multiprocessing waits for its children.
        atexit.unregister(close_all)
        atexit.register(close_all)

    def close(self) -> None:
        process, self._process, self._is_loaded = self._process, None, False
        if process and self._group:
            process.kill()  # First, since it may not have joined its group yet.
            self._group.kill()
            process.join()


def _version(stats: list[os.stat_result]) -> object:
    return [(stat.st_mtime_ns, stat.st_size) for stat in stats]


_running: dict[tuple[Path, int], Script] = {}
_reordering = threading.Lock()


def take_printed() -> str:
    return "".join(printed.popleft() for _ in range(len(printed)))


def keep_only_recent() -> None:
    """End all but the last few processes, so that a large tournament does not pile them up."""
    for key in list(_running)[: -max(2, KEPT // cores())]:
        _running.pop(key).close()


def close_all() -> None:
    for script in list(_running.values()):
        script.close()


@dataclass(frozen=True)
class PythonFile(Judge):
    path: Path
    seconds: float  # For one call.
    seat: int = 0  # A file that plays itself runs twice, so that the two share no variables.
    is_hurried: bool = False

    def __str__(self) -> str:
        return self.path.name

    @property
    def script(self) -> Script:
        key = self.path, self.seat
        with _reordering:  # Between the two steps, another thread would find none and start one.
            script = _running[key] = _running.pop(key, Script(self.path))  # Now the latest.
        return script

    def build(self, game: Game[Any], rules: Rules, me: int) -> Evaluation:
        self.script.prepare(self.seconds, self.is_hurried)
        ask = partial(self.script.ask, "evaluate", self.seconds, game.name)
        return Scripted(rules, lambda state: ask(state, me), me)

    def own_move(self, position: Position) -> str | None:
        self.script.prepare(self.seconds)
        if self.script.kind != "choose_move":
            return None
        return str(self.script.ask("choose_move", self.seconds, position))

    def hurried(self) -> Judge:
        return replace(self, seconds=HURRIED, is_hurried=True)
