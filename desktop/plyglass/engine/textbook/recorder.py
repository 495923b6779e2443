"""Writes down a search as it runs: every node that it enters, and every step that it takes."""

from typing import Any

import cython

from plyglass.engine.limits import Stopped

if not cython.compiled:
    from plyglass.engine.core import NO_MOVE, Frame, Score
    from plyglass.engine.system import allocate, memcpy, release
    from plyglass.engine.textbook.visit import CUT, ENTER, LEAF, RETURN, UPDATE, Step, Visit


class Recorder:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.visits: list[Visit] = cython.cast(
            cython.pointer(Visit), allocate(capacity, cython.sizeof(Visit))
        )
        # A node takes at most four steps: enter, cut, return, and its parent's update.
        self.steps: list[Step] = cython.cast(
            cython.pointer(Step), allocate(4 * capacity, cython.sizeof(Step))
        )
        self.visit_count = 0
        self.step_count = 0
        self.leaves = 0
        self.cutoffs = 0
        self.current = -1

    def __dealloc__(self) -> None:
        release(self.visits)
        release(self.steps)

    def __reduce__(self) -> Any:
        """A trace of a Python file's search is made in that file's process, and sent back."""
        visits = cython.cast(cython.p_char, self.visits)[: self.visit_count * cython.sizeof(Visit)]
        steps = cython.cast(cython.p_char, self.steps)[: self.step_count * cython.sizeof(Step)]
        return Recorder, (self.visit_count,), (visits, steps)

    def __setstate__(self, state: tuple[bytes, bytes]) -> None:
        visits, steps = state
        self.visit_count = min(self.capacity, int(len(visits) // cython.sizeof(Visit)))
        self.step_count = min(4 * self.capacity, int(len(steps) // cython.sizeof(Step)))
        size = self.visit_count * cython.sizeof(Visit)
        memcpy(self.visits, cython.cast(cython.p_char, visits), size)
        memcpy(self.steps, cython.cast(cython.p_char, steps), self.step_count * cython.sizeof(Step))

    def visit(self, index: int) -> Any:
        """The fields of a `Visit`, as a dict."""
        if not 0 <= index < self.visit_count:
            raise IndexError(index)
        return self.visits[index]

    def step(self, number: int) -> Any:
        if not 0 <= number < self.step_count:
            raise IndexError(number)
        return self.steps[number]

    def next_cut(self, after: int) -> int | None:
        start = cython.declare(cython.int, max(0, after + 1))
        for number in range(start, self.step_count):
            if self.steps[number].kind == CUT:
                return number
        return None

    def note(self, kind: int, visit: int) -> None:
        step = cython.address(self.steps[self.step_count])
        step.kind = kind
        step.visit = visit
        step.leaves = self.leaves
        step.cutoffs = self.cutoffs
        self.step_count += 1

    def open(self, frames: list[Frame], ply: int, alpha: Score, beta: Score) -> int:
        if self.visit_count == self.capacity:
            with cython.gil:
                raise Stopped("nodes")
        visit = cython.address(self.visits[self.visit_count])
        visit.alpha = alpha
        visit.beta = beta
        visit.parent = self.current
        visit.move = NO_MOVE
        if ply > 0:
            visit.move = frames[ply - 1].moves[self.visits[self.current].children]
            self.visits[self.current].children += 1
        visit.entered = self.step_count
        self.current = self.visit_count
        self.visit_count += 1
        self.note(ENTER, self.current)
        return 0

    def close(self, frame: Frame, value: Score, is_max: bool, cutoffs: int) -> Score:
        """Record what the node returns, and pass it on. `cutoffs` is the search's own count."""
        index = self.current
        visit = cython.address(self.visits[index])
        visit.value = value
        visit.end = self.visit_count
        visit.best_move = frame.line[0] if frame.line_length else NO_MOVE
        if cutoffs > self.cutoffs:
            self.cutoffs = cutoffs
            visit.was_cut = True
            self.note(CUT, index)
        if visit.children:
            self.settle_bounds(index, is_max, visit.children == frame.move_count)
        else:
            visit.at_least = True
            visit.at_most = True
            self.leaves += 1
            self.step_count -= 1  # Entering a leaf and reading it are one step.
        visit.returned = self.step_count
        self.note(RETURN if visit.children else LEAF, index)
        self.current = visit.parent
        if self.current >= 0:
            self.note(UPDATE, index)
        return value

    def settle_bounds(self, index: int, is_max: bool, is_complete: bool) -> None:
        """One child proves that the mover gets this much; only all prove there is no more."""
        visit = cython.address(self.visits[index])
        reaches = False
        stays = is_complete
        child_index = index + 1
        while child_index < visit.end:
            child = cython.address(self.visits[child_index])
            if is_max:
                reaches = reaches or (child.at_least and child.value >= visit.value)
                stays = stays and child.at_most and child.value <= visit.value
            else:
                reaches = reaches or (child.at_most and child.value <= visit.value)
                stays = stays and child.at_least and child.value >= visit.value
            child_index = child.end
        visit.at_least = reaches if is_max else stays
        visit.at_most = stays if is_max else reaches
