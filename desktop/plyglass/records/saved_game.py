"""The form in which a game is kept between runs: one JSON file for each game."""

import json
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from plyglass.errors import whole_number
from plyglass.games.position import Position
from plyglass.games.registry import position
from plyglass.play.session import SEED_LIMIT, Session
from plyglass.records.collection import games_in
from plyglass.records.formats import format_of_game, game_text
from plyglass.records.seats import read_seats
from plyglass.records.sessions import Origin

FORMAT = 2


class Damaged(Exception):
    """Its argument says what is wrong."""


class TooNew(Exception):
    """A later release wrote the file, and may still want it."""


@dataclass(frozen=True)
class SavedGame:
    game: str
    start: str
    options: dict[str, Any]  # Those that the text of `start` does not hold.
    moves: list[str]
    ply: int  # How many of the moves are on the board.
    players: list[dict[str, Any]]
    seed: int
    title: str  # For lists, which should not have to replay the game.
    resigned_at: int | None = None
    dead: list[str] | None = None  # The agreed dead stones of a counted game.
    format: int = FORMAT
    record: str = ""  # The whole tree as PGN, PDN or SGF, if there is more to it than `moves`.
    route: list[int] | None = None  # The way that `moves` take through that tree.
    source: str = ""
    home: list[str] | None = None
    is_studied: bool = False

    @classmethod
    def of(cls, session: Session, origin: Origin) -> "SavedGame":
        game, ended = session.game, session.at_its_end()
        is_bare = _is_bare(session)
        count = ended.count
        ending = ended.ending()
        progress = ending.headline if ending else f"move {session.move_number(ended.ply)}"
        return cls(
            game=game.name,
            start=str(session.start),
            options=game.options_beside_text(session.start.state),
            moves=[turn.move for turn in session.turns],
            ply=session.ply,
            players=[asdict(seat) for seat in session.seats],
            seed=session.seed,
            title=f"{origin.name or game.variant(session.start.state)}, {progress}",
            resigned_at=session.resigned_at,
            dead=sorted(count.dead) if count else None,
            record="" if is_bare else game_text(session.root, session.tags),
            route=None if is_bare else session.route(),
            source=origin.name,
            is_studied=session.is_studied,
            home=[origin.path, origin.identity] if origin.path else None,
        )

    def text(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def read(cls, path: Path) -> "SavedGame":
        """Raises `OSError`, `Damaged` or `TooNew`."""
        try:
            stored = json.loads(path.read_bytes())
            if whole_number(stored["format"], "Its format", 1, 10**6) > FORMAT:
                raise TooNew
            return cls(**stored)
        except (ValueError, TypeError, KeyError, RecursionError) as error:
            raise Damaged(f"It is not a saved game: {error}.") from None

    def restore(self) -> tuple[Session, Origin]:
        """Raises `Damaged`."""
        try:
            path, identity = map(str, self.home or ("", ""))
            origin = Origin(str(self.source), path, identity)
            session = self._with_moves(position(self.game, self.start, **self.options))
            self._restore_count(session)
            session.study(bool(self.is_studied))
            last = len(session.turns)
            ply = min(last, whole_number(self.ply, "The ply", 0, len(self.moves)))
            if self.resigned_at is not None:
                session.resign(whole_number(self.resigned_at, "The resignation", 0, last))
        except (ValueError, TypeError, LookupError) as error:
            raise Damaged(error) from None
        session.show(ply, paused=session.is_watched or ply < last)
        return session, origin

    def _with_moves(self, start: Position) -> Session:
        seats = read_seats(start.game, self.players)
        seed = whole_number(self.seed, "The seed", 0, SEED_LIMIT)
        if not self.record:
            session = Session.at(start, seats, seed)
            for move in self.moves:
                session.play(move, lenient=True)
            return session
        reading = games_in(self.record)[0].read()
        if reading.root.position != start:  # An earlier release read it otherwise, such as KM[50].
            form = format_of_game(start.game.name)
            reading = games_in(form.write(replace(reading.root, _at=start), reading.tags))[0].read()
        session, ply = Session(reading.root, seats, seed, reading.tags, bool(self.source)), 0
        for index in self.route or []:
            for turn in session.turn_at(ply).children[index : index + 1]:
                session.follow(ply, turn)
                ply += 1
        session.end_line(ply)
        session.show(ply, paused=True)
        return session

    def _restore_count(self, session: Session) -> None:
        if self.dead is None or not session.count:
            return
        for cell in session.count.dead.symmetric_difference(self.dead):
            if session.count and (cell in session.count.dead) != (cell in self.dead):
                session.dispute(cell)


def _is_bare(session: Session) -> bool:
    """Whether the line being followed is all that there is to keep."""
    tree = list(session.root.walk())
    has_notes = (
        session.is_record or session.tags or any(turn.comment or turn.marks for turn in tree)
    )
    return tree[1:] == list(session.turns) and not has_notes
