"""`network` against `strong`, both searched by `full` for the same time on one thread.

Arguments: the number of games (100), the seconds for a move (0.1), and which games.
"""

import sys

from _contest import Ours, ballots, contest
from _matches import opening
from plyglass.games.registry import GAMES

OPENING_PLIES = 6


def openings(name, count):
    if name == "checkers":
        every = ballots()
        return [every[number * len(every) // count] for number in range(count)]
    return [opening(name, seed, OPENING_PLIES) for seed in range(count)]


def main(games="100", seconds="0.1", *names):
    strong = Ours(float(seconds)).but(uses_databases=False)
    for name in names or [name for name, game in GAMES.items() if game.evaluations.features]:
        found = contest(strong.but(evaluation="network"), strong, openings(name, int(games) // 2))
        print(f"{name}: {found}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
