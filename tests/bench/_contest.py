"""Matches on every core, which also report the time that each side took."""

import os
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path

import plyglass
from _matches import Result
from plyglass.engine.limits import Limits
from plyglass.lab.experiments.tournament import POINTS
from plyglass.players.built_in import SearchPlayer
from plyglass.search.cores import cores
from plyglass.search.memory import Memory
from plyglass.search.plan import Plan

LONGEST_GAME = 400  # Plies, after which it is a draw.
FULL = Plan("full", "strong")
BEST = Plan("full", "network")


def samples():
    if not (folder := os.environ.get("PLYGLASS_SAMPLES")):
        raise SystemExit("This benchmark needs PLYGLASS_SAMPLES, the folder of public samples.")
    return Path(folder)


def ballots():
    lines = (samples() / "checkers" / "ballots.txt").read_text().split()
    return [plyglass.position("checkers", line) for line in lines]


@dataclass(frozen=True)
class Ours:
    seconds: float | None
    plan: Plan = FULL
    remembers: bool = True

    def mover(self):
        player = SearchPlayer("", self.plan, memory=Memory() if self.remembers else None)
        return lambda position: player.think(position, Limits(self.seconds)).move

    def seated(self):
        return nullcontext(self.mover())

    def but(self, **changes):
        return replace(self, plan=replace(self.plan, **changes))


def play(task):
    position, players, challenger = task
    seconds, moves = [0, 0], [0, 0]
    with ExitStack() as stack:
        movers = [stack.enter_context(player.seated()) for player in players]
        while not position.result and sum(moves) < LONGEST_GAME:
            who, started = position.side ^ challenger, time.perf_counter()
            move = movers[who](position)
            seconds[who] += time.perf_counter() - started
            moves[who] += 1
            position = position.play(move)
    return abs(challenger - POINTS[position.result or "draw"]), seconds, moves


def contest(challenger, opponent, openings, workers=None):
    """Each opening is played with both colours. The time that each side really took is reported."""
    tasks = [(start, (challenger, opponent), side) for start in openings for side in (0, 1)]
    with ProcessPoolExecutor(workers or cores()) as pool:
        points, seconds, moves = zip(*pool.map(play, tasks), strict=True)
    taken = (1000 * sum(s[who] for s in seconds) / sum(m[who] for m in moves) for who in (0, 1))
    return f"{Result(list(points))}; ms a move: {' against '.join(f'{each:.0f}' for each in taken)}"
