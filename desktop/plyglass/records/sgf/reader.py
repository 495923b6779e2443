"""What the properties of SGF mean for a game of Go."""

import re
from itertools import product
from string import ascii_lowercase

from plyglass.errors import InputError, quoted
from plyglass.games.go.notation import COLUMNS, LARGEST_KOMI, checked_size
from plyglass.games.picture import PASS, Piece
from plyglass.games.position import Position
from plyglass.games.registry import position
from plyglass.play.move_tree import Turn, tag
from plyglass.records.format import Problem, Reading
from plyglass.records.sgf import syntax

COLOURS = ("B", "W")
SET_UP = {"AB": 0, "AW": 1, "AE": None}
STRUCTURE = ("FF", "GM", "CA", "SZ", "PL", *SET_UP)  # Written afresh from the first position.
MARKS = {
    1: ("TE", "1"),
    2: ("BM", "1"),
    3: ("TE", "2"),
    4: ("BM", "2"),
    5: ("IT", ""),
    6: ("DO", ""),
}
OTHER_GAMES = {"2": "Othello", "3": "chess in SGF", "4": "Gomoku", "6": "backgammon", "11": "Hex"}


def read(text: str) -> Reading:
    """Raises `InputError` if the game has no usable start, or is too large."""
    root = Turn("", position("go"))
    is_whole = syntax.grow(root, text)
    _gather_head(root)
    properties = root.extras
    if (kind := tag(properties, "GM").strip()) not in ("", "1"):
        name = OTHER_GAMES.get(kind, "another game than Go")
        raise InputError(f"Plyglass does not play {name}, GM {quoted(kind)}.")
    empty = position("go", size=_size(tag(properties, "SZ")), komi=read_komi(tag(properties, "KM")))
    root.position = _set_up(empty, root, int(bool(re.match("[2-9]", tag(properties, "HA")))))
    _take_notes(root)
    tags, root.extras = [pair for pair in root.extras if pair[0] not in STRUCTURE], []
    problems = _replay(root) + ([] if is_whole else [Problem("its end", "the text stops short.")])
    return Reading(root, tags, problems)


def _gather_head(root: Turn) -> None:
    """The nodes before the first move all describe the start."""
    while len(root.children) == 1:
        node = root.children[0]
        if _mover(node) is not None:
            if not root.extras:  # The first node has a move among the game's own properties.
                root.extras = [pair for pair in node.extras if pair[0] not in COLOURS]
                node.extras = [pair for pair in node.extras if pair[0] in COLOURS]
            return
        root.extras += node.extras
        root.children = node.children


def _size(text: str) -> int:
    match = re.fullmatch(r"(\d{1,4})(?::\1)?", text.strip() or "19")
    if not match:
        raise InputError(f"Plyglass plays Go on square boards only, not on size {quoted(text)}.")
    return checked_size(int(match[1]))


def read_komi(text: str) -> float:
    match = re.search(r"-?\d{1,9}(?:[.,]\d{1,9})?", text)
    komi = float(match[0].replace(",", ".")) if match else 0.0
    if komi in (325, 375):  # Some servers write hundredths, of a point or of a Chinese stone.
        return komi / 50
    if komi > 100 and komi % 100 == 50:
        komi /= 100
    return komi if abs(komi) <= LARGEST_KOMI else 0.0


def _mover(node: Turn) -> int | None:
    return next((COLOURS.index(name) for name, _ in node.extras if name in COLOURS), None)


def _place(text: str, size: int) -> tuple[int, int]:
    letters = ascii_lowercase[:size]
    if len(text) != 2 or text[0] not in letters or text[1] not in letters:
        raise InputError(f"{quoted(text)} is not a point of a {size}×{size} board.")
    return letters.index(text[0]), letters.index(text[1])


def _points(text: str, size: int) -> list[str]:
    """The names of one point, or of a rectangle given by its corners."""
    columns, rows = zip(*(_place(end, size) for end in text.strip().split(":")), strict=True)
    spans = (range(min(each), max(each) + 1) for each in (columns, rows))
    return [f"{COLUMNS[column]}{size - row}" for column, row in product(*spans)]


def _set_up(before: Position, node: Turn, usual_side: int) -> Position:
    game = before.game
    pieces = dict(game.picture(before).pieces)
    for name, value in node.extras:
        for point in _points(value, before.state.size) if name in SET_UP and value else ():
            pieces.pop(point, None)
            if (side := SET_UP[name]) is not None:
                pieces[point] = Piece("go-stone", side)
    named = {"B": 0, "1": 0, "W": 1, "2": 1}.get(tag(node.extras, "PL").upper())
    sides = (_mover(node), *map(_mover, node.children[:1]), named, usual_side)
    text = game.compose(before, pieces, next(side for side in sides if side is not None))
    return position("go", text, komi=before.state.komi)


def _take_notes(turn: Turn) -> None:
    turn.comment = "\n".join(value for name, value in turn.extras if name == "C").strip()
    turn.marks = [mark for mark, pair in MARKS.items() if pair in turn.extras]
    turn.extras = [pair for pair in turn.extras if pair[0] != "C" and pair not in MARKS.values()]


def _replay(root: Turn) -> list[Problem]:
    problems = []
    waiting = [(root, 1, True)]
    while waiting:
        parent, number, is_main = waiting.pop()
        for index, node in reversed(list(enumerate(parent.children))):
            try:
                parent.children[index] = _play(parent.position, node)
            except InputError as error:
                problems.append(Problem(f"move {number}", str(error), not is_main or index > 0))
            else:
                waiting.append((node, number + bool(node.move), is_main and not index))
    return problems


def _play(before: Position, node: Turn) -> Turn:
    """Make the node a turn. Gives what hangs from its parent: the turn, or a pass before it."""
    first, mover = node, _mover(node)
    if any(name in SET_UP for name, _ in node.extras):
        before = _set_up(before, node, before.side)
    if mover is not None:
        if mover != before.side:
            before = before.play(PASS, lenient=True)
            first = Turn(PASS, before, is_implied=True, children=[node])
        text, size = tag(node.extras, COLOURS[mover]).strip().lower(), before.state.size
        move = PASS if text in ("", "tt", PASS) else _points(text.replace(":", ";"), size)[0]
        before = before.play(move, lenient=True)
        node.move, node.extras = move, [pair for pair in node.extras if pair[0] not in COLOURS]
    node.position, node.is_unread = before, False
    _take_notes(node)
    return first
