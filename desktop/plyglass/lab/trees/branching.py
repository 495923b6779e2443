"""How bushy and how long each game is, measured by playing it at random."""

import random
from dataclasses import dataclass
from math import log10

from plyglass.engine.limits import Limits
from plyglass.games.registry import GAMES, position

SAMPLE_GAMES = 30


@dataclass(frozen=True)
class GameSize:
    title: str
    branching: float  # b: the mean number of legal moves.
    plies: float  # d: the mean length of a game.

    @property
    def digits(self) -> float:
        """The power of ten in b^d."""
        return self.plies * log10(self.branching)


def measure_games(limits: Limits) -> list[GameSize]:
    sizes = []
    for name, game in GAMES.items():
        dice, start, choices = random.Random(1), position(name), []
        for _ in range(SAMPLE_GAMES):
            limits.enforce(0)
            current = start
            while not current.result:
                choices.append(len(current.move_codes()))
                current = current.after(dice.choice(current.move_codes()))
        size = GameSize(
            game.variant(start.state), sum(choices) / len(choices), len(choices) / SAMPLE_GAMES
        )
        sizes.append(size)
    return sizes
