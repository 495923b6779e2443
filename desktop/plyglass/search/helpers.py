"""Threads that help a search for as long as it runs."""

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Self

from plyglass.engine.limits import Limits, Stopped


class Helpers:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits.within(None)
        self._threads: list[threading.Thread] = []

    def start(self, work: Callable[[], object]) -> None:
        def until_stopped() -> None:
            with suppress(Stopped):
                work()

        self._threads.append(threading.Thread(target=until_stopped))
        self._threads[-1].start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        self.limits.stop()
        self.join()

    def join(self) -> None:
        while self._threads:
            self._threads.pop().join()
