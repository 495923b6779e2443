"""A made-up game tree, as in homework."""

from __future__ import annotations

import random
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import count, product, repeat, takewhile
from math import isinf
from string import ascii_uppercase

from plyglass.errors import InputError, whole_number

MOST_NODES = 250_000
MOST_CHILDREN = 500
DEEPEST = 60
PLAIN_NAME = re.compile(r"[^\W\d][\w']*")
KINDS = ("max", "min", "chance")

Path = tuple[int, ...]  # The index of a child at each level.
Value = Fraction | float


@dataclass(frozen=True, slots=True, eq=False)
class Tree:
    children: tuple[Tree, ...] = ()
    value: float = 0  # Of a leaf.
    name: str = ""
    probability: str = ""  # Of the branch that leads here, as written: 0.5, 1/3 or 25%.

    @property
    def named_kind(self) -> str:
        """A node called max, Min1, MIN_A or chance2 is one."""
        word = "".join(takewhile(str.isalpha, self.name)).lower() if self.name else ""
        return word if word in KINDS else ""

    @property
    def is_chance(self) -> bool:
        return bool(self.children and (self.children[0].probability or self.named_kind == "chance"))

    def is_max(self, otherwise: bool) -> bool:
        """Unless its name says, a node is the opposite of the nearest player above it."""
        return {"max": True, "min": False}.get(self.named_kind, otherwise)

    def probabilities(self) -> list[Fraction]:
        """Of a chance node's children. Where none are written, they are equally likely."""
        weights = [fraction(child.probability or "1") for child in self.children]
        total = sum(weights)
        return [weight / total for weight in weights]

    def mean(self, values: Sequence[Value]) -> Value:
        """A chance node's exact value, given its children's."""
        terms = [(p, value) for p, value in zip(self.probabilities(), values, strict=True) if p]
        # By way of its text, so that a leaf of 0.1 is one tenth.
        return sum(
            p * (v if isinstance(v, Fraction) or isinf(v) else Fraction(str(v))) for p, v in terms
        )

    def at(self, path: Path) -> Tree:
        return self.children[path[0]].at(path[1:]) if path else self

    def levels(self) -> Iterator[list[Tree]]:
        level = [self]
        while level:
            yield level
            level = [child for node in level for child in node.children]

    def changed(self, path: Path, change: Callable[[Tree], Tree]) -> Tree:
        if not path:
            return change(self)
        children = list(self.children)
        children[path[0]] = children[path[0]].changed(path[1:], change)
        return replace(self, children=tuple(children))

    def __str__(self) -> str:
        """The text that tree_text.py reads."""
        name = self.name
        lead = f"{self.probability}: " if self.probability else ""
        if name and not PLAIN_NAME.fullmatch(name):
            name = '"' + name.replace('"', '""') + '"'
        if self.children:
            return f"{lead}{name}[{', '.join(map(str, self.children))}]"
        number = f"{self.value + 0:.6f}".rstrip("0").rstrip(".")
        return f"{lead}{name}={number}" if name else lead + number


def fraction(probability: str) -> Fraction:
    return Fraction(probability.removesuffix("%")) / (100 if probability.endswith("%") else 1)


def names_of(tree: Tree) -> list[str]:
    """Every node's name, level by level. Unnamed ones get the letters that are free."""
    nodes = [node for level in tree.levels() for node in level]
    taken = {node.name for node in nodes}
    letters = ("".join(word) for size in count(1) for word in product(ascii_uppercase, repeat=size))
    free = (name for name in letters if name not in taken)
    return [node.name if _has_own_name(node) else next(free) for node in nodes]


def _has_own_name(node: Tree) -> bool:
    return bool(node.name) and not (node.children and node.name.lower() in KINDS)


def names_by_path(tree: Tree) -> dict[Path, str]:
    paths: list[Path] = [()]
    for path in paths:  # The list grows as it is read, level by level.
        paths += [(*path, index) for index in range(len(tree.at(path).children))]
    return dict(zip(paths, names_of(tree), strict=True))


def reordered(tree: Tree, is_max: bool, best_first: bool) -> tuple[Tree, Value]:
    """The tree with each node's children sorted by their minimax value, and its own value."""
    if not tree.children:
        return tree, tree.value
    if tree.is_chance:  # All of its children are searched, in whatever order.
        children, values = zip(
            *(reordered(c, is_max, best_first) for c in tree.children), strict=True
        )
        return replace(tree, children=children), tree.mean(values)
    is_max = tree.is_max(is_max)
    pairs = [reordered(child, not is_max, best_first) for child in tree.children]
    pairs.sort(key=lambda pair: pair[1], reverse=is_max == best_first)
    value = pairs[0 if best_first else -1][1]
    return replace(tree, children=tuple(child for child, _ in pairs)), value


def generate(branching: int, depth: int, seed: int) -> Tree:
    whole_number(branching, "The branching", 1, MOST_CHILDREN)
    whole_number(depth, "The depth", 1, DEEPEST)
    if sum(branching**level for level in range(depth + 1)) > MOST_NODES:
        raise InputError(f"Branching {branching} to depth {depth} makes over {MOST_NODES:,} nodes.")
    dice = random.Random(seed)
    largest = 20 if branching**depth <= 32 else 99

    def grow(levels: int) -> Tree:
        if not levels:
            return Tree(value=dice.randint(0, largest))
        return Tree(tuple(grow(levels - 1) for _ in range(branching)))

    return grow(depth)


def with_child(node: Tree) -> Tree:
    """A leaf hands its value down to its first child."""
    grown = replace(node, children=(*node.children, Tree(value=0 if node.children else node.value)))
    if node.children and node.children[0].probability:
        return _weighted(grown, [*node.probabilities(), Fraction(1, len(node.children))])
    return grown


def without_child(node: Tree, index: int) -> Tree:
    children = node.children[:index] + node.children[index + 1 :]
    rest = replace(node, children=children, value=node.children[index].value)
    if children and children[0].probability:
        return _weighted(rest, [fraction(child.probability) for child in children])
    return rest


def _weighted(node: Tree, weights: Sequence[Fraction]) -> Tree:
    """Its children's probabilities are in the proportions of `weights`."""
    total = sum(weights)
    shares = (weight / total if total else Fraction(1, len(weights)) for weight in weights)
    return with_probabilities(node, [str(share) for share in shares])


def with_probabilities(node: Tree, probabilities: Sequence[str]) -> Tree:
    """Some make it a chance node, and none a player's."""
    if probabilities and len(probabilities) != len(node.children):
        raise InputError(f"Give one probability for each child: {len(node.children)} in all.")
    children = tuple(
        replace(child, probability=p)
        for child, p in zip(node.children, probabilities or repeat(""), strict=False)
    )
    is_misnamed = node.named_kind in (("max", "min") if probabilities else ("chance",))
    return replace(node, children=children, name="" if is_misnamed else node.name)


def with_child_moved(node: Tree, index: int, step: int) -> Tree:
    children = list(node.children)
    children.insert(max(0, index + step), children.pop(index))
    return replace(node, children=tuple(children))
