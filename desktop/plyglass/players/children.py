"""The processes that players keep between moves. Each serves one thread at a time."""

import atexit
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import TypeVar, cast

from plyglass.engine.limits import Limits
from plyglass.search.cores import cores

POLL = 0.01  # Seconds between looks at the limits, while waiting for a child.
KEPT = 44  # Idle processes, over all the workers of a tournament.


class Child(ABC):
    """It starts its process when it is first asked something, and again after `close`."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.borrower = Limits()

    @abstractmethod
    def close(self) -> None: ...


Kind = TypeVar("Kind", bound=Child)
_running: dict[Hashable, Child] = {}  # The one used last comes last.
_reordering = threading.Lock()


def find(key: Hashable, make: Callable[[], Kind]) -> Kind:
    with _reordering:  # Between the two steps, another thread would find none and make one.
        child = _running.pop(key) if key in _running else make()
        _running[key] = child
    return cast(Kind, child)


@contextmanager
def borrowed(child: Kind, limits: Limits) -> Iterator[Kind]:
    """Raises `Stopped` if the user stops the work while another thread has the child."""
    while not child.lock.acquire(timeout=POLL):
        limits.within(None).enforce(0)
    try:
        child.borrower = limits
        yield child
    finally:
        child.borrower = Limits()
        child.lock.release()
        # Registered last, so that it runs before multiprocessing waits for its children.
        atexit.unregister(close_all)
        atexit.register(close_all)


def dismiss(key: Hashable) -> None:
    with _reordering:
        child = _running.pop(key, None)
    if child:
        child.borrower.stop()
        with child.lock:
            child.close()


def keep_only_recent() -> None:
    """So that a large tournament does not pile them up."""
    for key in list(_running)[: -max(2, KEPT // cores())]:
        dismiss(key)


def close_all() -> None:
    for key in list(_running):
        dismiss(key)
