"""Long work spread over the machine's cores. No worker outlives the pool, however that ends.

The standard library's pool fails all its tasks when one worker dies. This one loses only that
worker's task, and knows how far it had got.
"""

import os
import signal
import threading
import traceback
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing import get_context
from multiprocessing.connection import wait
from typing import Any, NoReturn, Self, TypeVar

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.players import children
from plyglass.search.cores import cores
from plyglass.search.evaluations import Tell

Input = TypeVar("Input")
Output = TypeVar("Output")
BACKLOG_PER_WORKER = 8  # Finished results that may wait behind a slower task.
LOST = "A worker process was killed, perhaps for want of memory."


@dataclass
class Worker:
    process: Any
    pipe: Any
    number: int | None = None  # Of the task in hand.
    task: Any = None
    notes: list[Any] = field(default_factory=list)


class Pool:
    def __init__(self, limits: Limits, workers: int | None = None) -> None:
        self._context = get_context("spawn")  # Forking a process that has threads is not safe.
        self._limits = limits
        self._size = workers or cores()
        # Nothing is sent on this pipe. Workers exit when it closes, even if we were killed.
        self._exit_reader, self._exit_writer = self._context.Pipe(duplex=False)
        self._workers: list[Worker] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._exit_writer.close()
        for worker in self._workers:
            worker.process.join()
            worker.pipe.close()
        self._exit_reader.close()

    def map(
        self,
        work: Callable[[Input, Tell], Output],
        tasks: Iterable[Input],
        if_lost: Callable[[Input, list[Any]], Output] | None = None,
    ) -> Iterator[Output]:
        """Results in the order of their tasks, whichever ends first. Raises `Stopped`.

        `if_lost` makes a result of a task whose worker has died, from what `work` had told.
        """
        waiting = enumerate(tasks)
        next_number = 0
        done: dict[int, Output | Exception] = {}
        try:
            while self._hand_out(work, waiting, len(done)) or done:
                self._limits.enforce(0)
                if next_number not in done:
                    done |= self._collect(if_lost)
                elif isinstance(result := done.pop(next_number), Exception):
                    raise result
                else:
                    next_number += 1
                    yield result
        except (Exception, KeyboardInterrupt):
            # What was finished behind a slower task is still handed over.
            yield from (each for _, each in sorted(done.items()) if not isinstance(each, Exception))
            raise

    def _busy(self) -> list[Worker]:
        return [worker for worker in self._workers if worker.number is not None]

    def _hand_out(self, work: object, waiting: Iterator[tuple[int, Any]], ahead: int) -> bool:
        """Gives waiting tasks to idle workers, and returns whether any worker is busy."""
        while len(self._busy()) < self._size and ahead < BACKLOG_PER_WORKER * self._size:
            if not (entry := next(waiting, None)):
                break
            idle = (w for w in self._workers if w.number is None and w.process.is_alive())
            worker = next(idle, None) or self._start_worker()
            worker.number, worker.task = entry
            worker.notes = []
            with suppress(OSError):  # If the worker has died, `_collect` finds that out.
                worker.pipe.send((work, worker.task))
        return bool(self._busy())

    def _start_worker(self) -> Worker:
        ours, theirs = self._context.Pipe()
        process = self._context.Process(target=_serve, args=(theirs, self._exit_reader))
        process.start()
        theirs.close()
        self._workers.append(Worker(process, ours))
        return self._workers[-1]

    def _collect(self, if_lost: Callable[[Any, list[Any]], Any] | None) -> dict[int, Any]:
        busy = self._busy()
        done = {}
        ready = wait([worker.pipe for worker in busy], timeout=0.05)
        for worker in (each for each in busy if each.pipe in ready):
            try:
                is_result, content = worker.pipe.recv()
            except (EOFError, OSError):
                worker.process.join()
                is_result = True
                content = if_lost(worker.task, worker.notes) if if_lost else InputError(LOST)
            if is_result and worker.number is not None:
                done[worker.number] = content
                worker.number = None
            else:
                worker.notes.append(content)
        return done


def in_threads(
    work: Callable[[Input, Limits], Output],
    tasks: Iterable[Input],
    limits: Limits,
    workers: int | None = None,
) -> Iterator[Output]:
    """For work that mostly waits for a process of its own. Results are in their tasks' order."""
    threads = ThreadPoolExecutor(workers or cores())
    waiting = deque(threads.submit(work, task, limits) for task in tasks)
    try:
        while waiting:
            with suppress(TimeoutError):  # On Windows, Ctrl+C cannot break an endless wait.
                yield waiting[0].result(timeout=0.1)
                waiting.popleft()
    finally:
        if waiting:
            limits.stop()
        threads.shutdown(cancel_futures=True)


def _serve(pipe: Any, exit_reader: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the process that owns the pool.
    watcher = threading.Thread(target=_exit_when_closed, args=(exit_reader,))
    watcher.start()
    with suppress(EOFError, OSError):
        while True:
            work, task = pipe.recv()
            try:
                result = work(task, lambda note: pipe.send((False, note)))
            except Exception as error:
                error.add_note(traceback.format_exc())
                result = error
            pipe.send((True, result))
    watcher.join()


def _exit_when_closed(exit_reader: Any) -> NoReturn:
    with suppress(EOFError, OSError):
        exit_reader.recv()
    try:
        children.close_all()
    finally:
        os._exit(0)
