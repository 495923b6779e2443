"""The tuned `strong` weights against the guesses that they were learnt from, at equal depth."""

import sys
from pathlib import Path

import plyglass
from _contest import Ours, contest
from plyglass.lab.experiments.openings import different_openings
from plyglass.players.weights_file import read_weights
from plyglass.search.plan import Plan

FIRST = Path(__file__).parents[2] / "packaging" / "first-weights"
DEPTHS = {"konane": 6, "checkers": 7, "chess": 5}

if __name__ == "__main__":
    for game in sys.argv[1:] or DEPTHS:
        start = plyglass.position(game)
        tuned = Ours(None, Plan("full", "strong", DEPTHS[game], uses_databases=False))
        first = tuned.but(evaluation=read_weights(FIRST / f"{game}.toml", start.game))
        openings = different_openings(start, 6, 0, 50 if game == "chess" else 100)
        print(f"{game}, depth {DEPTHS[game]}: {contest(tuned, first, openings)}", flush=True)
