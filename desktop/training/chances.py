"""Fitting the curves that turn a search's score into a winning chance, one for each depth.

Quick games are played against itself by the game's best search, and pairs of neighbouring positions
are picked from them. Each search scores those at each depth. The swing is how much a score flatters
the side to move, and the scale is then fitted to the games' results by maximum likelihood.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import log
from statistics import fmean
from typing import NamedTuple

import plyglass
from plyglass.engine.limits import Limits
from plyglass.explain.chance import FIRST_CHANCE, Curve, logistic, odds_scale, table_name
from plyglass.games.position import Position
from plyglass.games.registry import GAMES
from plyglass.search.deepening import think
from plyglass.search.ladder import notches, styles
from plyglass.search.plan import Plan
from plyglass.search.variety import OPENING_PLIES
from training.folders import ROOT

GAMES_PLAYED = {
    "chess": 120,
    "checkers": 150,
    "konane": 200,
    "othello": 150,
    "connect4": 300,
}
DEEPEST = {"full": 8, "alphabeta": 4}
DEEPEST_IN_THE_OPENING = 6
PLAYING_DEPTH = 4
RANDOM_PLIES = 4
RANDOM_SHARE = 0.02  # Of the later moves.
LONGEST = 200  # Plies. A longer game counts as a draw.
PAIRS = 2  # From each game.
SCALES = [0.2 * 1.03**step for step in range(150)]  # In units of the game's odds scale.
HEADING = """\
# How a score becomes a winning chance: 1 / (1 + exp(-(score - swing) / scale)), where the score is
# the mover's. Each list runs from depth 1, in units of the game's `odds_scale`.
# `start.py tune chances` writes this file.
"""


class Pair(NamedTuple):
    """A position, the one after it, and the first player's result in their game."""

    before: Position
    after: Position
    result: float


def tune() -> None:
    tables = [table for name in GAMES_PLAYED for table in _tables(name)]
    (ROOT / "resources" / "chances.toml").write_text("\n".join([HEADING, *tables]), "utf-8")


def _tables(name: str) -> Iterator[str]:
    pairs, opening_pairs = _sample(name)
    for plan in _plans(name):
        depths = range(1, plan.setting + 1)
        usual = [fit(pairs, replace(plan, depth=depth)) for depth in depths]
        early = []
        for depth, later in zip(depths[:DEEPEST_IN_THE_OPENING], usual, strict=False):
            scale, swing = fit(opening_pairs, replace(plan, depth=depth))
            # Nearly all openings are level, so their fit would make light of a real lead.
            early.append(Curve(min(scale, later.scale), swing))
        yield _table(name, table_name(plan, is_early=False), usual)
        yield _table(name, table_name(plan, is_early=True), early)


def _sample(name: str) -> tuple[list[Pair], list[Pair]]:
    """Pairs from anywhere in the games, and pairs from their first moves."""
    dice = random.Random(name)
    pairs = []
    opening_pairs = []
    for number in range(GAMES_PLAYED[name]):
        steps = _play_a_game(name, dice)
        pairs += dice.sample(steps, min(PAIRS, len(steps)))
        opening_pairs.append(steps[number % (OPENING_PLIES - 1)])
    return pairs, opening_pairs


def _plans(name: str) -> Iterator[Plan]:
    """Each search that the window offers, at the greatest depth that is fitted for it."""
    evaluations = GAMES[name].evaluations
    for evaluation in evaluations.names:
        for algorithm, depth in DEEPEST.items():
            yield Plan(algorithm, evaluation, depth, ordering=True, uses_databases=False)
    depths = {notch.style: notch.depth for notch in notches(GAMES[name]) if notch.style}
    for style, depth in depths.items():
        usual = Plan("full", evaluations.best_of_terms, depth, uses_databases=False)
        plan = styles()[style].applied_to(usual)
        if plan.quiescence or plan.evaluation not in evaluations.names:
            yield plan


def _table(name: str, title: str, curves: Sequence[Curve]) -> str:
    return (
        f'[{name}."{title}"]\n'
        f"scale = {[round(curve.scale, 2) for curve in curves]}\n"
        f"swing = {[round(curve.swing, 3) for curve in curves]}\n"
    )


def _play_a_game(name: str, dice: random.Random) -> list[Pair]:
    line = [plyglass.position(name)]
    plan = Plan("full", GAMES[name].evaluations.best, PLAYING_DEPTH, uses_databases=False)
    while not line[-1].result and len(line) <= LONGEST:
        position = line[-1]
        if len(line) <= RANDOM_PLIES or dice.random() < RANDOM_SHARE:
            line.append(position.play(dice.choice(position.moves())))
        else:
            line.append(position.play(think(position, plan, Limits()).pv[0]))
    result = FIRST_CHANCE[line[-1].result or "draw"]
    return [Pair(before, after, result) for before, after in pairwise(line[:-1])]


def fit(pairs: Sequence[Pair], plan: Plan) -> Curve:
    """In units of the game's odds scale."""
    swings = []
    outcomes = []  # The mover's score and the mover's result.
    for before, after, result in pairs:
        first = _movers_score(before, plan)
        second = _movers_score(after, plan)
        if first is None or second is None:
            continue
        # A true lead of one mover is the other's deficit, so it cancels and leaves the swing.
        swings.append((first + second) / 2)
        for position, score in ((before, first), (after, second)):
            outcomes.append((score, 1 - result if position.side else result))
    swing = _middle_mean(swings)
    scale = max(SCALES, key=lambda each: _log_likelihood(outcomes, Curve(each, swing)))
    return Curve(scale, swing)


def _movers_score(position: Position, plan: Plan) -> float | None:
    score = think(position, plan, Limits()).score
    if score is None:
        return None
    return (-score if position.side else score) / odds_scale(position)


def _middle_mean(values: Sequence[float]) -> float:
    """Without the highest and the lowest quarter, which come from mistakes and tactics."""
    quarter = len(values) // 4
    return fmean(sorted(values)[quarter : len(values) - quarter])


def _log_likelihood(outcomes: Sequence[tuple[float, float]], curve: Curve) -> float:
    total = 0.0
    for score, result in outcomes:
        chance = min(0.999, max(0.001, logistic((score - curve.swing) / curve.scale)))
        total += result * log(chance) + (1 - result) * log(1 - chance)
    return total
