"""Othello at 0.1 s a move against another program, such as Zebra, with one thread and no book.

Arguments: the program, and the number of games (100). The program is given the seconds for a move
as its argument. It reads positions as lines of 64 squares and the side to move, as in an .obf file,
and answers each with a line that holds its move.
"""

import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass

from _contest import BEST, Ours, contest
from _matches import opening

SECONDS = 0.1
OPENING_PLIES = 6


@dataclass(frozen=True)
class Peer:
    program: str

    @contextmanager
    def seated(self):
        pipe = subprocess.PIPE
        command = [self.program, str(SECONDS)]
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:

            def move(position):
                if position.moves() == ["pass"]:
                    return "pass"
                board = str(position).replace("/", "").replace(".", "-")
                print(board, file=process.stdin, flush=True)
                return process.stdout.readline().strip()

            yield move


def main(program, games="100"):
    openings = [opening("othello", seed, OPENING_PLIES) for seed in range(int(games) // 2)]
    print(contest(Ours(SECONDS, BEST), Peer(program), openings))


if __name__ == "__main__":
    main(*sys.argv[1:])
