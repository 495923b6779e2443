"""A chess engine, through python-chess's client for UCI."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import chess
import chess.engine

from plyglass.games.chess.moves import coordinates
from plyglass.games.position import Position
from plyglass.players.children import POLL
from plyglass.players.engine_output import numbers_in, read_uci
from plyglass.players.engines import QUITTING, EngineClient, start_options
from plyglass.players.processes import ProcessGroup
from plyglass.search.engine_report import EngineReport
from plyglass.search.plan import Plan

Done = TypeVar("Done")
chess.engine.LOGGER.addHandler(logging.NullHandler())  # Engines say much that is not UCI.


class Overheard(chess.engine.UciProtocol):
    """python-chess keeps an engine's figures to itself until the engine has moved."""

    listener: Callable[[str], None] | None = None

    def line_received(self, line: str) -> None:
        if self.listener:
            self.listener(line)
        super().line_received(line)


class UciClient(EngineClient):
    heeds_depth = True
    _engine: Overheard | None = None
    _said: dict[float, str]  # The latest `info` with a line, by that line's rank.

    def move(self, position: Position, plan: Plan, seconds: float | None) -> str:
        with self._ready(plan) as engine:
            limit = chess.engine.Limit(seconds, plan.depth)
            played = self._wait(engine.play(_board(position), limit))
        if not played.move:
            raise self.fault("gave no move.")
        return played.move.uci()

    def analyse(self, position: Position, plan: Plan, seconds: float | None, lines: int) -> None:
        with self._ready(plan) as engine:
            option = engine.options.get("MultiPV")
            count = min(lines, option.max or lines) if option else None
            asking = engine.analysis(_board(position), multipv=count, info=chess.engine.INFO_NONE)
            analysis = self._wait(asking)
            if not self.begin_endless_wait():
                self.hurry()  # It was not yet searching when it was first told.
            self._wait(analysis.wait())

    def lines(self, position: Position) -> list[EngineReport]:
        by_move: dict[str | None, EngineReport] = {}  # Midway, a move may hold two ranks.
        for _, text in sorted(self._said.items()):
            if report := read_uci(position, self.title, text):
                by_move.setdefault(report.move, report)
        return list(by_move.values())

    def _hear(self, line: str) -> None:
        text = " ".join(line.split()).partition(" string ")[0]
        # A bound is no score, and a better figure follows it.
        if text.startswith("info ") and " pv " in text and "bound " not in text:
            self._said[numbers_in(text).get("multipv", 1)] = text
            self.has_news = True

    @contextmanager
    def _ready(self, plan: Plan) -> Iterator[Overheard]:
        self._said = {}
        try:
            engine = self._engine or self._start()
            if threads := engine.options.get("Threads"):  # Some take every core unless told.
                count = max(threads.min or 1, min(plan.threads, threads.max or plan.threads))
                self._wait(engine.configure({"Threads": count}))
            yield engine
        except chess.engine.EngineTerminatedError:
            raise self.fault("ended without answering.") from None
        except chess.engine.EngineError as error:
            raise self.fault(f"broke the protocol: {error}") from None

    def _start(self) -> Overheard:
        words, options = start_options(self.command)
        self._loop, self._group = asyncio.new_event_loop(), ProcessGroup()
        try:
            starting = Overheard.popen(words, **options, **self._group.options)
            self._transport, self._engine = self._loop.run_until_complete(starting)
            self._group.adopt(self._transport.get_pid())
        except OSError as error:
            self._group.kill()
            raise self.fault(f"could not be started: {error.strerror}.") from None
        self._engine.listener = self._hear
        self._wait(self._engine.initialize())
        if "OwnBook" in self._engine.options:
            self._wait(self._engine.configure({"OwnBook": False}))
        return self._engine

    def _wait(self, work: Coroutine[Any, Any, Done]) -> Done:
        task = self._loop.create_task(work)
        task.add_done_callback(lambda _: task.cancelled() or task.exception())  # If we give up.
        while not self._ends_within(task, POLL):
            self.keep_waiting()
        return task.result()

    def _ends_within(self, work: asyncio.Future[Any], seconds: float) -> bool:
        return bool(self._loop.run_until_complete(asyncio.wait([work], timeout=seconds))[0])

    def hurry(self) -> None:
        if self._engine:
            self._engine.send_line("stop")

    def close(self) -> None:
        engine, self._engine = self._engine, None
        if engine:
            if not engine.returncode.done():
                engine.send_line("quit")
            self._ends_within(engine.returncode, QUITTING)
            self._group.kill()
            with suppress(OSError):
                self._transport.close()
            self._ends_within(engine.returncode, QUITTING)
            self._loop.run_until_complete(asyncio.sleep(0))  # Lets an unanswered request end.
            self._loop.close()


def _board(position: Position) -> chess.Board:
    # Moves from before the last capture or pawn move cannot matter, and some engines choke on
    # long lines.
    recent = list(position.steps_back())[: position.state.clock]
    board = chess.Board(str(recent[-1][0] if recent else position))
    for _, code in reversed(recent):
        board.push_uci(coordinates(code))
    return board
