"""Long work spread over the machine's cores. No worker outlives the pool, however that ends."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from contextlib import suppress
from multiprocessing import get_context
from typing import Any, Self, TypeVar

from plyglass.engine.limits import Limits
from plyglass.play import engines, scripts
from plyglass.play.cores import cores

Task = TypeVar("Task")
Done = TypeVar("Done")
QUEUED_FOR_EACH = 8


class Pool:
    def __init__(self, limits: Limits, workers: int | None = None) -> None:
        context = get_context("spawn")  # Forking a process that has threads is not safe.
        self._limits, self._workers = limits, workers or cores()
        self._their_end, self._lifeline = context.Pipe(duplex=False)
        self._executor = ProcessPoolExecutor(self._workers, context, _begin, (self._their_end,))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._lifeline.close()
        self._executor.shutdown(cancel_futures=True)
        self._their_end.close()

    def map(self, work: Callable[[Task], Done], tasks: Iterable[Task]) -> Iterator[Done]:
        """Results in the order of their tasks, whichever ends first. Raises `Stopped`."""
        waiting: deque[Future[Done]] = deque()
        try:
            for task in tasks:
                waiting.append(self._executor.submit(work, task))
                if len(waiting) >= QUEUED_FOR_EACH * self._workers:
                    yield self._next(waiting)
            while waiting:
                yield self._next(waiting)
        except (Exception, KeyboardInterrupt):
            # What was finished behind a slower task is still handed over.
            yield from [f.result() for f in waiting if f.done() and not f.exception()]
            raise

    def _next(self, waiting: deque[Future[Done]]) -> Done:
        self._limits.enforce(0)
        while not wait([waiting[0]], timeout=0.05).done:
            self._limits.enforce(0)
        return waiting.popleft().result()


def _begin(lifeline: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the process that owns the pool.
    threading.Thread(target=_end_with, args=(lifeline,), daemon=True).start()


def _end_with(lifeline: Any) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv()
    try:
        scripts.close_all()
        for engine in list(engines.running):
            engine.close()
    finally:
        os._exit(0)
