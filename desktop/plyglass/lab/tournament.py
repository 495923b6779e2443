"""Matches and round robins: every pair plays the same openings, once with each colour."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import combinations, pairwise

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.games.position import SIDES, Position, Result
from plyglass.lab.entrants import Entrant, Mover
from plyglass.lab.pool import Pool
from plyglass.play import scripts
from plyglass.play.engines import RESIGN
from plyglass.play.move_tree import Turn
from plyglass.play.session import Session
from plyglass.records.collection import game_text
from plyglass.records.session_text import match_tags

LONGEST_GAME = 1200  # Plies, after which it is a draw.
POINTS = {"first": 1.0, "draw": 0.5, "second": 0.0}


@dataclass(frozen=True)
class Played:
    seats: tuple[int, int]  # The entrants' numbers: who moves first, and who second.
    result: Result
    reason: str
    is_forfeit: bool
    text: str  # As PGN, PDN or SGF.
    printed: str


@dataclass(frozen=True)
class Tournament:
    entrants: Sequence[Entrant]
    openings: Sequence[Position]
    seed: int = 0

    def __post_init__(self) -> None:
        if len(self.entrants) < 2:
            raise InputError("A match needs at least two players.")
        if self.openings[0].result:
            raise InputError(f"There is nothing left to play. {self.openings[0].verdict()}")

    @property
    def size(self) -> int:
        return len(self.entrants) * (len(self.entrants) - 1) * len(self.openings)

    def run(self, limits: Limits, workers: int | None = None) -> Iterator[Played]:
        with Pool(limits, workers) as pool:
            yield from self.run_in(pool)

    def run_in(self, pool: Pool) -> Iterator[Played]:
        games = (
            Fixture(
                seats, (self.entrants[seats[0]], self.entrants[seats[1]]), start, number, self.seed
            )
            for number, start in enumerate(self.openings, start=1)
            for pair in combinations(range(len(self.entrants)), 2)
            for seats in (pair, (pair[1], pair[0]))
        )
        return pool.map(Fixture.play, games)


@dataclass(frozen=True)
class Fixture:
    seats: tuple[int, int]
    entrants: tuple[Entrant, Entrant]
    start: Position
    round: int
    seed: int

    def play(self) -> Played:
        scripts.keep_only_recent()
        end, loser, reason, is_forfeit = self._play_out()
        line = [end, *(earlier for earlier, _ in end.steps_back())]
        turns = [Turn(position.last_move(), position) for position in reversed(line)]
        for parent, child in pairwise(turns):
            parent.children.append(child)
        root, turn = turns[0], turns[-1]
        session = Session(end, [], 0)  # It knows how a game with dead stones is counted.
        result = SIDES[1 - loser] if loser is not None else session.result or "draw"
        turn.comment = reason = reason or session.verdict() or "Draw: the game is too long."
        names = [entrant.name for entrant in self.entrants]
        tags = match_tags(session, names, self.round, result, is_forfeit)
        printed = scripts.take_printed()
        return Played(self.seats, result, reason, is_forfeit, game_text(root, tags), printed)

    def _play_out(self) -> tuple[Position, int | None, str, bool]:
        """The last position; and if the rules did not end it, who lost, why, and if by fault."""
        position, movers = self.start, dict[int, Mover]()
        with ExitStack() as seating:
            for _ in range(LONGEST_GAME):
                if position.result:
                    break
                side, entrant = position.side, self.entrants[position.side]
                try:
                    if side not in movers:
                        seed = hash((self.seed, self.round, *self.seats, side)) % 2**32
                        movers[side] = seating.enter_context(entrant.seated(seed))
                    if (move := movers[side](position)) == RESIGN:
                        return position, side, f"{entrant.name} resigned.", False
                    position = position.play(move)
                except InputError as fault:
                    return position, side, f"{entrant.name} forfeits. {fault}", True
        return position, None, "", False
