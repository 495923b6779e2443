"""When a search must stop.

Stopping is an exception. It unwinds the whole search at once, so the searches themselves can be
written as if nothing ever interrupted them.
"""

from collections.abc import Callable
from math import inf

import cython

if not cython.compiled:
    from plyglass.engine.system import check_signals, now

TICK_SECONDS = 0.1


class Stopped(Exception):
    """Its argument names the limit: "time", "nodes" or "user"."""


class Limits:
    """The clock and stop flag of one search. `stop` may be called from any thread."""

    def __init__(self, seconds: float | None = None, nodes: int | None = None) -> None:
        self.started = now()
        self.deadline = inf if seconds is None else self.started + seconds
        self.node_budget = inf if nodes is None else nodes
        self.next_tick = self.started + TICK_SECONDS
        self.stop_wanted = False
        self.whole: Limits | None = None
        self.enforced = True
        self.on_tick: Callable[[int], None] | None = None

    def stop(self) -> None:
        self.stop_wanted = True

    def share(self, nodes: int) -> "Limits":
        """Limits for one part of the work: its own nodes, but this clock and stop flag."""
        part = Limits(None, nodes)
        part.deadline = self.deadline
        part.whole = self
        return part

    def within(self, seconds: float | None) -> "Limits":
        """Limits for one part of the work: its own clock, but this stop flag."""
        part = Limits(seconds)
        part.whole = self
        return part

    def postpone(self, seconds: float) -> None:
        """Leave these seconds off the clock."""
        self.started += seconds
        self.deadline += seconds

    def remaining(self) -> float:
        return self.deadline - now()

    def elapsed(self) -> float:
        return now() - self.started

    def enforce(self, nodes: int) -> None:
        """Raise `Stopped` if a limit has been reached."""
        self.check(nodes)

    def reached(self) -> str:
        """The name of the limit that has been reached, or "" if none has."""
        try:
            self.check(0)
        except Stopped as stop:
            return str(stop.args[0])
        return ""

    def check(self, nodes: int) -> int:
        time = now()
        if time >= self.next_tick:
            with cython.gil:
                self.tick(nodes)
        if not self.enforced:
            return 0
        if self.stop_wanted or (self.whole is not None and self.whole.stop_wanted):
            with cython.gil:
                raise Stopped("user")
        if time >= self.deadline:
            with cython.gil:
                raise Stopped("time")
        if nodes >= self.node_budget:
            with cython.gil:
                raise Stopped("nodes")
        return 0

    def tick(self, nodes: int) -> int:
        check_signals()  # Lets Ctrl+C through.
        if self.on_tick is not None:
            self.on_tick(nodes)
        self.next_tick = now() + TICK_SECONDS
        return 0
