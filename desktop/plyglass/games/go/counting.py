"""The count: who owns each point, and what that is worth by Chinese or Japanese rules.

A finished game and the end of a playout are both counted here. `owners` holds BLACK or WHITE for
each point, or EMPTY if the point is nobody's.
"""

import cython

if not cython.compiled:
    from plyglass.games.go.board import (
        BLACK,
        DEAD,
        EDGE,
        EMPTY,
        POINTS,
        ROW,
        SHARED,
        WHITE,
        Board,
        Scoring,
        Totals,
        beside,
        end_of_board,
    )
    from plyglass.games.go.groups import set_up


def assign_areas(board: Board, owners: list[int]) -> None:
    """A stone is its own side's, and so is an empty region that only that side borders."""
    seen = cython.declare(cython.char[POINTS])
    for point in range(POINTS):
        owners[point] = board.colour[point]
        seen[point] = False
    for index in range(board.empty_count):
        if not seen[board.empties[index]]:
            assign_region(board, board.empties[index], seen, owners)


def assign_region(board: Board, start: int, seen: list[int], owners: list[int]) -> None:
    """A flood fill over the empty points that are joined to `start`."""
    region = cython.declare(cython.short[POINTS])
    borders = cython.declare(cython.char[2])
    borders[BLACK] = borders[WHITE] = False
    region[0] = start
    seen[start] = True
    size = 1
    done = 0
    while done < size:
        for direction in range(4):
            other = beside(region[done], direction)
            if board.colour[other] < EMPTY:
                borders[board.colour[other]] = True
            elif board.colour[other] == EMPTY and not seen[other]:
                seen[other] = True
                region[size] = other
                size += 1
        done += 1
    if borders[BLACK] != borders[WHITE]:
        for index in range(size):
            owners[region[index]] = BLACK if borders[BLACK] else WHITE


def disown_seki_eyes(board: Board, shared: int, owners: list[int]) -> None:
    """By Japanese rules, the groups round a shared liberty of a seki have no territory."""
    for direction in range(4):
        stone = beside(shared, direction)
        if board.colour[stone] >= EMPTY:
            continue
        for _ in range(board.stones[board.head[stone]]):
            for towards in range(4):
                disown_region(board, beside(stone, towards), owners)
            stone = board.next_stone[stone]


def disown_region(board: Board, point: int, owners: list[int]) -> None:
    if board.colour[point] == EMPTY and owners[point] != EMPTY:
        owners[point] = EMPTY
        for direction in range(4):
            disown_region(board, beside(point, direction), owners)


def assign_owners(board: Board, scoring: Scoring, verdicts: list[int], owners: list[int]) -> None:
    """For a finished game: take off the dead stones, and see who surrounds what."""
    colours = cython.declare(cython.uchar[POINTS])
    cleared: Board = cython.declare(Board)
    for point in range(POINTS):
        colours[point] = EMPTY if verdicts[point] == DEAD else board.colour[point]
    set_up(cython.address(cleared), board.size, colours)
    assign_areas(cython.address(cleared), owners)
    for point in range(POINTS):
        if scoring.by_territory and verdicts[point] == SHARED and owners[point] == EMPTY:
            disown_seki_eyes(cython.address(cleared), point, owners)
    for point in range(POINTS):
        if verdicts[point] == DEAD and owners[point] == board.colour[point]:
            owners[point] = EMPTY  # Or the stone would be taken for a living one.


def assign_played_out(board: Board, scoring: Scoring, owners: list[int]) -> None:
    """A playout captures the dead stones itself, and leaves no neutral point but in a seki."""
    assign_areas(board, owners)
    if scoring.by_territory:
        for index in range(board.empty_count):
            if owners[board.empties[index]] == EMPTY:
                disown_seki_eyes(board, board.empties[index], owners)


def add_up(board: Board, owners: list[int], totals: Totals) -> None:
    """A stone of `board` is dead if its side does not own its point."""
    for side in range(2):
        totals.stones[side] = 0
        totals.territory[side] = 0
        totals.prisoners[side] = board.prisoners[side]
    for point in range(ROW, end_of_board(board)):
        colour = board.colour[point]
        if colour == EDGE:
            continue
        if colour != EMPTY and colour == owners[point]:
            totals.stones[colour] += 1
            continue
        if colour != EMPTY:
            totals.prisoners[colour ^ 1] += 1
        if owners[point] != EMPTY:
            totals.territory[owners[point]] += 1


def points_of(totals: Totals, scoring: Scoring, side: int) -> int:
    if scoring.by_territory:
        return totals.territory[side] + totals.prisoners[side]
    return totals.territory[side] + totals.stones[side]


def compensation(scoring: Scoring) -> int:
    """By area each handicap stone is itself a point for Black, so White is given one too."""
    return 0 if scoring.by_territory else scoring.handicap


def black_lead(totals: Totals, scoring: Scoring) -> float:
    white = points_of(totals, scoring, WHITE) + compensation(scoring)
    return points_of(totals, scoring, BLACK) - white - scoring.komi
