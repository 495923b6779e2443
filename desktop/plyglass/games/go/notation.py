"""Point names, positions as text, and handicap stones."""

from functools import cache
from math import dist

from plyglass.errors import InputError, quoted, whole_number
from plyglass.games.go.rules import GoRules, GoState, point_at
from plyglass.games.grid import Grid, split_rows

COLUMNS = "ABCDEFGHJKLMNOPQRST"  # No I, which is too like J.
LARGEST_KOMI = 400
AREA_KOMI = 7.5
TERRITORY_KOMI = 6.5
HANDICAP_KOMI = 0.5


@cache
def grid(size: int) -> Grid:
    return Grid(size, size, point_at, COLUMNS)


def checked_size(size: object) -> int:
    return whole_number(size, "The size of a Go board", 2, len(COLUMNS))


def checked_komi(komi: object) -> float:
    if isinstance(komi, bool) or not isinstance(komi, int | float) or not abs(komi) <= LARGEST_KOMI:
        raise InputError(f"Komi is a number within ±{LARGEST_KOMI}, not {quoted(komi)}.")
    return float(komi)


def usual_komi(by_territory: bool, has_handicap: bool) -> float:
    if has_handicap:
        return HANDICAP_KOMI
    return TERRITORY_KOMI if by_territory else AREA_KOMI


def star_points(size: int) -> list[int]:
    """Corners, then sides, then the centre, in the order that handicap stones take them."""
    near = 3 if size >= 12 else 2
    middle = size // 2
    far = size - 1 - near
    places = [(far, near), (near, far), (near, near), (far, far)] if size >= 7 else []
    if size >= 9 and size % 2:
        places += [(middle, near), (middle, far), (far, middle), (near, middle), (middle, middle)]
    return [point_at(*place) for place in places]


def handicap_stones(size: int, count: object) -> list[int]:
    """The fixed placement of the Go Text Protocol."""
    stars = star_points(size)
    count = whole_number(count, f"The handicap on {size}×{size}", 0, len(stars))
    if count == 1:
        raise InputError("A handicap is 0, or else at least 2 stones.")
    if count > 4 and count % 2:
        return [*stars[: count - 1], stars[-1]]  # The odd stone goes in the centre.
    return stars[:count]


def evident_handicap(state: GoState) -> int:
    """How many handicap stones there are, if this is how a handicap game starts; otherwise 0."""
    count = len(state.black)
    if state.white or state.side == 0 or not 2 <= count <= len(star_points(state.size)):
        return 0
    return count if state.black == set(handicap_stones(state.size, count)) else 0


def free_handicap_stones(size: int, count: int) -> list[int]:
    """The star points, and then the emptiest places. At most about half of the board."""
    stones = handicap_stones(size, min(count, len(star_points(size))))
    places = {point_at(row, column): (row, column) for row in range(size) for column in range(size)}
    # Points of one chequer colour never touch, so no stone loses its liberties.
    free = [point for point, place in places.items() if sum(place) % 2 == 0 and point not in stones]

    def room(point: int) -> float:
        edge = min(min(each, size - 1 - each) for each in places[point])
        return min([2 * edge + 1, *(dist(places[point], places[stone]) for stone in stones)])

    while len(stones) < count and free:
        best = max(free, key=room)
        stones.append(best)
        free.remove(best)
    return stones


def read_position(text: str, komi: float) -> GoState:
    rows, side = split_rows(text, ".X./.O./... X")
    board = grid(checked_size(len(rows)))
    black, white = (frozenset(p for p in board.names if bits >> p & 1) for bits in board.read(rows))
    state = GoState(black, white, side, len(rows), komi)
    rules = GoRules(state)
    for stone in sorted(black | white):
        if not rules.has_liberty(stone):
            raise InputError(f"The group at {board.names[stone]} has no liberty.")
    return state


def write_position(state: GoState) -> str:
    black, white = (sum(1 << point for point in stones) for stones in (state.black, state.white))
    return grid(state.size).write((black, white), state.side)
