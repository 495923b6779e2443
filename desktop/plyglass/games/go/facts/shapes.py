"""What a player calls a move that starts no fight: a corner, an extension, a hane and so on."""

from collections.abc import Iterator
from itertools import combinations, product

from plyglass.games.facts import LASTING, SLIGHT, Fact, Phrase
from plyglass.games.go.display import SIDES
from plyglass.games.go.facts.board import Point, Points, name
from plyglass.games.go.facts.turn import Turn, hold, nearest, region_of, stones

SURE = 0.8  # The ownership of a point that is settled.
LEANING = 0.2
TERRITORY_LINE = 3
LEAST_SIZE = 9  # On a smaller board there are no corners and sides to speak of.
# By how far a stone is from its friend, along the shorter and the longer side.
LINKS = {
    (1, 1): "a diagonal move",
    (0, 2): "a one-point jump",
    (1, 2): "a knight's move",
    (0, 3): "a two-point extension",
    (1, 3): "a large knight's move",
    (0, 4): "a three-point extension",
}


def find(turn: Turn) -> Iterator[Fact]:
    """At most one fact, since a move has one name."""
    if turn.captured:
        return
    for shape in (_wasted, _contact, _open_ground):
        if fact := shape(turn):
            yield fact
            return


def _offset(one: Point, other: Point) -> tuple[int, int]:
    across = abs(one[0] - other[0])
    up = abs(one[1] - other[1])
    return min(across, up), max(across, up)


def _within(points: Points, point: Point, reach: int) -> Points:
    return frozenset(each for each in points if _offset(each, point)[1] <= reach)


def _between(one: Point, other: Point) -> Points:
    """The rectangle that the two span."""
    columns, rows = (range(min(pair), max(pair) + 1) for pair in zip(one, other, strict=True))
    return frozenset(product(columns, rows))


def _fact(turn: Turn, kind: str, phrase: Phrase, *points: Point) -> Fact:
    cells = [turn.step.move, *map(name, points)]
    purpose = ""
    if kind in ("corner", "open ground"):
        purpose = _height(turn)
    elif kind != "pressure":
        purpose = _split(turn) or _purpose(turn) or _direction(turn, points[0])
    whole = Phrase(phrase.verb, phrase.rest + purpose)
    return turn.step.fact(kind, SLIGHT, cells, phrase=whole, plain=phrase.rest)


def _height(turn: Turn) -> str:
    line = turn.before.line_of(turn.point)
    if turn.before.size < LEAST_SIZE or line < TERRITORY_LINE:
        return ""
    if line == TERRITORY_LINE:
        return ", low on the third line for territory"
    return ", high up for influence"


def _split(turn: Turn) -> str:
    """The move stands between two enemy groups, on the line from one to the other."""
    board = turn.before
    point = turn.point
    if turn.line.ownership and hold(turn.line, turn.group, turn.own) < 0:
        return ""  # A stone that dies parts nothing.
    near = _within(board.stones[turn.enemy], point, 2)
    ends = [nearest(group, point) for group in board.parts(near, board.stones[turn.enemy])]
    for one, other in combinations(sorted(ends), 2):
        between = _between(one, other)
        is_open = between & board.occupied == {one, other}
        if is_open and point in between and _offset(one, other)[1] > 2:
            colour = SIDES[turn.enemy].lower()
            return f" to come between the {colour} stones at {name(one)} and {name(other)}"
    return ""


def _direction(turn: Turn, stone: Point) -> str:
    """On ground that is nobody's yet: where the move leads from the stone that it is named by."""
    board = turn.before
    if not turn.line.ownership:
        return ""
    if stone in board.stones[turn.own] and board.line_of(turn.point) > board.line_of(stone):
        return " to head out towards the centre"
    return f" to contest the ground {region_of(frozenset({turn.point}), board.size)}"


def _purpose(turn: Turn) -> str:
    """By who tends to own the empty points round the move."""
    ground = _within(turn.after.empty, turn.point, 2)
    share = hold(turn.line, ground, turn.own) if ground else 0
    where = region_of(frozenset({turn.point}), turn.before.size)
    if share > LEANING:
        return f" to hold ground {where}"
    return f" to reduce {SIDES[turn.enemy]}'s ground {where}" if share < -LEANING else ""


def _wasted(turn: Turn) -> Fact | None:
    board = turn.before
    space = board.joined(turn.point, board.empty)
    enemies = board.stones[turn.enemy]
    is_surrounded = not board.beside(space) & enemies
    if is_surrounded and hold(turn.line, space, turn.own) > SURE:
        kind = "own territory"
        phrase = Phrase("play", f"inside territory that {SIDES[turn.own]} already surrounds")
    elif turn.is_doomed:
        kind = "dead stone"
        phrase = Phrase("add", f"a stone that is likely to die in {SIDES[turn.enemy]}'s area")
    elif board.line_of(turn.point) == 1 and not _within(board.occupied, turn.point, 1):
        kind = "first line"
        phrase = Phrase("play", "alone on the first line, where a stone surrounds next to nothing")
        if len(_within(board.occupied, turn.point, 2)) > 1:
            return None  # It may be a monkey jump, or a placement.
    elif len(board.beside([turn.point])) == 2 and not _within(enemies, turn.point, 2):
        kind = "first line"
        phrase = Phrase("play", "on the corner point, where a stone surrounds next to nothing")
    elif board.line_of(turn.point) == 2 and _is_early(turn):
        kind = "second line"
        phrase = Phrase("play", "low on the second line while the board is still open")
    else:
        return None
    return turn.step.fact(kind, LASTING, [turn.step.move], is_flaw=True, phrase=phrase)


def _is_early(turn: Turn) -> bool:
    board = turn.before
    is_open = board.size >= LEAST_SIZE and len(board.occupied) < board.size
    return is_open and not _within(board.occupied, turn.point, 1)


def _contact(turn: Turn) -> Fact | None:
    board = turn.before
    point = turn.point
    friends = board.beside([point]) & board.stones[turn.own]
    enemies = board.beside([point]) & board.stones[turn.enemy]
    if not enemies:
        if not friends:
            return None
        friend = min(friends)
        group = board.group(friend)
        had = len(board.liberties(group))
        has = len(turn.after.liberties(turn.group))
        rest = f"from {name(friend)}"
        if had <= 3 and has > had:
            rest += f" (from {had} liberties to {has})"
        return _fact(turn, "extension", Phrase("extend", rest), friend)
    enemy = min(enemies, key=lambda each: (len(board.liberties(board.group(each))), each))
    group = board.group(enemy)
    if len(turn.after.liberties(group)) == 2 and hold(turn.line, group, turn.enemy) < SURE:
        threat = "a chase that captures" if turn.after.chase(enemy) else "atari"
        pressed = f"{stones(group, turn.enemy)} down to two liberties"
        phrase = Phrase("press", f"{pressed} (threatening {threat} next)")
        return _fact(turn, "pressure", phrase, *group)
    partners = board.diagonals(point) & board.beside([enemy]) & board.stones[turn.own]
    what = f"the {SIDES[turn.enemy].lower()} stone at {name(enemy)}"
    if friends & board.beside(partners):
        return _fact(turn, "turn", Phrase("turn", f"round {what}"), enemy)
    if friends:
        return _fact(
            turn, "push", Phrase("push", f"from {name(min(friends))} against {what}"), enemy
        )
    if partners:
        return _fact(turn, "hane", Phrase("bend", f"round {what} with a hane"), enemy, *partners)
    return _fact(turn, "attachment", Phrase("attach", f"to {what}"), enemy)


def _open_ground(turn: Turn) -> Fact | None:
    board = turn.before
    point = turn.point
    where = region_of(frozenset({point}), board.size)
    reach = 2 if board.size <= LEAST_SIZE else 4
    near = _within(board.occupied, point, reach)
    if not near:
        is_corner = all(min(axis, board.size - 1 - axis) < board.size / 3 for axis in point)
        if is_corner and board.size >= LEAST_SIZE and board.line_of(point) > 2:
            phrase = Phrase("take", f"the empty corner {where}")
            return _fact(turn, "corner", phrase)
        return _fact(turn, "open ground", Phrase("stake", f"out open ground {where}"))
    stone = nearest(near, point)
    friends = near & board.stones[turn.own]
    friend = nearest(friends, point) if friends else None
    link = LINKS.get(_offset(friend, point)) if friend else None
    if friend and link and not _between(friend, point) & board.stones[turn.enemy]:
        return _fact(turn, "link", Phrase("make", f"{link} from {name(friend)}"), friend)
    if stone in board.stones[turn.own]:
        return _fact(turn, "link", Phrase("build", f"on {name(stone)}"), stone)
    what = f"the {SIDES[turn.enemy].lower()} stone at {name(stone)}"
    return _fact(turn, "approach", Phrase("approach", what), stone)
