"""Chess positions that Stockfish has judged, from games that it plays against itself.

A search of one ply ends each of its best few lines in a quiet position, and the line's score is
Stockfish's evaluation of that very position. So one short search gives several labels.
"""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from random import Random
from typing import IO, Any, NamedTuple

from plyglass.games.chess.moves import coordinates
from plyglass.games.chess.rules import pack
from plyglass.games.registry import GAMES
from plyglass.players.engine_command import find_program
from training.labels import ONGOING, Labelled, chance

LINES = 5
ODDS = 135  # The centipawns that are read as odds of e to 1.
WINNING = 250  # Centipawns. From here on a game may end at any ply, and the sooner for more.
DECIDED = 4000
CLOSE = 25  # Any move within this many centipawns of the best may be played.
BLUNDER = 80  # A move that turns out to lose this many is usually taken back.
TAKEN_BACK = 0.85
RANDOM_SHARE = 0.015
LONGEST_GAME = 240
PLIES_PER_FEN = 10  # Writing a FEN takes as long as a search, so most positions are sent as moves.

CHESS = GAMES["chess"]
_ALL_MOVES = [pack(*parts) for parts in product(range(64), range(64), (0, 2, 3, 4, 5))]
TEXTS = {move: coordinates(move) for move in _ALL_MOVES}
MOVES = {text: move for move, text in TEXTS.items()}


class Line(NamedTuple):
    score: int  # In centipawns, for the side to move.
    moves: list[int]


class Stockfish:
    def __init__(self, commands: IO[str], answers: IO[str]) -> None:
        self._commands = commands
        self._answers = answers
        commands.write(f"setoption name MultiPV value {LINES}\nsetoption name Hash value 1\n")

    def best_lines(self, fen: str, played: list[int]) -> list[Line]:
        """The best first. Lines that end in mate are left out."""
        moves = " ".join([TEXTS[move] for move in played])
        self._commands.write(f"position fen {fen} moves {moves}\ngo depth 1\n")
        self._commands.flush()
        lines: list[Line] = []
        for answer in self._answers:
            if answer.startswith("bestmove"):
                return lines
            if rest := answer.partition(" score cp ")[2]:
                variation = rest.partition(" pv ")[2].split()
                lines.append(Line(int(rest.partition(" ")[0]), [MOVES[m] for m in variation]))
        raise RuntimeError("Stockfish ended without answering.")


@contextmanager
def running() -> Iterator[Stockfish]:
    program = find_program("stockfish") or sys.exit("This needs stockfish on the PATH.")
    pipe = subprocess.PIPE
    with subprocess.Popen([program], stdin=pipe, stdout=pipe, text=True) as process:
        assert process.stdin and process.stdout
        yield Stockfish(process.stdin, process.stdout)


def play(engine: Stockfish, dice: Random) -> Iterator[Labelled]:
    """The labels from one game."""
    rules: Any = CHESS.rules(CHESS.start())
    for _ in range(dice.randint(2, 9)):
        if rules.outcome() == ONGOING:
            rules.play(dice.choice(rules.legal_moves()))
    fen = ""
    played: list[int] = []
    choices: list[Line] = []  # For the last move, beginning with the one that was played.
    for _ in range(LONGEST_GAME):
        if rules.outcome() != ONGOING:
            return
        if not fen:
            fen = CHESS.write(rules.state()._replace(clock=0))
        lines = engine.best_lines(fen, played)
        if not lines:
            return
        yield from _labels(rules, lines)
        was_blunder = len(choices) > 1 and choices[0].score + lines[0].score > BLUNDER
        if was_blunder and dice.random() < TAKEN_BACK:
            rules.take_back()
            played.pop()
            choices = choices[1:]
        elif abs(lines[0].score) > max(WINNING, DECIDED * dice.random()):
            return
        else:
            if len(played) >= PLIES_PER_FEN:
                fen = CHESS.write(rules.state()._replace(clock=0))
                played = []
            choices = _choices(rules, lines, dice)
        rules.play(choices[0].moves[0])
        played.append(choices[0].moves[0])


def _choices(rules: Any, lines: list[Line], dice: Random) -> list[Line]:
    if dice.random() < RANDOM_SHARE:
        return [Line(0, [dice.choice(rules.legal_moves())])]
    return sorted(lines, key=lambda line: -line.score - CLOSE * dice.random())


def _labels(rules: Any, lines: list[Line]) -> Iterator[Labelled]:
    sign = -1 if rules.side else 1
    for score, moves in lines:
        for move in moves:
            rules.play(move)
        if score and not rules.in_check() and rules.outcome() == ONGOING:  # 0 may be a repetition.
            yield rules.state()._replace(past=()), chance(sign * score / ODDS)
        for _ in moves:
            rules.take_back()
