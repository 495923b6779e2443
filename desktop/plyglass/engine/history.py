"""Draws that depend on how a position arose: threefold repetition, and too long without progress.

The clock counts the plies since the last move that can never be undone, such as a capture.
Only positions since then can recur, so only their keys are kept.
"""

import cython

if not cython.compiled:
    from plyglass.engine.core import MAX_PAST, Key
    from plyglass.engine.rules import Rules


class RulesWithHistory(Rules):
    if not cython.compiled:
        keys: list[Key]
        clocks: list[int]

    def __init__(self, side: int, key: Key, past: tuple[Key, ...], clock: int, limit: int) -> None:
        Rules.__init__(self, side)
        recent = past[max(0, len(past) - MAX_PAST) :]
        for index, earlier in enumerate(recent):
            self.keys[index] = earlier
        self.now = len(recent)
        self.keys[self.now] = key
        self.clocks[self.now] = clock
        self.clock_limit = limit

    def past(self) -> tuple[Key, ...]:
        oldest = self.now - min(self.now, self.clocks[self.now], MAX_PAST)
        return tuple([self.keys[index] for index in range(oldest, self.now)])

    def has_repeated(self) -> bool:
        keys = (*self.past(), self.keys[self.now])
        return len(set(keys)) < len(keys)

    def advance(self, key: Key, is_irreversible: bool) -> None:
        """Record the position that a move has led to, and pass the turn."""
        self.now += 1
        self.keys[self.now] = key
        self.clocks[self.now] = 0 if is_irreversible else self.clocks[self.now - 1] + 1
        self.side ^= 1

    def retreat(self) -> None:
        self.now -= 1
        self.side ^= 1

    def key(self) -> Key:
        return self.keys[self.now]

    def repetitions(self, reach: int) -> int:
        """How often this position stood on the board in the last `reach` plies."""
        count = 0
        for distance in range(4, min(reach, self.now, self.clocks[self.now]) + 1, 2):
            if self.keys[self.now - distance] == self.keys[self.now]:
                count += 1
        return count

    def repeats(self, reach: int) -> bool:
        return self.repetitions(reach) > 0

    def plies_to_draw(self) -> int:
        return self.clock_limit - self.clocks[self.now]

    def is_drawn_by_history(self) -> bool:
        return self.plies_to_draw() <= 0 or self.repetitions(self.now) >= 2
