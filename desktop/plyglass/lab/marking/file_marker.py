"""Marks one file that has loaded: tries it on the cases, and finds the smallest that it fails."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from math import ceil

from plyglass.engine.limits import Limits
from plyglass.games.position import Position
from plyglass.lab.marking.assignment import Assignment
from plyglass.lab.marking.attempt import Attempt, Habits, excuse_remembered, follow, has_sound_table
from plyglass.lab.marking.brief import CONVENTIONS, PARTS, Part
from plyglass.lab.marking.cases import smaller_cases
from plyglass.lab.marking.diagnosis import Diagnoser, Diagnosis
from plyglass.lab.marking.marks import Example, Mark, example_of, praise
from plyglass.lab.marking.mistakes import MISTAKES, OF_ENDS, SLIPS, SLIPS_FIRST
from plyglass.lab.marking.own_evaluation import Question, is_own_evaluation, rescored
from plyglass.lab.marking.reference import STRICT, USUAL
from plyglass.lab.marking.spots import Case
from plyglass.lab.marking.verdict import (
    PRAISE,
    conventions_used,
    parts_lost,
    symptom,
    with_habits,
    with_own_habits,
)
from plyglass.lab.marking.watching import Log, score_leaves, watch
from plyglass.players.player import PlayerFault
from plyglass.players.python_process import Overrun, PythonProcess
from plyglass.players.submissions import Submission

SMALL_TREE = 1000  # Nodes. A larger one gets more time, in proportion.
CALLS_WORTH = 24  # All of a file's searches together get the time of this many.
MOST_REORDERED = 8  # Examples that are passed over, for one in our own order of moves.
FRESH_TRIES = 3
NO_CAUSE = "No known mistake gives exactly these answers and visits, so no cause is named."

Shown = tuple[Attempt, str]  # With what it printed.


class Crash(Exception):
    """The search gave no answer to judge."""

    def __init__(self, attempt: Attempt, fault: PlayerFault, printed: str) -> None:
        self.attempt = attempt
        self.fault = fault
        self.printed = printed


@dataclass
class FileMarker:
    assignment: Assignment
    submission: Submission
    process: PythonProcess
    limits: Limits
    is_apart: bool = False  # See `Log`.
    reloads: bool = False  # Before each search, so that none can affect another.

    def __post_init__(self) -> None:
        self._seconds = 0.0  # That the file's searches have taken.
        self._habits = Habits(prunes=self.assignment.algorithm != "minimax")

    def mark(self, cases: list[Case]) -> Mark:
        attempts: list[Attempt] = []
        crashes: dict[bool, Crash] = {}  # The first, with and without a finished game in the tree.
        for case in cases:
            if case.has_end in crashes:
                continue
            if self.reloads:
                self.process.is_loaded = False
            try:
                attempts.append(self._attempt(case))
            except Crash as crash:
                crashes[case.has_end] = crash
                if crash.attempt.log.asks_plyglass or isinstance(crash.fault, Overrun):
                    return self._crashed(crash, PARTS)
            if attempts and attempts[-1].log.asks_plyglass:
                return self._asks_plyglass()
            if self._is_late:
                seconds = CALLS_WORTH * self.assignment.seconds
                done = f"{len(attempts)} of the {len(cases)} positions"
                return self._mark("It is too slow", f"{done} took {seconds:g} s.", PARTS)
        if crashes:
            if False in crashes or not attempts:
                return self._crashed(next(iter(crashes.values())), PARTS)
            return self._crashed(crashes[True], [*parts_lost(self._settled(attempts)), "ends"])
        if self.assignment.shape.takes_evaluation and not any(
            each.log.has_used_evaluation for each in attempts
        ):
            advice = "Score each leaf with the evaluate that the function is given."
            return self._mark("It ignores its evaluation", advice, PARTS)
        return self._judge(self._settled(attempts))

    def _settled(self, attempts: list[Attempt]) -> list[Attempt]:
        attempts = with_own_habits(attempts)
        self._habits = attempts[0].habits
        self._remembers = excuse_remembered(attempts)
        return attempts

    def _judge(self, attempts: list[Attempt]) -> Mark:
        is_wrong = any(each.is_wrong for each in attempts)
        if not is_wrong and (
            not self._habits.prunes or any(follow(attempts, s) for s in (USUAL, STRICT))
        ):
            return self._passed(attempts)
        diagnoser = Diagnoser(attempts)
        if not is_wrong and diagnoser.is_right():
            return self._passed(attempts)
        suspects = SLIPS_FIRST if is_wrong else SLIPS
        if any(each.has_wrong_answer for each in attempts):
            suspects = MISTAKES
        if found := diagnoser.first_that_fits(suspects, self.limits):
            # A slip may prune more than the mildest right search, so it is held to its own style.
            standard = STRICT if found.style.is_strict else USUAL
            held = self._settled(with_habits(attempts, replace(self._habits, standard=standard)))
            if any(each.is_wrong for each in held):
                return self._diagnosed(found, held, attempts if is_wrong else held)
            self._habits = attempts[0].habits
        if not is_wrong:
            return self._passed(attempts)
        if not self.is_apart and has_sound_table(attempts):
            # The table hides what it visits, so that is judged with the table put out of use.
            self.process.is_loaded = False
            cases = [Case(each.case.position, each.case.depth) for each in attempts]
            return replace(self, is_apart=True).mark(cases)
        if self._depends_on_earlier_searches(attempts):
            return self._spoilt(attempts)
        if by_own_evaluation := self._by_own_evaluation(attempts):
            return self._judge(by_own_evaluation)
        return self._unexplained(attempts)

    def _by_own_evaluation(self, attempts: list[Attempt]) -> list[Attempt] | None:
        cases = [each.case for each in attempts]
        is_possible = any(each.has_wrong_value and each.log.has_returned for each in attempts)
        shape = self.assignment.shape
        if not is_possible or shape.takes_evaluation or any(case.scores for case in cases):
            return None
        readings = []
        with suppress(PlayerFault):
            for movers_side in (False, True):
                if is_own_evaluation(cases, self._score_leaves, movers_side):
                    habits = Habits(self._habits.prunes, movers_side=movers_side)
                    habits = replace(habits, skips_value=self._habits.skips_value)
                    own = [
                        Attempt(
                            rescored(each.case, self._score_leaves, movers_side), each.log, habits
                        )
                        for each in attempts
                    ]
                    readings.append(own)
                    if not any(each.has_wrong_value for each in own):
                        break
        if not readings:
            return None
        return self._settled(min(readings, key=lambda own: sum(e.has_wrong_value for e in own)))

    def _passed(self, attempts: list[Attempt]) -> Mark:
        used = conventions_used(attempts)
        if breaches := [CONVENTIONS[each] for each in used if each in self.assignment.forbidden]:
            advice = " ".join(rule.forbidden for rule in breaches)
            lost = {rule.part for rule in breaches}
            return self._mark(
                breaches[0].breach, f"This assignment does not allow that. {advice}", lost
            )
        remembers = self._remembers or self.is_apart
        return self._mark("", praise(attempts, remembers, [PRAISE[each] for each in used]), ())

    def _diagnosed(self, found: Diagnosis, held: list[Attempt], shown: list[Attempt]) -> Mark:
        """The example should be one that no right style could excuse, if there is one."""
        lost = parts_lost(held, may_blame_ends=found.mistake in OF_ENDS)
        self._habits = shown[0].habits
        return self._mark(found.mistake.name, found.advice, lost, self._smallest(shown))

    def _depends_on_earlier_searches(self, attempts: list[Attempt]) -> bool:
        if self.reloads:
            return False
        for attempt in [each for each in attempts if each.has_wrong_answer][:FRESH_TRIES]:
            self.process.is_loaded = False
            with suppress(Crash):
                fresh = self._attempt(attempt.case).log
                if (fresh.value, fresh.move) != (attempt.log.value, attempt.log.move):
                    return True
        return False

    def _spoilt(self, attempts: list[Attempt]) -> Mark:
        """That is named only if the file passes when it is loaded afresh for each search."""
        fresh = replace(self, reloads=True).mark([each.case for each in attempts])
        if not fresh.passed:
            return fresh
        advice = (
            "It is right on every position when it has just been loaded, but not after other "
            "searches. Reset its globals and tables in each call."
        )
        attempts = with_habits(attempts, replace(self._habits, movers_side=False))
        example = example_of(_most_telling(attempts)[0], "")
        return self._mark("One search spoils the next", advice, parts_lost(attempts), example)

    def _unexplained(self, attempts: list[Attempt]) -> Mark:
        mark = self._mark(
            symptom(attempts), NO_CAUSE, parts_lost(attempts), self._smallest(attempts)
        )
        return replace(mark, is_explained=False)

    def _crashed(self, crash: Crash, lost: Iterable[Part]) -> Mark:
        log = crash.attempt.log
        if log.asks_plyglass:
            return self._asks_plyglass()
        said = str(crash.fault)
        if said[-1] not in ".?!":
            said += "."
        name = "It crashes"
        if isinstance(crash.fault, Overrun):
            name = "It takes too long"
        elif log.has_returned:
            name = "It returns the wrong kind of answer"
        elif log.latest and log.latest in log.ends_opened:
            name = "It crashes at the end of the game"
            said += " It had just asked for the moves of a finished game, which has none."
        elif f"'{Position.__name__}' object has no attribute" in said:
            said += " A position offers to_move, moves(), play(move), result and value()."
        return self._mark(name, said, lost, example_of(crash.attempt, crash.printed, True))

    def _asks_plyglass(self) -> Mark:
        advice = "It runs one of Plyglass's own searches. The search must be the student's own."
        return self._mark("It asks Plyglass for the answer", advice, PARTS)

    def _mark(
        self, mistake: str, remark: str, lost: Iterable[Part], example: Example | None = None
    ) -> Mark:
        parts = self.assignment.rubric.earned(self.assignment.shape, set(lost))
        return Mark(self.submission, mistake, remark, example, parts)

    @property
    def _is_late(self) -> bool:
        return self._seconds > CALLS_WORTH * self.assignment.seconds

    def _examine(self, task: Callable[..., None], nodes: int, tell: Callable[..., None]) -> None:
        seconds = self.assignment.seconds * ceil(nodes / SMALL_TREE)
        self.process.load(seconds, self.limits)
        self.process.printed.clear()
        started = self.limits.elapsed() - self.process.uncounted_seconds
        try:
            self.process.ask("examine", seconds, self.limits, task, tell=tell)
        finally:
            self._seconds += self.limits.elapsed() - self.process.uncounted_seconds - started

    def _attempt(self, case: Case) -> Attempt:
        logs = [Log(case.depth, self.assignment.shape, self.is_apart)]
        try:
            self._examine(partial(watch, case.root.position, logs[0]), case.root.size, logs.append)
        except PlayerFault as fault:
            attempt = Attempt(case, logs[-1], self._habits)
            raise Crash(attempt, fault, "".join(self.process.printed)) from None
        return Attempt(case, logs[-1], self._habits)

    def _score_leaves(self, questions: list[Question]) -> list[float]:
        values: list[float | None] = []
        task = partial(score_leaves, questions, self.assignment.shape)
        self._examine(task, SMALL_TREE, values.extend)
        if None in values or self._is_late:
            raise PlayerFault("It gives no value for a single line.")
        return [value or 0 for value in values]

    def _smallest(self, attempts: list[Attempt]) -> Example:
        wrong = _most_telling(attempts)
        needs_answer = wrong[0].has_wrong_answer
        first_wrong = partial(self._first_wrong, needs_answer=needs_answer)
        found = first_wrong(each.case for each in wrong)
        if found and not found[0].case.scores:
            # First what lies within that case, and then the like of that within any other.
            case = found[0].case
            found = _better(found, first_wrong(smaller_cases(case, [case], range(case.depth + 1))))
            case = found[0].case
            cases = [each.case for each in attempts]
            found = _better(found, first_wrong(smaller_cases(case, cases, [case.depth])))
        return example_of(*found) if found else example_of(wrong[0], "")

    def _first_wrong(self, cases: Iterable[Case], needs_answer: bool) -> Shown | None:
        """The first that fails in a file just loaded, as it will when the student tries it."""
        reordered: list[Shown] = []
        for case in cases:
            self.process.is_loaded = False
            with suppress(Crash):
                attempt = self._attempt(case)
                excuse_remembered([attempt])
                if attempt.has_wrong_answer if needs_answer else attempt.is_wrong:
                    found = attempt, "".join(self.process.printed)
                    if not attempt.has_own_order:
                        return found
                    reordered.append(found)  # The tree could not show it step by step.
            if self._is_late or len(reordered) == MOST_REORDERED:
                break
        return next(iter(reordered), None)


def _most_telling(attempts: list[Attempt]) -> list[Attempt]:
    """A wrong answer convinces more than a wrong visit does."""
    answers = [each for each in attempts if each.has_wrong_answer]
    return answers or [each for each in attempts if each.is_wrong]


def _better(found: Shown, other: Shown | None) -> Shown:
    return other if other and other[0].has_own_order <= found[0].has_own_order else found
