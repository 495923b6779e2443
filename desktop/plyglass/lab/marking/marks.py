"""What comes of marking, and its words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import isinf

from plyglass.explain.wording import MINUS, counted, figure
from plyglass.games.line import line_text
from plyglass.games.position import WIN_VALUE, Position
from plyglass.lab.experiments.tables import Rows
from plyglass.lab.marking.attempt import Attempt, follow
from plyglass.lab.marking.brief import Part
from plyglass.lab.marking.reference import MILDEST, STRICT, USUAL
from plyglass.lab.marking.spots import Line
from plyglass.lab.trees.trace import Method, Node, Trace
from plyglass.players.submissions import Submission

HEADINGS = ("student", "name", "passed", "mistake", "reason", "position", "depth", "id", "score")


@dataclass(frozen=True)
class Example:
    """The smallest position that was found to show a mistake."""

    position: Position
    depth: int
    method: Method  # The convention that the search came nearest to.
    line: Line  # To the first node where it differs; the root, if only its answer does.
    story: str
    printed: str
    meets_win: bool  # The tree writes one otherwise than `value()` does.

    def locate(self, trace: Trace) -> tuple[int, Node]:
        """The first step of our search that differs, and the node that it is about."""
        node = trace.root
        for code in self.line:
            above = node
            node = next(child for child in node.children if child.move == code)
            if above.visit and not node.visit:
                return above.visit.returned - 1, node  # The cut-off.
        return node.visit.entered if node.visit and self.line else trace.last_step, node


@dataclass(frozen=True)
class Mark:
    submission: Submission
    mistake: str  # Empty for a pass.
    remark: str
    example: Example | None = None
    parts: Mapping[Part, float] = field(default_factory=dict)  # What it earned by the rubric.
    is_explained: bool = True  # If not, `mistake` says only what was seen, and names no cause.

    @property
    def score(self) -> float:
        return round(sum(self.parts.values()), 6)

    @property
    def passed(self) -> bool:
        return not self.mistake

    @property
    def reason(self) -> str:
        parts = (
            self.mistake and f"{self.mistake}.",
            self.remark,
            self.example and self.example.story,
            self.submission.passed_over
            and f"Also handed in, but not marked: {', '.join(self.submission.passed_over)}.",
        )
        return " ".join(part for part in parts if part)

    def fields(self) -> dict[str, object]:
        who = self.submission
        example = self.example
        shown = (str(example.position), example.depth) if example else (None, None)
        cells = (
            who.student,
            who.name,
            self.passed,
            self.mistake or None,
            self.reason,
            *shown,
            who.id or None,
            self.score,
        )
        return dict(zip(HEADINGS, cells, strict=True))


def table(marks: Sequence[Mark]) -> Rows:
    rows = (mark.fields() | {"passed": "yes" if mark.passed else "no"} for mark in marks)
    return [HEADINGS, *(["" if cell is None else cell for cell in row.values()] for row in rows)]


def praise(attempts: list[Attempt], remembers: bool, conventions: list[str]) -> str:
    read = sum(len(each.leaves) for each in attempts)
    leaves = sum(len(each.case.leaves) for each in attempts)
    depth = max(each.case.depth for each in attempts)
    habits = []
    if attempts[0].prunes:
        for style, sign in ((USUAL, "≥"), (STRICT, ">"), (MILDEST, ">")):
            if follow(attempts, style):
                habits.append(f"cuts on α {sign} β")
                break
    habits += conventions
    if remembers:
        habits.append("remembers positions")
    habits.append(f"reads {'all' if read == leaves else f'{read:,} of'} {leaves:,} leaves")
    listed = f"{', '.join(habits[:-1])} and {habits[-1]}" if len(habits) > 1 else habits[0]
    return f"Right on all {counted(len(attempts), 'position')}, to depth {depth}. It {listed}."


def example_of(attempt: Attempt, printed: str, has_crashed: bool = False) -> Example:
    case = attempt.case
    root = case.root.position
    style, line = attempt.first_difference()
    parts = [f"In a search to depth {case.depth}, with {root.game.sides[root.side]} to move,"]
    if attempt.log.overshot is not None:
        line = attempt.log.overshot
        parts.append(f"it searches on below the leaf after {line_text(case.moves_to(line))}.")
    elif has_crashed:
        line = attempt.log.latest[: case.depth]
        place = line_text(case.moves_to(line))
        parts.append(f"it gets as far as {place}." if place else "it gives no usable answer.")
    else:
        parts.append(_answer(attempt))
        if line:
            parts.append(_difference(attempt, line))
    if case.scores:
        parts.append("These values are by its own evaluation, which the tree does not use.")
    method = Method("alphabeta" if attempt.prunes else "minimax")
    if attempt.prunes and style.is_strict:
        method = method._replace(strict=True)
    meets_win = any(abs(leaf.value) == WIN_VALUE for leaf in case.leaves)
    return Example(root, case.depth, method, line or (), " ".join(parts), printed, meets_win)


def _difference(attempt: Attempt, line: Line) -> str:
    place = line_text(attempt.case.moves_to(line))
    if line in attempt.reached:
        sentence = f"It goes on to {place}, which alpha-beta prunes."
    else:
        missed = "a leaf below" if attempt.case.spots[line].children else "the position after"
        sentence = f"It never evaluates {missed} {place}."
    if attempt.prunes and attempt.has_own_order:
        return f"{sentence} That is in its own order of moves, which the tree does not follow."
    return sentence


def _answer(attempt: Attempt) -> str:
    case = attempt.case
    log = attempt.log
    if not attempt.has_wrong_answer:
        if attempt.prunes and attempt.reads_too_little:
            return "its answer is right, but the leaves that it reads do not prove it."
        entered = attempt.ours(attempt.first_difference()[0])
        ours = sum(not case.spots[line].children for line in entered)
        read = counted(len(attempt.leaves), "leaf", "leaves")
        return f"its answer is right, but it reads {read} where ours reads {ours:,}."
    best = case.best_moves
    right = log.move if log.move in best else " or ".join(best[:3])
    if log.value is None:
        return f"it returns {log.move}, where {right} is right."
    value = case.root.value
    if attempt.habits.movers_side and not case.root.is_max:
        value = 0 - value
    given = f"({_number(log.value)}, {log.move})"
    return f"it returns {given}, where ({_number(value)}, {right}) is right."


def _number(value: float) -> str:
    if isinf(value):
        return f"{MINUS}∞" if value < 0 else "∞"
    return figure(value)
