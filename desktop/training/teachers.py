"""The searches that pick the moves of self-play and judge its positions."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import exp
from typing import Any, NamedTuple

from plyglass.engine.full.full import Full
from plyglass.engine.full.table import Table
from plyglass.engine.limits import Limits
from plyglass.games.checkers.rules import is_jump
from plyglass.games.chess.display import GRID
from plyglass.games.chess.moves import coordinates
from plyglass.games.chess.rules import pack
from plyglass.games.game import Game
from plyglass.players.engine_command import find_program

STOCKFISH_DEPTH = 5
STOCKFISH_ODDS = 170  # The centipawns that are read as odds of e to 1.
MATE = 10_000  # Centipawns, for each move of a mate that Stockfish announces.
PROMOTIONS = {"": 0, "n": 2, "b": 3, "r": 4, "q": 5}
SOLVED_MOVES = 13  # With this few left, a game that has margins is labelled with the exact one.


class OwnSearch(NamedTuple):
    evaluation: str
    depth: int


# Where `strong` teaches, most of a label comes from how the game went on: see labelling.py.
OWN_SEARCHES = {
    "checkers": OwnSearch("strong", 9),
    "konane": OwnSearch("strong", 5),
    "othello": OwnSearch("classic", 6),
}


class Judgement(NamedTuple):
    best_move: int
    chance: float  # That the first player wins.
    is_quiet: bool


Teacher = Callable[[Any, list[int]], Judgement]  # Given the rules, and the moves that led there.


def chance(log_odds: float) -> float:
    return 1 / (1 + exp(-max(-30, min(30, log_odds))))


@contextmanager
def stockfish() -> Iterator[Teacher]:
    program = find_program("stockfish") or sys.exit("This needs stockfish on the PATH.")
    pipe = subprocess.PIPE
    with subprocess.Popen([program], stdin=pipe, stdout=pipe, text=True) as engine:

        def teach(rules: Any, line: list[int]) -> Judgement:
            assert engine.stdout
            moves = " ".join(map(coordinates, line))
            print(f"position startpos moves {moves}", file=engine.stdin)
            print(f"go depth {STOCKFISH_DEPTH}", file=engine.stdin, flush=True)
            info = ""
            for answer in engine.stdout:
                if answer.startswith("bestmove"):
                    return _read_stockfish(rules, info, answer.split()[1])
                info = answer
            raise RuntimeError("Stockfish ended without answering.")

        yield teach
        print("quit", file=engine.stdin, flush=True)


def _read_stockfish(rules: Any, info: str, best: str) -> Judgement:
    unit, number = info.split(" score ")[1].split()[:2]
    score = int(number) if unit == "cp" else int(number) * MATE
    if rules.side:
        score = -score
    origin = GRID.squares[best[:2]]
    target = GRID.squares[best[2:4]]
    promotion = PROMOTIONS[best[4:]]
    is_noisy = rules.in_check() or rules.state().kinds[target] or promotion
    return Judgement(pack(origin, target, promotion), chance(score / STOCKFISH_ODDS), not is_noisy)


@contextmanager
def own_search(game: Game[Any]) -> Iterator[Teacher]:
    table = Table(4)
    evaluation, last_depth = OWN_SEARCHES[game.name]

    def teach(rules: Any, line: list[int]) -> Judgement:
        state = rules.state()
        if game.margin_unit and game.search_aids.moves_left(state) <= SOLVED_MOVES:
            solved = game.search_aids.margin_solver(state, Limits(), table).run(0)
            return Judgement(solved.line[0], chance((solved.margin or 0) / game.odds_scale), True)
        own_rules = game.rules(state)
        search = Full(own_rules, game.evaluations.build(evaluation, own_rules), Limits(), table)
        for depth in range(1, last_depth + 1):
            found = search.run(depth)
        is_noisy = game.name == "checkers" and is_jump(found.line[0])
        return Judgement(found.line[0], chance(found.points / game.odds_scale), not is_noisy)

    yield teach
