"""Does the slider mean anything? Each setting plays the one two plies below, as in the window."""

from _matches import match, searcher
from plyglass.games.registry import GAMES

for name in ("nim", "connect4", "konane", "checkers", "chess"):
    evaluation, plies = GAMES[name].window_evaluation, 1 if name == "nim" else 4
    for depth in (1, 2, 4):
        deeper, shallower = (searcher(depth=d, evaluation=evaluation) for d in (depth + 2, depth))
        result = match(name, deeper, shallower, opening_plies=plies)
        print(f"{name:9}{depth + 2} against {depth}: {result}", flush=True)

child = searcher(depth=2, algorithm="alphabeta", evaluation="classic")
for name in ("checkers", "chess"):
    lowest = searcher(depth=1, evaluation=GAMES[name].window_evaluation)
    print(f"{name:9}1 against two-ply classic: {match(name, lowest, child)}", flush=True)
