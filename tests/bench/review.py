"""The review's marks against Lichess's own analysis of people's rated games.

Arguments: the file of that analysis; the half, `held-out` (the default) or `development`; and the
most games to take. The games with even numbers are held out, and only the other half prints the
moves on which we disagree.

The games are those of the samples' lichess-analysed-games.pgn, which has only their moves. Their
scores are in combined_puzzle_db_first_100.ndjson, of mcognetta/lichess-combined-puzzle-game-db on
GitHub. A score becomes a winning chance by Lichess's curve, 1 / (1 + exp(-0.00368 centipawns)).
"""

import json
import sys
import time
from collections import Counter
from itertools import pairwise
from math import exp
from pathlib import Path

import plyglass
from _contest import samples

LARGE, SMALL = 0.2, 0.04


def white_chance(score):
    if "mate" in score:
        return float(score["mate"] > 0)
    return 1 / (1 + exp(-0.00368 * score["eval"]))


def losses(analysis):
    """The mover's, for each move. A move that mates has no score."""
    steps = pairwise([0.5, *map(white_chance, analysis)])
    return [(before - after) * (-1) ** ply for ply, (before, after) in enumerate(steps)]


def tally(entries, their_losses, is_shown):
    counts = Counter(moves=len(entries))
    for ply, (ours, theirs) in enumerate(zip(entries, their_losses, strict=False)):
        is_large = theirs >= LARGE
        is_grave = ours.mark in ("mistake", "blunder")
        counts.update(
            large=is_large,
            found=is_large and bool(ours.mark),
            repeats=is_large and ours.is_repeat,
            grave=is_grave,
            wrong=is_grave and theirs < SMALL,
            slight=ours.mark == "inaccuracy",
            slight_wrong=ours.mark == "inaccuracy" and theirs < SMALL,
            praised=bool(ours.praise),
            praised_wrong=bool(ours.praise) and theirs >= SMALL,
        )
        if is_shown and ((is_large and not ours.mark) or (is_grave and theirs < SMALL)):
            repeat = ", a repeat" if ours.is_repeat else ""
            print(f"  ply {ply + 1}, {ours.move}: {ours.loss:.2f}, Lichess {theirs:.2f}{repeat}")
    return counts


def summary(counts):
    return (
        "{moves} moves. Of {large} that lose 20 points, {found} are marked, and {repeats} more "
        "repeat the mover's last mistake. Of {grave} mistakes and blunders, {wrong} lose under 4; "
        "of {slight} inaccuracies, {slight_wrong}. Of {praised} praised, {praised_wrong} lose 4."
    ).format_map(counts)


def main(path, half="held-out", most="30"):
    games = [json.loads(line)["game"] for line in Path(path).read_text("utf-8").splitlines()]
    analyses = {game["moves"]: game.get("analysis") for game in games}
    records = plyglass.read_games(samples() / "chess" / "lichess-analysed-games.pgn")
    total, paces = Counter(), []
    for record in records[half == "held-out" :: 2][: int(most)]:
        started = time.process_time()
        entries = plyglass.review(record)
        paces.append((time.process_time() - started) * 80 / len(entries))
        total.update(tally(entries, losses(analyses[" ".join(record.moves)]), half != "held-out"))
        print(f"{len(paces)} games: {summary(total)}", flush=True)
    paces.sort()
    print(f"Processor s for 40 moves: median {paces[len(paces) // 2]:.1f}, most {paces[-1]:.1f}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
