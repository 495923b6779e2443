"""A state with its legal moves and the way that led to it: all that a game needs to word or draw.

`Position` adds the game itself, and with it everything that programs use.
"""

from collections.abc import Iterator
from typing import Any, Literal, Self

from plyglass.engine.rules import Rules

Side = Literal["first", "second"]
Result = Literal["first", "second", "draw"]
SIDES: tuple[Side, Side] = ("first", "second")
_RESULTS: tuple[Result | None, ...] = ("first", "second", "draw", None)  # As the engine counts.


class Node:
    __slots__ = ("_codes", "_last", "_parent", "_result", "_side", "_start", "_state")

    def __init__(
        self, rules: Rules, state: Any, parent: Self | None = None, last: int | None = None
    ) -> None:
        """`rules` stand in `state`, which the move `last` has made of `parent`."""
        self._state, self._parent, self._last = state, parent, last
        self._start: Self | None = parent.start if parent else None
        self._side = rules.side
        self._result = _RESULTS[rules.outcome()]
        self._codes = tuple(rules.legal_moves())

    @property
    def result(self) -> Result | None:
        return self._result

    @property
    def state(self) -> Any:
        return self._state

    @property
    def side(self) -> int:
        return self._side

    @property
    def start(self) -> Self:
        return self._start or self

    def move_codes(self) -> tuple[int, ...]:
        return self._codes

    def steps_back(self) -> Iterator[tuple[Self, int]]:
        """Each earlier position with the move made from it, the latest first."""
        node = self
        while node._parent is not None and node._last is not None:
            yield node._parent, node._last
            node = node._parent

    def follows(self, other: Self) -> bool:
        return self._parent is other
