"""Variants of a game's tree: other positions of that game, which take about as much work."""

import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from math import log

from plyglass.engine.limits import Limits
from plyglass.games.position import Position
from plyglass.lab.trees.quiz import MOST_NODES, fits
from plyglass.lab.trees.subjects import GameSubject
from plyglass.lab.trees.trace import Trace
from plyglass.lab.trees.trace import count as count_nodes

TOLERANCE = 1.25  # The most nodes, or leaves to read, that one variant has for one of another's.
TRIES = 40  # For each variant.
FEWEST_TRIES = 300


def alike(
    model: Trace,
    subject: GameSubject,
    count: int,
    dice: random.Random,
    limits: Limits,
    tell: Callable[[float], None],
) -> list[Trace]:
    """The group nearest in size to the model, which it includes if it can; else the largest."""
    sizes = {model: _size(model)}
    near = [model]
    for trace in _candidates(model, subject, max(FEWEST_TRIES, TRIES * count), dice, limits):
        sizes[trace] = _size(trace)
        if _are_near(sizes[trace], sizes[model]):
            near.append(trace)
            tell(len(near) / count)
        if len(near) == count:
            return near
    largest: list[Trace] = []
    for centre in sorted(dict.fromkeys(sizes.values()), key=lambda size: _gap(size, sizes[model])):
        limits.enforce(0)
        group = [trace for trace, size in sizes.items() if _are_near(size, centre)]
        if len(group) >= count:
            return group[:count]
        largest = max(largest, group, key=len)
    return largest


def _size(trace: Trace) -> tuple[int, int]:
    return sum(1 for _ in trace.root.walk()), trace.found.leaves


def _gap(one: tuple[int, int], other: tuple[int, int]) -> float:
    return max(abs(log(a / b)) for a, b in zip(one, other, strict=True))


def _are_near(one: tuple[int, int], other: tuple[int, int]) -> bool:
    return _gap(one, other) <= log(TOLERANCE) / 2


def _candidates(
    model: Trace, subject: GameSubject, tries: int, dice: random.Random, limits: Limits
) -> Iterator[Trace]:
    """No two read the same values, and none is as dull as all leaves alike."""
    tried = {str(subject.root)}
    readings = {_reading(model)}
    for _ in range(tries):
        limits.enforce(0)
        position = _wander(subject.root, dice)
        if position.result or position.side != subject.root_side or str(position) in tried:
            continue
        tried.add(str(position))
        other = replace(subject, root=position)
        if not count_nodes(other, model.method, limits, subject.depth, MOST_NODES):
            continue
        trace = Trace(other, model.method, limits)
        reading = _reading(trace)
        if reading not in readings and len(set(reading)) > 1 and fits(trace):
            readings.add(reading)
            yield trace


def _reading(trace: Trace) -> tuple[int, ...]:
    visits = map(trace.visit, range(sum(trace.found.nodes_per_ply)))
    return tuple(visit.value for visit in visits if not visit.children)


def _wander(root: Position, dice: random.Random) -> Position:
    """Take back a few moves, if there are any, and play as many or more at random."""
    earlier = [root, *(position for position, _ in root.steps_back())]
    back = dice.randrange(min(len(earlier), 7))
    position = earlier[back]
    for _ in range(back + dice.choice((0, 2, 2, 4, 4, 6, 8))):
        if not position.result:
            position = position.after(dice.choice(position.move_codes()))
    return position
