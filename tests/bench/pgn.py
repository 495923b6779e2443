"""Reading every move of a PGN file, beside python-chess's `read_game`. Times are processor time."""

import random
import tempfile
import time
from pathlib import Path

import chess.pgn

import plyglass

GAMES = 500
PLIES = 80
TAGS = ("Event", "Site", "Round", "White", "Black", "WhiteElo", "BlackElo", "ECO", "TimeControl")


def random_game(seed, has_clocks):
    dice = random.Random(seed)
    game = chess.pgn.Game({name: f"{name} {seed}" for name in TAGS})
    board = chess.Board()
    node = game
    while board.ply() < PLIES and not board.is_game_over():
        move = dice.choice(list(board.legal_moves))
        board.push(move)
        node = node.add_variation(move)
        if has_clocks:
            node.set_clock(dice.randrange(600))
    return str(game)


def ours(path):
    return sum(len(record.moves) for record in plyglass.read_games(path))


def theirs(path):
    moves = 0
    with path.open() as file:
        while game := chess.pgn.read_game(file):
            moves += len(list(game.mainline_moves()))
    return moves


def timed(read, path):
    started = time.process_time()
    moves = read(path)
    return time.process_time() - started, moves


with tempfile.TemporaryDirectory() as folder:
    path = Path(folder) / "games.pgn"
    for kind, has_clocks in (("moves alone", False), ("a clock after each move", True)):
        path.write_text("\n\n".join(random_game(seed, has_clocks) for seed in range(GAMES)))
        runs = [(timed(ours, path), timed(theirs, path)) for _ in range(3)]
        our_seconds, our_moves = min(run[0] for run in runs)
        their_seconds, their_moves = min(run[1] for run in runs)
        assert our_moves == their_moves
        print(
            f"{kind}: {our_moves / our_seconds:,.0f} moves a second, "
            f"{their_seconds / our_seconds:.2f} times python-chess"
        )
