"""`strong` against `classic`, both searched by `full` to the same depth. Arguments name games."""

import sys

from _matches import match, searcher
from plyglass.games.registry import GAMES

DEPTH = 4

for name in sys.argv[1:] or GAMES:
    game = GAMES[name]
    if "strong" in game.evaluations.evaluators:
        strong, classic = (searcher(depth=DEPTH, evaluation=each) for each in ("strong", "classic"))
        plies = 1 if name == "nim" else 4
        print(f"{game.title:14}{match(name, strong, classic, 200, plies)}", flush=True)
