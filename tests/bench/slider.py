"""Each slider setting against the one two plies below, with the window's default search.

Arguments name the games to measure; without any, all are.
"""

import sys

from _matches import match, searcher
from plyglass.games.registry import GAMES

names = sys.argv[1:] or ["nim", "connect4", "konane", "checkers", "chess"]
for name in names:
    evaluation, plies = GAMES[name].window_evaluation, 1 if name == "nim" else 4
    for depth in (1, 2, 4):
        deeper, shallower = (searcher(depth=d, evaluation=evaluation) for d in (depth + 2, depth))
        result = match(name, deeper, shallower, opening_plies=plies)
        print(f"{name:9}{depth + 2} against {depth}: {result}", flush=True)

child = searcher(depth=2, algorithm="alphabeta", evaluation="classic")
for name in sorted({"checkers", "chess"}.intersection(names)):
    lowest = searcher(depth=1, evaluation=GAMES[name].window_evaluation)
    print(f"{name:9}1 against two-ply classic: {match(name, lowest, child)}", flush=True)
