"""The order of the positions in one round of practice. A failed one comes back."""

from collections.abc import Hashable, Iterable
from typing import Generic, TypeVar

Item = TypeVar("Item", bound=Hashable)

OTHERS_BETWEEN = 3  # So that the answer has to be found again, and not only remembered.


class Round(Generic[Item]):
    def __init__(self, items: Iterable[Item] = ()) -> None:
        self.current: Item | None = None
        self.solved: set[Item] = set()
        self.failed: set[Item] = set()  # At some time in this round.
        self._known: set[Item] = set()
        self._waiting: list[Item] = []
        self._comes_back = False
        self.add(items)

    @property
    def size(self) -> int:
        return len(self._known)

    @property
    def is_clean(self) -> bool:
        """Whether the current position has had no wrong try and no hint this time."""
        return not self._comes_back

    def add(self, items: Iterable[Item]) -> None:
        for item in items:
            if item not in self._known:
                self._known.add(item)
                self._waiting.append(item)

    def fail(self) -> None:
        if self.current is not None:
            self.failed.add(self.current)
            self._comes_back = True

    def solve(self) -> None:
        if self.current is not None and self.is_clean:
            self.solved.add(self.current)

    def advance(self, may_come_back: bool = True) -> Item | None:
        if self.current is not None and self._comes_back and may_come_back:
            self._waiting.insert(OTHERS_BETWEEN, self.current)
        self._comes_back = False
        self.current = self._waiting.pop(0) if self._waiting else None
        return self.current
