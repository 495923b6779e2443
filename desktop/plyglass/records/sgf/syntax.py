"""The grammar of SGF: games, nodes, properties and their escapes."""

import re
from collections.abc import Iterator

from plyglass.play.move_tree import Tags, Turn
from plyglass.records.limits import check_size

VALUE = r"\[(?P<value>(?>(?:[^\]\\]++|\\.)*))\]?"
OPENING = re.compile(r"\(\s*(?:;|[A-Z]{2}\[)")
NEW_GAME = re.compile(r"\(\s*;\s*(?:[A-Z]+\[[^\]]{0,80}\]\s*){0,4}?(?:FF|GM|SZ)\[")
BRACKET = re.compile(rf"{VALUE}|[()]", re.S)
TOKEN = re.compile(rf"{VALUE}|(?P<name>[A-Za-z]+)|[();]", re.S)


def split(text: str) -> Iterator[tuple[int, int, Tags]]:
    """Where each game begins and ends, and the properties of its first node."""
    end = 0
    while opening := OPENING.search(text, end):
        nesting, end = 0, len(text)
        for token in BRACKET.finditer(text, opening.start()):
            if nesting and token[0] == "(" and NEW_GAME.match(text, token.start()):
                end = token.start()  # The game before it was never closed.
                break
            nesting += {"(": 1, ")": -1}.get(token[0], 0)
            if not nesting:
                end = token.end()
                break
        yield opening.start(), end, _first_node(text, opening.start(), end)


def _first_node(text: str, begin: int, end: int) -> Tags:
    properties: Tags = []
    for name, value in _tokens(text, begin, end):
        if value is not None:
            properties.append((name, value))
        elif properties:
            break
    return properties


def _tokens(text: str, begin: int, end: int) -> Iterator[tuple[str, str | None]]:
    """Each value with its property's name, and each of `(`, `)` and `;` with no value."""
    name = ""
    for token in TOKEN.finditer(text, begin, end):
        if token["name"]:
            # Old files spell names out, as in AddBlack, and only the capitals count.
            name = re.sub("[a-z]", "", token["name"]) or token["name"].upper()
        elif token["value"] is None:
            name = ""
            yield token[0], None
        elif name:
            yield name, re.sub(r"\\\n|\\(.)", r"\1", token["value"], flags=re.S)


def grow(holder: Turn, text: str) -> bool:
    """Hang the nodes on `holder`, with every property among their extras. False if cut short."""
    turn, length, nodes = holder, 0, 0
    outer: list[tuple[Turn, int]] = []
    for name, value in _tokens(text, 0, len(text)):
        if name == ";" or (value is not None and turn is holder):
            turn.children.append(Turn("", holder.position, is_unread=True))
            turn = turn.children[-1]
            nodes, length = nodes + 1, length + 1
        if value is not None:
            turn.extras.append((name, value))
        elif name == "(":
            outer.append((turn, length))
        elif name == ")" and outer:
            turn, length = outer.pop()
        check_size(nodes, length, len(outer))
    return not outer


def node_text(properties: Tags) -> str:
    values: dict[str, str] = {}
    for name, value in properties:
        escaped = value.replace("\\", "\\\\").replace("]", "\\]")
        values[name] = f"{values.get(name, '')}[{escaped}]"
    return ";" + "".join(name + text for name, text in values.items())
