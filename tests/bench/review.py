"""The review's marks against Stockfish's, on seeded games between weak players and strong ones.

Arguments: the number of games of each kind (4), the first seed (100; the thresholds were chosen on
those below it), and a file in which to keep Stockfish's answers for the next run.

Stockfish plays both kinds, from four random plies and for at most 40 moves: the weak at depth 2
with one move in twelve at random, the strong at depth 9. It judges each position at depth 11. Where
that or the review finds a loss, it searches its best move and the one played to depth 15. Its
scores become winning chances by the curve 1 / (1 + exp(-0.00368 centipawns)).
"""

import json
import logging
import random
import sys
import time
from collections import Counter
from itertools import accumulate
from math import exp
from pathlib import Path

import chess
import chess.engine

import plyglass
from _peers import program
from plyglass.engine.limits import Limits
from plyglass.explain.review import judge_moves

PLIES, OPENING_PLIES = 80, 4
PLAYERS = {"weak": (2, 1 / 12), "strong": (9, 0)}  # The depth, and the share of random moves.
GLANCE, STUDY = 11, 15
SUSPECT, LARGE, SMALL = 0.1, 0.2, 0.04


class Stockfish:
    def __init__(self, engine, answers):
        self.engine, self.answers = engine, answers

    def ask(self, board, depth, only=None):
        """Its move, and the mover's winning chance. Each answer starts from an empty table."""
        key = f"{board.fen()} {depth} {only}"
        if key not in self.answers:
            limit = chess.engine.Limit(depth=depth)
            info = self.engine.analyse(board, limit, game=key, root_moves=only and [only])
            score = info["score"].relative.score(mate_score=10_000)
            self.answers[key] = info["pv"][0].uci(), 1 / (1 + exp(-0.00368 * score))
        move, chance = self.answers[key]
        return chess.Move.from_uci(move), chance

    def game(self, kind, seed):
        (depth, slips), dice, board = PLAYERS[kind], random.Random(f"{kind} {seed}"), chess.Board()
        while board.ply() < PLIES and not board.is_game_over(claim_draw=True):
            is_random = board.ply() < OPENING_PLIES or dice.random() < slips
            moves = sorted(board.legal_moves, key=str)
            board.push(dice.choice(moves) if is_random else self.ask(board, depth)[0])
        return board.move_stack

    def loss(self, board, move, is_marked):
        after = board.copy()
        after.push(move)
        if after.is_checkmate():
            return 0
        left = 0.5 if after.is_game_over() else 1 - self.ask(after, GLANCE)[1]
        if (loss := self.ask(board, GLANCE)[1] - left) < SUSPECT and not is_marked:
            return loss
        best, chance = self.ask(board, STUDY)
        return 0 if best == move else chance - self.ask(board, STUDY, move)[1]


def measure(judge, moves):
    """Our judgement and Stockfish's loss for each move, and the processor seconds that we took."""
    start, told, board = plyglass.position("chess"), [], chess.Board()
    positions = list(accumulate(map(str, moves), plyglass.Position.play, initial=start))[1:]
    started = time.process_time()
    judge_moves(positions, Limits(), told.append)
    seconds, rows = time.process_time() - started, []
    for move, (_, ours) in zip(moves, told, strict=True):
        rows.append((ours, judge.loss(board, move, bool(ours.mark))))
        board.push(move)
    return rows, seconds


def tally(rows):
    counts = Counter(moves=len(rows))
    for ours, theirs in rows:
        is_grave = ours.mark in ("mistake", "blunder")
        counts.update(
            large=theirs >= LARGE,
            found=theirs >= LARGE and bool(ours.mark),
            found_grave=theirs >= LARGE and is_grave,
            grave=is_grave,
            wrong=is_grave and theirs < SMALL,
            slight=ours.mark == "inaccuracy",
            slight_wrong=ours.mark == "inaccuracy" and theirs < SMALL,
        )
        if (theirs >= LARGE and not is_grave) or (is_grave and theirs < SMALL):
            print(f"  {ours.position} {ours.played.move}: {ours.loss:.2f}, Stockfish {theirs:.2f}")
    return counts


def summary(counts):
    return (
        "{moves} moves. Of {large} that lose 20 points, {found} are marked, {found_grave} as a "
        "mistake or blunder. Of {grave} mistakes and blunders, {wrong} lose under 4; "
        "of {slight} inaccuracies, {slight_wrong}."
    ).format_map(counts)


def main(games="4", first_seed="100", kept=None):
    logging.disable()
    answers = json.loads(Path(kept).read_text()) if kept and Path(kept).exists() else {}
    totals = {kind: Counter() for kind in PLAYERS}
    with chess.engine.SimpleEngine.popen_uci(program("stockfish")) as engine:
        engine.configure({"Hash": 4})
        judge = Stockfish(engine, answers)
        for seed in range(int(first_seed), int(first_seed) + int(games)):
            for kind, total in totals.items():
                rows, seconds = measure(judge, judge.game(kind, seed))
                total.update(counts := tally(rows))
                print(f"{kind} {seed}, {seconds:.1f} processor s: {summary(counts)}", flush=True)
                if kept:
                    Path(kept).write_text(json.dumps(answers))
        print(f"Judged by {engine.id['name']}.")
    for kind, total in (*totals.items(), ("all", sum(totals.values(), Counter()))):
        print(f"{kind}: {summary(total)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
