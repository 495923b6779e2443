"""A chess engine, through python-chess's client for UCI."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, TypeVar

import chess
import chess.engine

from plyglass.games.chess.game import coordinates
from plyglass.games.position import Position
from plyglass.players.children import POLL
from plyglass.players.engines import QUITTING, EngineClient, start_options
from plyglass.players.processes import ProcessGroup
from plyglass.search.plan import Plan

Done = TypeVar("Done")
chess.engine.LOGGER.addHandler(logging.NullHandler())  # Engines say much that is not UCI.


class UciClient(EngineClient):
    heeds_depth = True
    _engine: chess.engine.UciProtocol | None = None

    def move(self, position: Position, plan: Plan, seconds: float | None) -> str:
        # Moves from before the last capture or pawn move cannot matter, and some engines choke
        # on long lines.
        recent = list(position.steps_back())[: position.state.clock]
        board = chess.Board(str(recent[-1][0] if recent else position))
        for _, code in reversed(recent):
            board.push_uci(coordinates(code))
        try:
            engine = self._engine or self._start()
            if threads := engine.options.get("Threads"):  # Some take every core unless told.
                count = max(threads.min or 1, min(plan.threads, threads.max or plan.threads))
                self._wait(engine.configure({"Threads": count}))
            played = self._wait(engine.play(board, chess.engine.Limit(seconds, plan.depth)))
        except chess.engine.EngineTerminatedError:
            raise self.fault("ended without answering.") from None
        except chess.engine.EngineError as error:
            raise self.fault(f"broke the protocol: {error}") from None
        if not played.move:
            raise self.fault("gave no move.")
        return played.move.uci()

    def _start(self) -> chess.engine.UciProtocol:
        words, options = start_options(self.command)
        self._loop, self._group = asyncio.new_event_loop(), ProcessGroup()
        try:
            starting = chess.engine.UciProtocol.popen(words, **options, **self._group.options)
            self._transport, self._engine = self._loop.run_until_complete(starting)
            self._group.adopt(self._transport.get_pid())
        except OSError as error:
            self._group.kill()
            raise self.fault(f"could not be started: {error.strerror}.") from None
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
