"""The Monte Carlo search's hook for game knowledge. This plain one has none, and fits any game."""

from collections.abc import Mapping, Sequence

import cython

from plyglass.engine.terms import Term, TermKind

if not cython.compiled:
    from plyglass.engine.core import DRAW, MAX_MOVES, MAX_PLY, ONGOING, Move
    from plyglass.engine.montecarlo.branch import Branch
    from plyglass.engine.montecarlo.dice import Dice, roll
    from plyglass.engine.rules import Rules

WON = TermKind(
    "Playouts won", "The share of the best move's playouts; a draw counts half for each."
)


class Playouts:
    if not cython.compiled:
        dice: Dice
        moves: list[Move]

    def __init__(self, rules: Rules, seed: int) -> None:
        self.rules = rules
        self.dice.state = seed % 2**64
        self.exploration = 0.7
        self.rave_trust = 30.0  # About the visits at which RAVE and real results weigh the same.
        self.visits_to_expand = 1
        self.length = 0

    def roll(self, sides: int) -> int:
        return roll(cython.address(self.dice), sides)

    def candidates(self, moves: list[Move], ply: int) -> int:
        """The moves worth a branch of the tree; at least one."""
        return self.rules.generate(moves)

    def set_priors(self, branches: list[Branch], count: int) -> None:
        """Give a node's new branches their prior visits and wins."""

    def play_out(self, ply: int) -> int:
        """Finish the game at random, noting the moves, and return its result. Leave no trace."""
        choices = cython.declare(cython.int[MAX_MOVES])
        self.length = 0
        result = self.rules.result()
        while result == ONGOING and ply + self.length < MAX_PLY:
            self.moves[self.length] = choices[self.roll(self.rules.generate(choices))]
            self.rules.make(self.moves[self.length])
            self.length += 1
            result = self.rules.result()
        for index in range(self.length - 1, -1, -1):
            self.rules.unmake(self.moves[index])
        return DRAW if result == ONGOING else result

    def explain(self, move: Move, win_rate: float, names: Mapping[int, str]) -> Sequence[Term]:
        """Terms that add up to the score of that root move. `win_rate` is the first player's."""
        first = round(win_rate, 2)
        second = round(1 - first, 2)
        return [WON.counted(first, second, 1, round(first - second, 2))]

    def ownership(self, move: Move) -> dict[int, float]:
        """If that root move is the best. By cell: from 1 for the first player's, to -1."""
        return {}
