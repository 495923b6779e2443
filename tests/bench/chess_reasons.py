"""The reasons for people's moves in Lichess's analysed games, checked by python-chess.

Arguments: the half, `held-out` (the default) or `development`; and how many moves to step by (5).
Only the development half prints the facts that fail.
"""

import sys
import time
from collections import Counter
from statistics import fmean

import chess

import plyglass
from _chess_claims import holds
from _contest import samples


def played_moves(half, step):
    """The games with even numbers are held out."""
    records = plyglass.read_games(samples() / "chess" / "lichess-analysed-games.pgn")
    for record in records[half == "held-out" :: 2]:
        position, board = record.start, chess.Board(str(record.start))
        for ply, move in enumerate(record.moves):
            if ply % step == step - 1:
                yield position, board.copy(), move
            position = position.play(move)
            board.push_san(move)


def main(half="held-out", step=5):
    verdicts, with_cells, seconds = Counter(), Counter(), []
    for position, board, move in played_moves(half, int(step)):
        started = time.process_time()
        why = plyglass.explain(position, move)
        seconds.append(time.process_time() - started)
        with_cells[bool(why.facts and why.facts[0].cells)] += 1
        for fact in why.facts:
            verdict = holds(board, fact)
            verdicts[verdict] += 1
            if verdict is False and half == "development":
                print(f"{position}: {fact.kind} {fact.line} {fact.cells}")
    print(f"{len(seconds)} moves of the {half} half")
    print(f"Reasons that rest on a fact with cells: {with_cells[True] / len(seconds):.1%}")
    print(f"Facts: {verdicts[True]} confirmed, {verdicts[False]} refuted or illegal, and")
    print(f"{verdicts[None]} legal, which tell of the search itself: terms and only moves")
    print(f"Processor time: {fmean(seconds):.3f} s on average, {max(seconds):.3f} s at most")


if __name__ == "__main__":
    main(*sys.argv[1:])
