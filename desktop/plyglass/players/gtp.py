"""A Go engine, by the Go Text Protocol."""

import subprocess
import threading
from contextlib import suppress
from math import ceil
from queue import Empty, SimpleQueue
from typing import IO

from plyglass.errors import quoted
from plyglass.games.picture import PASS
from plyglass.games.position import Position
from plyglass.players.children import POLL
from plyglass.players.engine_command import engine_name, is_one_command
from plyglass.players.engine_output import read_gtp
from plyglass.players.engines import QUITTING, EngineClient
from plyglass.players.gtp_setup import rules_name, setup_commands
from plyglass.players.player import RESIGN
from plyglass.search.engine_report import EngineReport
from plyglass.search.plan import Plan

DIALECTS = {"kata": 1, "lz": 10_000}  # Of analysis, each with its figure for a sure win.
INTERVAL = 20  # Hundredths of a second between lines of analysis.


class GtpClient(EngineClient):
    _process: subprocess.Popen[str] | None = None
    _told: list[str]  # The commands that would bring a new engine to where this one is.
    _launched_with = ""
    _listed: set[str]  # Its answer to `list_commands`.
    _dialect = ""
    _said = ""  # Its latest line of analysis.
    _chosen = ""  # In place of that, from an engine that was asked to analyse and cannot.
    _is_analysing = False

    def move(self, position: Position, plan: Plan, seconds: float | None) -> str:
        self._set_up(position)
        if seconds:
            self._ask(time_settings(seconds), may_refuse=True)
        colour = "BW"[position.side]
        if self._dialect and self._knows(command := f"{self._dialect}-genmove_analyze"):
            self._ask(f"{command} {colour} {INTERVAL}")
            answer = self.expect("play ").split()[1]
        else:
            answer = self._ask(f"genmove {colour}")
        move = answer.lower() if answer.lower() in (PASS, RESIGN) else answer.upper()
        self._told.append(f"play {colour} {move}")
        return move

    def analyse(self, position: Position, plan: Plan, seconds: float | None, lines: int) -> None:
        self._set_up(position)
        if not self._dialect:
            move = self.move(position, plan, seconds)
            if move != RESIGN and self.checked(position, move).last_move() in position.moves():
                self._chosen = move
            return
        self._ask(f"{self._dialect}-analyze {'BW'[position.side]} {INTERVAL}")
        self._is_analysing = True
        if not self.begin_endless_wait():
            self.hurry()
        self.expect("=", "?")  # The answer to `hurry`.

    def hurry(self) -> None:
        if self._is_analysing:
            self._is_analysing = False
            self.say("name")  # Any command ends an analysis.

    def lines(self, position: Position) -> list[EngineReport]:
        if self._chosen:
            return [EngineReport(engine=self.title, move=self._chosen, pv=[self._chosen])]
        return read_gtp(position, self.title, self._said, DIALECTS.get(self._dialect, 1))

    def checked(self, position: Position, move: str) -> Position:
        return position.play(move, lenient=True)  # Its rules may have no superko, or another one.

    def launch(self, position: Position) -> None:
        command = _with_rules(self.command, position)
        if self._process and command == self._launched_with:
            return
        self.close()
        with self.spawning(command) as (words, options):
            self._process = subprocess.Popen(
                words,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                encoding="utf-8",
                errors="replace",
                **options,
            )
            self.group.adopt(self._process.pid)
        self._launched_with = command
        self._told = []
        self._lines: SimpleQueue[str | None] = SimpleQueue()
        ends = self._process.stdout, self._lines
        threading.Thread(target=_listen, args=ends, daemon=True).start()
        self.say("list_commands")

    def poll_start(self) -> None:
        line = self._next_line()
        if line is None or not line.startswith(("=", "?")):
            return
        listed = line[1:].split()
        while (line := self._next_line()) != "":  # An empty line ends the answer.
            if line is None:
                self.keep_waiting()
            else:
                listed.append(line)
        self._listed = set(listed)
        self.is_ready = True

    def _set_up(self, position: Position) -> None:
        self._is_analysing = False
        self._dialect = next((each for each in DIALECTS if self._knows(f"{each}-analyze")), "")
        game = setup_commands(position, self._knows)
        # In a seat, the game may have been taken back since its last move.
        known = len(self._told) if game[: len(self._told)] == self._told else 0
        for line in game[known:]:
            self._ask(line, may_refuse="-rule" in line)  # It can still play by its own rules.
        self._told = game
        self._said = ""
        self._chosen = ""

    def _knows(self, command: str) -> bool:
        if "genmove" in self._listed:
            return command in self._listed
        return self._ask(f"known_command {command}", may_refuse=True) == "true"  # It has no list.

    def say(self, line: str) -> None:
        assert self._process
        with suppress(OSError):  # An engine that has gone is noticed when it should answer.
            print(line, file=self._process.stdin, flush=True)

    def expect(self, *openings: str) -> str:
        while True:
            self.keep_waiting()
            line = self._next_line() or ""
            if line.startswith(openings):
                return line
            if line.startswith("info "):
                self._said = line
                self.has_news = True

    def _next_line(self) -> str | None:
        """None if it has written nothing for a moment."""
        try:
            line = self._lines.get(timeout=POLL)
        except Empty:
            return None
        if line is None:
            raise self.failure("ended without answering.")
        return line

    def _ask(self, line: str, may_refuse: bool = False) -> str:
        self.say(line)
        if (answer := self.expect("=", "?")).startswith("?") and not may_refuse:
            raise self.fault(f"refused {quoted(line)}: {answer[1:].strip()}")
        return answer[1:].strip()

    def close(self) -> None:
        if process := self._process:
            self.say("quit")
            self._process = None
            self.is_ready = False
            with suppress(subprocess.TimeoutExpired):
                process.wait(QUITTING)
            self.group.kill()
            process.wait()
            with suppress(OSError):
                if process.stdin:
                    process.stdin.close()


def time_settings(seconds: float) -> str:
    """GTP has only whole seconds, so a shorter time is asked for as several stones in one."""
    period = max(1, int(seconds))
    return f"time_settings 0 {period} {ceil(period / seconds)}"


def _listen(output: IO[str], lines: SimpleQueue[str | None]) -> None:
    with output:
        for line in output:
            lines.put(line.strip())
    lines.put(None)


def _with_rules(command: str, position: Position) -> str:
    """GNU Go has no GTP command for the rules, and takes them only as an argument."""
    if engine_name(command) == "gnugo" and is_one_command(command) and "-rules" not in command:
        return f"{command} --{rules_name(position)}-rules"
    return command
