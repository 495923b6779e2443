"""Checking a student's working of a tree against the trace."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice

from plyglass.lab.trees.narration import place, sentence, tie_caveat, win_caveat
from plyglass.lab.trees.trace import Node, Trace

MOST_NODES = 160  # More would not fit a worksheet, nor anybody's patience.
SPELLINGS = (
    ("infinity", "∞"),
    ("inf", "∞"),
    ("oo", "∞"),
    (">=", "≥"),
    ("<=", "≤"),
    ("−", "-"),
    ("–", "-"),
)


def fits(trace: Trace) -> bool:
    return len(list(islice(trace.root.walk(), MOST_NODES + 1))) <= MOST_NODES


def task(trace: Trace) -> str:
    rule = f"cutting off when α {'>' if trace.method.strict else '≥'} β"
    pruning = ""
    if trace.prunes:
        pruning = f", and its α and β as it is left. Mark what is pruned, {rule}"
    chance = " A circle is a chance node" + (", and has no α or β." if trace.prunes else ".")
    return (
        f"Give each node that the search enters the value that it returns{pruning}."
        f"{chance if trace.subject.has_chance else ''}"
    )


def task_on_screen(trace: Trace) -> str:
    means = ", and a mean as 5/3 or 1.67" if trace.subject.has_chance else ""
    return f"{task(trace)} Type inf for ∞{means}."


def _plain(text: str) -> str:
    text = text.lower().replace(" ", "").replace("+", "")
    text = re.sub(r",(?=[0-9]{3}\b)", "", text)  # Thousands.
    for spelling, sign in SPELLINGS:
        text = text.replace(spelling, sign)
    number = text.lstrip("≥≤")
    try:
        return text[: len(text) - len(number)] + repr(float(number) + 0)
    except ValueError:
        return text


def _matches(given: str, right: str, may_round: bool) -> bool:
    """A bound may be written with its sign or without, and a mean to two decimals or more."""
    plain = _plain(given)
    right = _plain(right)
    number = plain.lstrip("≥≤")
    wanted = right.lstrip("≥≤")
    if number != plain and plain[0] != right[0]:
        return False
    with suppress(ValueError, ZeroDivisionError):
        rounded = re.search(r"\.([0-9]{2,6})$", given) if may_round else None
        decimals = len(rounded[1]) if rounded else 6
        return abs(_quotient(number) - _quotient(wanted)) <= 0.500001 * 10.0**-decimals
    return number == wanted


def _quotient(text: str) -> float:
    above, slash, below = text.partition("/")
    return float(above) / (float(below) if slash else 1)


@dataclass
class NodeAnswer:
    value: str = ""
    alpha: str = ""
    beta: str = ""
    pruned: bool = False


@dataclass(frozen=True)
class Mistake:
    step: int  # When the search settled what was got wrong.
    node: Node
    what: str  # A field of `NodeAnswer`.
    explanation: str


@dataclass
class Quiz:
    """α and β are asked for as they stand when the node is left."""

    trace: Trace
    answers: dict[Node, NodeAnswer] = field(default_factory=dict)
    wrong: set[Node] = field(default_factory=set)  # As marked by the last check.

    def answer(self, node: Node) -> NodeAnswer:
        return self.answers.setdefault(node, NodeAnswer())

    def is_marked_pruned(self, node: Node) -> bool:
        return any(self.answer(each).pruned for each in node.lineage())

    def mistakes(self) -> list[Mistake]:
        """In the order in which the search comes to them."""
        found = [mistake for node in self.trace.root.walk() for mistake in self._check(node)]
        return sorted(found, key=lambda mistake: mistake.step)

    def _check(self, node: Node) -> list[Mistake]:
        if node.visit:
            return self._check_pruning(node) or self._check_figures(node)
        cutter = node.parent and node.parent.visit
        if not cutter or self._is_all_crossed_out(node):
            return []
        why = sentence(self.trace, cutter.returned - 1)
        return [
            Mistake(
                cutter.returned - 1,
                node,
                "pruned",
                f"The search never reaches {place(node)}. {why}",
            )
        ]

    def _is_all_crossed_out(self, node: Node) -> bool:
        """Marking a branch and marking all of its leaves say the same."""
        if self.is_marked_pruned(node):
            return True
        return bool(node.children) and all(map(self._is_all_crossed_out, node.children))

    def _check_pruning(self, node: Node) -> list[Mistake]:
        if not self.answer(node).pruned or not node.visit:
            return []
        why = "Minimax prunes nothing."
        if node.parent and node.parent.is_chance:
            why = "A chance node needs the value of every outcome."
        elif self.trace.prunes and node.parent:
            above = node.parent
            now = node.visit.entered
            alpha, beta = map(self.trace.text, above.window(now))
            tie = tie_caveat(above, now)
            why = (
                f"When its turn comes, α = {alpha} {'and' if tie else 'is still below'} β = {beta}."
            )
            why += win_caveat(above, now) + tie
        return [
            Mistake(
                node.visit.entered, node, "pruned", f"The search does reach {place(node)}. {why}"
            )
        ]

    def _check_figures(self, node: Node) -> list[Mistake]:
        if node.is_leaf or not node.visit:
            return []
        end = node.visit.returned
        wanted = [("value", "the value", node.value_text(end), end, sentence(self.trace, end))]
        if node.has_window:
            for what, sign, score in zip(("alpha", "beta"), "αβ", node.window(end), strict=True):
                step, why = self._last_change(node, sign)
                wanted.append((what, sign, self.trace.text(score), step, why))
        mistakes = []
        for what, title, right, step, why in wanted:
            given = getattr(self.answer(node), what).strip()
            if not _matches(given, right, self.trace.subject.has_chance):
                instead = f"not {given}" if given else "which you left blank"
                mistakes.append(
                    Mistake(
                        step, node, what, f"At {place(node)}, {title} is {right}, {instead}. {why}"
                    )
                )
        return mistakes

    def _last_change(self, node: Node, sign: str) -> tuple[int, str]:
        assert node.visit
        end = node.visit.returned
        side = "αβ".index(sign)
        final = node.window(end)[side]
        if final == node.window(node.visit.entered)[side]:
            is_own = node.is_max == (sign == "α")
            why = "no move here improves on it" if is_own else f"{node.role} never changes it"
            start = "It arrives with that value"
            if node.parent and node.parent.is_chance:
                start = "Below a chance node it starts afresh"
            return node.visit.entered, f"{start}, and {why}."
        step = next(child.returned + 1 for child in node.heard(end) if child.value == final)
        return step, sentence(self.trace, step)
