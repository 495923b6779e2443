"""Batches of quiet positions, each with the first player's chance of winning.

Each batch has its own seed and its own file in .build/tuning/, so a stopped run loses one batch.
"""

import pickle
from collections.abc import Callable, Iterable
from functools import partial
from random import Random

from plyglass.files import write_whole
from plyglass.games.registry import GAMES
from training import stockfish
from training.folders import LABELS, network_file
from training.labels import Labelled
from training.recipes import RECIPES
from training.self_play import Teacher

BATCH = 100_000


def batch(name: str, number: int) -> list[Labelled]:
    path = LABELS / f"{name}-{number}.pickle"
    if not path.exists():
        write_whole(path, pickle.dumps(_label(name, Random(number))))
    return list(pickle.loads(path.read_bytes()))


def _label(name: str, dice: Random) -> list[Labelled]:
    if recipe := RECIPES[name].self_play:
        evaluation = "network" if network_file(name).exists() else "strong"
        return _fill(Teacher(GAMES[name], recipe, evaluation).play, dice)
    with stockfish.running() as engine:
        return _fill(partial(stockfish.play, engine), dice)


def _fill(play: Callable[[Random], Iterable[Labelled]], dice: Random) -> list[Labelled]:
    labelled: list[Labelled] = []
    while len(labelled) < BATCH:
        labelled += play(dice)
    return labelled
