"""Reading a tree as people type it: `[[3,12],[2,4]]`, `A(B(4 -3) C(2 7))`, `[x=1.5, [2, 3]]`.

The children of a chance node may each have a probability: `chance(1/3: 6, 2/3: [1, 2])`.
"""

import re
import unicodedata
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from math import inf, isclose
from typing import NoReturn

from plyglass.errors import InputError, quoted
from plyglass.lab.trees.tree import DEEPEST, MOST_CHILDREN, MOST_NODES, PLAIN_NAME, Tree, fraction

LONGEST_TEXT = 4_000_000
LARGEST_VALUE = 10**9
CLOSERS = {"[": "]", "(": ")", "{": "}"}
MINUSES = str.maketrans("−–—‐‑", "-----")
INFINITY = r"(?:∞|(?i:(?:math\.|np\.)?inf(?:inity)?)(?!\s*[=:]|[\[({]))"
NUMBER = rf"[-+−–—‐‑]?(?:(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]{{1,3}})?|{INFINITY})"
QUOTED = r'"(?:[^"\n]|"")+"|[“„][^“”\n]+[“”]'
PROBABILITY = r"[-+−–—‐‑]?(?:[0-9]++ *+/ *+[0-9]++|[0-9.]++(?:[eE]-[0-9]{1,2})?(?: *+%)?|[¼-¾⅐-⅞])"
LONGEST_PROBABILITY = 30
SLACK = 1e-9  # A program that writes out thirds can do no better.
TIGHT_COMMA = re.compile(r"(?<=[0-9]),(?=[0-9])")
PAIR = r"[-+−–—‐‑]?[0-9]++,[0-9]++(?![./%]|,[-+−–—‐‑]?[0-9])"
# Commas that may be decimal points: `a=3,5`, `2, 3,5`, `3,5 2`, `0,05` and `-0,5`.
DOUBTFUL = re.compile(
    rf"(?:[=:]\s*+|[^\s\[({{]\s++){PAIR}|(?<![\w.+−–—‐‑-])(?<![0-9],){PAIR},?\s++[^\])}}]"
    r"|[0-9],0[0-9]|[-−–—‐‑]0,[0-9]"
)
TOKEN = re.compile(
    rf"[\s\ufeff]*(?:(?P<probability>{PROBABILITY})\s*+:"
    rf"|(?P<number>{NUMBER})(?![\w.+−/%-])|(?P<name>{PLAIN_NAME.pattern}|{QUOTED})"
    r"|(?P<sign>[][(){},;=:])|(?P<other>[^][(){},;\s]+)|(?P<end>\Z))"
)


class TreeError(InputError):
    def __init__(self, message: str, offset: int = 0) -> None:
        super().__init__(message)
        self.offset = offset


def read_number(text: str) -> float:
    if not re.fullmatch(NUMBER, text := re.sub(r"^([^,]*[0-9]),(?![0-9]{3}$)", r"\1.", text)):
        raise InputError(f"{quoted(text)} is not a number.")
    if re.search(INFINITY, text):
        return -inf if text.translate(MINUSES)[0] == "-" else inf
    value = float(text.translate(MINUSES))
    if abs(value) > LARGEST_VALUE or abs(round(value, 6) - value) > 1e-12:
        raise InputError(f"{quoted(text)} is out of range: up to ±10⁹, with six decimals.")
    return round(value, 6) + 0.0


def read_probability(text: str) -> str:
    """The text in its plain form, once it is known to be a number from 0 to 1."""
    plain = unicodedata.normalize("NFKC", text).replace("⁄", "/").replace(" ", "").lstrip("+")
    with suppress(ValueError, ZeroDivisionError):
        is_written_well = len(plain) <= LONGEST_PROBABILITY and re.fullmatch(PROBABILITY, plain)
        if is_written_well and 0 <= fraction(plain) <= 1:
            return plain
    raise InputError(f"{quoted(text)} is not a probability from 0 to 1, such as 0.5, 1/3 or 25%.")


def check_chances(node: Tree) -> None:
    written = [child.probability for child in node.children if child.probability]
    if written and node.named_kind in ("max", "min"):
        kind = node.named_kind.upper()
        raise InputError(f"a {kind} node chooses its move, so its children take no probabilities.")
    if 0 < len(written) < len(node.children):
        raise InputError("give every child of this chance node a probability, or none of them.")
    total = sum(map(fraction, written), Fraction(0))
    if written and not isclose(total, 1, abs_tol=SLACK):
        is_in_fractions = "/" in "".join(written) and total.denominator < 1000
        shown = total if is_in_fractions else f"{float(total):.10g}"
        advice = " A fraction such as 1/3 is exact." if isclose(total, 1, abs_tol=0.025) else ""
        raise InputError(f"the probabilities of this chance node sum to {shown}, not 1.{advice}")


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = TOKEN.finditer(self.with_decimal_points())
        self.nodes = 0
        self.last_infinity = {inf: 0, -inf: 0}  # The number of the latest leaf with each.
        self.advance()

    def with_decimal_points(self) -> str:
        """Where semicolons part the values, a comma between digits is a decimal point."""
        bare = re.sub(QUOTED, lambda name: '"' * len(name[0]), self.text)
        commas = [found.start() for found in TIGHT_COMMA.finditer(bare)]
        is_decimal = commas and re.search(r"[0-9f∞]\s*+;\s*+[^\s\])}]|;\s*+[-−]?[0-9]", bare)
        doubt = (
            re.search(r"[0-9][.,][0-9]++,[0-9]|,(?![0-9])", bare)
            if is_decimal
            else DOUBTFUL.search(bare)
        )
        if doubt:
            tight = None if is_decimal else TIGHT_COMMA.search(bare, doubt.start())
            self.fail(
                "a comma here could be a decimal point or part two values. "
                "Write decimals with a point, and part all values alike.",
                tight.start() if tight else doubt.start() + doubt[0].rindex(","),
            )
        letters = list(self.text) if is_decimal else []
        for at in commas if is_decimal else ():
            letters[at] = "."
        return "".join(letters) or self.text

    def advance(self) -> None:
        token = next(self.tokens)
        self.kind = token.lastgroup or "end"
        self.word = token[self.kind]
        self.offset = token.start(self.kind)

    def fail(self, fault: str, offset: int | None = None) -> NoReturn:
        offset = self.offset if offset is None else offset
        line = self.text.count("\n", 0, offset) + 1
        column = offset - self.text.rfind("\n", 0, offset)
        raise TreeError(f"Line {line}, column {column}: {fault}", offset)

    def unexpected(self, wanted: str) -> NoReturn:
        found = "the text ends" if self.kind == "end" else f"found {quoted(self.word)}"
        self.fail(f"expected {wanted}, but {found}.")

    def name(self) -> str:
        if self.kind != "name":
            return ""
        name = self.word[1:-1].replace('""', '"') if self.word[0] in '"“„' else self.word
        if not name.isprintable():
            self.fail("this name holds a character that cannot be shown.")
        self.advance()
        if self.word in ("=", ":"):
            self.advance()
        elif self.word not in CLOSERS:
            self.unexpected(f"a bracket or = after the name {quoted(name)}")
        return name

    def node(self, depth: int) -> Tree:
        self.nodes += 1
        if self.nodes > MOST_NODES:
            self.fail(f"the tree has more than {MOST_NODES:,} nodes.")
        if depth > DEEPEST:
            self.fail(f"the tree is more than {DEEPEST} levels deep.")
        start = self.offset
        name = self.name()
        if self.word in CLOSERS:
            return self.inner_node(name, start, depth)
        if self.kind != "number":
            self.unexpected("a number or an opening bracket")
        try:
            value = read_number(self.word)
        except InputError as error:
            self.fail(str(error))
        if value in self.last_infinity:
            self.last_infinity[value] = self.nodes
        self.advance()
        return Tree(value=value, name=name)

    def inner_node(self, name: str, start: int, depth: int) -> Tree:
        number = self.nodes
        node = Tree(self.children(depth + 1), name=name)
        try:
            check_chances(node)
        except InputError as error:
            self.fail(str(error), start)
        if min(self.last_infinity.values()) > number and node.is_chance:
            self.fail("this chance node has both +∞ and −∞ below it, which have no mean.", start)
        return node

    def child(self, depth: int) -> Tree:
        if self.kind != "probability":
            return self.node(depth)
        try:
            probability = read_probability(self.word)
        except InputError as error:
            self.fail(str(error))
        self.advance()
        return replace(self.node(depth), probability=probability)

    def children(self, depth: int) -> tuple[Tree, ...]:
        opened = self.offset
        closer = CLOSERS[self.word]
        children: list[Tree] = []
        self.advance()
        while self.word != closer:
            if self.kind == "end":
                self.fail("this bracket is never closed.", opened)
            if self.word in CLOSERS.values():
                self.unexpected(repr(closer))
            if len(children) == MOST_CHILDREN:
                self.fail(f"a node has more than {MOST_CHILDREN} children.")
            children.append(self.child(depth))
            if self.word in (",", ";"):
                self.advance()
        if not children:
            self.fail("these brackets are empty; a node needs children or a value.", opened)
        self.advance()
        return tuple(children)


def read_tree(text: str) -> Tree:
    if not text.strip():
        raise TreeError("The tree is empty. Write one like [[3, 12], [2, 4]].")
    reader = _Reader(text[:LONGEST_TEXT])
    if len(text) > LONGEST_TEXT:
        reader.fail(f"the text is longer than {LONGEST_TEXT:,} characters.", LONGEST_TEXT)
    tree = reader.node(0)
    if reader.kind != "end":
        reader.fail(f"{quoted(reader.word)} comes after the end of the tree.")
    return tree
