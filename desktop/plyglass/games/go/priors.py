"""First guesses at how good a move is, for a new branch of the Monte Carlo tree."""

import cython

if not cython.compiled:
    from plyglass.engine.montecarlo.branch import Branch
    from plyglass.games.go.board import EMPTY, PASS, ROW, Board, beside, in_atari
    from plyglass.games.go.groups import play
    from plyglass.games.go.shapes import is_good_shape
    from plyglass.games.go.tactics import is_caught_after, is_laddered, self_atari_size


def imagine(branch: Branch, wins: int, losses: int) -> None:
    """A guess takes the form of playouts that never happened, which real ones soon outweigh."""
    branch.prior_wins += wins
    branch.prior_visits += wins + losses


def add_prior_for_fight(board: Board, branch: Branch) -> None:
    """Captures, ladders and escapes are good. Self-atari and running in a ladder are bad."""
    after: Board = cython.declare(Board)
    move = branch.move
    if self_atari_size(board, move, board.side):
        imagine(branch, 0, 10)
        return
    for direction in range(4):
        stone = beside(move, direction)
        if board.colour[stone] >= EMPTY:
            continue
        worth = 15 if board.stones[board.head[stone]] == 1 else 30
        if board.colour[stone] != board.side:
            if in_atari(board, stone) or (
                board.touches[board.head[stone]] <= 6 and is_caught_after(board, move, stone, 0)
            ):
                imagine(branch, worth, 0)
        elif in_atari(board, stone):
            after = cython.cast(cython.pointer(Board), board)[0]
            play(cython.address(after), move)
            if is_laddered(cython.address(after), move, 0):
                imagine(branch, 0, worth)
            else:
                imagine(branch, worth, 0)


def add_prior_for_place(board: Board, branch: Branch) -> None:
    """Good shape and answering nearby are good. In an empty area, so is the third line."""
    move = branch.move
    if is_good_shape(board, move):
        imagine(branch, 10, 0)
    if board.last != PASS:
        steps = steps_apart(move, board.last)
        if steps <= 2:
            imagine(branch, 18, 0)
        elif steps == 3:
            imagine(branch, 6, 0)
    row, column = move // ROW, move % ROW
    line = min(row, board.size + 1 - row, column, board.size + 1 - column)
    if line <= 3 and board.size >= 7 and is_in_empty_area(board, row, column):
        if line == 3:
            imagine(branch, 10, 0)
        else:
            imagine(branch, 0, 10)


def steps_apart(one: int, other: int) -> int:
    across = one % ROW - other % ROW
    down = one // ROW - other // ROW
    return max(across, -across) + max(down, -down)


def is_in_empty_area(board: Board, row: int, column: int) -> bool:
    for near_row in range(max(1, row - 2), min(board.size, row + 2) + 1):
        for near_column in range(max(1, column - 2), min(board.size, column + 2) + 1):
            if board.colour[ROW * near_row + near_column] != EMPTY:
                return False
    return True
