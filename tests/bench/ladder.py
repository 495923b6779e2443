"""Each notch of the slider against the one below, with the window's default search.

With `--write`, the results replace resources/ladder.toml, which the window shows. Further
arguments name the games to measure.
"""

import math
import statistics
import sys
import time
import tomllib
from itertools import pairwise
from pathlib import Path
from random import Random

import tomli_w

import plyglass
from _matches import match, searcher
from plyglass.engine.limits import Limits
from plyglass.games.registry import GAMES
from plyglass.play.seat import Seat
from plyglass.players.built_in import SearchPlayer
from plyglass.search.deepening import think
from plyglass.search.memory import Memory
from plyglass.search.plan import Plan

FILE = Path(__file__).parents[2] / "resources" / "ladder.toml"
# The highest notch that is rated, and the games for each step. Higher ones take too long.
RATED = {"chess": (8, 100)} | dict.fromkeys(
    ("checkers", "konane", "connect4", "othello"), (10, 100)
)
OPENING_PLIES = {"chess": 16, "checkers": 10, "konane": 10, "connect4": 4, "othello": 20}
TIMED_SECONDS = 1  # Beyond this a notch's time is extrapolated from the last three.


def notch(game, depth):
    """As in the window, it keeps its table from move to move."""
    plan = Plan(game.algorithm, game.window_evaluation, depth)
    player = SearchPlayer("", plan, memory=Memory())
    return lambda position, seed: player.think(position, Limits(), Random(seed)).move


def scores(name):
    top, games = RATED[name]
    for lower, higher in pairwise(range(1, top + 1)):
        players = notch(GAMES[name], higher), notch(GAMES[name], lower)
        result = match(name, *players, games)
        print(f"{name:9}{higher:2} against {lower:2}: {result}", flush=True)
        yield round(result.share, 3)


def middle_games(name):
    """Random moves would make lopsided positions, which are far quicker to search."""
    for seed in range(5):
        position, plan = plyglass.position(name), Seat(True, "strong", 6, threads=1).plan(seed)
        for _ in range(OPENING_PLIES.get(name, 0)):
            position = position.play(think(position, plan, Limits()).move)
        yield position


def seconds(name):
    """Processor time, as the median of five positions."""
    game, positions, found = GAMES[name], list(middle_games(name)), []
    for depth in range(1, game.slider_plies + 1):
        if found and found[-1] > TIMED_SECONDS:
            found.append(found[-1] * math.sqrt(found[-1] / found[-3]))
            continue
        times = []
        for position in positions:
            started = time.process_time()
            plyglass.search(position, depth=depth, evaluation=game.window_evaluation)
            times.append(time.process_time() - started)
        found.append(statistics.median(times))
    return [float(f"{each:.2g}") for each in found]


def main(*words):
    ladder = tomllib.loads(FILE.read_text("utf-8"))
    for name in [word for word in words if word != "--write"] or GAMES:
        ladder[name] = {"seconds": seconds(name)}
        print(f"{name:9}seconds: {ladder[name]['seconds']}", flush=True)
        if name in RATED:
            ladder[name] |= {"games": RATED[name][1], "scores": list(scores(name))}
        if name in ("checkers", "chess"):  # The lowest notch is meant to lose to a child.
            child = searcher(depth=2, algorithm="alphabeta", evaluation="classic")
            print(f"{name:9}1 against two-ply classic: {match(name, searcher(depth=1), child)}")
        if "--write" in words:
            FILE.write_text(tomli_w.dumps(ladder), "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
