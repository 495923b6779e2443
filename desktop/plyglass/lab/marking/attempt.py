"""One search of one case, held against what a right search may do.

Conventions differ, so no single list of leaves is the answer. A search is right if its value and
move are minimax's, the leaves that it read prove them, and it read none that every convention
prunes. All of that is judged in the order in which it tried the moves itself.
"""

from collections import Counter
from collections.abc import Container
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from math import inf, isclose

from plyglass.games.position import WIN_VALUE
from plyglass.lab.marking.reference import MILDEST, STRICT, USUAL, Run, Style
from plyglass.lab.marking.spots import Case, Line, Spot
from plyglass.lab.marking.watching import Log


@dataclass(frozen=True)
class Habits:
    """The conventions that a search keeps to in all of its attempts."""

    prunes: bool  # Whether it should.
    sorts: bool = False  # It looks ahead.
    movers_side: bool = False
    skips_value: bool = False  # It scores its leaves without `value()`.
    standard: Style = MILDEST  # What it must prune at least.


def is_same(one: float, other: float) -> bool:
    return isclose(one, other, rel_tol=0, abs_tol=1e-7)


@dataclass(eq=False)
class Attempt:
    case: Case
    log: Log
    habits: Habits

    @property
    def prunes(self) -> bool:
        return self.habits.prunes

    @property
    def reads(self) -> list[Line]:
        return self.log.looks if self.habits.skips_value else self.log.reads

    @cached_property
    def read(self) -> list[Spot]:
        spots = self.case.spots
        return [spots[line] for line in dict.fromkeys(self.reads) if line in spots]

    @cached_property
    def leaves(self) -> list[Spot]:
        return [spot for spot in self.read if not spot.children]

    @property
    def looks_ahead(self) -> bool:
        """It reads a node's children before it enters any, as ordering moves does."""
        inner = {spot.line for spot in self.read if spot.children}
        inner.update(line for line in self.reads if len(line) > self.case.depth)
        pairs = pairwise(self.reads)
        return any(
            one and one in inner and one != two and one[:-1] == two[:-1] for one, two in pairs
        )

    @cached_property
    def reached(self) -> dict[Line, int]:
        """The nodes that it entered, numbered in order.

        Evaluating a child in order to sort the moves does not count as entering it.
        """
        found: dict[Line, int] = {}
        for spot in self.read:
            if not self.habits.sorts or len(spot.line) == self.case.depth:
                for ply in range(len(spot.line) + 1):
                    found.setdefault(spot.line[:ply], len(found))
        return found

    def entered(self, spot: Spot) -> list[Spot]:
        return [child for child in self._in_order(spot) if child.line in self.reached]

    def _in_order(self, spot: Spot) -> list[Spot]:
        return sorted(spot.children, key=lambda child: self.reached.get(child.line, inf))

    @property
    def has_own_order(self) -> bool:
        orders = (
            (self.entered(s), s.children) for s in map(self.case.spots.get, self.reached) if s
        )
        return any(own != sorted(own, key=listed.index) for own, listed in orders)

    def ours(self, style: Style) -> list[Line]:
        """The nodes that a right search enters, if it tries the moves in this attempt's order."""
        run = Run(style._replace(prunes=self.prunes), self._in_order)
        run.search(self.case)
        return run.entered

    def keeps_within(self, style: Style) -> bool:
        """Whether it prunes at least what that way does."""
        if self.reached.keys() <= set(self.ours(style)):
            return True
        if not self.habits.sorts:
            return False
        for guess in self._without_sorting:
            if self.reached.keys() & guess.reached.keys() <= set(guess.ours(style)):
                return True
        # To sort a node's leaves it has to read them all.
        allowed = set(self.ours(STRICT if style == MILDEST else style))
        return all(line in allowed or len(line) == self.case.depth for line in self.reached)

    @cached_property
    def _without_sorting(self) -> list["Attempt"]:
        """Its last read of each leaf, as the one made on entering it.

        If it sorts at the last ply too, then it never entered a leaf there that it read only once.
        """
        times = Counter(self.reads)
        leaves = {spot.line for spot in self.leaves}
        last = [line for line in dict.fromkeys(reversed(self.reads)) if line in leaves][::-1]
        again = [line for line in last if times[line] > 1 or len(line) < self.case.depth]
        guesses = [last, again] if self.is_proved(set(again)) else [last]
        habits = Habits(self.prunes)
        return [Attempt(self.case, replace(self.log, reads=each), habits) for each in guesses]

    @cached_property
    def reads_too_much(self) -> bool:
        return not self.keeps_within(self.habits.standard)

    @property
    def known(self) -> set[Line]:
        return {spot.line for spot in self.leaves} | self.log.ends_seen

    @cached_property
    def reads_too_little(self) -> bool:
        return not self.is_proved(self.known)

    def is_proved(self, known: Container[Line]) -> bool:
        """Whether these leaves settle the root's value, whatever the others hold."""

        def is_read(spot: Spot) -> bool:
            """Even minimax may stop at a move that wins."""
            if not spot.children:
                return spot.line in known
            wins = (
                c for c in spot.children if c.value == (WIN_VALUE if spot.is_max else -WIN_VALUE)
            )
            return any(map(is_read, wins)) or all(map(is_read, spot.children))

        def bound(spot: Spot, unknown: float) -> float:
            if spot.children:
                return (max if spot.is_max else min)(bound(c, unknown) for c in spot.children)
            return spot.value if spot.line in known else unknown

        root = self.case.root
        if self.log.value is None and len(root.children) == 1:
            return True  # Only the move is wanted, and there is no other.
        if not self.prunes:
            return is_read(root)
        return bound(root, WIN_VALUE) <= root.value <= bound(root, -WIN_VALUE)

    @property
    def value(self) -> float | None:
        """Its answer, from the first player's side."""
        is_turned = self.habits.movers_side and not self.case.root.is_max
        return -self.log.value if is_turned and self.log.value else self.log.value

    def agrees_with(self, value: float) -> bool:
        """A win may have any size, so long as no estimate is as large."""
        if self.value is None:
            return self.log.has_returned
        if abs(value) > self.case.largest_estimate and abs(value) >= WIN_VALUE / 1000:
            return self.value * value > 0 and abs(self.value) > self.case.largest_estimate
        return is_same(self.value, value)

    @property
    def has_wrong_value(self) -> bool:
        return not self.agrees_with(self.case.root.value)

    @property
    def has_wrong_move(self) -> bool:
        return self.log.move not in self.case.best_moves

    @property
    def has_wrong_answer(self) -> bool:
        return self.has_wrong_value or self.has_wrong_move

    @property
    def is_unsound(self) -> bool:
        return self.has_wrong_answer or self.reads_too_little

    @property
    def is_wrong(self) -> bool:
        return self.is_unsound or self.reads_too_much

    def first_difference(self) -> tuple[Style, Line | None]:
        """The convention that it follows the longest, and the node that only one of us enters."""
        lines = [spot.line for spot in self._walk(self.case.root)][1:]
        found = []
        read = {spot.line[:ply] for spot in self.leaves for ply in range(len(spot.line) + 1)}
        for style in (USUAL, STRICT):
            ours = set(self.ours(style))
            odd = (self.reached.keys() - ours) | (ours - self.reached.keys() - read)
            found.append(next((at for at, line in enumerate(lines) if line in odd), len(lines)))
        if not self.is_unsound and self.reads_too_much and found[1] == len(lines):
            found.pop()  # It is held to cutting on equality, which is all that it failed to do.
        latest = max(found)
        return (USUAL, STRICT)[found.index(latest)], next(iter(lines[latest:]), None)

    def _walk(self, spot: Spot) -> list[Spot]:
        return [spot, *(each for child in self._in_order(spot) for each in self._walk(child))]


def follow(attempts: list[Attempt], style: Style) -> bool:
    """Whether they all enter just the nodes that this way of pruning does."""
    telling = sorted(attempts, key=lambda each: -each.case.root.size)
    return all(each.reached.keys() == set(each.ours(style)) for each in telling)


def excuse_remembered(attempts: list[Attempt]) -> bool:
    """A search with a table need not read a position twice. Gives whether that excused any."""
    if not any(each.log.has_keys for each in attempts):
        return False
    if not any(each.reads_too_little for each in attempts):
        return False
    keys: set[object] = set()
    has_excused = False
    for each in attempts:
        seen = (each.case.spots.get(line) for line in each.log.ends_seen)
        keys.update(key for spot in (*each.read, *filter(None, seen)) for key in spot.keys)
        met = (leaf.line for leaf in each.case.leaves if not keys.isdisjoint(leaf.keys))
        if each.reads_too_little and each.is_proved(each.known.union(met)):
            each.reads_too_little = False
            has_excused = True
    return has_excused


def has_sound_table(attempts: list[Attempt]) -> bool:
    """It looks positions up, and every answer that it gave was right."""
    answered = (each for each in attempts if each.log.has_returned)
    return any(each.log.is_hashed for each in attempts) and not any(
        each.has_wrong_answer for each in answered
    )
