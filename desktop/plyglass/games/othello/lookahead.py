"""A shallow search by which the endgame solver guesses which move to try first."""

import cython

if not cython.compiled:
    from plyglass.engine.bits import Bits, bit, lowest, without_lowest
    from plyglass.engine.core import FIRST, SECOND, UNIT, Score
    from plyglass.engine.evaluation import Evaluation
    from plyglass.games.othello.flipping import flips
    from plyglass.games.othello.rules import OthelloRules, final_margin, legal_squares


class Lookahead:
    def __init__(self, board: OthelloRules, evaluation: Evaluation) -> None:
        """`evaluation` judges `board`, on which each leaf is set up in turn."""
        self.board = board
        self.evaluation = evaluation
        self.board.side = FIRST

    def value(self, own: Bits, enemies: Bits, depth: int, alpha: Score, beta: Score) -> Score:
        """Alpha-beta, from the mover's side."""
        squares = legal_squares(own, enemies)
        if not squares:
            if legal_squares(enemies, own):
                return -self.value(enemies, own, depth, -beta, -alpha)
            return UNIT * final_margin(own, enemies)
        if depth == 0:
            self.board.discs[FIRST] = own
            self.board.discs[SECOND] = enemies
            self.board.legal = squares
            return self.evaluation.score()
        while squares and alpha < beta:
            square = lowest(squares)
            squares = without_lowest(squares)
            turned = flips(square, own, enemies)
            after = own | turned | bit(square)
            alpha = max(alpha, -self.value(enemies ^ turned, after, depth - 1, -beta, -alpha))
        return alpha
