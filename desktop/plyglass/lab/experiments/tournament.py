"""Matches and round robins: every pair plays the same openings, once with each colour."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import reduce
from itertools import combinations, pairwise
from random import Random

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.games.node import Result
from plyglass.games.own.picked import GameFault
from plyglass.games.position import Position
from plyglass.lab.experiments.pool import LOST, Pool
from plyglass.play.move_tree import Turn
from plyglass.play.session import Session
from plyglass.players import children
from plyglass.players.player import RESIGN, Player
from plyglass.players.python_process import Overrun, take_printed
from plyglass.records.formats import game_text
from plyglass.records.sessions import match_tags
from plyglass.search.evaluations import Tell
from plyglass.search.memory import Memory

LONGEST_GAME = 1200  # Plies, after which it is a draw.
MOST_OVERRUNS = 3  # Games in a row in which a file loops, before it gives up the rest.
POINTS = {"first": 1.0, "draw": 0.5, "second": 0.0}


@dataclass(frozen=True)
class Played:
    seats: tuple[int, int]  # The players' numbers: who moves first, and who second.
    result: Result
    reason: str
    is_forfeit: bool
    text: str  # As PGN, PDN or SGF.
    printed: str
    overran: int | None = None  # The number of the player whose file did not stop in its time.

    def points_of(self, side: int) -> float:
        """Side 0 moved first."""
        first = POINTS[self.result]
        return first if side == 0 else 1 - first


@dataclass(frozen=True)
class Tournament:
    players: Sequence[Player]
    openings: Sequence[Position]
    seed: int = 0
    left_out: Collection[int] = ()  # The numbers of those who play no game.

    def __post_init__(self) -> None:
        if len(self.players) < 2:
            raise InputError("A match needs at least two players.")
        if self.openings[0].result:
            raise InputError(f"There is nothing left to play. {self.openings[0].ending()}")

    @property
    def pairs(self) -> list[tuple[int, int]]:
        playing = [number for number in range(len(self.players)) if number not in self.left_out]
        return list(combinations(playing, 2))

    @property
    def size(self) -> int:
        return 2 * len(self.pairs) * len(self.openings)

    def run(self, limits: Limits, workers: int | None = None) -> Iterator[Played]:
        with Pool(limits, workers) as pool:
            yield from self.run_in(pool)

    def run_in(self, pool: Pool) -> Iterator[Played]:
        overruns: Counter[int] = Counter()
        withdrawn: set[int] = set()
        # The pool takes a game only when it can start it, so `withdrawn` is then up to date.
        games = (
            ScheduledGame(
                seats,
                (self.players[seats[0]], self.players[seats[1]]),
                start,
                number,
                self.seed,
                frozenset(withdrawn),
            )
            for number, start in enumerate(self.openings, start=1)
            for pair in self.pairs
            for seats in (pair, (pair[1], pair[0]))
        )
        for played in pool.map(ScheduledGame.play, games, ScheduledGame.lost):
            if played.overran is None:
                for seat in played.seats:
                    del overruns[seat]
            else:
                overruns[played.overran] += 1
                if overruns[played.overran] >= MOST_OVERRUNS:
                    withdrawn.add(played.overran)
            yield played


@dataclass(frozen=True)
class ScheduledGame:
    seats: tuple[int, int]
    players: tuple[Player, Player]
    start: Position
    round: int
    seed: int
    withdrawn: frozenset[int] = frozenset()  # Players who forfeit without being asked to move.

    def play(self, tell: Tell) -> Played:
        children.keep_only_recent()
        position = self.start
        seeds = [hash((self.seed, self.round, *self.seats, side)) % 2**32 for side in (0, 1)]
        dice = [Random(seed) for seed in seeds]
        players = [player.remembering(Memory()) for player in self.players]
        with ExitStack() as stack:
            for player, seed in zip(self.players, seeds, strict=True):
                player.new_game(seed)
                stack.callback(player.leave)
            for _ in range(LONGEST_GAME):
                if position.result:
                    break
                player = players[position.side]
                seat = self.seats[position.side]
                if seat in self.withdrawn:
                    cause = f"It ran out of time in {MOST_OVERRUNS} games in a row."
                    return self._record(position, f"forfeits. {cause}", is_forfeit=True)
                try:
                    move = player.think(position, Limits(player.seconds), dice[position.side]).pv[0]
                except GameFault:  # No player is to blame, so the match stops and says where it is.
                    raise
                except InputError as fault:
                    played = self._record(position, f"forfeits. {fault}", is_forfeit=True)
                    return replace(played, overran=seat) if isinstance(fault, Overrun) else played
                if move == RESIGN:
                    return self._record(position, "resigned.")
                position = _after(position, move)
                tell(move)
        return self._record(position)

    def lost(self, moves: list[str]) -> Played:
        """Its worker has died, so the side that was thinking forfeits."""
        end = reduce(_after, moves, self.start)
        return self._record(end) if end.result else self._record(end, f"forfeits. {LOST}", True)

    def _record(self, end: Position, giving_up: str = "", is_forfeit: bool = False) -> Played:
        """`giving_up` is what the side to move did, if the rules did not end the game."""
        line = [end, *(earlier for earlier, _ in end.steps_back())]
        turns = [Turn(position.last_move(), position) for position in reversed(line)]
        for parent, child in pairwise(turns):
            parent.children.append(child)
        session = Session(turns[0], [], 0)  # A session counts dead stones as the window does.
        names = [player.name for player in self.players]
        reason = str(session.ending() or "Draw: the game is too long.")
        if giving_up:
            session.outcome.resign(session.line.turn)
            reason = f"{names[end.side]} {giving_up}"
        session.editor.write_comment(turns[-1], reason)
        text = game_text(session.root, match_tags(session, names, self.round, is_forfeit))
        return Played(
            self.seats, session.result or "draw", reason, is_forfeit, text, take_printed()
        )


def _after(position: Position, move: str) -> Position:
    """The player has checked its move. A Go engine's may be one that only our superko forbids."""
    return position.play(move, lenient=True)
