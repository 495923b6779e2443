"""The cells are numbered 0 to 8, row by row from the top left. A move is a cell's number."""

from typing import NamedTuple

import cython

if not cython.compiled:
    from plyglass.engine.bits import bit, has, scramble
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
