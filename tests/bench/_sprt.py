"""The sequential probability ratio test, over openings that are each played with both colours.

It weighs "stronger by `high` Elo" against "stronger by `low`" after every pair of games, and stops
as soon as either is 19 times as likely. A pair is one trial, since its two games share their luck.
"""

import statistics
from concurrent.futures import ProcessPoolExecutor
from math import log, sqrt

from _contest import play

BOUND = log(19)  # Each kind of error is then 5% likely.
FEWEST_PAIRS = 16  # Before that, the variance is too rough a guess.


def share_of(elo):
    return 1 / (1 + 10 ** (-elo / 400))


def log_likelihood_ratio(shares, low, high):
    """By the normal approximation, with the variance as it has been seen."""
    lower, upper = share_of(low), share_of(high)
    variance = max(statistics.pvariance(shares), 1e-3)
    return (
        len(shares)
        * (upper - lower)
        * (2 * statistics.mean(shares) - lower - upper)
        / (2 * variance)
    )


def play_pair(task):
    start, players = task
    return [play((start, players, side)) for side in (0, 1)]


def sprt(challenger, opponent, openings, low=0, high=10, workers=2, fewest=FEWEST_PAIRS):
    """A test that stops early flatters the score, so ask for more pairs where that is wanted."""
    shares, games, ratio = [], [], 0
    with ProcessPoolExecutor(workers) as pool:
        for pair in pool.map(play_pair, [(start, (challenger, opponent)) for start in openings]):
            games += pair
            shares.append((pair[0][0] + pair[1][0]) / 2)
            ratio = log_likelihood_ratio(shares, low, high)
            if len(shares) >= fewest and abs(ratio) >= BOUND:
                pool.shutdown(cancel_futures=True)
                break
    verdict = "undecided" if abs(ratio) < BOUND else f"{high if ratio > 0 else low:+} Elo accepted"
    error = 196 * statistics.stdev(shares) / sqrt(len(shares))
    wins, draws, losses = ([game[0] for game in games].count(point) for point in (1, 0.5, 0))
    taken = [1000 * sum(g[1][who] for g in games) / sum(g[2][who] for g in games) for who in (0, 1)]
    return (
        f"{statistics.mean(shares):.1%} ± {error:.0f} (+{wins} ={draws} −{losses}); "
        f"{low:+} against {high:+}: {verdict}, LLR {ratio:.1f}; "
        f"ms a move: {taken[0]:.0f}, {taken[1]:.0f}"
    )
