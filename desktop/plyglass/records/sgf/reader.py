"""What the properties of SGF mean for a game of Go."""

import re

from plyglass.errors import InputError, quoted
from plyglass.games.go import scoring
from plyglass.games.go.notation import LARGEST_KOMI, checked_size, evident_handicap, grid
from plyglass.games.go.replay import Replay
from plyglass.games.go.rules import PASS_MOVE, GoRules
from plyglass.games.picture import PASS, Piece
from plyglass.games.position import Position
from plyglass.games.registry import position
from plyglass.play.move_tree import Tags, Turn, tag
from plyglass.records.format import Problem, Reading
from plyglass.records.sgf import counting, syntax
from plyglass.records.sgf.markup import take_markup
from plyglass.records.sgf.points import read_move, read_points

COLOURS = ("B", "W")
SET_UP = {"AB": 0, "AW": 1, "AE": None}
STRUCTURE = ("FF", "GM", "CA", "SZ", "PL", *SET_UP)  # Written afresh from the first position.
WHOLE_GAME = ("GM", "SZ", "KM", "HA")
MARKS = {
    1: ("TE", "1"),
    2: ("BM", "1"),
    3: ("TE", "2"),
    4: ("BM", "2"),
    5: ("IT", ""),
    6: ("DO", ""),
}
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
    stated = [(node, pair) for node in root.walk() for pair in node.extras if pair[0] in WHOLE_GAME]
    for name in WHOLE_GAME:
        _hoist(root, name, [(node, pair) for node, pair in stated if pair[0] == name])
    properties = root.extras
    if (kind := tag(properties, "GM").strip()) not in ("", "1"):
        name = OTHER_GAMES.get(kind, "another game than Go")
        raise InputError(f"Plyglass does not play {name}, GM {quoted(kind)}.")
    komi = counting.read_komi(properties)
    if komi is None or abs(komi) > LARGEST_KOMI:
        fault = "is no clear number of points" if komi is None else "is out of range"
        written = quoted(tag(properties, "KM"))
        problems.append(Problem("its komi", f"KM {written} {fault}, so 0 is used."))
        komi = 0
    root.position = _start(root, _size(tag(properties, "SZ")), komi, places_handicap)
    _take_notes(root, None, root.position.state.size)
    tags = [pair for pair in root.extras if pair[0] not in STRUCTURE]
    root.extras = []
    problems = _replay(root) + problems
    _take_players_count(root, tags)
    return Reading(root, tags, problems)


def _take_players_count(root: Turn, tags: Tags) -> None:
    """TB and TW at the end of a finished game are its count. Elsewhere they are only drawings."""
    size = root.position.state.size
    main_end = [root, *root.main_line()][-1]
    for turn in _playable_ends(root):
        marked = counting.marked_territory(tags if turn is root else turn.extras, size)
        if not marked:
            continue
        end = turn.position
        if end.result or (turn is main_end and counting.was_counted(tags)):
            before, move = next(end.steps_back(), (None, None))
            state = scoring.with_territory(end.state, marked)
            turn.position = Position(end.game, state, before, move)


def _playable_ends(root: Turn) -> list[Turn]:
    return [turn for turn in root.walk() if not turn.children and not turn.is_unread]


def _hoist(root: Turn, name: str, holders: list[tuple[Turn, tuple[str, str]]]) -> None:
    """It describes the whole game, though some put it in a later node or in each branch."""
    if name == "SZ" and len({_size(pair[1]) for _, pair in holders}) > 1:
        raise InputError("Its nodes give different board sizes (SZ).")
    for node, pair in holders:
        if node is not root and pair == holders[0][1]:
            node.extras.remove(pair)
    if holders and holders[0][0] is not root:
        root.extras.append(holders[0][1])


def _start(root: Turn, size: int, komi: float, places_handicap: bool) -> Position:
    handicap = counting.stated_handicap(root.extras)
    opening = _up_to_a_move(root)
    has_stones = any(
        name in ("AB", "AW") and value for node in opening for name, value in node.extras
    )
    # Where Black moves first, those moves are the handicap, or HA is only a remark.
    stones = 0 if has_stones or _mover(opening[-1]) == 0 or not places_handicap else handicap
    rules = "Japanese" if counting.is_by_territory(root.extras) else "Chinese"
    try:
        empty = position("go", size=size, komi=komi, handicap=stones, rules=rules)
    except InputError as error:
        raise InputError(f"HA[{stones}] has no AB to say where the stones stand. {error}") from None
    state = _set_up(empty, root, 1 if handicap else 0).state
    if not handicap:
        handicap = evident_handicap(state)
    elif not state.black and not _opens_with_two_black_moves(opening[-1]):
        handicap = 0
    handicap = min(counting.compensated_stones(root.extras, handicap), size**2)
    return Position(empty.game, state._replace(handicap=handicap))


def _opens_with_two_black_moves(first: Turn) -> bool:
    """White may be written as passing in between."""
    line = [first]
    while line[-1].children and len(line) < 3:
        line.append(line[-1].children[0])
    placed = [
        node for node in line if tag(node.extras, "B") or tag(node.extras, "W") not in ("", "tt")
    ]
    return [_mover(node) for node in placed[:2]] == [0, 0]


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


def _mover(node: Turn) -> int | None:
    for name, _ in node.extras:
        if name in COLOURS:
            return COLOURS.index(name)
    return None


def _set_up(before: Position, node: Turn, usual_side: int) -> Position:
    game = before.game
    pieces = dict(game.display.picture(before).pieces)
    for name, value in node.extras:
        if name not in SET_UP or not value:
            continue
        for point in read_points(value, before.state.size):
            pieces.pop(point, None)
            if (side := SET_UP[name]) is not None:
                pieces[point] = Piece("go-stone", side)
    named = {"B": 0, "1": 0, "W": 1, "2": 1}.get(tag(node.extras, "PL").upper())
    sides = (_mover(_up_to_a_move(node)[-1]), named, usual_side)
    text = game.compose(before, pieces, next(side for side in sides if side is not None))
    state = game.read(text, **game.options_beside_text(before.state))
    return Position(
        game, state._replace(prisoners=before.state.prisoners, handicap=before.state.handicap)
    )


def _take_notes(turn: Turn, mover: int | None, size: int) -> None:
    if not turn.extras:
        return
    turn.comment = "\n".join(value for name, value in turn.extras if name == "C").strip()
    turn.marks = [mark for mark, pair in MARKS.items() if pair in turn.extras]
    turn.extras = [pair for pair in turn.extras if pair[0] != "C" and pair not in MARKS.values()]
    take_markup(turn, mover, lambda text: read_points(text, size))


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
            next_number = number + 1 if node.move else number
            waiting.append((node, 0, board, next_number, is_main))
    return problems


def _board_of(start: Position) -> Replay:
    board = Replay()
    board.set_up(GoRules(start.state))
    return board


def _play(parent: Turn, index: int, board: Replay, size: int, explains: bool) -> Replay:
    """Make that child a turn, with a pass before it if its side has just moved."""
    node = parent.children[index]
    before = parent
    if any(name in SET_UP for name, _ in node.extras):
        before = Turn("", _set_up(parent.position, node, board.side()))
        board = _board_of(before.position)
    if (mover := _mover(node)) is not None:
        if is_implied := mover != board.side():
            before = Turn(PASS, before, is_implied=True, children=[node])
            board.make(PASS_MOVE)
        move = read_move(tag(node.extras, COLOURS[mover]), size)
        if not board.make(grid(size).squares.get(move, PASS_MOVE)):
            if explains:
                before.position.play(move, lenient=True)
            raise InputError(f"{quoted(move)} is illegal.")
        node.move = move
        node.extras = [pair for pair in node.extras if pair[0] not in COLOURS]
        parent.children[index] = before if is_implied else node
    node.follow(before)
    node.is_unread = False
    _take_notes(node, mover, size)
    return board
