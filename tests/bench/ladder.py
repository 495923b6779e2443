"""Each notch of the slider against the one below.

    ladder [--write] [--time] [--stand-in] [GAME...]   measures the notches of resources/ladder.toml
    ladder --try GAME GAMES NOTCH NOTCH...             tries others, written as 3 or 2:material

A notch's `games` in that file says how many to play. A notch without it would take too long, and
its rating is estimated. `--write` puts the results back, and `--time` times each depth again.
`--stand-in` plays the first notch and the default against a stand-in for a casual player.
`--try` has seeds of its own, so that a ladder is never confirmed by the games that chose it.
"""

import math
import statistics
import sys
import time
import tomllib
from itertools import pairwise
from pathlib import Path

import tomli_w

import plyglass
from _matches import opening, play, searcher
from _rungs import player, step
from plyglass.engine.limits import Limits
from plyglass.games.registry import GAMES
from plyglass.play.seat import Seat
from plyglass.players.naming import DEFAULT_CAP
from plyglass.search.deepening import think
from plyglass.search.ladder import Notch, default_notch, notches, styles
from plyglass.search.plan import FIRST_BATCH, MAX_DEPTH

FILE = Path(__file__).parents[2] / "resources" / "ladder.toml"
FIRST_RATING = 400  # So that a player who loses to the first notch still has a rating above 0.
CONFIRMING_SEED = 1_000_000
TREND_STEPS = 2  # The measured steps from which the others are estimated.
FADING = 0.85  # An assumption: each further doubling of time gains this share of the one before.
OPENING_PLIES = {"chess": 16, "checkers": 10, "konane": 10, "connect4": 4, "othello": 20}
TIMED_SECONDS = 0.5  # Beyond this a depth's time is extrapolated from the last three.
STAND_IN_GAMES = 100


def elo(score, games):
    """A clean sweep counts as half a game short of one. A notch is never rated below the last."""
    score = min(max(score, 0.5), 1 - 0.5 / games)
    return 400 * math.log10(score / (1 - score))


def described(lower, higher, found):
    size = f"{found.score:6.1%} ± {100 * found.error:2.0f} in {found.games:4} games"
    return f"{size}: {higher.words} against {lower.words}"


def measure(game, ladder):
    for (lower, higher), stored in zip(pairwise(notches(game)), ladder["notches"][1:], strict=True):
        if "games" in stored:
            seeds = range(CONFIRMING_SEED, CONFIRMING_SEED + stored["games"] // 2)
            found = step(game, lower, higher, seeds)
            stored |= found._asdict()
            print(f"{game.name:9}{higher.number:2} {described(lower, higher, found)}", flush=True)


def doublings(game, ladder, stored):
    """The logarithm of a notch's time for a move."""
    times = ladder["seconds"]
    if stored["depth"] == MAX_DEPTH:
        return math.log2(DEFAULT_CAP)
    if game.algorithm != "montecarlo":
        return math.log2(times[stored["depth"] - 1])
    playouts = styles()[stored.get("style", "")].first_batch << stored["depth"]
    return math.log2(times[-1] * playouts / (FIRST_BATCH << len(times)))


def rate(game, ladder):
    """Unmeasured steps start from what a doubling of time gained over the last measured ones."""
    stored = ladder["notches"]
    costs = [doublings(game, ladder, notch) for notch in stored]
    ratings = [FIRST_RATING]
    for index, higher in enumerate(stored[1:], 1):
        if "games" in higher:
            ratings.append(ratings[-1] + elo(higher["score"], higher["games"]))
            continue
        last = max(at for at, notch in enumerate(stored) if "games" in notch)
        first = last - TREND_STEPS
        gain = ratings[last] - ratings[first]
        slope = gain / (costs[last] - costs[first])
        faded = (FADING ** (costs[index] - costs[last]) - 1) / math.log(FADING)
        ratings.append(ratings[last] + slope * faded)
    for notch, rating in zip(stored, ratings, strict=True):
        notch["rating"] = 10 * round(rating / 10)


def middle_games(name):
    """Random moves would make lopsided positions, which are far quicker to search."""
    for seed in range(5):
        position = plyglass.position(name)
        plan = Seat(True, "strong", 6, threads=1).plan(seed)
        for _ in range(OPENING_PLIES.get(name, 0)):
            position = position.play(think(position, plan, Limits()).move)
        yield position


def seconds(game):
    """Processor time for each depth, as the median of five positions."""
    positions = list(middle_games(game.name))
    depths = [notch.depth for notch in notches(game) if notch.depth < MAX_DEPTH]
    found = []
    for depth in range(1, max(game.slider_plies, *depths) + 1):
        if found and found[-1] > TIMED_SECONDS:
            doubles = game.algorithm == "montecarlo"
            found.append(found[-1] * (2 if doubles else math.sqrt(found[-1] / found[-3])))
            continue
        times = []
        for position in positions:
            started = time.process_time()
            plyglass.search(position, depth=depth, evaluation=game.window_evaluation)
            times.append(time.process_time() - started)
        found.append(statistics.median(times))
    return [float(f"{each:.2g}") for each in found]


def stand_in_results(game, notch):
    """The wins, draws and losses of two-ply `classic`, which stands in for a casual player."""
    stand_in = searcher(depth=2, algorithm="alphabeta", evaluation="classic")

    def computer(position, seed):
        return player(game, notch, seed).think(position, Limits()).move

    points = []
    for seed in range(CONFIRMING_SEED, CONFIRMING_SEED + STAND_IN_GAMES // 2):
        start = opening(game.name, seed, game.opening_plies)
        points += [play(start, stand_in, computer, seed), 1 - play(start, computer, stand_in, seed)]
    return "+{} ={} −{}".format(*(points.count(each) for each in (1, 0.5, 0)))


def try_out(name, games, *words):
    game = GAMES[name]
    parts = [word.partition(":") for word in words]
    tried = [
        Notch(0, int(depth), style, game.algorithm == "montecarlo") for depth, _, style in parts
    ]
    for lower, higher in pairwise(tried):
        found = step(game, lower, higher, range(int(games) // 2))
        print(described(lower, higher, found), flush=True)


def main(*words):
    if words[:1] == ("--try",):
        try_out(*words[1:])
        return
    for name in [word for word in words if not word.startswith("--")] or GAMES:
        game = GAMES[name]
        ladder = tomllib.loads(FILE.read_text("utf-8"))[name]
        if "--time" in words:
            ladder["seconds"] = seconds(game)
        measure(game, ladder)
        rate(game, ladder)
        if "--write" in words:
            ladders = tomllib.loads(FILE.read_text("utf-8")) | {name: ladder}
            FILE.write_text(tomli_w.dumps(ladders), "utf-8")
        if "--stand-in" in words:
            for notch in (notches(game)[0], default_notch(game)):
                print(
                    f"{name:9}two-ply classic against {notch.words}:", stand_in_results(game, notch)
                )


if __name__ == "__main__":
    main(*sys.argv[1:])
