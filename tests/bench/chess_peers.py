"""Chess at 0.1 s a move against HoiChess and GNU Chess, without books, on one thread each.

Arguments: the number of games against each (100), and which peers. Openings are six random plies
that Stockfish finds level, within half a pawn at depth 10.
"""

import logging
import sys
from contextlib import closing, contextmanager
from dataclasses import dataclass

import chess
import chess.engine

import plyglass
from _contest import Ours, contest
from _peers import program
from plyglass.engine.limits import Limits
from plyglass.games.chess.game import coordinates
from plyglass.lab.experiments.openings import opening
from plyglass.players.gtp import GtpClient
from plyglass.players.player import NO_PLAN, PlayerFault
from plyglass.players.uci import UciClient
from plyglass.search import endgames

SECONDS = 0.1


class HoiChess(GtpClient):
    """XBoard's protocol, over the same pipes."""

    def move(self, position, plan, seconds):
        lines = [] if self._process else ["xboard", "protover 2", "new", "book close", "easy"]
        if not self._process:
            self._start()
        moves = [coordinates(code) for _, code in position.steps_back()][::-1]
        lines += ["force", f"setboard {position.start}", *moves]
        # Its `st` takes whole seconds only. A fresh minute for 550 moves comes to about 0.1 s.
        for line in (*lines, "level 550 1 0", "go"):
            self.say(line)
        return self.expect("move ").split()[1]


@dataclass(frozen=True)
class Peer:
    kind: type
    command: str

    @contextmanager
    def seated(self):
        def move(position):
            try:
                return engine.choose(position, NO_PLAN, SECONDS)
            except PlayerFault as fault:  # A crash gains us nothing: it gets the move again.
                print(f"restarted: {fault}", flush=True)
                return engine.choose(position, NO_PLAN, SECONDS)

        with closing(self.kind(self.command)) as engine:
            yield move


def level_openings(count):
    found, start, seed = {}, plyglass.position("chess"), 0
    logging.disable()
    with chess.engine.SimpleEngine.popen_uci(program("stockfish")) as judge:
        while len(found) < count:
            position = opening(start, 6, seed := seed + 1)
            info = judge.analyse(
                chess.Board(str(position)), chess.engine.Limit(depth=10), game=seed
            )
            if abs(info["score"].white().score(mate_score=10_000)) <= 50:
                found[str(position)] = position
    return list(found.values())


if __name__ == "__main__":
    peers = {
        "hoichess": Peer(HoiChess, program("hoichess")),
        "gnuchess": Peer(UciClient, f"{program('gnuchess')} --uci"),
    }
    openings = level_openings(int(*sys.argv[1:2] or [100]) // 2)
    endgames.build(openings[0].game, 3, Limits())
    for name in sys.argv[2:] or peers:
        print(f"against {name}: {contest(Ours(SECONDS), peers[name], openings)}", flush=True)
