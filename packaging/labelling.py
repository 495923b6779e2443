"""Quiet positions for the tuner, each with the first player's chance of winning.

They come from seeded self-play, in which the search that picks a move also labels the position.
Each batch is a file of its own in .build/tuning/, so a run that is stopped loses one batch.
"""

import pickle
import random
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import exp
from typing import Any

import plyglass
from contents import ROOT
from plyglass.engine.full.full import Full
from plyglass.engine.full.table import Table
from plyglass.engine.limits import Limits
from plyglass.files import write_whole
from plyglass.games.checkers.rules import is_jump
from plyglass.games.chess.display import GRID
from plyglass.games.chess.moves import coordinates
from plyglass.games.chess.rules import pack
from plyglass.games.game import Game
from plyglass.players.engine_command import find_program

FOLDER = ROOT / ".build" / "tuning"
BATCH = 20_000
LONGEST_GAME = 200
OPENING_PLIES = 8
SLIPS = 0.03  # The share of random moves, which bring the uneven positions that a search meets.
STOCKFISH_DEPTH = 5
STOCKFISH_ODDS = 170  # The centipawns that are read as odds of e to 1.
# A fixed evaluation, so that the labels never depend on the last result.
TEACHERS = {"checkers": "strong-1", "konane": "strong-1", "othello": "classic"}
DEPTHS = {"checkers": 9, "konane": 5, "othello": 6}
# Its score that stands for odds of e to 1.
TEACHER_ODDS = {"checkers": 0.5, "konane": 5, "othello": 8}
# The share of a label that comes from later searches and the result.
FORESIGHT = {"checkers": 0.95, "konane": 0.9, "othello": 0.97}
# A game ends at this chance for the loser. In the other games the last moves matter.
DECIDED = {"chess": 0.002, "checkers": 0.02}
SHUFFLING = 12  # Plies of kings' moves, after which a game has little more to teach.
SOLVED_MOVES = 13  # With this few left, a game that has margins is labelled with the exact one.
RESULTS = {0: 1.0, 1: 0.0, 2: 0.5}  # By `Rules.outcome`.

Labelled = tuple[Any, float]  # A state, and the chance.
# Given the rules and the moves that led there: the best move, the chance, and whether it is quiet.
Teacher = Callable[[Any, list[int]], tuple[int, float, bool]]


def chance(log_odds: float) -> float:
    return 1 / (1 + exp(-max(-30, min(30, log_odds))))


@contextmanager
def stockfish() -> Iterator[Teacher]:
    pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([find_program("stockfish") or "stockfish"], **pipes) as engine:
        words: list[str] = []

        def teach(rules: Any, line: list[int]) -> tuple[int, float, bool]:
            assert engine.stdout
            known = len(words) if len(line) > OPENING_PLIES else 0  # Or a new game has begun.
            words[known:] = map(coordinates, line[known:])
            request = f"position startpos moves {' '.join(words)}\ngo depth {STOCKFISH_DEPTH}"
            print(request, file=engine.stdin, flush=True)
            info = ""
            while not (answer := engine.stdout.readline()).startswith("bestmove"):
                info = answer
            kind, number = info.split(" score ")[1].split()[:2]
            score = int(number) * (1 if kind == "cp" else 10_000) * (1 - 2 * rules.side)
            best = answer.split()[1]
            move = pack(GRID.squares[best[:2]], GRID.squares[best[2:4]], "  nbrq".find(best[4:]))
            is_noisy = (
                rules.in_check() or rules.state().kinds[GRID.squares[best[2:4]]] or len(best) > 4
            )
            return move, chance(score / STOCKFISH_ODDS), not is_noisy

        yield teach
        print("quit", file=engine.stdin, flush=True)


@contextmanager
def own_search(game: Game[Any]) -> Iterator[Teacher]:
    table = Table(4)

    def teach(rules: Any, line: list[int]) -> tuple[int, float, bool]:
        if game.margin_unit and game.search_aids.moves_left(rules.state()) <= SOLVED_MOVES:
            found = game.search_aids.margin_solver(rules.state(), Limits(), table).run(0)
            return found.line[0], chance((found.margin or 0) / game.odds_scale), True
        own = game.rules(rules.state())
        search = Full(own, game.evaluations.build(TEACHERS[game.name], own), Limits(), table)
        for depth in range(1, DEPTHS[game.name] + 1):
            found = search.run(depth)
        is_noisy = game.name == "checkers" and is_jump(found.line[0])
        return found.line[0], chance(found.points / TEACHER_ODDS[game.name]), not is_noisy

    yield teach


def _play(game: Game[Any], teach: Teacher, foresight: float, dice: random.Random) -> list[Labelled]:
    rules: Any = game.rules(game.start())
    line: list[int] = []
    # The state if it is quiet, the chance, and whether a slip follows.
    steps: list[tuple[Any, float, bool]] = []
    while rules.outcome() not in RESULTS and len(line) < LONGEST_GAME:
        move = dice.choice(rules.legal_moves())
        if len(line) >= OPENING_PLIES:
            best, odds, is_quiet = teach(rules, line)
            is_slip = dice.random() < SLIPS
            steps.append((_without_history(rules.state()) if is_quiet else None, odds, is_slip))
            move = move if is_slip else best
            is_shuffling = game.name == "checkers" and rules.state().clock > SHUFFLING
            if min(odds, 1 - odds) < DECIDED.get(game.name, 0) or is_shuffling:
                break
        rules.play(move)
        line.append(move)
    later = steps[-1][1] if steps else 0.5
    later = later if game.margin_unit else RESULTS.get(rules.outcome(), later)
    found = []
    for state, odds, is_slip in reversed(steps):
        later = odds if is_slip else foresight * later + (1 - foresight) * odds
        found += [(state, later)] if state else []
    return found


def _without_history(state: Any) -> Any:
    return state._replace(past=()) if hasattr(state, "past") else state


def batch(name: str, number: int) -> list[Labelled]:
    path = FOLDER / f"{name}-{number}.pickle"
    if not path.exists():
        game, dice, found = plyglass.position(name).game, random.Random(number), list[Labelled]()
        with own_search(game) if name in DEPTHS else stockfish() as teach:
            while len(found) < BATCH:
                found += _play(game, teach, FORESIGHT.get(name, 0), dice)
        write_whole(path, pickle.dumps(found))
    return list(pickle.loads(path.read_bytes()))
