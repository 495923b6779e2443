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
from plyglass.players.engine_output import read_gtp
from plyglass.players.engines import QUITTING, EngineClient, start_options
from plyglass.players.player import RESIGN
from plyglass.players.processes import ProcessGroup
from plyglass.search.engine_report import EngineReport
from plyglass.search.plan import Plan

DIALECTS = {"kata": 1, "lz": 10_000}  # Of analysis, each with its figure for a sure win.
INTERVAL = 20  # Hundredths of a second between lines of analysis.


class GtpClient(EngineClient):
    _process: subprocess.Popen[str] | None = None
    _told: list[str]  # The commands that would bring a new engine to where this one is.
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
            self._chosen = "" if move == RESIGN else position.play(move).last_move()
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

    def _set_up(self, position: Position) -> None:
        self._is_analysing = False
        if not self._process:
            self._start()
            self._dialect = next((each for each in DIALECTS if self._knows(f"{each}-analyze")), "")
        game = _commands_for(position)
        # In a seat, the game may have been taken back since its last move.
        known = len(self._told) if game[: len(self._told)] == self._told else 0
        for line in game[known:]:
            self._ask(line)
        self._told, self._said, self._chosen = game, "", ""

    def _knows(self, command: str) -> bool:
        return self._ask(f"known_command {command}", may_refuse=True) == "true"

    def _start(self) -> None:
        words, options = start_options(self.command)
        self._group = ProcessGroup()
        self._lines: SimpleQueue[str | None] = SimpleQueue()
        self._told = []
        try:
            self._process = subprocess.Popen(
                words,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                encoding="utf-8",
                errors="replace",
                **options,
                **self._group.options,
            )
            self._group.adopt(self._process.pid)
        except OSError as error:
            self._group.kill()
            raise self.fault(f"could not be started: {error.strerror}.") from None
        ends = self._process.stdout, self._lines
        threading.Thread(target=_listen, args=ends, daemon=True).start()

    def say(self, line: str) -> None:
        assert self._process
        with suppress(OSError):  # An engine that has gone is noticed when it should answer.
            print(line, file=self._process.stdin, flush=True)

    def expect(self, *openings: str) -> str:
        while True:
            self.keep_waiting()
            with suppress(Empty):
                if (line := self._lines.get(timeout=POLL)) is None:
                    raise self.fault("ended without answering.")
                if line.startswith(openings):
                    return line
                if line.startswith("info "):
                    self._said, self.has_news = line, True

    def _ask(self, line: str, may_refuse: bool = False) -> str:
        self.say(line)
        if (answer := self.expect("=", "?")).startswith("?") and not may_refuse:
            raise self.fault(f"refused {quoted(line)}: {answer[1:].strip()}")
        return answer[1:].strip()

    def close(self) -> None:
        if process := self._process:
            self.say("quit")
            self._process = None
            with suppress(subprocess.TimeoutExpired):
                process.wait(QUITTING)
            self._group.kill()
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


def _commands_for(position: Position) -> list[str]:
    start, game = position.start, position.game
    stones = [(stone.side, point) for point, stone in game.display.picture(start).pieces.items()]
    moves = [
        (at.side, game.notation.move_text(at.state, code)) for at, code in position.steps_back()
    ]
    return [
        f"boardsize {start.state.size}",
        "clear_board",
        f"komi {start.state.komi}",
        *(f"play {'BW'[side]} {point}" for side, point in stones + moves[::-1]),
    ]
