"""How a playout chooses its moves: it answers the last move as a hasty player would."""

import cython

if not cython.compiled:
    from plyglass.engine.core import MAX_PLAYOUT, Move
    from plyglass.engine.montecarlo.dice import Dice, roll
    from plyglass.games.go.board import EMPTY, PASS, Board, beside, diagonal
    from plyglass.games.go.groups import note, play
    from plyglass.games.go.shapes import is_good_shape
    from plyglass.games.go.tactics import (
        MOST_REPLIES,
        add_atari_replies,
        add_liberty_fights,
        is_playable,
        is_useful_sacrifice,
        self_atari_size,
        vital_point_of_capture,
    )


def play_to_the_end(board: Board, dice: Dice, moves: list[Move]) -> int:
    """Play until both sides pass, and so until dead stones are captured. Gives how many moves."""
    longest = min(MAX_PLAYOUT, 3 * board.size * board.size + 10)  # Kos can go round for ever.
    length = 0
    board.passes = 0
    while board.passes < 2 and length < longest:
        moves[length] = choose_move(board, dice)
        play(board, moves[length])
        length += 1
    return length


def choose_move(board: Board, dice: Dice) -> int:
    """The most urgent kind of move first. Now and then a kind is skipped, for variety."""
    move = vital_point_of_capture(board)
    if move != PASS and is_playable(board, move):
        return move
    move = PASS
    if roll(dice, 10) != 0:
        move = answer_atari(board, dice)
    if move == PASS and board.last != PASS and roll(dice, 2) != 0:
        move = fight_for_liberties(board, dice)
    if move == PASS and roll(dice, 20) != 0:
        move = make_good_shape(board, dice)
    if move == PASS:
        move = random_move(board, dice)
    return move


def answer_atari(board: Board, dice: Dice) -> int:
    found = cython.declare(cython.int[16])
    count = add_atari_replies(board, board.last, found, 0)
    count = add_atari_replies(board, board.before_last, found, count)
    return pick_safe_move(board, dice, found, count)


def fight_for_liberties(board: Board, dice: Dice) -> int:
    found = cython.declare(cython.int[16])
    count = add_liberty_fights(board, board.last, found, 0)
    for direction in range(4):
        stone = beside(board.last, direction)
        if board.colour[stone] == board.side:
            count = add_liberty_fights(board, stone, found, count)
    return pick_safe_move(board, dice, found, count)


def make_good_shape(board: Board, dice: Dice) -> int:
    """On one of the eight points round the last move."""
    found = cython.declare(cython.int[16])
    if board.last == PASS:
        return PASS
    count = 0
    for direction in range(8):
        if direction < 4:
            point = beside(board.last, direction)
        else:
            point = diagonal(board.last, direction - 4)
        if board.colour[point] == EMPTY and is_good_shape(board, point):
            count = note(point, found, count, MOST_REPLIES)
    return pick_safe_move(board, dice, found, count)


def pick_safe_move(board: Board, dice: Dice, found: list[int], count: int) -> int:
    """One of these at random, if any is legal and no self-atari; otherwise PASS."""
    while count:
        index = roll(dice, count)
        move = found[index]
        if is_playable(board, move) and not self_atari_size(board, move, board.side):
            return move
        count -= 1
        found[index] = found[count]
    return PASS


def random_move(board: Board, dice: Dice) -> int:
    fallback = PASS
    start = roll(dice, board.empty_count)
    for offset in range(board.empty_count):
        point = board.empties[(start + offset) % board.empty_count]
        if not is_playable(board, point):
            continue
        if not self_atari_size(board, point, board.side):
            return point
        if is_useful_sacrifice(board, point):
            if roll(dice, 2) != 0:
                return point
            fallback = point
    return fallback
