"""The cells are numbered 0 to 8, row by row from the top left. A move is a cell's number."""

from typing import NamedTuple

import cython

if not cython.compiled:
    from plyglass.engine.bits import Bits, bit, has, scramble
    from plyglass.engine.core import DRAW, ONGOING, Key, Move
    from plyglass.engine.rules import Rules

# In octal, each digit is one row of three cells.
LINES = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124]
FULL = 0o777


class TicTacToeState(NamedTuple):
    marks: tuple[int, int]
    side: int


class TicTacToeRules(Rules):
    def __init__(self, state: TicTacToeState) -> None:
        Rules.__init__(self, state.side)
        self.marks = [state.marks[0], state.marks[1]]

    def state(self) -> TicTacToeState:
        return TicTacToeState((self.marks[0], self.marks[1]), self.side)

    def generate(self, moves: list[Move]) -> int:
        if self.result() != ONGOING:
            return 0
        count = 0
        for cell in range(9):
            if not has(self.marks[0] | self.marks[1], cell):
                moves[count] = cell
                count += 1
        return count

    def make(self, move: Move) -> None:
        self.marks[self.side] ^= bit(move)
        self.side ^= 1

    def unmake(self, move: Move) -> None:
        self.side ^= 1
        self.marks[self.side] ^= bit(move)

    def result(self) -> int:
        last_mover = self.side ^ 1
        for line in range(8):
            if self.marks[last_mover] & LINES[line] == LINES[line]:
                return last_mover
        return DRAW if self.marks[0] | self.marks[1] == FULL else ONGOING

    def key(self) -> Key:
        return scramble(self.marks[0] << 9 | self.marks[1])


def turned(marks: Bits, symmetry: int) -> Bits:
    """The marks after one of the square's eight turns and mirrorings."""
    image = 0
    for cell in range(9):
        row, column = cell // 3, cell % 3
        row = 2 - row if symmetry & 1 else row
        column = 2 - column if symmetry & 2 else column
        if has(marks, cell):
            image |= bit(3 * column + row if symmetry & 4 else 3 * row + column)
    return image


class FoldedRules(TicTacToeRules):
    """Of the moves that lead to mirror images of one another, only the first is generated."""

    def generate(self, moves: list[Move]) -> int:
        count = 0
        for index in range(TicTacToeRules.generate(self, moves)):
            if not self.has_earlier_twin(moves[index]):
                moves[count] = moves[index]
                count += 1
        return count

    def has_earlier_twin(self, move: Move) -> bool:
        crosses, rings = self.marks[0], self.marks[1]
        for symmetry in range(1, 8):
            keeps_board = turned(crosses, symmetry) == crosses and turned(rings, symmetry) == rings
            if keeps_board and turned(bit(move), symmetry) < bit(move):
                return True
        return False
