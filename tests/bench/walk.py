"""A student's walk by `moves`, `play` and `result`, beside the same walk in OpenSpiel.

Both walk the whole tree to one depth, from the start and from positions that a seed draws by random
play, each in its own library. The figure is positions a second of processor time.
"""

import random
import statistics
import sys
import time

import pyspiel

import plyglass

SEED = int(sys.argv[1]) if sys.argv[1:] else 1
RUNS = 3
# OpenSpiel's name, the depth, and the most random moves before a walk.
GAMES = {
    "tictactoe": ("tic_tac_toe", 6, 2),
    "nim": ("nim(pile_sizes=3;5;7)", 4, 1),
    "connect4": ("connect_four", 5, 10),
    "othello": ("othello", 4, 20),
    "checkers": ("checkers", 5, 20),
    "chess": ("chess", 3, 30),
    "go": ("go(board_size=9)", 2, 40),
}


def our_walk(position, depth):
    if position.result or depth == 0:
        return 1
    return 1 + sum([our_walk(position.play(move), depth - 1) for move in position.moves()])


def their_walk(state, depth):
    if state.is_terminal() or depth == 0:
        return 1
    return 1 + sum([their_walk(state.child(move), depth - 1) for move in state.legal_actions()])


def our_start(name, plies, dice):
    position = plyglass.position(name)
    for _ in range(plies):
        if not position.result:
            position = position.play(dice.choice(position.moves()))
    return position


def their_start(name, plies, dice):
    state = pyspiel.load_game(name).new_initial_state()
    for _ in range(plies):
        if not state.is_terminal():
            state = state.child(dice.choice(state.legal_actions()))
    return state


def speed(walk, starts, depth):
    started = time.process_time()
    nodes = sum(walk(start, depth) for start in starts)
    return nodes / (time.process_time() - started)


for name, (their_name, depth, most) in GAMES.items():
    dice = random.Random(SEED)
    lengths = [0, *(dice.randint(0, most) for _ in range(5))]
    ours = [our_start(name, plies, dice) for plies in lengths]
    theirs = [their_start(their_name, plies, dice) for plies in lengths]
    pairs = [(speed(our_walk, ours, depth), speed(their_walk, theirs, depth)) for _ in range(RUNS)]
    our_speed, their_speed = (statistics.median(each) for each in zip(*pairs, strict=True))
    print(
        f"{name:10} Plyglass {our_speed:12,.0f}  OpenSpiel {their_speed:10,.0f}  "
        f"{our_speed / their_speed:.1f} times"
    )
