"""Checkers learns from material only for ten minutes, and then meets its starting self."""

import sys
from contextlib import suppress

import plyglass
from _matches import Result
from plyglass.engine.limits import Limits, Stopped
from plyglass.lab.experiments.learning import Learning, first_weights
from plyglass.lab.experiments.openings import different_openings
from plyglass.lab.experiments.tournament import POINTS, Tournament
from plyglass.players.built_in import SearchPlayer
from plyglass.search.plan import Plan

if __name__ == "__main__":
    start = plyglass.position("checkers")
    first, depth = first_weights("material", start.game), start.game.learning_depth
    with suppress(Stopped):
        for last in Learning(start, first, depth, None).run(Limits(float(*sys.argv[1:] or [600]))):
            print(f"{last.games} games: {last.score:.0%}", flush=True)
    pair = [SearchPlayer(w.name, Plan("full", w, depth)) for w in (last.weighted, first)]
    openings = different_openings(start, 2 * start.game.opening_plies, "final", 100, True)
    games = Tournament(pair, openings).run(Limits())
    print(last.weighted.weights)
    print(f"depth {depth}: {Result([abs(game.seats[0] - POINTS[game.result]) for game in games])}")
