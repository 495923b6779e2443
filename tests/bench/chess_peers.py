"""Chess at 0.1 s a move against other engines, without books, on one thread each.

Arguments: the number of games against each (200), and which of toga2, ethereal-chess and gnuchess.
Openings are six random plies that Stockfish finds level, within half a pawn at depth 10.
"""

import logging
import sys
from contextlib import contextmanager
from dataclasses import dataclass

import chess
import chess.engine

import plyglass
from _contest import BEST, Ours, contest
from _peers import program
from plyglass.engine.limits import Limits
from plyglass.lab.experiments.openings import opening
from plyglass.players.engines import EnginePlayer
from plyglass.players.player import PlayerFault
from plyglass.players.uci import UciClient
from plyglass.search import endgames

SECONDS = 0.1


@dataclass(frozen=True)
class Peer:
    command: str
    seconds: float

    @contextmanager
    def seated(self):
        engine = EnginePlayer(
            self.command, seconds=self.seconds, command=self.command, client=UciClient
        )

        def move(position):
            try:
                return engine.think(position, Limits()).move
            except PlayerFault as fault:  # A crash gains us nothing: it gets the move again.
                print(f"restarted: {fault}", flush=True)
                return engine.think(position, Limits()).move

        try:
            yield move
        finally:
            engine.leave()


def peer(name, seconds):
    return Peer(program(name) + " --uci" * (name == "gnuchess"), seconds)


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
    openings = level_openings(int(*sys.argv[1:2] or [200]) // 2)
    endgames.build(openings[0].game, 3, Limits())
    for name in sys.argv[2:] or ("toga2", "ethereal-chess"):
        found = contest(Ours(SECONDS, BEST), peer(name, SECONDS), openings)
        print(f"against {name}: {found}", flush=True)
