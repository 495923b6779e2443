"""Checking a student's working of a tree against the trace."""

import re
from dataclasses import dataclass, field
from itertools import islice

from plyglass.lab.trees.narration import place, sentence, win_caveat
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


def _matches(given: str, right: str) -> bool:
    """A bound may be written with its sign or without."""
    right = _plain(right)
    return _plain(given) in (right, right.lstrip("≥≤"))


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
        if self.trace.prunes:
            alpha, beta = map(self.trace.text, (node.visit.alpha, node.visit.beta))
            why = f"When its turn comes, α = {alpha} is still below β = {beta}."
            why += win_caveat(node, node.visit.entered)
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
        if self.trace.prunes:
            for what, sign, score in zip(("alpha", "beta"), "αβ", node.window(end), strict=True):
                step, why = self._last_change(node, sign)
                wanted.append((what, sign, self.trace.text(score), step, why))
        mistakes = []
        for what, title, right, step, why in wanted:
            given = getattr(self.answer(node), what).strip()
            if not _matches(given, right):
                instead = f"not {given}" if given else "which you left blank"
                mistakes.append(
                    Mistake(
                        step, node, what, f"At {place(node)}, {title} is {right}, {instead}. {why}"
                    )
                )
        return mistakes

    def _last_change(self, node: Node, sign: str) -> tuple[int, str]:
        assert node.visit
        end, side = node.visit.returned, "αβ".index(sign)
        final = node.window(end)[side]
        if final == node.window(node.visit.entered)[side]:
            is_own = node.is_max == (sign == "α")
            why = "no move here improves on it" if is_own else f"{node.role} never changes it"
            return node.visit.entered, f"It arrives with that value, and {why}."
        step = next(child.returned + 1 for child in node.heard(end) if child.value == final)
        return step, sentence(self.trace, step)
