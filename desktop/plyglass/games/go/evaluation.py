import cython

from plyglass.engine.terms import TermList, Weights

if not cython.compiled:
    from plyglass.engine.core import Tally, add_at
    from plyglass.engine.evaluation import WeightedTerms
    from plyglass.games.go.board import EDGE, beside
    from plyglass.games.go.rules import GoRules

CLASSIC = TermList()
STONES = CLASSIC.define("Stones", "Stones on the board.")
LIBERTIES = CLASSIC.define(
    "Liberties", "Empty points next to this side's stones, each counted once."
)
EYES = CLASSIC.define("Eyes", "Empty points whose neighbours are all this side's stones.")


class Classic(WeightedTerms):
    def __init__(self, rules: GoRules, weights: Weights) -> None:
        WeightedTerms.__init__(self, weights)
        self.rules = rules

    def count(self, tally: Tally, side: int) -> None:
        board = self.rules.board
        for point in range(self.rules.first, self.rules.end):
            if board.colour[point] == side:
                add_at(tally, STONES, 1, point)
        for index in range(board.empty_count):
            own = edges = 0
            for direction in range(4):
                colour = board.colour[beside(board.empties[index], direction)]
                if colour == side:
                    own += 1
                elif colour == EDGE:
                    edges += 1
            if own:
                add_at(tally, LIBERTIES, 1, board.empties[index])
            if own + edges == 4:
                add_at(tally, EYES, 1, board.empties[index])
