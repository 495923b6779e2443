"""The grammar of SGF: games, nodes, properties and their escapes."""

import re
from collections.abc import Iterator

from plyglass.errors import quoted
from plyglass.play.move_tree import Tags, Turn
from plyglass.records.format import Problem
from plyglass.records.limits import MOST_MOVES, check_size

OPENING = re.compile(r"\(\s*(?:;|[A-Z]{2}\[)")
NEW_GAME = re.compile(r"\(\s*;\s*(?:[A-Z]+\[[^\]]{0,80}\]\s*){0,4}?(?:FF|GM|SZ)\[[\d:\s]*\]")
# The atomic group stands for `(...)*+`, which Python 3.11.2, as in Debian 12, matches wrongly.
TOKEN = re.compile(
    r"[();\]]|(?=[A-Za-z\[])(?P<name>[A-Za-z]*+)\s*+(?:\[(?P<value>(?>(?:[^\]\\]++|\\.)*))(?P<end>\])?)?",
    re.S,
)
# No game ends among nodes that have no bracket in any value, so one match may pass over them all.
PLAIN_NODES = r"(?>(?:;(?:[A-Z]{1,2}\[[^\[\]()\\]*+\]\s*+){1,9}(?=;[BW]\[)){1,1000})"
LANDMARK = re.compile(f"{PLAIN_NODES}|{TOKEN.pattern}", re.S)
NAME = r"(?:[A-Z]++\s*+|[A-Za-z]++)\["
NEXT_NODE = rf"\s*+[;()][;()\s]*+(?:{NAME}|\Z)"
NEXT = rf"(?:{NEXT_NODE}|[\s,]*+(?:\[|{NAME})|\s*+\)[ \t]*+[\r\n])"
GOES_ON = re.compile(rf"{NEXT}|\s*+\Z")
REST_OF_NODE = re.compile(
    rf"(?>(?:[\s,]*+[A-Za-z]*+\s*+\[(?>(?:[^\]\\]++|\\.)*)\])*)(?={NEXT_NODE}|\s*+\Z)", re.S
)
TRUE_END = re.compile(
    rf"(?P<node>;\s*[A-Za-z]{{1,2}}\[)|(?P<pair>\[[^\[\]]*+\])(?!{NEXT_NODE})|\](?={NEXT})"
)
SWALLOWED = re.compile(r"\\\][;()\s]*+[A-Z]{1,2}\[[^\]]*+\Z")
LONGEST_AFTER_BARE_BRACKET = 20_000
ESCAPE = re.compile(r"\\\r?\n|\\(.)", re.S)
COMPOSED = ("AP", "FG", "LB")  # Their two parts are joined by a colon.
Token = tuple[str, str | None, int]  # A name, its value as written, and where that ends.


def _tokens(text: str, at: int, end: int, pattern: re.Pattern[str] = TOKEN) -> Iterator[Token]:
    """Each of `(`, `)` and `;` is a name with no value. So is `]`, where the text lacks one,
    and `?`, where it has one too many."""
    name = ""
    searched = 0
    while token := pattern.search(text, at, end):
        at = token.end()
        value = token["value"]
        if token["name"] is None:
            name = ""
            yield token[0].replace("]", "?"), None, at
        elif spelt := token["name"]:  # Old files spell names out: AddBlack is AB.
            name = spelt if spelt.isupper() else re.sub("[a-z]", "", spelt) or spelt.upper()
        if value is None:
            continue
        begin = token.start("value")
        is_closed = bool(token["end"])
        cut = value.rfind("(")
        if is_closed and cut > value.rfind("]") and NEW_GAME.match(text, begin + cut):
            # The game is cut off, and a new one follows.
            at = begin + cut
            value = value[:cut]
            is_closed = False
        elif is_closed and at > searched and name not in ("B", "W"):
            is_in_brackets = "[" in value and value.rfind("[") > value.rfind("]")
            if is_in_brackets or not GOES_ON.match(text, at, end):
                at, searched = _true_end(text, at, end)
                value = text[begin : at - 1]
        if name:
            yield name, value, at
        if not is_closed:
            yield "]", None, at


def _true_end(text: str, at: int, end: int) -> tuple[int, int]:
    """Chat leaves the `]` of a rank unescaped, so a value ends where the file makes sense.

    Gives that place, and how far the text was searched.
    """
    if rest := REST_OF_NODE.match(text, at, end):
        return at, rest.end()
    limit = min(end, at + LONGEST_AFTER_BARE_BRACKET)
    found = next((each for each in TRUE_END.finditer(text, at, limit) if not each["pair"]), None)
    if not found:
        return at, limit
    return at if found["node"] else found.end(), found.start()


def _unescaped(value: str) -> str:
    return ESCAPE.sub(r"\1", value) if "\\" in value else value


def split(text: str) -> Iterator[tuple[int, int, Tags]]:
    """Where each game begins and ends, and the properties of its first node."""
    end = 0
    is_balanced = True
    while opening := OPENING.search(text, end):
        end = _end_of_game(text, opening.start(), is_balanced) or 0
        if not end:  # So what looks like the start of a game is one, and no branch.
            is_balanced = False
            end = _end_of_game(text, opening.start(), is_balanced) or len(text)
        yield opening.start(), end, _first_node(text, opening.start(), end)


def _end_of_game(text: str, begin: int, is_balanced: bool) -> int | None:
    nesting = 0
    for name, _, at in _tokens(text, begin, len(text), LANDMARK):
        if name == "]":
            return at
        if name == "(" and nesting and not is_balanced and NEW_GAME.match(text, at - 1):
            return at - 1
        if name == "(":
            nesting += 1
        elif name == ")":
            nesting -= 1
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
    brackets = ")" * (signs.count("(") - signs.count(")"))
    if "]" in signs:
        return "\n]" + brackets
    if brackets and re.search(r"[;\]]\s*+[A-Za-z]++\s*+\Z", text):
        return "X[]" + brackets  # A name needs a value, but `W[]` would be a pass.
    if text.rstrip().endswith("("):
        return ";" + brackets
    return brackets


def grow(holder: Turn, text: str) -> list[Problem]:
    """Hang the nodes on `holder`, with every property among their extras."""
    start = holder.position
    turn = holder
    length = moves = nodes = 0
    outer: list[tuple[Turn, int]] = []
    problems = []
    for name, value, at in _tokens(text, 0, len(text)):
        lacks_semicolon = value is not None and (
            turn is holder or _is_second_move(turn, name, value)
        )
        if name == ";" or lacks_semicolon:
            child = Turn("", start, is_unread=True)
            turn.children.append(child)
            turn = child
            nodes += 1
        if value is not None:
            turn.extras.append((name, _unescaped(value)))
            if name in ("B", "W"):
                moves += 1
                length += 1
            elif lost := SWALLOWED.search(value):
                what = f"a backslash makes {quoted(lost[0][2:])} part of {name}."
                problems.append(Problem("its text", f"{what} The encoding (CA) may be wrong."))
        elif name == "?" and not problems:
            before = quoted(text[max(0, at - 30) : at])
            problems.append(Problem("its text", f"{before} ends in a ] that closes nothing."))
        elif name == "(":
            outer.append((turn, length))
        elif name == ")" and outer:
            turn, length = outer.pop()
        # The game's own brackets are no nesting, and nodes without a move get as much room again.
        check_size(max(moves, nodes - MOST_MOVES), length, len(outer) - 1)
    if outer:
        problems.append(Problem("its end", "the text stops short."))
    return problems


def _is_second_move(turn: Turn, name: str, value: str) -> bool:
    """A node holds one move. The same move written twice is still one."""
    if not turn.extras or name not in ("B", "W"):
        return False
    return any(pair[0] in ("B", "W") and pair != (name, value) for pair in turn.extras)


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
