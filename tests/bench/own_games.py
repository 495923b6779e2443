"""Minimax on a user's own game, beside a plain minimax that calls the same functions directly.

Each run loads the game afresh, so that nothing is remembered from the one before. Loading is not
timed. Times are processor times, and Plyglass's includes both its processes and its shallower
passes.
"""

import runpy
import statistics
import tempfile
import time
from pathlib import Path

import psutil

import plyglass
from plyglass.games.own.picked import PICKED, example_path

RUNS = 3
WIN = {"first": 10**12, "second": -(10**12), "draw": 0}
TICTACTOE = """
START = ("." * 9, "X")
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
def moves(state): return [str(cell) for cell in range(9) if state[0][cell] == "."]
def play(state, move):
    (board, mark), cell = state, int(move)
    return board[:cell] + mark + board[cell + 1 :], "O" if mark == "X" else "X"
def result(state):
    board = state[0]
    for a, b, c in LINES:
        if board[a] == board[b] == board[c] != ".":
            return "first" if board[a] == "X" else "second"
    return None if "." in board else "draw"
def evaluate(state): return 0
"""
# The hardest case: the functions cost next to nothing, and no state is reached twice.
DIGITS = """
START = 1
def moves(state): return ["0", "1", "2", "3", "4", "5"]
def play(state, move): return 6 * state + int(move)
def result(state): return None
def evaluate(state): return state * 7919 % 101
"""


def processor_seconds():
    children = (child.cpu_times() for child in psutil.Process().children(recursive=True))
    return time.process_time() + sum(each.user + each.system for each in children)


def plain_seconds(path, depth):
    names = runpy.run_path(str(path))
    moves, play, result, evaluate = (names[n] for n in ("moves", "play", "result", "evaluate"))
    has_terms = isinstance(evaluate(names["START"]), dict)

    def minimax(state, depth, is_max):
        if ending := result(state):
            return WIN[ending]
        if depth == 0:
            return sum(evaluate(state).values()) if has_terms else evaluate(state)
        values = [minimax(play(state, move), depth - 1, not is_max) for move in moves(state)]
        return max(values) if is_max else min(values)

    started = processor_seconds()
    value = minimax(names["START"], depth, True)
    return processor_seconds() - started, value


def our_seconds(path, depth):
    PICKED.clear()
    start = plyglass.position(path)
    started = processor_seconds()
    report = plyglass.search(start, depth=depth, algorithm="minimax")
    return processor_seconds() - started, report


def compare(name, path, depth):
    runs = [(plain_seconds(path, depth), our_seconds(path, depth)) for _ in range(RUNS)]
    (_, value), (_, report) = runs[0]
    assert report.score == value or (report.outcome, value) == ("draw", 0)
    plain = statistics.median(each[0] for each, _ in runs)
    ours = statistics.median(each[0] for _, each in runs)
    print(
        f"{name:12}{depth:6}{report.nodes:10,}{plain:9.2f}{ours:9.2f}{plain / ours:7.2f}",
        flush=True,
    )


def main():
    print(f"{'game':12}{'depth':>6}{'nodes':>10}{'plain s':>9}{'ours s':>9}{'ratio':>7}")
    compare("Kalah", example_path(), 5)
    with tempfile.TemporaryDirectory() as folder:
        for name, code, depth in (("tic-tac-toe", TICTACTOE, 9), ("digits", DIGITS, 7)):
            path = Path(folder, f"{name}.py")
            path.write_text(code)
            compare(name, path, depth)
        PICKED.clear()


if __name__ == "__main__":
    main()
