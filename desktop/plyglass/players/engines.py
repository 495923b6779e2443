"""Other programs as players. uci.py and gtp.py speak their protocols."""

import os
import shlex
import shutil
import subprocess
from abc import abstractmethod
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from time import monotonic
from typing import Any

from plyglass.engine.limits import Limits
from plyglass.errors import InputError, quoted
from plyglass.games.position import Position
from plyglass.players import children
from plyglass.players.children import Child
from plyglass.players.player import RESIGN, OnProgress, Player, PlayerFault, bare_report
from plyglass.search.plan import Plan
from plyglass.search.report import Report

PATIENCE = 30.0  # Seconds beyond its time, after which an engine has failed.
STOPPING = 0.15  # Seconds that it gets to answer once the user has stopped it,
QUITTING = 0.5  # and to end by itself.
SCRIPTS = (".py", ".jar", ".js", ".sh", ".rb", ".pl")


def split_command(command: str, is_windows: bool = os.name == "nt") -> list[str]:
    """Quotes group words, as in this system's shell. Raises `ValueError`."""
    reader = shlex.shlex(command, posix=True)
    reader.whitespace_split, reader.commenters = True, ""
    if is_windows:  # A backslash parts folders there, and an apostrophe is a letter.
        reader.escape, reader.quotes = "", '"'
    return list(reader)


def command_words(command: str) -> list[str]:
    """Raises `InputError` unless it names a program."""
    try:
        words = [command] if shutil.which(command) else split_command(command)
    except ValueError as error:
        raise InputError(f"{quoted(command)} is not a command: {error}.") from None
    if not words or not (program := shutil.which(words[0], path=_search_path())):
        raise InputError(f"The program {quoted(command)} was not found.")
    return [program, *words[1:]]


def start_options(command: str) -> tuple[list[str], dict[str, Any]]:
    """The words and options that start an engine in its own folder, where its files are."""
    program, *arguments = command_words(command)
    words = [str(Path(program).absolute()), *map(_from_anywhere, arguments)]
    # The engine is the script, if there is one. With -m that is found from the present folder.
    scripts = [word for word in words[1:] if Path(word).suffix in SCRIPTS and os.path.isfile(word)]
    folder = None if "-m" in words[1:2] else Path([*scripts, words[0]][0]).parent
    environment = {**os.environ, "PATH": _search_path()}  # For a wrapper to find its engine by.
    return words, {"cwd": folder, "env": environment, "stderr": subprocess.DEVNULL}


def _from_anywhere(word: str) -> str:
    """A file that is named from the present folder, also as in `--net=small.bin`."""
    flag, path = word.split("=", 1) if word.startswith("-") and "=" in word else ("", word)
    is_path = os.path.isfile(path) or (os.path.isdir(path) and not path.isalnum())
    return f"{flag}{'=' * bool(flag)}{Path(path).absolute()}" if is_path else word


def _search_path() -> str:
    return f"{os.environ.get('PATH', '')}{os.pathsep}/usr/games"  # Where Debian has its engines.


class EngineClient(Child):
    heeds_depth = False

    def __init__(self, command: str) -> None:
        super().__init__()
        self.command = command
        self._deadline = 0.0
        self._is_stopped = False

    def choose(self, position: Position, plan: Plan, seconds: float | None) -> str:
        self._deadline, self._is_stopped = monotonic() + PATIENCE + (seconds or 0), False
        try:
            return self.move(position, plan, seconds)
        except BaseException:
            self.close()
            raise

    @abstractmethod
    def move(self, position: Position, plan: Plan, seconds: float | None) -> str: ...

    def hurry(self) -> None:
        """Ask for the move now, if the protocol has a way."""

    def keep_waiting(self) -> None:
        """Raises `PlayerFault` once it has had long enough."""
        if not self._is_stopped and self.borrower.within(None).reached():
            self._deadline, self._is_stopped = monotonic() + STOPPING, True
            self.hurry()
        if monotonic() > self._deadline:
            raise self.fault(
                "was stopped before it chose a move."
                if self._is_stopped
                else "did not answer in time."
            )

    def fault(self, what: str) -> PlayerFault:
        return PlayerFault(f"{self.command} {what}")


@dataclass(frozen=True, kw_only=True)
class EnginePlayer(Player):
    command: str
    client: type[EngineClient]

    @property
    def heeds_depth(self) -> bool:
        return self.client.heeds_depth

    def think(
        self,
        position: Position,
        limits: Limits,
        dice: Random | None = None,
        on_progress: OnProgress = None,
    ) -> Report:
        client = children.find((self.command, self.role), partial(self.client, self.command))
        with children.borrowed(client, limits):
            move = client.choose(position, self.plan, self.seconds)
        return bare_report(move if move == RESIGN else position.play(move).last_move(), limits)

    def leave(self) -> None:
        children.dismiss((self.command, self.role))
