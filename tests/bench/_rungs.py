"""Matches between two notches, which resume from the games that earlier runs have played."""

import json
import statistics
from dataclasses import replace
from hashlib import sha256
from itertools import count
from math import sqrt
from random import Random

import platformdirs

from _matches import opening
from plyglass.engine.limits import Limits
from plyglass.explain.chance import winning_chance
from plyglass.players.built_in import SearchPlayer
from plyglass.search.deepening import Deepening, is_gentle
from plyglass.search.ladder import Step
from plyglass.search.memory import Memory

CACHE = platformdirs.user_cache_path("plyglass-bench", False) / "ladder"
POINTS = {"first": 1, "draw": 0.5, "second": 0}
TRUSTED_DEPTH = 5  # A shallower search often throws a won game away, so its games are played out.
TRUSTED_PLAYOUTS = 32
DECIDED = 0.95  # The winning chance at which a game is given up,
DECIDED_PLIES = 4  # once both sides have seen it for this long.
LEVEL = 0.04  # How near to even a drawn game stays,
LEVEL_PLIES = 16  # for this long,
LATE_PLY = 70  # and how late it must be.
SIGNED_DEPTH = 6


def player(game, notch, seed=None):
    """As in the window, it keeps its table from move to move, but it has no time cap."""
    plan = replace(notch.plan(game), seed=seed, uses_databases=False)
    return SearchPlayer("", plan, memory=Memory())


def is_trusted(plan):
    if plan.algorithm == "montecarlo":
        return plan.playouts_at(plan.depth) >= TRUSTED_PLAYOUTS
    return plan.depth >= TRUSTED_DEPTH


def verdict(chances, may_draw):
    """The first player's points, if its winning chances so far have decided the game."""
    recent = chances[-DECIDED_PLIES:]
    if len(recent) == DECIDED_PLIES and min(recent) > DECIDED:
        return 1
    if len(recent) == DECIDED_PLIES and max(recent) < 1 - DECIDED:
        return 0
    is_level = all(abs(chance - 0.5) < LEVEL for chance in chances[-LEVEL_PLIES:])
    return 0.5 if may_draw and is_level and len(chances) >= LATE_PLY else None


class MoveOnly(Deepening):
    """Wording a shallow search takes as long as making it."""

    def report(self, stopped_by=None):
        return self.found.line[0]


def play_out(position, plans, dice):
    while not position.result:
        plan = replace(plans[position.side], seed=dice.getrandbits(32))
        position = position.after(MoveOnly(position, plan, Limits(), Memory()).run(None))
    return POINTS[position.result]


def play(position, notches, seed):
    """The first player's points."""
    players = [player(position.game, notch) for notch in notches]
    plans = [each.plan for each in players]
    may_stop = all(is_trusted(plan) for plan in plans)
    dice = Random(seed)
    if not may_stop and all(plan.algorithm == "full" and is_gentle(plan) for plan in plans):
        return play_out(position, plans, dice)
    chances = []
    while not position.result:
        report = players[position.side].think(position, Limits(), dice)
        chances.append(winning_chance(position, report, 0))
        if may_stop and (points := verdict(chances, report.win_rate is None)) is not None:
            return points
        position = position.play(report.move)
    return POINTS[position.result]


def start_of(game, seed):
    """Random moves may end a small game. Then fewer of them are played."""
    starts = (opening(game.name, seed, plies) for plies in count(game.opening_plies, -1))
    return next(start for start in starts if not start.result)


def signature(game, notch):
    """It changes with the search or the evaluation, so that their old games are not reused."""
    shallow = replace(notch, depth=1 if notch.counts_playouts else min(notch.depth, SIGNED_DEPTH))
    report = player(game, shallow).think(start_of(game, 0), Limits())
    return notch.depth, notch.plan(game).quiescence, report.total_nodes, report.score, report.pv


def step(game, lower, higher, seeds):
    """Each seed gives an opening, which is played with both colours. Such a pair is one trial."""
    key = repr((game.name, signature(game, lower), signature(game, higher)))
    path = CACHE / f"{sha256(key.encode()).hexdigest()[:16]}.json"
    CACHE.mkdir(parents=True, exist_ok=True)
    played = json.loads(path.read_text()) if path.exists() else {}
    for seed in seeds:
        if str(seed) not in played:
            start = start_of(game, seed)
            points = play(start, (higher, lower), seed) + 1 - play(start, (lower, higher), seed)
            played[str(seed)] = points / 2
            path.write_text(json.dumps(played))
    shares = [played[str(seed)] for seed in seeds]
    error = 1.96 * statistics.stdev(shares) / sqrt(len(shares))
    return Step(round(statistics.mean(shares), 3), round(error, 3), 2 * len(shares))
