"""Go against GNU Go at level 10, or KataGo's small network at one visit, on one thread each.

Arguments: gnugo or katago, the board's size, the games, and our seconds for a move. The colours
alternate, two games run at a time, and GNU Go does the scoring.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import plyglass
from _contest import Ours
from _matches import Result
from _peers import program
from plyglass.search.plan import Plan

ROOT = Path(__file__).parents[2]
sys.path += [str(ROOT / "tests" / "support"), str(ROOT / "desktop")]
from gnugo import GnuGo  # noqa: E402
from training.go_labelling import katago  # noqa: E402


def play(peer, size, seconds, number):
    position, ours = plyglass.position("go", size=size), number % 2
    with ExitStack() as stack:
        move = stack.enter_context(
            Ours(seconds, Plan("montecarlo", "classic", seed=number)).seated()
        )
        boards = [stack.enter_context(GnuGo(program("gnugo"), size, seed=number + 1)).ask]
        if peer == "katago":
            boards.append(stack.enter_context(katago()))
            boards[-1](f"boardsize {size}")
            boards[-1]("komi 7.5")
        while not position.result:
            colour, is_ours = "BW"[position.side], position.side == ours
            played = move(position) if is_ours else boards[-1](f"genmove {colour}")
            for ask in boards if is_ours else boards[:-1]:
                ask(f"play {colour} {played}")
            position = position.play(played)
        score = boards[0]("final_score")
    moves = len(list(position.steps_back()))
    print(f"game {number + 1}: we are {'BW'[ours]}; {score} after {moves} moves", flush=True)
    return float(score[0] == "BW"[ours])


def points_in(peer, size, seconds, number):
    try:
        return play(peer, size, seconds, number)
    except EOFError as crash:  # It gains us nothing.
        print(f"game {number + 1}: {crash}; counted as our loss", flush=True)
        return 0.0


if __name__ == "__main__":
    peer, size, games, seconds = sys.argv[1:] or ("gnugo", 19, 20, 2)
    with ProcessPoolExecutor(2) as pool:
        points = pool.map(partial(points_in, peer, int(size), float(seconds)), range(int(games)))
        print(f"against {peer}: {Result(list(points))}")
