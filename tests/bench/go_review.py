"""The review's marks on 9×9, beside the points that KataGo's g170e-b10c128 says each move loses.

Argument: the number of games (6). The fourth and fifth notches play them, since they make the
mistakes of a beginner. KataGo's verdicts are kept in the user's cache folder.
"""

import json
import sys
import time
from hashlib import sha256
from itertools import accumulate, pairwise
from random import Random

import _katago
import plyglass
from _rungs import CACHE, player
from plyglass.engine.limits import Limits
from plyglass.explain.review_search import judge_moves
from plyglass.games.position import Position
from plyglass.search.ladder import notches

VISITS = 200
MOVES = 50
LARGE_LOSS = 5
SMALL_LOSS = 1


def game_of(seed):
    position = plyglass.position("go")
    dice = Random(seed)
    players = [player(position.game, notch) for notch in notches(position.game)[3:5]]
    moves = []
    while len(moves) < MOVES and "pass" not in moves:
        moves.append(players[(seed + position.side) % 2].think(position, Limits(), dice).move)
        position = position.play(moves[-1])
    return moves


def points_lost(moves):
    path = CACHE.with_name("go-review") / f"{sha256(repr(moves).encode()).hexdigest()[:16]}.json"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(_katago.black_leads(moves, VISITS)))
    leads = pairwise(json.loads(path.read_text()))
    return [(-1) ** ply * (before - after) for ply, (before, after) in enumerate(leads)]


def main(games="6"):
    rows = []
    seconds = 0
    for seed in range(int(games)):
        moves = game_of(seed)
        _, *positions = accumulate(moves, Position.play, initial=plyglass.position("go"))
        started = time.process_time()
        judgements = judge_moves(positions, Limits())
        seconds += time.process_time() - started
        rows += zip(points_lost(moves), judgements, strict=True)
    large = [each for loss, each in rows if loss >= LARGE_LOSS]
    marked = [loss for loss, each in rows if each.mark]
    print(f"{len(rows)} moves, at {40 * seconds / len(rows):.0f} s for 40")
    print(f"lose {LARGE_LOSS} points: {len(large)}, of which", end=" ")
    print(f"{sum(bool(each.mark) for each in large)} are marked", end=" ")
    print(f"and {sum(each.is_repeat for each in large)} more only repeat a marked mistake")
    print(f"marked: {len(marked)}, of which {sum(loss < SMALL_LOSS for loss in marked)}", end=" ")
    print(f"lose under {SMALL_LOSS}")


if __name__ == "__main__":
    main(*sys.argv[1:])
