"""The little that playouts know of fighting: eyes, ataris and ladders."""

import cython

if not cython.compiled:
    from plyglass.games.go.board import (
        EDGE,
        EMPTY,
        PASS,
        ROW,
        Board,
        beside,
        diagonal,
        in_atari,
        last_liberty,
    )
    from plyglass.games.go.groups import gather_liberties, is_suicide, note, play

MOST_REPLIES = 16
LONGEST_LADDER = 36


def is_own_eye(board: Board, point: int, side: int) -> bool:
    """Enemy stones on two diagonals make an eye false, or on one at the edge."""
    for direction in range(4):
        other = beside(point, direction)
        if board.colour[other] != EDGE and (board.colour[other] != side or in_atari(board, other)):
            return False
    enemies = 0
    enough = 2
    for direction in range(4):
        colour = board.colour[diagonal(point, direction)]
        if colour == side ^ 1:
            enemies += 1
        elif colour == EDGE:
            enough = 1
    return enemies < enough


def is_playable(board: Board, point: int) -> bool:
    if board.colour[point] != EMPTY or point == board.ko or is_suicide(board, point, board.side):
        return False
    return not is_own_eye(board, point, board.side)


def self_atari_size(board: Board, point: int, side: int) -> int:
    """About how many stones a move would leave with one liberty; 0 if it captures or has more."""
    found = cython.declare(cython.int[3])
    found[0] = point  # So three points found are two liberties left.
    count = 1
    stones = 1
    for direction in range(4):
        other = beside(point, direction)
        if board.colour[other] == EMPTY:
            count = note(other, found, count, 3)
        elif board.colour[other] == side ^ 1 and in_atari(board, other):
            return 0
    for direction in range(4):
        other = beside(point, direction)
        if count < 3 and board.colour[other] == side:
            stones += board.stones[board.head[other]]
            count = gather_liberties(board, other, found, count, 3)
    return stones if count < 3 else 0


def vital_point(points: list[int], count: int) -> int:
    """The point of an eye space on which a stone leaves it one eye only; PASS if it has none.

    Those spaces are the three in a row, the square and the T, the bulky and crossed fives, and
    the rabbity six. Counting the links between their points tells them from the rest.
    """
    links = best = most = 0
    for one in range(count):
        neighbours = 0
        for other in range(count):
            gap = max(points[one] - points[other], points[other] - points[one])
            if gap in (1, ROW):
                neighbours += 1
        links += neighbours
        if neighbours > most:
            best = points[one]
            most = neighbours
    has_square = links // 2 == count
    return best if count <= 6 and most + (1 if has_square else 0) >= count - 1 else PASS


def has_eye(board: Board, stone: int, filled: int) -> bool:
    """For a group that has at most one liberty besides `filled`."""
    found = cython.declare(cython.int[3])
    found[0] = filled
    count = gather_liberties(board, stone, found, 1, 3)
    return count == 2 and is_own_eye(board, found[1], board.side)


def is_useful_sacrifice(board: Board, point: int) -> bool:
    """Giving up stones in a shape with a vital point can kill. Any other only spoils a seki."""
    stones = cython.declare(cython.int[7])
    stones[0] = point
    count = 1
    for direction in range(4):
        stone = beside(point, direction)
        if board.colour[stone] == board.side:
            if has_eye(board, stone, point):
                return False  # Such a group stands beside the enemy, and not inside its eye.
            for _ in range(min(7, board.stones[board.head[stone]])):
                count = note(stone, stones, count, 7)
                stone = board.next_stone[stone]
    return count <= 3 or vital_point(stones, count) != PASS


def vital_point_of_capture(board: Board) -> int:
    """The points that the last move emptied stand at the end of the list of empty points."""
    space = cython.declare(cython.int[6])
    if not 3 <= board.last_taken <= 6:
        return PASS
    for index in range(board.last_taken):
        space[index] = board.empties[board.empty_count - 1 - index]
    return vital_point(space, board.last_taken)


def add_rescues(board: Board, stone: int, found: list[int], count: int) -> int:
    """The ways out of atari: capture a neighbour that is in atari too, or run."""
    side = board.colour[stone]
    for _ in range(board.stones[board.head[stone]]):
        for direction in range(4):
            other = beside(stone, direction)
            if board.colour[other] == side ^ 1 and in_atari(board, other):
                count = note(last_liberty(board, other), found, count, MOST_REPLIES)
        stone = board.next_stone[stone]
    if not self_atari_size(board, last_liberty(board, stone), side):
        count = note(last_liberty(board, stone), found, count, MOST_REPLIES)
    return count


def add_atari_replies(board: Board, around: int, found: list[int], count: int) -> int:
    """Captures of groups in atari at or next to a point, and rescues of the mover's own."""
    if around == PASS:
        return count
    for direction in range(5):
        stone = around if direction == 4 else beside(around, direction)
        if board.colour[stone] == board.side and in_atari(board, stone):
            count = add_rescues(board, stone, found, count)
        elif board.colour[stone] == board.side ^ 1 and in_atari(board, stone):
            count = note(last_liberty(board, stone), found, count, MOST_REPLIES)
    return count


def add_liberty_fights(board: Board, stone: int, found: list[int], count: int) -> int:
    """The liberties of a group that has just two, where either side would gain room by playing."""
    liberties = cython.declare(cython.int[3])
    if board.colour[stone] >= EMPTY or board.stones[board.head[stone]] < 2:
        return count
    if gather_liberties(board, stone, liberties, 0, 3) != 2:
        return count
    for index in range(2):
        room = 0
        for direction in range(4):
            if board.colour[beside(liberties[index], direction)] == EMPTY:
                room += 1
        if room >= 2:
            count = note(liberties[index], found, count, MOST_REPLIES)
    return count


def is_laddered(board: Board, stone: int, steps: int) -> bool:
    """With the attacker to move: can this group be kept in atari until it dies?"""
    liberties = cython.declare(cython.int[3])
    count = gather_liberties(board, stone, liberties, 0, 3)
    if count != 2 or steps == LONGEST_LADDER:
        return count == 1
    if is_caught_after(board, liberties[0], stone, steps):
        return True
    return is_caught_after(board, liberties[1], stone, steps)


def is_caught_after(board: Board, move: int, stone: int, steps: int) -> bool:
    chase: Board = cython.declare(Board)
    if not is_playable(board, move):
        return False
    chase = cython.cast(cython.pointer(Board), board)[0]
    play(cython.address(chase), move)
    return in_atari(cython.address(chase), stone) and is_caught(cython.address(chase), stone, steps)


def is_caught(chase: Board, stone: int, steps: int) -> bool:
    """For a group in atari whose side is to move. Its flight is played on that board."""
    rescues = cython.declare(cython.int[16])
    count = add_rescues(chase, stone, rescues, 0)
    if count != 1 or rescues[0] != last_liberty(chase, stone):
        return count == 0  # A capture breaks the ladder.
    play(chase, rescues[0])
    return is_laddered(chase, stone, steps + 1)
