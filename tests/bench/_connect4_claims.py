"""Checks on the facts that Connect Four has beside those of tic-tac-toe."""

import re

from _lines_claims import SHARED, Cells, number_before, on_moves, words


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


def threat_to_come(move):
    cell = move.named()
    side = move.claim.side
    is_new = move.end.wins(cell, side) and not move.before.wins(cell, side)
    return is_new and has_parity(move, cell, side)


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


def cell_given(move):
    lines = len(list(move.after.windows(move.top, move.enemy)))
    return move.end.owner[move.top] == move.enemy and lines == number_before(move.claim, "possible")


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
        "threat to come": threat_to_come,
        "denied threat": denied_threat,
        "stacked threats": stacked_threats,
        "zugzwang": zugzwang,
        "waiting move": waiting_move,
        "outwaiting": outwaiting,
        "cell given": cell_given,
    }
)
