"""A made-up game tree, as in homework."""

from __future__ import annotations

import random
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import count, product
from string import ascii_uppercase

from plyglass.errors import InputError, whole_number

MOST_NODES = 250_000
MOST_CHILDREN = 500
DEEPEST = 60
PLAIN_NAME = re.compile(r"[^\W\d][\w']*")
KINDS = {"max": True, "min": False}

Path = tuple[int, ...]  # The index of a child at each level.


@dataclass(frozen=True, slots=True, eq=False)
class Tree:
    children: tuple[Tree, ...] = ()
    value: float = 0  # Of a leaf.
    name: str = ""

    def is_max(self, otherwise: bool) -> bool:
        """A node called max, Min1 or MIN_A is one. Any other is the opposite of its parent."""
        return (
            otherwise if self.name[3:4].isalpha() else KINDS.get(self.name[:3].lower(), otherwise)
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
        if name and not PLAIN_NAME.fullmatch(name):
            name = '"' + name.replace('"', '""') + '"'
        if self.children:
            return f"{name}[{', '.join(map(str, self.children))}]"
        number = f"{self.value + 0:.6f}".rstrip("0").rstrip(".")
        return f"{name}={number}" if name else number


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


def reordered(tree: Tree, is_max: bool, best_first: bool) -> tuple[Tree, float]:
    """The tree with each node's children sorted by their minimax value, and its own value."""
    if not tree.children:
        return tree, tree.value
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
    dice, largest = random.Random(seed), 20 if branching**depth <= 32 else 99

    def grow(levels: int) -> Tree:
        if not levels:
            return Tree(value=dice.randint(0, largest))
        return Tree(tuple(grow(levels - 1) for _ in range(branching)))

    return grow(depth)


def with_child(node: Tree) -> Tree:
    """A leaf hands its value down to its first child."""
    return replace(node, children=(*node.children, Tree(value=0 if node.children else node.value)))


def without_child(node: Tree, index: int) -> Tree:
    children = node.children[:index] + node.children[index + 1 :]
    return replace(node, children=children, value=node.children[index].value)


def with_child_moved(node: Tree, index: int, step: int) -> Tree:
    children = list(node.children)
    children.insert(max(0, index + step), children.pop(index))
    return replace(node, children=tuple(children))
