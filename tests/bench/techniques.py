"""What each technique of `full` is worth, by the sequential test of 0 against +20 Elo.

All are tested at once. In each pair of games, every technique that is still undecided is taken from
one player or the other at random, so the rest even out. Staged generation and the kept table should
chiefly change the speed, and are timed. Arguments: the most pairs (600), and which games.
"""

import random
import statistics
import sys
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from math import sqrt

import plyglass
from _contest import Ours
from _sprt import BOUND, log_likelihood_ratio, play_pair
from plyglass.lab.experiments.openings import different_openings

TECHNIQUES = {  # As in core.pxd.
    "aspiration": 1,
    "null move": 2,
    "reductions": 4,
    "futility": 8,
    "check extension": 16,
    "singular extension": 64,
    "threat history": 128,
    "ProbCut": 256,
    "unreduced root": 512,
}
STAGES = 32
DEPTHS = {"chess": 11, "checkers": 17, "konane": 14, "othello": 12}
PLAYER = Ours(0.01)
ROUND = 20  # Pairs between two looks at the scores.


def shares_by_technique(openings, names):
    """For each: its side's share of every pair in which one side lacked it."""
    dice, shares = random.Random(0), defaultdict(list)
    with ProcessPoolExecutor(2) as pool:
        while names and openings:
            starts, openings = openings[:ROUND], openings[ROUND:]
            draws = [{name: dice.randrange(2) for name in names} for _ in starts]
            players = ([without(draw, side) for side in (0, 1)] for draw in draws)
            pairs = pool.map(play_pair, zip(starts, players, strict=True))
            for draw, pair in zip(draws, pairs, strict=True):
                share = (pair[0][0] + pair[1][0]) / 2
                for name, lacking in draw.items():
                    shares[name].append(share if lacking else 1 - share)
            names = [n for n in names if abs(log_likelihood_ratio(shares[n], 0, 20)) < BOUND]
    return shares


def without(draw, side):
    return PLAYER.but(techniques=~sum(TECHNIQUES[name] for name in draw if draw[name] == side))


def seconds_for(openings, players):
    """For the same 60 plies from each opening. They take turns, so a busy spell slows all."""
    seconds = [0.0] * len(players)
    for position in openings:
        moves = [[player.mover() for player in players] for _side in (0, 1)]
        for _ in range(60):
            for index, move in enumerate(() if position.result else moves[position.side]):
                started = time.perf_counter()
                played = move(position)
                seconds[index] += time.perf_counter() - started
            position = position if position.result else position.play(played)
    return seconds


if __name__ == "__main__":
    for game in sys.argv[2:] or DEPTHS:
        start = plyglass.position(game)
        allowed = start.rules().techniques
        openings = different_openings(start, 6, 0, int(*sys.argv[1:2] or [600]))
        usual = Ours(None).but(depth=DEPTHS[game])
        others = {"kept table": Ours(None, usual.plan, remembers=False)}
        others |= {"stages": usual.but(techniques=~STAGES)} if allowed & STAGES else {}
        ours, *theirs = seconds_for(openings[:4], [usual, *others.values()])
        for name, seconds in zip(others, theirs, strict=True):
            print(f"{game}, {name}: {ours / seconds:.2f} of the time", flush=True)
        names = [name for name, technique in TECHNIQUES.items() if allowed & technique]
        for name, shares in shares_by_technique(openings, names).items():
            error = 196 * statistics.stdev(shares) / sqrt(len(shares))
            print(
                f"{game}, {name}: {statistics.mean(shares):.1%} ± {error:.0f} "
                f"in {len(shares)} pairs; LLR {log_likelihood_ratio(shares, 0, 20):.1f}",
                flush=True,
            )
