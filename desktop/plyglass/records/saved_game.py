"""The form in which a game is kept between runs: one JSON file for each game."""

import json
from copy import copy
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from plyglass.errors import InputError, whole_number
from plyglass.games.registry import position
from plyglass.play.session import SEED_LIMIT, Session
from plyglass.records.players import read_players

FORMAT = 1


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

    @classmethod
    def of(cls, session: Session) -> "SavedGame":
        # The result belongs to the game, whichever position is being looked at.
        game, ended = session.game, copy(session)
        ended.ply = len(session.turns) if session.resigned_at is None else session.resigned_at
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
            title=f"{game.variant(session.start.state)}, {progress}",
            resigned_at=session.resigned_at,
            dead=sorted(count.dead) if count else None,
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
            for move in self.moves:
                session.play(move, lenient=True)
            self._restore_count(session)
            last = len(session.turns)
            session.ply = whole_number(self.ply, "The ply", 0, last)
            if self.resigned_at is not None:
                session.resigned_at = whole_number(self.resigned_at, "The resignation", 0, last)
        except (InputError, TypeError, KeyError) as error:
            raise Damaged(str(error).rstrip(".")) from None
        session.paused = session.is_watched or not session.at_end
        return session

    def _restore_count(self, session: Session) -> None:
        if self.dead is None or not session.count:
            return
        for cell in session.count.dead.symmetric_difference(self.dead):
            if session.count and (cell in session.count.dead) != (cell in self.dead):
                session.dispute(cell)
