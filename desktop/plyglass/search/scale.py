"""How large a user's weights run, beside the game's own.

The search's margins are given in the game's unit. Weights in hundredths of a pawn would make them
far too narrow, so both sets judge the same random games, and the margins grow by the ratio.
"""

import random
from functools import cache, lru_cache
from typing import Any

from plyglass.engine.terms import Weights
from plyglass.games.game import Game

GAMES_SAMPLED = 4
PLIES_SAMPLED = 60


@lru_cache(maxsize=64)
def relative_scale(game: Game[Any], base: str, weights: Weights) -> float:
    own = game.evaluations.weigh(base, game.evaluations.weights(base))
    return _swing(game, base, weights) / max(1, _swing(game, base, own))


def _swing(game: Game[Any], base: str, weights: Weights) -> int:
    """How far the score moves from each turn of a side to its next, in all."""
    total = 0
    for line in _random_games(game):
        rules = game.rules(game.start())
        evaluation = game.evaluations.evaluators[base].build(rules, weights)
        scores = []
        for move in line:
            rules.play(move)
            scores.append(evaluation.value())
        total += sum(abs(later - score) for score, later in zip(scores, scores[2:], strict=False))
    return total


@cache
def _random_games(game: Game[Any]) -> list[list[int]]:
    generator = random.Random(0)
    lines: list[list[int]] = [[] for _ in range(GAMES_SAMPLED)]
    for line in lines:
        rules = game.rules(game.start())
        while len(line) < PLIES_SAMPLED and (moves := rules.legal_moves()):
            line.append(generator.choice(moves))
            rules.play(line[-1])
    return lines
