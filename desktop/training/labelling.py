"""Quiet positions for the fit, each with the first player's chance of winning.

They come from seeded self-play, in which the search that picks a move also labels the position.
Each batch is a file of its own in .build/tuning/, so a run that is stopped loses one batch.
"""

import pickle
from random import Random
from typing import Any, NamedTuple

from plyglass.files import write_whole
from plyglass.games.game import Game
from plyglass.games.registry import GAMES
from training.folders import LABELS
from training.teachers import OWN_SEARCHES, Judgement, Teacher, own_search, stockfish

BATCH = 20_000
LONGEST_GAME = 200
OPENING_PLIES = 8  # These are played at random.
RANDOM_SHARE = 0.03  # Of the later moves. They bring the uneven positions that a search meets.
# The share of a label that comes from later searches and the result: the λ of TD(λ).
LAMBDAS = {"checkers": 0.95, "konane": 0.9, "othello": 0.97}
# A game ends at this chance for the loser. In the other games the last moves matter.
DECIDED = {"chess": 0.002, "checkers": 0.02}
SHUFFLING = 12  # Plies of kings' moves, after which a game has little more to teach.
RESULTS = {0: 1.0, 1: 0.0, 2: 0.5}  # By `Rules.outcome`.

Labelled = tuple[Any, float]  # A state, and the chance.


class Step(NamedTuple):
    state: Any
    judgement: Judgement
    is_random: bool  # The move that was played from here.


def batch(name: str, number: int) -> list[Labelled]:
    path = LABELS / f"{name}-{number}.pickle"
    if not path.exists():
        game = GAMES[name]
        dice = Random(number)
        labelled: list[Labelled] = []
        with own_search(game) if name in OWN_SEARCHES else stockfish() as teach:
            while len(labelled) < BATCH:
                steps, result = _play(game, teach, dice)
                labelled += _labels(steps, result, LAMBDAS.get(name, 0))
        write_whole(path, pickle.dumps(labelled))
    return list(pickle.loads(path.read_bytes()))


def _play(game: Game[Any], teach: Teacher, dice: Random) -> tuple[list[Step], float]:
    """One game's steps, and the first player's chance where it ended."""
    rules: Any = game.rules(game.start())
    line: list[int] = []
    steps: list[Step] = []
    while rules.outcome() not in RESULTS and len(line) < LONGEST_GAME:
        move = dice.choice(rules.legal_moves())
        if len(line) >= OPENING_PLIES:
            judgement = teach(rules, line)
            is_random = dice.random() < RANDOM_SHARE
            steps.append(Step(_without_history(rules.state()), judgement, is_random))
            if _has_no_more_to_teach(game, steps[-1]):
                break
            if not is_random:
                move = judgement.best_move
        rules.play(move)
        line.append(move)
    last_chance = steps[-1].judgement.chance if steps else 0.5
    if game.margin_unit:  # The exact margin says more than who won.
        return steps, last_chance
    return steps, RESULTS.get(rules.outcome(), last_chance)


def _has_no_more_to_teach(game: Game[Any], step: Step) -> bool:
    if game.name == "checkers" and step.state.clock > SHUFFLING:
        return True
    chance = step.judgement.chance
    return min(chance, 1 - chance) < DECIDED.get(game.name, 0)


def _labels(steps: list[Step], result: float, later_share: float) -> list[Labelled]:
    labelled = []
    label = result
    for state, judgement, is_random in reversed(steps):
        if is_random:  # What came after a random move says nothing about this position.
            label = judgement.chance
        else:
            label = later_share * label + (1 - later_share) * judgement.chance
        if judgement.is_quiet:
            labelled.append((state, label))
    return labelled


def _without_history(state: Any) -> Any:
    return state._replace(past=()) if hasattr(state, "past") else state
