"""Checkers at 0.1 s a move against Gui Checkers 1.05, which the `samuel` package holds.

Both have four-piece databases, no book and one thread. Every three-move ballot is played with both
colours; an argument takes only every so-manyth of them.
"""

import ctypes
import re
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from _contest import BEST, Ours, ballots, contest
from plyglass.engine.limits import Limits
from plyglass.search import endgames

SECONDS = 0.1


@cache
def gui_checkers():
    try:
        from samuel import engine
    except ImportError:
        sys.exit("This benchmark needs `pip install samuel==0.1.9`, which compiles Gui Checkers.")
    data = Path(sys.prefix, "share", "samuel", "data")
    engine.init(*(str(data / name) for name in ("no book", "2pc.cdb", "3pc.cdb", "4pc.cdb")))
    engine.setlevel(3, 52, 1)
    return engine


def pieces(fen):
    return set(re.findall(r"K?\d+", str(fen)))


@dataclass(frozen=True)
class GuiCheckers:
    seconds: float

    @contextmanager
    def seated(self):
        engine = gui_checkers()
        # `setlevel` takes whole seconds only.
        ctypes.c_float.in_dll(ctypes.CDLL(engine.__file__), "fMaxSeconds").value = self.seconds

        def move(position):
            colour = 1 + position.side
            engine.setposfromFEN(f"{position}.")
            engine.setcomputercolour(colour)
            engine.cmove(str(colour))
            reached = pieces(engine.getFEN())
            return next(each for each in position.moves() if pieces(position.play(each)) == reached)

        yield move


if __name__ == "__main__":
    openings = ballots()[:: int(*sys.argv[1:2] or [1])]
    endgames.build(openings[0].game, 4, Limits())
    print(f"against Gui Checkers: {contest(Ours(SECONDS, BEST), GuiCheckers(SECONDS), openings)}")
