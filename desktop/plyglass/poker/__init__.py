"""Poker: games with hidden cards, which minimax cannot play, solved by regret minimisation.

>>> from plyglass import poker
>>> round(poker.solve("kuhn", iterations=1000, algorithm="cfr+").value, 4)
-0.0556
>>> hand = poker.deal("holdem", cards="AsKd 7h7c 2s9dTh3c4c").play("raise").play("call")
>>> hand.board, hand.pot, hand.to_move
(('2s', '9d', 'Th'), 40, 'second')
"""

from plyglass.poker.hand import Hand, deal
from plyglass.poker.levels import policy
from plyglass.poker.ranking import rank
from plyglass.poker.solvers.solution import Solution, solve

__all__ = ["Hand", "Solution", "deal", "policy", "rank", "solve"]
