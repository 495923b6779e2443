"""What the properties of SGF mean for a game of Go."""

import re
from functools import lru_cache
from itertools import product
from string import ascii_lowercase

from plyglass.errors import InputError, quoted
from plyglass.games.go.notation import COLUMNS, LARGEST_KOMI, checked_size, grid
from plyglass.games.go.replay import Replay
from plyglass.games.go.rules import PASS_MOVE, GoRules
from plyglass.games.picture import PASS, Piece
from plyglass.games.position import Position
from plyglass.games.registry import position
from plyglass.play.move_tree import Turn, tag
from plyglass.records.format import Problem, Reading
from plyglass.records.sgf import syntax
from plyglass.records.sgf.markup import take_markup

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
KOMI_SIGNS = str.maketrans("−–\uff0d,\uff0c\uff0e", "---...")
HALF = re.compile(r" *[目点집+]? *(?:½|1/2|半|반)")
BY_TERRITORY = re.compile(r"\s*(?:jap|jp|kor|日本|韓国|한국|일본)", re.I)  # Values of RU.
MOST_TITLES = 20
MOST_EXPLAINED = 100  # Illegal moves. Saying why needs the position, which is slow.
OTHER_GAMES = {
    "2": "Othello in SGF",
    "Othello": "Othello in GGF",
    "3": "chess in SGF",
    "4": "Gomoku",
    "6": "backgammon",
    "11": "Hex",
}


def read(text: str) -> Reading:
    """Raises `InputError` if the game has no usable start, or is too large."""
    reading = _read(text, places_handicap=True)
    if _stops(reading) and tag(reading.tags, "HA"):
        bare = _read(text, places_handicap=False)
        if not _stops(bare):
            what = "HA has no AB, and the moves do not fit the usual points, so none is placed."
            bare.problems.append(Problem("its handicap stones", what))
            return bare
    return reading


def _stops(reading: Reading) -> bool:
    return any(each.where.startswith("move") and not each.in_variation for each in reading.problems)


def _read(text: str, places_handicap: bool) -> Reading:
    root = Turn("", position("go"))
    problems = syntax.grow(root, text)
    _gather_head(root)
    for name in ("GM", "SZ", "KM", "HA"):
        _hoist(root, name)
    properties = root.extras
    if (kind := tag(properties, "GM").strip()) not in ("", "1"):
        name = OTHER_GAMES.get(kind, "another game than Go")
        raise InputError(f"Plyglass does not play {name}, GM {quoted(kind)}.")
    komi = read_komi(tag(properties, "KM"))
    if komi is None or abs(komi) > LARGEST_KOMI:
        fault = "is no clear number of points" if komi is None else "is out of range"
        written = quoted(tag(properties, "KM"))
        problems.append(Problem("its komi", f"KM {written} {fault}, so 0 is used."))
        komi = 0
    root.position = _start(root, _size(tag(properties, "SZ")), komi, places_handicap)
    _take_notes(root, None, root.position.state.size)
    tags, root.extras = [pair for pair in root.extras if pair[0] not in STRUCTURE], []
    return Reading(root, tags, _replay(root) + problems)


def _hoist(root: Turn, name: str) -> None:
    """It describes the whole game, though some put it in a later node or in each branch."""
    holders = [(node, pair) for node in root.walk() for pair in node.extras if pair[0] == name]
    if name == "SZ" and len({_size(pair[1]) for _, pair in holders}) > 1:
        raise InputError("Its nodes give different board sizes (SZ).")
    for node, pair in holders:
        if node is not root and pair == holders[0][1]:
            node.extras.remove(pair)
    if holders and holders[0][0] is not root:
        root.extras.append(holders[0][1])


def _start(root: Turn, size: int, komi: float, places_handicap: bool) -> Position:
    count = re.match(r"\s*([2-9]|[1-9]\d)\b", tag(root.extras, "HA"))
    opening = _up_to_a_move(root)
    has_stones = any(
        name in ("AB", "AW") and value for node in opening for name, value in node.extras
    )
    # Where Black moves first, those moves are the handicap, or HA is only a remark.
    stones = int(count[1]) if count and not has_stones and _mover(opening[-1]) != 0 else 0
    rules = "Japanese" if BY_TERRITORY.match(tag(root.extras, "RU")) else "Chinese"
    try:
        empty = position("go", size=size, komi=komi, handicap=stones * places_handicap, rules=rules)
    except InputError as error:
        raise InputError(f"HA[{stones}] has no AB to say where the stones stand. {error}") from None
    return _set_up(empty, root, int(bool(count)))


def _up_to_a_move(node: Turn) -> list[Turn]:
    """A branch may open with nodes that hold only a title or a comment."""
    line = [node]
    while _mover(line[-1]) is None and line[-1].children and len(line) < MOST_TITLES:
        line.append(line[-1].children[0])
    return line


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


def read_komi(text: str) -> float | None:
    """Some servers write hundredths: of a point, or of a Chinese stone, which is two points."""
    text = HALF.sub(".5", text.strip()[:100].translate(KOMI_SIGNS))
    match = re.search(r"(?:- ?)?(?:\d{0,9}(\.\d{1,9})|\d{1,9})", text)
    if not match:
        return None if text else 0.0
    rest = text.replace(match[0], "", 1)
    if any(map(str.isnumeric, rest)) or re.search("half|子|逆", rest, re.I):  # Stones; reversed.
        return None
    komi = float(match[0].replace(" ", ""))
    if match[1] or komi % 25 or (abs(komi) < 200 and komi not in (50, 150)):
        return komi
    return komi / (50 if komi % 50 else 100)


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
    pieces = dict(game.display.picture(before).pieces)
    for name, value in node.extras:
        for point in _points(value, before.state.size) if name in SET_UP and value else ():
            pieces.pop(point, None)
            if (side := SET_UP[name]) is not None:
                pieces[point] = Piece("go-stone", side)
    named = {"B": 0, "1": 0, "W": 1, "2": 1}.get(tag(node.extras, "PL").upper())
    sides = (_mover(_up_to_a_move(node)[-1]), named, usual_side)
    text = game.compose(before, pieces, next(side for side in sides if side is not None))
    state = game.read(text, **game.options_beside_text(before.state))
    return Position(game, state._replace(prisoners=before.state.prisoners))


def _take_notes(turn: Turn, mover: int | None, size: int) -> None:
    if not turn.extras:
        return
    turn.comment = "\n".join(value for name, value in turn.extras if name == "C").strip()
    turn.marks = [mark for mark, pair in MARKS.items() if pair in turn.extras]
    turn.extras = [pair for pair in turn.extras if pair[0] != "C" and pair not in MARKS.values()]
    take_markup(turn, mover, lambda text: _points(text, size))


def _replay(root: Turn) -> list[Problem]:
    problems: list[Problem] = []
    size = root.position.state.size
    waiting = [(root, 0, _board_of(root.position), 1, True)] if root.children else []
    while waiting:
        parent, index, board, number, is_main = waiting.pop()
        if index + 1 < len(parent.children):
            waiting.append((parent, index + 1, board.copy(), number, False))
        node = parent.children[index]
        try:
            board = _play(parent, index, board, size, len(problems) < MOST_EXPLAINED)
        except InputError as error:
            problems.append(Problem(f"move {number}", str(error), not is_main))
            continue
        if node.children:
            waiting.append((node, 0, board, number + bool(node.move), is_main))
    return problems


def _board_of(start: Position) -> Replay:
    board = Replay()
    board.set_up(GoRules(start.state))
    return board


def _play(parent: Turn, index: int, board: Replay, size: int, explains: bool) -> Replay:
    """Make that child a turn, with a pass before it if its side has just moved."""
    node, before = parent.children[index], parent
    if any(name in SET_UP for name, _ in node.extras):
        before = Turn("", _set_up(parent.position, node, board.side()))
        board = _board_of(before.position)
    if (mover := _mover(node)) is not None:
        if is_implied := mover != board.side():
            before = Turn(PASS, before, is_implied=True, children=[node])
            board.make(PASS_MOVE)
        move = _move(tag(node.extras, COLOURS[mover]), size)
        if not board.make(grid(size).squares.get(move, PASS_MOVE)):
            if explains:
                before.position.play(move, lenient=True)
            raise InputError(f"{quoted(move)} is illegal.")
        node.move, node.extras = move, [pair for pair in node.extras if pair[0] not in COLOURS]
        parent.children[index] = before if is_implied else node
    node.follow(before)
    node.is_unread = False
    _take_notes(node, mover, size)
    return board


@lru_cache(maxsize=1000)
def _move(text: str, size: int) -> str:
    text = text.strip().lower()
    return PASS if text in ("", "tt", PASS) else _points(text.replace(":", ";"), size)[0]
