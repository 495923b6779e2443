"""The eight motifs in `plyglass.explain`, against the themes of Lichess's puzzles.

Arguments: the half, `held-out` (the default) or `development`; and the most puzzles to take.

A puzzle's first move is the mistake. That move is played, the solution's first move is explained
with the usual budget, and the kinds of the facts that favour the solver are set beside the themes.
"""

import csv
import sys
import time
from collections import Counter
from statistics import fmean

import plyglass
from _contest import samples
from _halves import is_held_out

THEMES = {
    "fork": "fork",
    "pin": "pin",
    "skewer": "skewer",
    "discovered attack": "discoveredAttack",
    "hanging piece": "hangingPiece",
    "trapped piece": "trappedPiece",
    "back-rank mate": "backRankMate",
    "promotion": "promotion",
}


def puzzles(half):
    path = samples() / "chess" / "lichess-puzzles.csv"
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    return [row for row in rows if is_held_out(row["PuzzleId"]) == (half == "held-out")]


def main(half="held-out", most=None):
    named, tagged, both, seconds = Counter(), Counter(), Counter(), []
    for row in puzzles(half)[: most and int(most)]:
        mistake, solution, *_ = row["Moves"].split()
        position = plyglass.position("chess", row["FEN"]).play(mistake)
        started = time.process_time()
        why = plyglass.explain(position, solution)
        seconds.append(time.process_time() - started)
        kinds = {fact.kind for fact in why.facts if fact.side == position.to_move} & set(THEMES)
        themes = {kind for kind, theme in THEMES.items() if theme in row["Themes"].split()}
        named.update(kinds)
        tagged.update(themes)
        both.update(kinds & themes)
    print(
        f"{len(seconds)} puzzles of the {half} half\n\nmotif              themes  precision  recall"
    )
    rows = [(kind, named[kind], tagged[kind], both[kind]) for kind in THEMES]
    for kind, ours, theirs, agreed in [*rows, ("all", named.total(), tagged.total(), both.total())]:
        print(f"{kind:18} {theirs:6} {agreed / (ours or 1):10.1%} {agreed / (theirs or 1):7.1%}")
    print(f"\nProcessor time: {fmean(seconds):.3f} s on average, {max(seconds):.3f} s at most")


if __name__ == "__main__":
    main(*sys.argv[1:])
