"""Matches between two players, for the benchmarks."""

import math
import random
from dataclasses import dataclass

import plyglass


@dataclass(frozen=True)
class Result:
    points: list[float]  # The challenger's, game by game.

    @property
    def share(self):
        return sum(self.points) / len(self.points)

    def __str__(self):
        games = len(self.points)
        spread = math.sqrt(sum((point - self.share) ** 2 for point in self.points) / (games - 1))
        wins, draws, losses = (self.points.count(point) for point in (1, 0.5, 0))
        error = 196 * spread / math.sqrt(games)
        return f"{100 * self.share:.1f}% ± {error:.0f} (+{wins} ={draws} −{losses})"


def searcher(**options):
    return lambda position, seed: plyglass.search(position, seed=seed, **options).move


def opening(game, seed, plies):
    dice, position = random.Random(seed), plyglass.position(game)
    for _ in range(plies):
        position = position.play(dice.choice(position.moves()))
    return position


def play(position, first, second, seed):
    dice = random.Random(seed)
    while not position.result:
        player = first if position.to_move == "first" else second
        position = position.play(player(position, dice.getrandbits(32)))
    return {"first": 1, "draw": 0.5, "second": 0}[position.result]


def match(game, challenger, opponent, games=100, opening_plies=4):
    """Each seeded random opening is played twice, with the colours swapped."""
    points = []
    for seed in range(games // 2):
        start = opening(game, seed, opening_plies)
        points += [
            play(start, challenger, opponent, seed),
            1 - play(start, opponent, challenger, seed),
        ]
    return Result(points)
