"""The form in which a game is kept between runs: one JSON file for each game."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from plyglass.errors import InputError, whole_number
from plyglass.games.registry import position
from plyglass.play.session import SEED_LIMIT, Session
from plyglass.records.collection import game_text, games_in
from plyglass.records.players import read_players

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
    def of(cls, session: Session) -> "SavedGame":
        game, ended = session.game, session.at_its_end()
        is_bare = _is_bare(session)
        count = ended.count
        progress = ended.verdict().split(":")[0] or f"move {session.move_number(ended.ply)}"
        return cls(
            game=game.name,
            start=str(session.start),
            options=game.options_beside_text(session.start.state),
            moves=[turn.move for turn in session.turns],
            ply=session.ply,
            players=[asdict(player) for player in session.players],
            seed=session.seed,
            title=f"{session.source or game.variant(session.start.state)}, {progress}",
            resigned_at=session.resigned_at,
            dead=sorted(count.dead) if count else None,
            record="" if is_bare else game_text(session.root, session.tags),
            route=None if is_bare else session.route(),
            source=session.source,
            is_studied=session.is_studied,
            home=list(session.home) if session.home else None,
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
            raise Damaged(f"it is not a saved game: {error}") from None

    def session(self) -> Session:
        """Raises `Damaged`."""
        try:
            start = position(self.game, self.start, **self.options)
            seed = whole_number(self.seed, "The seed", 0, SEED_LIMIT)
            session = Session(start, read_players(start.game, self.players), seed)
            self._restore_moves(session)
            session.source, session.is_studied = str(self.source), bool(self.is_studied)
            session.home = (str(self.home[0]), str(self.home[1])) if self.home else None
            self._restore_count(session)
            last = len(session.turns)
            session.ply = min(last, whole_number(self.ply, "The ply", 0, len(self.moves)))
            if self.resigned_at is not None:
                session.resigned_at = whole_number(self.resigned_at, "The resignation", 0, last)
        except (InputError, TypeError, LookupError) as error:
            raise Damaged(str(error).rstrip(".")) from None
        session.paused = session.is_watched or not session.at_end
        return session

    def _restore_moves(self, session: Session) -> None:
        if not self.record:
            for move in self.moves:
                session.play(move, lenient=True)
            return
        reading = games_in(self.record)[0].read()
        session.root, session.tags = reading.root, reading.tags
        for index in self.route or []:
            if branches := session.turn_at(len(session.turns)).children[index : index + 1]:
                session.turns += branches
        session.ply = len(session.turns)

    def _restore_count(self, session: Session) -> None:
        if self.dead is None or not session.count:
            return
        for cell in session.count.dead.symmetric_difference(self.dead):
            if session.count and (cell in session.count.dead) != (cell in self.dead):
                session.dispute(cell)


def _is_bare(session: Session) -> bool:
    """Whether the line being followed is all that there is to keep."""
    tree = list(session.root.walk())
    has_notes = session.source or session.tags or any(turn.comment or turn.marks for turn in tree)
    return tree[1:] == session.turns and not has_notes
