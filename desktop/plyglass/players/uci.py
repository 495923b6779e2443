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
from plyglass.players.engines import QUITTING, EngineClient
from plyglass.search.engine_report import EngineReport
from plyglass.search.plan import Plan

Done = TypeVar("Done")
chess.engine.LOGGER.addHandler(logging.NullHandler())  # Engines say much that is not UCI.


class ReportingProtocol(chess.engine.UciProtocol):
    """python-chess keeps an engine's figures to itself until the engine has moved."""

    listener: Callable[[str], None] | None = None

    def line_received(self, line: str) -> None:
        if self.listener:
            self.listener(line)
        super().line_received(line)


class UciClient(EngineClient):
    heeds_depth = True
    _engine: ReportingProtocol | None = None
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

    def launch(self, position: Position) -> None:
        if self._engine:
            return
        with self.spawning(self.command) as (words, options):
            self._loop = asyncio.new_event_loop()
            starting = ReportingProtocol.popen(words, **options)
            self._transport, self._engine = self._loop.run_until_complete(starting)
            self.group.adopt(self._transport.get_pid())
        self._engine.listener = self._hear
        self._said = {}
        self._greeting = self._begin(_greet(self._engine))

    def poll_start(self) -> None:
        if self._ends_within(self._greeting, POLL):
            with self._as_faults():
                self._greeting.result()
            self.is_ready = True

    @contextmanager
    def _ready(self, plan: Plan) -> Iterator[ReportingProtocol]:
        assert self._engine
        self._said = {}
        with self._as_faults():
            if threads := self._engine.options.get("Threads"):  # Some take every core unless told.
                count = max(threads.min or 1, min(plan.threads, threads.max or plan.threads))
                self._wait(self._engine.configure({"Threads": count}))
            yield self._engine

    @contextmanager
    def _as_faults(self) -> Iterator[None]:
        try:
            yield
        except chess.engine.EngineTerminatedError:
            raise self.failure("ended without answering.") from None
        except chess.engine.EngineError as error:
            raise self.fault(f"broke the protocol: {error}") from None

    def _begin(self, work: Coroutine[Any, Any, Done]) -> asyncio.Task[Done]:
        task = self._loop.create_task(work)
        task.add_done_callback(_retrieve_error)
        return task

    def _wait(self, work: Coroutine[Any, Any, Done]) -> Done:
        task = self._begin(work)
        while not self._ends_within(task, POLL):
            self.keep_waiting()
        return task.result()

    def _ends_within(self, work: asyncio.Future[Any], seconds: float) -> bool:
        return bool(self._loop.run_until_complete(asyncio.wait([work], timeout=seconds))[0])

    def hurry(self) -> None:
        if self._engine:
            self._engine.send_line("stop")

    def close(self) -> None:
        engine = self._engine
        self._engine = None
        self.is_ready = False
        if engine:
            if not engine.returncode.done():
                engine.send_line("quit")
            self._ends_within(engine.returncode, QUITTING)
            self.group.kill()
            with suppress(OSError):
                self._transport.close()
            self._ends_within(engine.returncode, QUITTING)
            self._loop.run_until_complete(asyncio.sleep(0))  # Lets an unanswered request end.
            self._loop.close()


async def _greet(engine: ReportingProtocol) -> None:
    await engine.initialize()
    if "OwnBook" in engine.options:
        await engine.configure({"OwnBook": False})
    await engine.ping()  # An engine may put off its slow loading until `isready`.


def _retrieve_error(task: asyncio.Task[Any]) -> None:
    """asyncio would print the error of a task that we have stopped waiting for."""
    if not task.cancelled():
        task.exception()


def _board(position: Position) -> chess.Board:
    # Moves from before the last capture or pawn move cannot matter, and some engines choke on
    # long lines.
    recent = list(position.steps_back())[: position.state.clock]
    board = chess.Board(str(recent[-1][0] if recent else position))
    for _, code in reversed(recent):
        board.push_uci(coordinates(code))
    return board
