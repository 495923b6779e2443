"""Learning a student's own evaluation, by showing the search one line at a time.

If each position on the way to a leaf lists only one move, a search must return that leaf's value.
Minimax over those values is then what it should have returned for the whole tree.
"""

from collections.abc import Callable

from plyglass.games.position import Position
from plyglass.lab.marking.attempt import is_same
from plyglass.lab.marking.spots import Case, Line

Question = tuple[Position, Line, int]  # A root, the one line from it, and the depth.
Ask = Callable[[list[Question]], list[float]]
SAMPLED_LEAVES = 40


def is_own_evaluation(cases: list[Case], ask: Ask, movers_side: bool) -> bool:
    """Whether the leaves' values differ from `value()`, and yet depend on the position alone.

    A wrong search can look like an odd evaluation. But a wrong sign leaves the size of `value()`,
    and other mistakes give one position different values at different depths.
    """
    deep = [case for case in cases if case.depth == max(each.depth for each in cases)]
    leaves = [(case, leaf) for case in deep for leaf in case.leaves if not leaf.is_over]
    leaves = leaves[:: max(1, len(leaves) // SAMPLED_LEAVES)]
    found: list[list[float]] = []  # For each leaf, its values from one ply above, two, and so on.
    for case, leaf in leaves:
        roots = [case.spots[leaf.line[:ply]] for ply in reversed(range(case.depth))]
        values = ask([(each.position, leaf.line[len(each.line) :], each.depth) for each in roots])
        signs = [-1 if movers_side and not each.is_max else 1 for each in roots]
        found.append([sign * value for sign, value in zip(signs, values, strict=True)])
    sizes = [
        (abs(values[0]), abs(leaf.score)) for values, (_, leaf) in zip(found, leaves, strict=True)
    ]
    if all(is_same(own, ours) for own, ours in sizes) or len({each[0] for each in found}) < 2:
        return False
    # The two sides may judge a position differently, but they must not both want the same thing.
    if not movers_side and not all(is_same(each[0], each[1]) for each in found):
        return False
    if sum(each[0] * each[1] for each in found) < 0 and all(is_same(v[0], -v[1]) for v in found):
        return False
    return all(
        is_same(one, other) for each in found for one, other in zip(each, each[2:], strict=False)
    )


def rescored(case: Case, ask: Ask, movers_side: bool) -> Case:
    lines = [leaf.line for leaf in case.leaves if not leaf.is_over]
    values = ask([(case.root.position, line, case.depth) for line in lines])
    sign = -1 if movers_side and not case.root.is_max else 1
    scores = {line: sign * value for line, value in zip(lines, values, strict=True)}
    return Case(case.position, case.depth, scores)
