"""Variants of a made-up tree: its shape stays, and its leaves are drawn again.

Few random trees are as hard as a given one. So the leaves change one or two at a time, and a
change is kept only if the work stays the same: a random walk among the equally hard trees.
"""

import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from math import gcd, isfinite
from typing import NamedTuple

from plyglass.engine.limits import Limits
from plyglass.lab.trees.subjects import TreeSubject
from plyglass.lab.trees.trace import Trace
from plyglass.lab.trees.tree import Tree

MILLIONTHS = 10**6  # A leaf has six decimals at most.
FEWEST_VALUES = 10
LEAST_VARIETY = 0.8  # Different leaves, for each of the model's. Repeats would make it easier.
STEPS_BETWEEN = 25
TRIES = 16  # For each variant, before it may share more with the earlier ones.


class Work(NamedTuple):
    nodes: int
    leaves: int
    cutoffs: int
    cutters: set[str]
    turns_on_a_tie: bool  # Cutting on ≥ and on > read different leaves.
    has_long_means: bool  # Some chance node is worth a fraction, or has over two decimals.


def cutters(trace: Trace) -> set[str]:
    """Which of MAX and MIN skip a move somewhere: MAX by a β cut-off, and MIN by an α one."""
    roles = set()
    for node in trace.root.walk():
        if node.parent and node.index is None and node.parent.index is not None:
            roles.add(node.parent.role)
            if len(roles) == 2:
                break
    return roles


def work_of(trace: Trace) -> Work:
    found = trace.found
    method = trace.method
    subject = trace.subject
    other = Trace(subject, method._replace(strict=not method.strict)) if trace.prunes else trace
    means = (n for n in trace.root.walk() if n.is_chance and n.visit) if subject.has_chance else ()
    texts = (node.value_text(trace.last_step) for node in means)
    return Work(
        sum(found.nodes_per_ply),
        found.leaves,
        found.cutoffs,
        cutters(trace),
        other.found.leaves != found.leaves,
        any("/" in text or len(text.partition(".")[2]) > 2 for text in texts),
    )


def redrawn(
    model: Trace,
    subject: TreeSubject,
    count: int,
    dice: random.Random,
    limits: Limits,
    tell: Callable[[float], None],
) -> list[Trace]:
    """The model comes first. There are fewer than `count` if the walk finds no more."""
    found = [model]
    walk = _walk(model, subject, dice, limits)
    given = [_leaves(subject.tree)]
    answers = [_answers(model)]
    while len(found) < count:
        tell(len(found) / count)
        choices = []
        for _, (trace, values) in zip(range(TRIES), walk, strict=False):
            changed = min(sum(a != b for a, b in zip(values, old, strict=True)) for old in given)
            value, pruned = answer = _answers(trace)
            # No key should fit another sheet. Beyond that, neighbours should share no answer.
            merits = (
                changed >= len(values) / 2,
                all(value != old for old, _ in answers[-3:]),
                answer not in answers,
                not pruned or pruned != answers[-1][1],
            )
            choices.append((merits, trace, values))
            if all(merits) or (merits[0] and merits[1] and len(choices) > TRIES / 4):
                break
        merits, trace, values = max(choices, key=lambda choice: choice[0])
        if not merits[0]:
            break
        found.append(trace)
        given.append(values)
        answers.append(_answers(trace))
    return found


def _answers(trace: Trace) -> tuple[str, list[int]]:
    """The root's value, and the nodes that are pruned."""
    pruned = [node.spot for node in trace.root.walk() if not node.visit]
    return trace.root.value_text(trace.last_step), pruned


def _walk(
    model: Trace, subject: TreeSubject, dice: random.Random, limits: Limits
) -> Iterator[tuple[Trace, list[float]]]:
    trace = model
    values = _leaves(subject.tree)
    wanted = work_of(model)
    allowed = _allowed_values(values)
    variety = LEAST_VARIETY * len(set(values))
    while True:
        for _ in range(STEPS_BETWEEN):
            limits.enforce(0)
            changed = _changed(values, allowed, dice)
            if len(set(changed)) < variety:
                continue
            tree = _with_leaves(subject.tree, iter(changed))
            tried = Trace(
                TreeSubject(tree, subject.root_is_max, subject.right_to_left), model.method
            )
            if tried.found.leaves == wanted.leaves and work_of(tried) == wanted:
                trace = tried
                values = changed
        yield trace, values


def _changed(values: list[float], allowed: range, dice: random.Random) -> list[float]:
    """Some leaves get new values, or all do in a way that keeps their order and their ties."""
    if dice.random() < 0.1:
        old = sorted(set(filter(isfinite, values)))
        new = dict(zip(old, sorted(dice.sample(allowed, len(old))), strict=True))
        return [new[value] / MILLIONTHS if value in new else value for value in values]
    changed = list(values)
    for _ in range(dice.randint(1, 2 + len(values) // 10)):
        if isfinite(values[at := dice.randrange(len(values))]):
            changed[at] = dice.choice(allowed) / MILLIONTHS
    return changed


def _allowed_values(values: list[float]) -> range:
    """In millionths: numbers as large and as round as the model's."""
    exact = [round(value * MILLIONTHS) for value in values if isfinite(value)] or [0]
    step = gcd(*exact) or MILLIONTHS
    least = min(exact)
    return range(least, max(max(exact) + step, least + FEWEST_VALUES * step), step)


def _leaves(tree: Tree) -> list[float]:
    return [value for child in tree.children for value in _leaves(child)] or [tree.value]


def _with_leaves(tree: Tree, values: Iterator[float]) -> Tree:
    if not tree.children:
        value = next(values)
        return tree if value == tree.value else replace(tree, value=value)
    return replace(tree, children=tuple(_with_leaves(child, values) for child in tree.children))
