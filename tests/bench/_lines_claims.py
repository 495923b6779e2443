"""Checks on the facts of Connect Four and tic-tac-toe, by walking over the cells.

They read the phrase itself, so that the places and numbers in a sentence are checked too.
"""

import re

import plyglass
from _claims import PROOF_SECONDS, verdict_on

WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))
OTHER = {"first": "second", "second": "first"}


def words(claim):
    return claim.fact.details["phrase"].rest


def number_before(claim, noun):
    word = re.search(rf"(\w+) {noun}", words(claim))[1]
    return int(word) if word.isdigit() else WORDS.index(word)


def place(name):
    return ord(name[0]) - ord("a") + 1, int(name[1])


class Cells:
    """By column and row, from 1 at the bottom left."""

    def __init__(self, position):
        self.falls = position.game.name == "connect4"
        self.length = 4 if self.falls else position.state.line
        self.owner = {place(name): piece and piece.owner for name, piece in position.cells.items()}

    def windows(self, cell, side):
        """Those through the cell in which the other side has nothing."""
        for right, up in DIRECTIONS:
            for start in range(1 - self.length, 1):
                steps = range(start, start + self.length)
                window = [(cell[0] + i * right, cell[1] + i * up) for i in steps]
                if all(self.owner.get(each, "edge") in (side, None) for each in window):
                    yield window

    def held(self, window):
        return sum(self.owner[cell] is not None for cell in window)

    def wins(self, cell, side):
        is_empty = self.owner.get(cell, "edge") is None
        return is_empty and any(self.held(w) == self.length - 1 for w in self.windows(cell, side))

    def can_play(self, cell):
        is_supported = not self.falls or self.owner.get((cell[0], cell[1] - 1), "floor")
        return self.owner[cell] is None and bool(is_supported)

    def playable(self):
        return [cell for cell in self.owner if self.can_play(cell)]

    def threats(self, side):
        return [cell for cell in self.playable() if self.wins(cell, side)]

    def wins_next(self, side):
        """Whether the side wins on its next move, whatever the other plays now."""
        if self.threats(OTHER[side]) or not self.threats(side):
            return False
        return all(self.trying(cell, OTHER[side], side, Cells.threats) for cell in self.playable())

    def trying(self, cell, side, asked, question):
        self.owner[cell] = side
        answer = question(self, asked)
        self.owner[cell] = None
        return answer

    def forks(self, side):
        return [cell for cell in self.playable() if self.trying(cell, side, side, Cells.wins_next)]


class Move:
    def __init__(self, claim):
        self.claim = claim
        self.before = Cells(claim.before)
        self.after = Cells(claim.after)
        self.end = Cells(claim.end)
        self.own = claim.before.to_move
        self.enemy = OTHER[self.own]
        [self.cell] = [c for c, owner in self.after.owner.items() if owner != self.before.owner[c]]
        self.top = (self.cell[0], self.cell[1] + 1)
        self.first = place(claim.cells[0])

    def named(self):
        """The cell that the phrase gives as a row of a column."""
        row, column = re.search(r"row (\d) of column (\d)", words(self.claim)).groups()
        return int(column), int(row)

    def names_all(self, cells):
        text = words(self.claim)
        if self.before.falls:
            return all(f"column {column}" in text for column, _ in cells)
        return all(f"{chr(96 + column)}{row}" in text for column, row in cells)

    def names_a_window(self, board, cell, side, held):
        """Whether the phrase names the direction of a window with that many pieces."""
        text = words(self.claim)
        for window in board.windows(cell, side):
            (left, low), (right, high) = window[0], window[-1]
            if low == high:
                name = f"row {low}"
            elif left == right:
                name = f"column {left if board.falls else chr(96 + left)}"
            elif board.falls:
                name = f"{'rising' if low < high else 'falling'} from column {left} to {right}"
            else:
                name = f"{chr(96 + left)}{low}–{chr(96 + right)}{high}"
            if name in text and board.held(window) == held:
                return True
        return False


def threat(move):
    if "double" in words(move.claim):
        return move.first in move.after.forks(move.own) and move.names_all([move.first])
    is_named = move.names_a_window(move.after, move.first, move.own, move.after.length - 1)
    return move.first in move.after.threats(move.own) and is_named and move.names_all([move.first])


def defence(move):
    if "double" in words(move.claim):
        return move.first in move.before.forks(move.enemy) and not move.after.forks(move.enemy)
    is_named = move.names_a_window(move.before, move.cell, move.enemy, move.before.length - 1)
    return move.cell in move.before.threats(move.enemy) and is_named


def open_threat(move):
    threats = move.before.threats(move.enemy)
    if "double" in words(move.claim):
        return len(threats) > 1
    return threats == [move.first] != [move.cell] and move.names_all(threats)


def combination(move):
    forced = move.after.threats(move.own)
    return move.end.wins_next(move.own) and move.names_all(forced)


def doom(move):
    has_won = move.claim.end.result == move.enemy
    return has_won and move.names_a_window(move.end, move.first, move.enemy, move.end.length)


def open_lines(move):
    windows = list(move.before.windows(move.cell, move.own))
    return len(windows) == number_before(move.claim, "possible")


def more_lines(whose, least):
    """Both counts, of the windows that hold at least so many of that side's pieces."""

    def check(move):
        side = getattr(move, whose)
        other = Cells(move.claim.before.play(move.claim.fact.details["rival"]))
        [rival] = [cell for cell, owner in other.owner.items() if owner != move.before.owner[cell]]
        counts = [
            sum(move.before.held(window) >= least for window in move.before.windows(cell, side))
            for cell in (move.cell, rival)
        ]
        fewer = (
            0 if "against none" in words(move.claim) else number_before(move.claim, "(?:in|at) ")
        )
        return counts == [number_before(move.claim, "possible"), fewer] and move.names_all([rival])

    return check


def missed_plan(move):
    """A fresh search must find that the other move wins, and its own fact must hold."""
    deed = move.claim.fact.details["deed"]
    start = move.claim.before
    outcome = plyglass.search(start.play(deed.line[0]), seconds=PROOF_SECONDS).outcome
    return outcome == move.own and verdict_on(start, deed)


def building(move):
    return move.names_a_window(move.after, move.cell, move.own, number_before(move.claim, "of a"))


def spoiling(move):
    held = 1 if "way" in words(move.claim) else WORDS.index(words(move.claim).split()[1])
    return move.names_a_window(move.before, move.cell, move.enemy, held)


def centre(move):
    columns, rows = max(move.before.owner)
    is_middle_row = abs(2 * move.cell[1] - rows - 1) <= 1
    return abs(2 * move.cell[0] - columns - 1) <= 1 and is_middle_row and open_lines(move)


def on_moves(checks):
    """A holding move is one of the other facts, told as the way to a draw."""

    def check(claim):
        kind = claim.fact.replaces[0] if claim.fact.kind == "holding move" else claim.fact.kind
        return checks[kind](Move(claim))

    return dict.fromkeys([*checks, "holding move"], check)


SHARED = {
    "threat": threat,
    "defence": defence,
    "open threat": open_threat,
    "missed win": lambda move: move.first in move.before.threats(move.own) != [move.cell],
    "double threat": lambda move: move.after.wins_next(move.own),
    "combination": combination,
    "open lines": open_lines,
    "more lines": more_lines("own", 0),
    "more lines begun": more_lines("own", 1),
    "more lines spoilt": more_lines("enemy", 1),
    "doom": doom,
    "missed plan": missed_plan,
    "centre": centre,
    "building": building,
    "spoiling": spoiling,
}
