"""Positions from the teacher's own games, each with the teacher's answers.

It plays with no search, and draws each move by its policy. After every move the komi is set afresh
so that the game is close, because a side that is far ahead or behind no longer plays for points.
Each batch of games is a file of its own in .build/tuning/, so a run that is stopped loses one.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from random import Random
from typing import Any

import torch

import plyglass
from plyglass.files import write_whole
from plyglass.games.go.network.features import features_of
from plyglass.games.go.rules import PASS_MOVE, point_at
from plyglass.games.position import Position
from training.folders import LABELS
from training.go.teacher import Answers, Teacher

SIZES = (9, 19, 9, 19, 9, 13, 9, 19, 9, 19, 9, 7, 9, 19, 9, 19, 9, 5)  # Of the batches, in turn.
POINTS_AT_ONCE = 1800  # So many fit in the processor's cache.
POINTS_A_BATCH = 600_000
FILLED = 1.4  # No game goes on for more than this many moves a point.

Tensor = Any


@dataclass
class _Game:
    position: Position
    temperature: float
    random_moves: int  # So many at the start are random, for variety.
    komi: float = 0  # The mover's.
    moves: int = 0
    is_over: bool = False


def _new_game(size: int, dice: Random) -> _Game:
    has_handicap = size >= 9 and dice.random() < 0.12
    handicap = dice.randint(2, 9 if size == 19 else 4) if has_handicap else 0
    rules = "Japanese" if dice.random() < 0.2 else "Chinese"
    position = plyglass.position("go", size=size, handicap=handicap, rules=rules)
    random_moves = dice.choice((0, 0, 0, 1, 2, 4))
    return _Game(position, dice.uniform(0.7, 1.4), random_moves, 13 * handicap - 7)


def _advance(game: _Game, answers: Answers, points: list[int], dice: Random) -> None:
    size = len(answers.owners)
    legal = set(game.position.move_codes())
    odds = (answers.policy / game.temperature).softmax(0).tolist()
    # Random moves bring the mistakes that a search must know how to punish.
    if game.moves < game.random_moves or dice.random() < 0.2 / size:
        odds = [1.0] * len(points)
    weights = [odd + 1e-9 if point in legal else 0 for point, odd in zip(points, odds, strict=True)]
    game.position = game.position.after(dice.choices(points, weights)[0])
    game.moves += 1

    lead = float(answers.lead) - game.komi
    widest = 3 * size + 5
    game.komi = round(2 * max(-widest, min(widest, dice.gauss(lead, size / 8)))) / 2
    is_settled = answers.owners.abs().mean() > 0.96 or abs(lead) > 1.5 * widest
    game.is_over = (
        game.position.state.passes == 2
        or game.moves > FILLED * size**2
        or (is_settled and dice.random() < 1.5 / size)
    )


def _label(teacher: Teacher, size: int, dice: Random) -> dict[str, Tensor]:
    points = [point_at(row, column) for row in range(size) for column in range(size)] + [PASS_MOVE]
    games = [_new_game(size, dice) for _ in range(POINTS_AT_ONCE // size**2)]
    found: dict[str, list[Tensor]] = defaultdict(list)
    labelled = 0
    while games:
        rows = [features_of(game.position.rules()) for game in games]
        features = torch.tensor(rows, dtype=torch.int32).view(-1, size, size)
        komi = torch.tensor([float(game.komi) for game in games])
        answers = teacher(features, komi)
        found["features"].append(features)
        for name, values in {"komi": komi, **answers._asdict()}.items():
            found[name].append(values.half())
        for game, *own in zip(games, *answers, strict=True):
            _advance(game, Answers(*own), points, dice)
        labelled += features.numel()
        if labelled < POINTS_A_BATCH:
            games = [_new_game(size, dice) if game.is_over else game for game in games]
        games = [game for game in games if not game.is_over]
    return {name: torch.cat(values) for name, values in found.items()}


def batches(count: int) -> Iterator[dict[str, Tensor]]:
    """Each has the `features`, the mover's `komi` and the fields of `Answers`, for one size."""
    teacher = cache(Teacher)
    for number in range(count):
        path = LABELS / f"go-{number}.pt"
        if not path.exists():
            size = SIZES[number % len(SIZES)]
            file = BytesIO()
            torch.save(_label(teacher(), size, Random(number)), file)
            write_whole(path, file.getvalue())
        yield torch.load(path, mmap=True)
