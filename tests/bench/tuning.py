"""`strong` against the evaluation that it replaced, at equal time, by the sequential test.

Arguments: the pairs of games (100), and which games.
"""

import sys

import plyglass
from _contest import Ours
from _sprt import sprt
from plyglass.games.game import RETIRED
from plyglass.lab.experiments.openings import different_openings

# Seconds a move, and the two hypotheses in Elo. 65% is +108.
TESTS = {"chess": (0.02, 70, 110), "checkers": (0.01, -20, 5), "konane": (0.01, -20, 5)}

if __name__ == "__main__":
    fewest = int(*sys.argv[1:2] or [100])
    for game in sys.argv[2:] or TESTS:
        seconds, low, high = TESTS[game]
        openings = different_openings(
            plyglass.position(game), 4 if game != "konane" else 6, "test", fewest
        )
        players = Ours(seconds), Ours(seconds).but(evaluation=RETIRED)
        print(f"{game}: {sprt(*players, openings, low, high, fewest=fewest)}", flush=True)
