"""`full` with `strong` against the textbook at equal time, in checkers and Konane."""

import statistics
import sys

import plyglass
from _contest import Ours, ballots, contest
from plyglass.engine.limits import Limits
from plyglass.lab.experiments.openings import different_openings
from plyglass.search import endgames
from plyglass.search.plan import Plan

SECONDS = 0.01


def checkers():
    start = plyglass.position("checkers")
    endgames.build(start.game, 4, Limits())
    times = [plyglass.search(start, depth=18).seconds for _ in range(5)]
    print(f"checkers, depth 18 from the start: {statistics.median(times):.2f} s", flush=True)
    return contest(Ours(SECONDS), Ours(SECONDS, Plan("alphabeta", "classic")), ballots())


def konane():
    openings = different_openings(plyglass.position("konane"), 6, 0, 100)
    textbook = Plan("alphabeta", "classic", ordering=True)
    return contest(Ours(SECONDS), Ours(SECONDS, textbook), openings)


if __name__ == "__main__":
    for match in (checkers, konane):
        if match.__name__ in (sys.argv[1:] or [match.__name__]):
            print(f"{match.__name__}: {match()}", flush=True)
