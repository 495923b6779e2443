"""Names a mistake only if the search that makes it does exactly what the student's search did.

It must give the same value and move, and visit the same nodes, on every position that was tried.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import product
from math import inf

from plyglass.engine.limits import Limits
from plyglass.games.position import WIN_VALUE
from plyglass.lab.marking.attempt import Attempt
from plyglass.lab.marking.mistakes import Mistake, Place
from plyglass.lab.marking.reference import (
    Answer,
    Order,
    Run,
    Steps,
    Style,
    as_listed,
    best_first,
)
from plyglass.lab.marking.spots import Line, Spot
from plyglass.lab.marking.wrong_steps import Remembers

MINIMAX_STYLES = [Style(prunes=False), Style(prunes=False, takes_last=True)]
ALPHABETA_STYLES = [
    *(Style(is_strict=flag) for flag in (False, True)),
    *(Style(is_strict=flag, tests_window=False) for flag in (False, True)),
    *(Style(is_strict=flag, tests_window=False, fail="hard") for flag in (False, True)),
    *(Style(is_strict=flag, fail="half") for flag in (False, True)),
    Style(is_strict=True, takes_last=True),
]
SORTED_ORDERS: list[Order] = [
    best_first,
    lambda spot: sorted(spot.below, key=lambda child: child.score),
    lambda spot: sorted(spot.below, key=lambda child: child.score, reverse=True),
]


@dataclass(frozen=True)
class Diagnosis:
    mistake: Mistake
    place: Place
    style: Style

    @property
    def advice(self) -> str:
        where = f" This happens {self.place.words}." if self.place.words else ""
        return self.mistake.advice + where


class Visits:
    """What one attempt did, in the terms in which it is compared."""

    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt
        log = attempt.log
        self.scored = set(attempt.reads) - log.expanded - log.ends_seen
        self.expanded = self._within_depth(log.expanded)
        self._turns = {line: turn for turn, line in enumerate(log.looks)} | log.entries
        times = Counter(attempt.reads)
        self._read_again = self._at_last_ply(line for line in times if times[line] > 1)

    def _at_last_ply(self, lines: Iterable[Line]) -> set[Line]:
        case = self.attempt.case
        last = (line for line in lines if len(line) == case.depth and line in case.spots)
        return {line for line in last if not case.spots[line].is_over}

    def _within_depth(self, lines: set[Line]) -> set[Line]:
        return {line for line in lines if len(line) < self.attempt.case.depth}

    def order(self, spot: Spot) -> list[Spot]:
        """The student's own, as far as the log shows it."""
        return sorted(spot.below, key=lambda child: self._turns.get(child.line, inf))

    def sides_that_fit(self, run: Run) -> set[bool]:
        """Whether the value must be read from the mover's side, for this to be what `run` does."""
        answer = run.search(self.attempt.case)
        if answer is None or self.attempt.log.overshot is not None:
            fits = answer is None and self.attempt.log.overshot is not None
            return {False, True} if fits and self._has_visits_of(run) else set()
        if not self._has_move_of(run, answer) or not self._has_visits_of(run):
            return set()
        turned = answer.value if self.attempt.case.root.is_max else -answer.value
        readings = {False: answer.value, True: turned}
        return {side for side, value in readings.items() if self.attempt.agrees_with(value)}

    def _has_move_of(self, run: Run, answer: Answer) -> bool:
        """A search that knows two moves to be equally good may take either."""
        move = self.attempt.log.move
        if move == answer.move:
            return True
        is_tied = run.root_values.get(move) == run.root_values.get(answer.move) == answer.value
        if run.style.prunes or self.attempt.log.value is None:  # Then a tie may be only a bound's.
            return is_tied and {move, answer.move} <= set(self.attempt.case.best_moves)
        return is_tied

    def _has_visits_of(self, run: Run) -> bool:
        if self.attempt.habits.sorts and self._has_sorted_visits_of(run):
            return True
        return self.scored == {each.line for each in run.scored if not each.is_over} - run.expanded

    def _has_sorted_visits_of(self, run: Run) -> bool:
        """It reads leaves to sort them, so only a second read shows that it entered one."""
        if self.expanded != self._within_depth(run.expanded):
            return False
        return not self._read_again or self._read_again == self._at_last_ply(run.entered)


class Diagnoser:
    def __init__(self, attempts: list[Attempt]) -> None:
        self._in_turn = [Visits(attempt) for attempt in attempts]
        self._telling = sorted(self._in_turn, key=_cost_of_refuting)
        self._algorithm = "alphabeta" if attempts[0].prunes else "minimax"
        self._styles = _likely_styles(attempts)
        self._orders: list[Callable[[Visits], Order]] = [lambda visits: as_listed]
        if any(each.has_own_order or each.habits.sorts for each in attempts):
            self._orders.append(lambda visits: visits.order)
        if attempts[0].habits.sorts:
            self._orders += [_always(order) for order in SORTED_ORDERS]

    def is_right(self) -> bool:
        return any(self._fits(Run(style), order) for style, order in self._ways())

    def first_that_fits(self, mistakes: list[Mistake], limits: Limits) -> Diagnosis | None:
        for mistake in mistakes:
            limits.enforce(0)
            if mistake.algorithm in ("", self._algorithm):
                for place, steps in product(mistake.places, mistake.changes):
                    if style := self._style_of(steps, place, mistake.names_replies):
                        return Diagnosis(mistake, place, style)
        return None

    def _style_of(self, steps: Steps, place: Place, names_replies: bool) -> Style | None:
        for style, order in self._ways():
            changed = Run(style, as_listed, steps, place.holds, names_replies)
            # If the search fits without the change too, then the change explains nothing.
            if self._fits(changed, order) and not self._fits(Run(style), order):
                return style
        return None

    def _ways(self) -> Iterable[tuple[Style, Callable[[Visits], Order]]]:
        return product(self._styles, self._orders)

    def _fits(self, run: Run, order: Callable[[Visits], Order]) -> bool:
        is_kept = isinstance(run.wrong, Remembers) and run.wrong.is_kept
        sides = {False, True}
        for visits in self._in_turn if is_kept else self._telling:
            run.order = order(visits)
            sides &= visits.sides_that_fit(run)
            if not sides:
                self._try_first(visits)
                return False
        return True

    def _try_first(self, visits: Visits) -> None:
        """What has refuted one guess will refute its like, if it is small enough to be quick."""
        if visits is not self._telling[0] and visits.attempt.case.root.size < 200:
            self._telling.remove(visits)
            self._telling.insert(0, visits)


def _likely_styles(attempts: list[Attempt]) -> list[Style]:
    """Each style costs time, so the rarer ones are tried only if the search shows signs of them."""
    styles = ALPHABETA_STYLES if attempts[0].prunes else MINIMAX_STYLES
    if all(each.log.move is not None for each in attempts if each.log.has_returned):
        styles = [each._replace(has_default_move=True) for each in styles]
    if len(win_sizes(attempts)) > 1:
        styles = styles + [each._replace(faster_wins=True) for each in styles]
    if _seems_to_deepen(attempts):
        plainly = [each._replace(deepens="plainly") for each in styles]
        styles = styles + plainly + [each._replace(deepens="best first") for each in styles]
    return styles


def _seems_to_deepen(attempts: list[Attempt]) -> bool:
    """It evaluates at several plies, and never goes back to a shallower one."""
    plies = [
        [len(line) for line in each.log.reads if line not in each.log.ends_seen]
        for each in attempts
    ]
    return any(len(set(each)) > 1 for each in plies) and all(each == sorted(each) for each in plies)


def _cost_of_refuting(visits: Visits) -> float:
    """A guess is soonest refuted by a small position, and above all by one that went wrong."""
    return visits.attempt.case.root.size / (20 if visits.attempt.is_wrong else 1)


def _always(order: Order) -> Callable[[Visits], Order]:
    return lambda visits: order


def win_sizes(attempts: list[Attempt]) -> set[float]:
    """What it returned for the positions that are won or lost."""
    won = [each for each in attempts if abs(each.case.root.value) == WIN_VALUE]
    return {abs(each.value) for each in won if each.value and not each.has_wrong_value}
