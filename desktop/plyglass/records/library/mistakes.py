"""The user's mistakes, as the reviews of kept games hold them."""

from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.explain.review_summary import Moment
from plyglass.play.line import Line
from plyglass.play.practice.exercise import Exercise
from plyglass.records.library.describing import own_mistakes
from plyglass.records.library.entry import Entry
from plyglass.records.library.index import list_games
from plyglass.records.saved_game import Damaged, NeedsFile, SavedGame, TooNew


@dataclass(frozen=True)
class Mistake:
    """Two are equal if they are the same move in the same position, whatever their games."""

    key: str
    game: SavedGame = field(compare=False)
    moment: Moment = field(compare=False)
    source: str = field(compare=False)  # Words by which the user knows its game.

    def exercise(self) -> Exercise:
        """On a copy of the game, so that ko and repetition hold. Raises `InputError`."""
        try:
            session, _ = self.game.restore()
            position = Line.main(session.root).position_at(self.moment.ply)
        except (Damaged, NeedsFile, IndexError):
            raise InputError("Its game cannot be read.") from None
        if str(position) != self.moment.position:
            raise InputError("Its game has changed since the review.")
        return Exercise(position, position.play(self.moment.best).last_move(), self.moment)


def mistakes_in(game: SavedGame, side: int | None, source: str) -> list[Mistake]:
    """In the order of play."""
    found = []
    for moment in own_mistakes(game.summary, side):
        identity = repr((game.game, moment.position, moment.move))
        found.append(Mistake(sha256(identity.encode()).hexdigest()[:20], game, moment, source))
    return found


def mistakes_of(folder: Path, entries: list[Entry], limits: Limits) -> list[Mistake]:
    found = []
    for entry in entries:
        limits.enforce(0)
        if entry.mistakes:
            try:
                game = SavedGame.read(folder / entry.name)
            except (OSError, Damaged, TooNew):
                continue  # It has changed since it was listed, and the next list will say how.
            source = f"{entry.opponent}, {entry.day.day} {entry.day:%b %Y}"
            found += mistakes_in(game, entry.side, source)
    return found


def all_mistakes(folder: Path, limits: Limits) -> list[Mistake]:
    """Those of the latest game come first."""
    return mistakes_of(folder, list_games(folder, limits), limits)
