"""The same work by python-chess, and by sgfmill, which does not check that moves are legal."""

import chess.pgn
from sgfmill import boards, sgf, sgf_grammar

from _everything.meter import timed


def measure(task, job):
    return timed(lambda: task(job))._replace(
        offers="sgfmill" if job.subject == ".sgf" else "python-chess"
    )


def open_games(job):
    if job.subject == ".sgf":
        for tree in sgf_grammar.parse_sgf_collection(job.path.read_bytes()):
            game = sgf.Sgf_game.from_coarse_game_tree(tree)
            board = boards.Board(game.get_size())
            for node in game.get_main_sequence()[1:]:
                colour, point = node.get_move()
                board.play(*point, colour)
        return
    with job.path.open() as file:
        while game := chess.pgn.read_game(file):
            assert list(game.mainline_moves())


open_variations = open_games


def list_games(job):
    with job.path.open() as file:
        assert sum(1 for _ in iter(lambda: chess.pgn.read_headers(file), None)) == job.size
