"""A set of problems: the same search of different trees, with the same work to do."""

import random
from collections.abc import Callable

from plyglass.engine.limits import Limits
from plyglass.errors import InputError, whole_number
from plyglass.lab.trees.quiz import MOST_NODES, fits
from plyglass.lab.trees.subjects import GameSubject, Subject, TreeSubject
from plyglass.lab.trees.trace import Method, TooLarge, Trace
from plyglass.lab.trees.tree import generate
from plyglass.lab.worksheets.leaves import cutters, redrawn
from plyglass.lab.worksheets.positions import alike

MOST_VARIANTS = 200
SAMPLES = 15
TOO_LARGE = (
    f"This tree is too large to work by hand. It may have {MOST_NODES} nodes at most. "
    "Choose a smaller depth or tree."
)


def variants(
    subject: Subject,
    method: Method,
    count: int,
    seed: int,
    limits: Limits,
    tell: Callable[[float], None] = lambda share: None,
) -> list[Trace]:
    """Raises `InputError` if the tree is no problem to set, or has too few variants.

    `tell` is given the share of them that has been found.
    """
    whole_number(count, "The number of variants", 1, MOST_VARIANTS)
    try:
        model = Trace(subject, method, limits)
    except TooLarge:
        raise InputError(TOO_LARGE) from None
    if not fits(model):
        raise InputError(TOO_LARGE)
    if model.root.is_leaf:
        raise InputError("There is nothing to work out: the root has no moves.")
    if count == 1:
        return [model]
    dice = random.Random(seed)
    if isinstance(subject, TreeSubject):
        found = redrawn(model, subject, count, dice, limits, tell)
    else:
        assert isinstance(subject, GameSubject)
        found = alike(model, subject, count, dice, limits, tell)
    if len(found) < count:
        raise InputError(
            f"Only {len(found)} of the {count} variants could be made both different and equally "
            "hard. Ask for fewer, or start from a larger tree."
        )
    return found


def typical_tree(
    branching: int, depth: int, seed: int, root_is_max: bool, right_to_left: bool, method: Method
) -> TreeSubject:
    """A random tree that is worth setting: it has both kinds of cut-off if a tree of its shape
    can, and is pruned a little more than most."""
    dice = random.Random(seed)
    subjects = []
    for _ in range(SAMPLES):
        tree = generate(branching, depth, dice.getrandbits(32))
        if sum(map(len, tree.levels())) > MOST_NODES:
            raise InputError(TOO_LARGE)
        subjects.append(TreeSubject(tree, root_is_max, right_to_left))
    traces = {subject: Trace(subject, method) for subject in subjects}
    kinds = max(len(cutters(trace)) for trace in traces.values())
    subjects = [subject for subject in subjects if len(cutters(traces[subject])) == kinds]
    subjects.sort(key=lambda subject: traces[subject].found.leaves)
    return subjects[len(subjects) // 4]
