"""Stones, groups and liberties, kept up to date move by move."""

import cython

if not cython.compiled:
    from plyglass.engine.core import Key
    from plyglass.games.go.board import (
        BLACK,
        EDGE,
        EMPTY,
        PASS,
        POINTS,
        ROW,
        WHITE,
        Board,
        beside,
        in_atari,
        last_liberty,
        stone_key,
    )


def touch(board: Board, stone: int, liberty: int, change: int) -> None:
    head = board.head[stone]
    board.touches[head] += change
    board.touch_sum[head] += change * liberty
    board.touch_squares[head] += change * liberty * liberty


def add_empty(board: Board, point: int) -> None:
    board.colour[point] = EMPTY
    board.empties[board.empty_count] = point
    board.empty_index[point] = board.empty_count
    board.empty_count += 1


def set_up(board: Board, size: int, colours: list[int]) -> None:
    """A board with those stones and no history, with Black to move."""
    board.size = size
    board.key = 0
    board.side = BLACK
    board.passes = board.empty_count = board.last_taken = 0
    board.ko = board.last = board.before_last = PASS
    board.prisoners[BLACK] = board.prisoners[WHITE] = 0
    for point in range(POINTS):
        board.colour[point] = EDGE
        if 1 <= point // ROW <= size and 1 <= point % ROW <= size:
            add_empty(board, point)
    for point in range(POINTS):
        if colours[point] < EMPTY:
            put_stone(board, point, colours[point])


def merge(board: Board, one: int, other: int) -> None:
    """Join two groups, given their heads. The smaller one's stones get the new head."""
    if board.stones[one] < board.stones[other]:
        one, other = other, one
    board.stones[one] += board.stones[other]
    board.touches[one] += board.touches[other]
    board.touch_sum[one] += board.touch_sum[other]
    board.touch_squares[one] += board.touch_squares[other]
    stone = other
    for _ in range(board.stones[other]):
        board.head[stone] = one
        stone = board.next_stone[stone]
    board.next_stone[one], board.next_stone[other] = board.next_stone[other], board.next_stone[one]


def put_stone(board: Board, point: int, colour: int) -> None:
    """Without capturing anything."""
    board.empty_count -= 1
    moved = board.empties[board.empty_count]
    board.empties[board.empty_index[point]] = moved
    board.empty_index[moved] = board.empty_index[point]

    board.colour[point] = colour
    board.key ^= stone_key(colour, point)
    board.head[point] = board.next_stone[point] = point
    board.stones[point] = 1
    board.touches[point] = board.touch_sum[point] = board.touch_squares[point] = 0
    for direction in range(4):
        other = beside(point, direction)
        if board.colour[other] == EMPTY:
            touch(board, point, other, 1)
        elif board.colour[other] != EDGE:
            touch(board, other, point, -1)
            if board.colour[other] == colour and board.head[other] != board.head[point]:
                merge(board, board.head[other], board.head[point])


def capture(board: Board, head: int) -> int:
    """Take a group off the board. Gives how many stones it had."""
    colour = board.colour[head]
    count = board.stones[head]
    stone = head
    for _ in range(count):
        add_empty(board, stone)
        board.key ^= stone_key(colour, stone)
        for direction in range(4):
            if board.colour[beside(stone, direction)] == colour ^ 1:
                touch(board, beside(stone, direction), stone, 1)
        stone = board.next_stone[stone]
    return count


def play(board: Board, move: int) -> None:
    side = board.side
    board.side = side ^ 1
    board.ko = PASS
    board.before_last = board.last
    board.last = move
    board.passes = board.passes + 1 if move == PASS else 0
    board.last_taken = 0
    if move == PASS:
        return
    put_stone(board, move, side)
    taken = 0
    for direction in range(4):
        other = beside(move, direction)
        if board.colour[other] == side ^ 1 and not board.touches[board.head[other]]:
            taken += capture(board, board.head[other])
    board.prisoners[side] += taken
    board.last_taken = taken
    if taken == 1 and board.stones[board.head[move]] == 1 and in_atari(board, move):
        board.ko = last_liberty(board, move)


def is_suicide(board: Board, point: int, colour: int) -> bool:
    """A stone lives by an empty neighbour, a friend with another liberty, or a capture."""
    for direction in range(4):
        other = beside(point, direction)
        if board.colour[other] == EMPTY:
            return False
        if board.colour[other] == colour and not in_atari(board, other):
            return False
        if board.colour[other] == colour ^ 1 and in_atari(board, other):
            return False
    return True


def is_met_earlier(board: Board, point: int, direction: int) -> bool:
    """Whether the group in that direction also touches the point from an earlier direction."""
    stone = beside(point, direction)
    for earlier in range(direction):
        other = beside(point, earlier)
        if board.colour[other] < EMPTY and board.head[other] == board.head[stone]:
            return True
    return False


def key_after(board: Board, point: int) -> Key:
    """The key that a move would lead to, without making it."""
    enemy = board.side ^ 1
    key = board.key ^ stone_key(board.side, point)
    for direction in range(4):
        stone = beside(point, direction)
        if board.colour[stone] != enemy or not in_atari(board, stone):
            continue
        if is_met_earlier(board, point, direction):
            continue
        for _ in range(board.stones[board.head[stone]]):
            key ^= stone_key(enemy, stone)
            stone = board.next_stone[stone]
    return key


def note(point: int, found: list[int], count: int, most: int) -> int:
    """Add a point to a short list, unless it is there already or the list is full."""
    for index in range(count):
        if found[index] == point:
            return count
    if count == most:
        return count
    found[count] = point
    return count + 1


def gather_liberties(board: Board, stone: int, found: list[int], count: int, most: int) -> int:
    """Add a group's liberties to the list, and stop as soon as it holds `most`."""
    for _ in range(board.stones[board.head[stone]]):
        for direction in range(4):
            if board.colour[beside(stone, direction)] == EMPTY:
                count = note(beside(stone, direction), found, count, most)
        if count == most:
            break
        stone = board.next_stone[stone]
    return count
