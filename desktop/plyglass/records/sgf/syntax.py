"""The grammar of SGF: games, nodes, properties and their escapes."""

import re
from collections.abc import Iterator

from plyglass.play.move_tree import Tags, Turn
from plyglass.records.limits import MOST_MOVES, check_size

OPENING = re.compile(r"\(\s*(?:;|[A-Z]{2}\[)")
NEW_GAME = re.compile(r"\(\s*;\s*(?:[A-Z]+\[[^\]]{0,80}\]\s*){0,4}?(?:FF|GM|SZ)\[")
# The atomic group stands for `(...)*+`, which Python 3.11.2, as in Debian 12, matches wrongly.
TOKEN = re.compile(
    r"[();]|(?=[A-Za-z\[])(?P<name>[A-Za-z]*+)\s*+(?:\[(?P<value>(?>(?:[^\]\\]++|\\.)*))(?P<end>\])?)?",
    re.S,
)
NEXT = r"\s*+(?:\[|(?:[;()][;()\s]*+)?[A-Z][A-Za-z]{0,11}\s*+\[|[;()][;()\s]*+\Z)"
GOES_ON = re.compile(rf"{NEXT}|\s*+\Z")
TRUE_END = re.compile(rf"(?P<node>;\s*[A-Za-z]{{1,2}}\[)|\](?={NEXT})")
LONGEST_AFTER_BARE_BRACKET = 20_000
ESCAPE = re.compile(r"\\\r?\n|\\(.)", re.S)
COMPOSED = ("AP", "FG", "LB")  # Their two parts are joined by a colon.
Token = tuple[str, str | None, int]  # A name, its value as written, and where that ends.


def _tokens(text: str, at: int, end: int) -> Iterator[Token]:
    """Each of `(`, `)` and `;` is a name with no value. So is `]`, where the text lacks one."""
    name, searched = "", 0
    while token := TOKEN.search(text, at, end):
        at, value = token.end(), token["value"]
        if token["name"] is None:
            name = ""
            yield token[0], None, at
        elif spelt := token["name"]:  # Old files spell names out: AddBlack is AB.
            name = spelt if spelt.isupper() else re.sub("[a-z]", "", spelt) or spelt.upper()
        if value is None:
            continue
        begin, is_closed = token.start("value"), token["end"]
        if (cut := value.rfind("(")) >= 0 and NEW_GAME.match(text, begin + cut) and is_closed:
            at, value, is_closed = (
                begin + cut,
                value[:cut],
                None,
            )  # Cut off, and a new game follows.
        elif is_closed and at > searched and not GOES_ON.match(text, at, end):
            # Chat leaves the `]` of a rank unescaped. The value ends where the file makes sense.
            limit = min(end, at + LONGEST_AFTER_BARE_BRACKET)
            found = TRUE_END.search(text, at, limit)
            searched = found.start() if found else limit
            if found and not found["node"] and name not in ("B", "W"):
                at, value = found.end(), text[begin : found.start()]
        if name:
            yield name, value, at
        if not is_closed:
            yield "]", None, at


def _unescaped(value: str) -> str:
    return ESCAPE.sub(r"\1", value) if "\\" in value else value


def split(text: str) -> Iterator[tuple[int, int, Tags]]:
    """Where each game begins and ends, and the properties of its first node."""
    end, is_balanced = 0, True
    while opening := OPENING.search(text, end):
        end = _end_of_game(text, opening.start(), is_balanced) or 0
        if not end:  # So what looks like the start of a game is one, and no branch.
            is_balanced = False
            end = _end_of_game(text, opening.start(), is_balanced) or len(text)
        yield opening.start(), end, _first_node(text, opening.start(), end)


def _end_of_game(text: str, begin: int, is_balanced: bool) -> int | None:
    nesting = 0
    for name, _, at in _tokens(text, begin, len(text)):
        if name == "]":
            return at
        if name == "(" and nesting and not is_balanced and NEW_GAME.match(text, at - 1):
            return at - 1
        nesting += (name == "(") - (name == ")")
        if not nesting:
            return at
    return None if is_balanced else len(text)


def _first_node(text: str, begin: int, end: int) -> Tags:
    properties: Tags = []
    for name, value, _ in _tokens(text, begin, end):
        if value is not None:
            properties.append((name, _unescaped(value)))
        elif properties:
            break
    return properties


def closing(text: str) -> str:
    signs = [name for name, value, _ in _tokens(text, 0, len(text)) if value is None]
    return "\n]" * ("]" in signs) + ")" * (signs.count("(") - signs.count(")"))


def grow(holder: Turn, text: str) -> bool:
    """Hang the nodes on `holder`, with every property among their extras. False if cut short."""
    turn, length, moves, nodes, start = holder, 0, 0, 0, holder.position
    outer: list[tuple[Turn, int]] = []
    for name, value, _ in _tokens(text, 0, len(text)):
        if name == ";" or (value is not None and turn is holder):
            turn.children.append(turn := Turn("", start, is_unread=True))
            nodes += 1
        if value is not None:
            turn.extras.append((name, _unescaped(value)))
            if name in ("B", "W"):
                moves, length = moves + 1, length + 1
        elif name == "(":
            outer.append((turn, length))
        elif name == ")" and outer:
            turn, length = outer.pop()
        # The game's own brackets are no nesting, and nodes without a move get as much room again.
        check_size(max(moves, nodes - MOST_MOVES), length, len(outer) - 1)
    return not outer


def node_text(properties: Tags) -> str:
    values: dict[str, list[str]] = {}
    for name, value in properties:
        escaped = value.replace("\\", "\\\\").replace("]", "\\]")
        if name in COMPOSED:
            first, colon, second = (
                escaped.rpartition(":") if name == "AP" else escaped.partition(":")
            )
            escaped = first.replace(":", "\\:") + colon + second.replace(":", "\\:")
        values.setdefault(name, []).append(f"[{escaped}]")
    return ";" + "".join(name + "".join(texts) for name, texts in values.items())
