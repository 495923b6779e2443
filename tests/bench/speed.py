"""Textbook alpha-beta on Connect Four, beside OpenSpiel's Python alpha-beta.

OpenSpiel is given a constant evaluation, while Plyglass counts its open
lines at every leaf. OpenSpiel's nodes are counted in a separate run, so counting costs it nothing.
"""

import statistics
import time

import pyspiel
from open_spiel.python.algorithms import minimax

import plyglass

RUNS = 5


def open_spiel_search():
    game = pyspiel.load_game("connect_four")
    minimax.alpha_beta_search(game, value_function=lambda state: 0.0, maximum_depth=11)


def open_spiel_nodes():
    nodes, original = 0, minimax._alpha_beta

    def counting(*arguments, **options):
        nonlocal nodes
        nodes += 1
        return original(*arguments, **options)

    minimax._alpha_beta = counting
    open_spiel_search()
    minimax._alpha_beta = original
    return nodes


def open_spiel_speed(nodes):
    started = time.perf_counter()
    open_spiel_search()
    return nodes / (time.perf_counter() - started)


def our_speed():
    report = plyglass.search(plyglass.position("connect4"), depth=11, algorithm="alphabeta")
    return report.total_nodes / report.seconds


nodes = open_spiel_nodes()
pairs = [(our_speed(), open_spiel_speed(nodes)) for _ in range(RUNS)]
ours, theirs = (statistics.median(speeds) for speeds in zip(*pairs, strict=True))
print(f"Plyglass {ours:,.0f} nodes/s; OpenSpiel {theirs:,.0f} nodes/s; {ours / theirs:.0f} times")
