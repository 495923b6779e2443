"""Other programs as players: chess engines by UCI, and Go engines by GTP."""

import os
import shlex
import shutil
import subprocess
import threading
import time
from contextlib import suppress
from queue import Empty, SimpleQueue

from plyglass.errors import InputError, quoted
from plyglass.games.picture import PASS
from plyglass.games.position import Position
from plyglass.play.processes import ProcessGroup
from plyglass.play.scripts import PlayerFault

PATIENCE = 30.0  # Seconds beyond its time, after which an engine has failed.
QUITTING = 0.5  # Seconds that it gets to end by itself.
RESIGN = "resign"
running: set["Engine"] = set()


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
    search_path = f"{os.environ.get('PATH', '')}{os.pathsep}/usr/games"  # Where Debian has them.
    if not words or not (program := shutil.which(words[0], path=search_path)):
        raise InputError(f"The program {quoted(command)} was not found.")
    return [program, *words[1:]]


class Engine:
    """One engine for one game."""

    def __init__(self, command: str, depth: int | None, seconds: float | None) -> None:
        self.name, self.depth, self.seconds = command, depth, seconds
        self._lines: SimpleQueue[str | None] = SimpleQueue()
        words, self._group = command_words(command), ProcessGroup()
        try:
            self._process = subprocess.Popen(
                words,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                encoding="utf-8",
                errors="replace",
                **self._group.options,
            )
            self._group.adopt(self._process.pid)
        except OSError as error:
            self._group.kill()
            raise PlayerFault(f"{command} could not be started: {error.strerror}.") from None
        running.add(self)
        threading.Thread(target=self._listen, daemon=True).start()
        self.told: int | None = None  # How many moves it knows of; None until it is set up.

    def _listen(self) -> None:
        if output := self._process.stdout:
            with output:
                for line in output:
                    self._lines.put(line.strip())
        self._lines.put(None)

    def say(self, line: str) -> None:
        assert self._process.stdin
        with suppress(OSError, ValueError):  # One that has gone is noticed when it should answer.
            print(line, file=self._process.stdin, flush=True)

    def expect(self, *openings: str) -> str:
        deadline = time.monotonic() + PATIENCE + (self.seconds or 0)
        while (left := deadline - time.monotonic()) > 0:
            with suppress(Empty):
                if (line := self._lines.get(timeout=left)) is None:
                    raise PlayerFault(f"{self.name} ended without answering.")
                if line.startswith(openings):
                    return line
        raise PlayerFault(f"{self.name} did not answer in time.")

    def move(self, position: Position) -> str:
        raise NotImplementedError

    def close(self) -> None:
        running.discard(self)
        self.say("quit")
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(QUITTING)
        self._group.kill()
        self._process.kill()  # In case it has left the group.
        self._process.wait()
        with suppress(OSError):
            if self._process.stdin:
                self._process.stdin.close()


class UciEngine(Engine):
    def move(self, position: Position) -> str:
        if self.told is None:
            self.say("uci")
            self.expect("uciok")
            for line in ("setoption name OwnBook value false", "ucinewgame", "isready"):
                self.say(line)
            self.expect("readyok")
            self.told = 0
        # Moves from before the last capture or pawn move cannot matter, and some engines choke
        # on long lines.
        recent = [earlier for earlier, _ in position.steps_back()][: position.state.clock]
        moves = "".join(f" {move}" for move in coordinate_moves(position, len(recent)))
        self.say(f"position fen {[position, *recent][-1]}{moves and ' moves'}{moves}")
        time_limit = f" movetime {round(1000 * self.seconds)}" if self.seconds else ""
        self.say(f"go{f' depth {self.depth}' if self.depth else ''}{time_limit}")
        return [*self.expect("bestmove").split(), ""][1]


def coordinate_moves(position: Position, last: int | None = None) -> list[str]:
    from plyglass.games.chess.game import GRID
    from plyglass.games.chess.rules import unpack

    codes = reversed([unpack(code) for _, code in position.steps_back()][:last])
    return [f"{GRID.names[a]}{GRID.names[b]}{'  nbrq'[kind]}".strip() for a, b, kind in codes]


class GtpEngine(Engine):
    def move(self, position: Position) -> str:
        if self.told is None:
            self._set_up(position.start)
        steps = list(position.steps_back())[::-1]
        for before, code in steps[self.told or 0 :]:
            self._ask(f"play {'BW'[before.side]} {before.game.move_text(before.state, code)}")
        self.told = len(steps) + 1
        answer = self._ask(f"genmove {'BW'[position.side]}")
        return answer.lower() if answer.lower() in (PASS, RESIGN) else answer

    def _set_up(self, start: Position) -> None:
        for line in (f"boardsize {start.state.size}", "clear_board", f"komi {start.state.komi}"):
            self._ask(line)
        for point, stone in start.game.picture(start).pieces.items():
            self._ask(f"play {'BW'[stone.side]} {point}")
        if self.seconds:
            with suppress(PlayerFault):  # The protocol lets an engine have no clock.
                self._ask(f"time_settings 0 {max(1, round(self.seconds))} 1")

    def _ask(self, line: str) -> str:
        self.say(line)
        if (answer := self.expect("=", "?")).startswith("?"):
            raise PlayerFault(f"{self.name} refused {quoted(line)}: {answer[1:].strip()}")
        return answer[1:].strip()


PROTOCOLS = {"uci": ("chess", UciEngine), "gtp": ("go", GtpEngine)}
