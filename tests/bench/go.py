"""Go on 9×9, one thread: simulations beside OpenSpiel's, and a match against GNU Go level 10.

Arguments: the number of games (40) and our seconds for a move (1). Two games run at a time, each
on a core of its own, and GNU Go does the scoring.
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy
import pyspiel
from open_spiel.python.algorithms import mcts

import plyglass
from _matches import Result
from _peers import program

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
from gnugo import GnuGo

SIMULATIONS = 10_000


def open_spiel_speeds():
    """Its Python MCTSBot and its C++ one, each with one random rollout to a simulation."""
    game, dice = pyspiel.load_game("go", {"board_size": 9}), numpy.random.RandomState(1)
    in_python = mcts.MCTSBot(
        game, 1.4, SIMULATIONS // 5, mcts.RandomRolloutEvaluator(1, dice), random_state=dice
    )
    compiled = pyspiel.MCTSBot(
        game, pyspiel.RandomRolloutEvaluator(1, 1), 1.4, SIMULATIONS, 1000, False, 1, False
    )
    for bot, simulations in ((in_python, SIMULATIONS // 5), (compiled, SIMULATIONS)):
        started = time.perf_counter()
        bot.step(game.new_initial_state())
        yield simulations / (time.perf_counter() - started)


def play(number, seconds):
    ours, position = ("first", "second")[number % 2], plyglass.position("go")
    with GnuGo(program("gnugo"), 9, seed=number + 1) as gnugo:
        while not position.result:
            colour = "black" if position.to_move == "first" else "white"
            if position.to_move == ours:
                move = plyglass.search(position, seconds=seconds, seed=number).move
                gnugo.ask(f"play {colour} {move}")
            else:
                move = gnugo.ask(f"genmove {colour}")
            position = position.play(move)
        score = gnugo.ask("final_score")
    print(f"game {number + 1}: we move {ours}; {score}", flush=True)
    return float(score[0] == "BW"[number % 2])


if __name__ == "__main__":
    games, seconds = (
        int(sys.argv[1]) if sys.argv[1:] else 40,
        float(sys.argv[2]) if sys.argv[2:] else 1,
    )
    report = plyglass.search(plyglass.position("go"), seconds=2)
    in_python, compiled = open_spiel_speeds()
    print(f"simulations/s: Plyglass {report.playouts / report.seconds:,.0f}; ", end="")
    print(f"OpenSpiel {compiled:,.0f} in C++, {in_python:,.0f} in Python", flush=True)
    with ProcessPoolExecutor(2) as pool:
        print(f"against GNU Go: {Result(list(pool.map(play, range(games), [seconds] * games)))}")
