"""Checks on the facts that Connect Four has beside those of tic-tac-toe."""

import re

from _lines_claims import SHARED, WORDS, Cells, on_moves, words


def has_parity(move, cell, side):
    """Whether the phrase is right about the cell's row, and about whom such rows favour."""
    parity = "odd" if cell[1] % 2 else "even"
    return f"an {parity} threat" in words(move.claim) and (parity == "odd") == (side == "first")


def later_threat(move):
    cell = move.named()
    is_new = move.after.wins(cell, move.own) and not move.before.wins(cell, move.own)
    is_right = "favour" not in words(move.claim) or has_parity(move, cell, move.own)
    is_odd = move.claim.fact.kind == "odd threat"
    return is_new and is_right and not move.after.can_play(cell) and cell[1] % 2 == is_odd


def denied_threat(move):
    cell = move.named()
    would_win = move.before.trying(move.cell, move.enemy, move.enemy, lambda b, s: b.wins(cell, s))
    return (
        would_win and not move.after.wins(cell, move.enemy) and has_parity(move, cell, move.enemy)
    )


def stacked_threats(move):
    low, high, column = map(int, re.findall(r"\d", words(move.claim)))
    return high == low + 1 and all(move.after.wins((column, row), move.own) for row in (low, high))


def zugzwang(move):
    board = move.after
    return all(board.trying(cell, move.enemy, move.own, Cells.threats) for cell in board.playable())


def waiting_move(move):
    column, row = move.named()
    side = "first" if "Red" in words(move.claim) else "second"
    return move.after.wins((column, row), side) and move.after.can_play((column, row - 1))


def outwaiting(move):
    *_, cornered, under, end = move.claim.positions
    column, row = move.named()
    board = Cells(cornered)
    is_under = board.can_play((column, row - 1)) and Cells(under).can_play((column, row))
    has_no_move = all(
        board.trying(cell, move.enemy, move.own, Cells.threats) for cell in board.playable()
    )
    return is_under and has_no_move and end.result == move.own


def lines_hold(text, board, cell, side, counts):
    """Whether each line in the text runs through the cell, with one of those counts of discs."""
    names = re.findall(r"along row \d|in column \d|\w+ from column \d to \d", text)
    true = {name_of(window) for window in board.windows(cell, side) if board.held(window) in counts}
    return bool(names) and set(names) <= true


def name_of(window):
    (left, low), (right, high) = window[0], window[-1]
    if low == high:
        return f"along row {low}"
    if left == right:
        return f"in column {left}"
    return f"{'rising' if low < high else 'falling'} from column {left} to {right}"


def count_after(text, lead):
    return WORDS.index(re.search(rf"{lead} (\w+)", text)[1])


def line_joined(move):
    text = words(move.claim)
    return lines_hold(text, move.after, move.cell, move.own, [count_after(text, "up")])


def line_cut(move):
    text = words(move.claim)
    counts = [1, 2, 3] if "'s line" in text else [count_after(text, "'s")]
    return lines_hold(text, move.before, move.cell, move.enemy, counts)


def contested_cell(move):
    halves = zip(words(move.claim).split(", "), (move.own, move.enemy), strict=True)
    return all(lines_hold(text, move.before, move.cell, side, [1, 2, 3]) for text, side in halves)


def centre_column(move):
    if "line up" in words(move.claim):
        return move.cell[0] == 4 and line_joined(move)
    if "start" in words(move.claim):
        return move.cell[0] == 4 and has_room(move)
    return move.cell[0] == 4 and ("cut" not in words(move.claim) or line_cut(move))


def has_room(move):
    return lines_hold(words(move.claim), move.before, move.cell, move.own, range(4))


def open_lines(move):
    return SHARED["open lines"](move) if "possible" in words(move.claim) else has_room(move)


def idle_cell(move):
    board = move.before
    sides = (move.own, move.enemy)
    return not any(board.held(w) for side in sides for w in board.windows(move.cell, side))


def cell_given(move):
    text = words(move.claim)
    count = count_after(text, "up") if "line up" in text else 1
    is_taken = move.named() == move.top and move.end.owner[move.top] == move.enemy
    return is_taken and lines_hold(text, move.end, move.top, move.enemy, [count])


CHECKS = on_moves(
    SHARED
    | {
        "under a winning cell": lambda move: move.before.wins(move.top, move.enemy),
        "wasted threat": lambda move: (
            move.named() == move.top and move.before.wins(move.top, move.own)
        ),
        "standing threat": lambda move: move.after.wins(move.named(), move.own),
        "odd threat": later_threat,
        "even threat": later_threat,
        "denied threat": denied_threat,
        "stacked threats": stacked_threats,
        "zugzwang": zugzwang,
        "waiting move": waiting_move,
        "outwaiting": outwaiting,
        "cell given": cell_given,
        "contested cell": contested_cell,
        "line joined": line_joined,
        "line cut": line_cut,
        "centre": centre_column,
        "centre column": centre_column,
        "nearer the centre": has_room,
        "open lines": open_lines,
        "idle cell": idle_cell,
    }
)
