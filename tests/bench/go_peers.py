"""Go against GNU Go at level 10, or KataGo's network g170-b6c96, on one thread each.

Arguments: gnugo, or KataGo's visits; the board's size; the games; our seconds for a move; and the
number of the first game (0). The colours alternate, and the opponent counts the game. Every game
is played to its end, but while our search thinks it decided, it takes only a tenth of its time.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import _katago
import plyglass
from _matches import Result
from _peers import program
from gnugo import GnuGo
from plyglass.engine.limits import Limits
from plyglass.players.built_in import SearchPlayer
from plyglass.search.cores import cores
from plyglass.search.memory import Memory
from plyglass.search.plan import Plan

DECIDED = 0.97


def play(peer, size, seconds, number):
    position = plyglass.position("go", size=size)
    ours = number % 2
    player = SearchPlayer("", Plan("montecarlo", "classic", seed=number), memory=Memory())
    is_decided = False
    is_gnugo = peer == "gnugo"
    seated = GnuGo(program(peer), size, number + 1) if is_gnugo else _katago.opponent(size, peer)
    with seated as opponent:
        while not position.result:
            colour = "BW"[position.side]
            if position.side == ours:
                report = player.think(position, Limits(seconds / 10 if is_decided else seconds))
                is_decided = not 1 - DECIDED < report.win_rate < DECIDED
                move = report.move
                opponent.ask(f"play {colour} {move}")
            else:
                move = opponent.ask(f"genmove {colour}")
            position = position.play(move)
        score = opponent.ask("final_score")
    moves = len(list(position.steps_back()))
    print(f"game {number}: we are {'BW'[ours]}; {score} after {moves} moves", flush=True)
    return float(score[0] == "BW"[ours])


def points_in(peer, size, seconds, number):
    try:
        return play(peer, size, seconds, number)
    except EOFError as crash:  # It gains us nothing.
        print(f"game {number}: {crash}; counted as our loss", flush=True)
        return 0.0


def main(peer="100", size="9", games="40", seconds="1", first="0"):
    numbers = range(int(first), int(first) + int(games))
    with ProcessPoolExecutor(cores()) as pool:
        points = pool.map(partial(points_in, peer, int(size), float(seconds)), numbers)
        print(f"against {peer}: {Result(list(points))}")


if __name__ == "__main__":
    main(*sys.argv[1:])
