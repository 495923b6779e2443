"""Helpers that tests and benchmarks share."""

import random

from plyglass.search.evaluations import explain


def after(position, moves):
    for move in moves.split() if isinstance(moves, str) else moves:
        position = position.play(move)
    return position


def random_game(position, seed, most_plies=400):
    """Every position of a seeded random game, the first and last included."""
    dice = random.Random(seed)
    positions = [position]
    while position.moves() and len(positions) <= most_plies:
        position = position.play(dice.choice(position.moves()))
        positions.append(position)
    return positions


def connect4_cases(path):
    """Pascal Pons's test lines, as (columns played, outcome, plies to the end)."""
    for line in path.read_text().splitlines():
        columns, text = line.split()
        score, played = int(text), len(columns)
        mover, other = ("first", "second") if played % 2 == 0 else ("second", "first")
        if score > 0:
            yield list(columns), mover, 2 * (22 - score - played // 2) - 1
        elif score < 0:
            yield list(columns), other, 2 * (22 + score - (played + 1) // 2)
        else:
            yield list(columns), "draw", None


def static_terms(position, evaluation):
    return explain(position, evaluation, 0)
