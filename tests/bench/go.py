"""Go on one thread: playouts on 9×9 beside OpenSpiel's, and the network's visits."""

import time

import numpy
import pyspiel
from open_spiel.python.algorithms import mcts

import plyglass
from plyglass.engine.limits import Limits
from plyglass.search.deepening import think
from plyglass.search.plan import Plan
from plyglass.search.simulation import GENTLE_DEPTH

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


if __name__ == "__main__":
    plan = Plan("montecarlo", "classic", GENTLE_DEPTH, first_batch=2000)
    report = think(plyglass.position("go"), plan, Limits())
    in_python, compiled = open_spiel_speeds()
    print(f"simulations/s: Plyglass {report.playouts / report.seconds:,.0f}; ", end="")
    print(f"OpenSpiel {compiled:,.0f} in C++, {in_python:,.0f} in Python", flush=True)
    for size in (9, 13, 19):
        report = plyglass.search(plyglass.position("go", size=size), seconds=2)
        print(f"visits/s on {size}×{size}: {report.playouts / report.seconds:,.0f}")
