"""Chess test suites at 0.3 s a position, on one thread, beside Toga II.

Arguments: EPD files with best moves. Without any, the Bratko-Kopec test.
"""

import sys
from pathlib import Path

import chess

import plyglass
from _contest import BEST, Ours, samples
from chess_peers import peer

SECONDS = 0.3


def solved(player, problems):
    found = 0
    for board, operations in problems:
        position = plyglass.position("chess", board.fen())
        with player.seated() as move:  # Anew, so that nothing is remembered.
            found += board.parse_san(position.play(move(position)).last_move()) in operations["bm"]
    return found


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:] or [samples() / "chess" / "bratko-kopec.epd"]):
        problems = [chess.Board.from_epd(line) for line in path.read_text().splitlines()]
        ours, theirs = (
            solved(each, problems) for each in (Ours(SECONDS, BEST), peer("toga2", SECONDS))
        )
        print(f"{path.name}: of {len(problems)}, Plyglass {ours} and Toga II {theirs}", flush=True)
