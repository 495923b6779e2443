"""The form in which a game is kept between runs: one JSON file for each game."""

import json
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, get_args

from plyglass.errors import InputError, whole_number
from plyglass.explain.review_summary import Summary
from plyglass.games.own.picked import OWN_PREFIX, PICKED, file_of
from plyglass.games.position import Position
from plyglass.games.registry import find_game, position
from plyglass.play.clock import FREE_PLIES, Clock, TimeControl
from plyglass.play.helps import HELP_NAMES
from plyglass.play.session import SEED_LIMIT, Session
from plyglass.play.stop import How
from plyglass.records.collection import games_in
from plyglass.records.formats import format_of_game, game_text
from plyglass.records.kept_review import read_review, restore_review, stored_review
from plyglass.records.seats import read_seats
from plyglass.records.sessions import Origin

FORMAT = 5


class Damaged(Exception):
    """Its argument says what is wrong."""


class TooNew(Exception):
    """A later release wrote the file, and may still want it."""


class NeedsFile(Exception):
    """It is of the user's own game, which has not been picked. The argument is where that was."""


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
    resigned_at: int | None = None  # Formats 1 and 2 had this in place of `stop`.
    dead: list[str] | None = None  # The agreed dead stones of a counted game.
    format: int = FORMAT
    record: str = ""  # The whole tree as PGN, PDN or SGF, if there is more to it than `moves`.
    route: list[int] | None = None  # The way that `moves` take through that tree.
    source: str = ""
    home: list[str] | None = None
    is_studied: bool = False
    stop: dict[str, Any] | None = None  # How, by which side, and at which ply of which line.
    clock: dict[str, Any] | None = None  # The control, and the seconds spent at which ply.
    file: str = ""  # Of the user's own game. It is only ever shown to the user, and never run.
    encoding: str = ""  # Of the file in `home`, if that was guessed or chosen.
    review: dict[str, Any] | None = None  # The `Summary` of a finished review of the main line.
    helps: list[str] | None = None  # Keys of `HELP_NAMES`. None in a game of an earlier release.
    played_by: list[dict[str, Any]] | None = None  # If `players` have changed since the end.
    own_side: int | None = None  # The side that the user played in an imported game.

    @property
    def is_unhelped(self) -> bool:
        return self.helps == []

    @classmethod
    def of(cls, session: Session, origin: Origin) -> "SavedGame":
        game = session.game
        ended = session.at_its_end()
        is_bare = _is_bare(session)
        count = ended.count
        ending = ended.ending()
        progress = ending.headline if ending else f"move {session.line.move_number(ended.ply)}"
        return cls(
            game=game.name,
            start=str(session.start),
            options=game.options_beside_text(session.start.state),
            moves=[turn.move for turn in session.turns],
            ply=session.ply,
            players=[asdict(seat) for seat in session.seats],
            seed=session.seed,
            title=f"{origin.name or game.variant(session.start.state)}, {progress}",
            dead=sorted(count.dead) if count else None,
            record="" if is_bare else game_text(session.root, session.tags),
            route=None if is_bare else session.line.route(),
            source=origin.name,
            is_studied=session.is_studied,
            home=[origin.path, origin.identity] if origin.path else None,
            stop=_stop_of(session, ended),
            clock=_clock_of(session),
            file=file_of(game),
            encoding=origin.encoding,
            helps=sorted(session.helps),
            review=stored_review(session.root),
            played_by=[asdict(seat) for seat in session.played_by] if session.final_seats else None,
            own_side=origin.own_side,
        )

    @property
    def summary(self) -> Summary | None:
        """Its accuracies and marked positions, read without replaying the game."""
        return read_review(self.review)

    def text(self) -> str:
        return json.dumps(asdict(replace(self, format=FORMAT)))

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

    def restore(self, picked: str = "") -> tuple[Session, Origin]:
        """Raises `Damaged`, `NeedsFile` or `InputError`.

        `picked` names the game whose file the user has just picked for it.
        """
        if not str(self.game).startswith(OWN_PREFIX):
            return self._restore()
        game = PICKED.get(picked or self.game)
        if not game or not (picked or file_of(game) == self.file):
            raise NeedsFile(Path(str(self.file)))
        record = str(self.record).replace(f'[Game "{self.game}"]', f'[Game "{game.name}"]')
        try:
            return replace(self, game=game.name, record=record)._restore()
        except Damaged as error:  # More likely the game's file has changed, and may change back.
            raise InputError(f"It does not fit {file_of(game)}. {error}") from None

    def _restore(self) -> tuple[Session, Origin]:
        try:
            name = find_game(self.game).name  # Or the path of a program would be run.
            path, identity = map(str, self.home or ("", ""))
            origin = Origin(str(self.source), path, identity, encoding=str(self.encoding))
            if self.own_side is not None:
                origin = replace(origin, own_side=whole_number(self.own_side, "The side", 0, 1))
            session = self._with_moves(position(name, self.start, **self.options))
            if self.played_by:
                session.credit_to(read_seats(session.game, self.played_by))
            self._restore_count(session)
            session.study(bool(self.is_studied))
            last = len(session.turns)
            ply = min(last, whole_number(self.ply, "The ply", 0, len(self.moves)))
            if self.resigned_at is not None:
                session.outcome.resign(
                    session.line.turn_at(whole_number(self.resigned_at, "The resignation", 0, last))
                )
            self._restore_stop(session)
            self._restore_clock(session)
            # Earlier releases always showed the search.
            helps = ["look"] if self.helps is None else self.helps
            session.set_helps(kind for kind in HELP_NAMES if kind in helps)
            restore_review(session.root, self.summary)
        except (ValueError, TypeError, LookupError) as error:
            raise Damaged(error) from None
        session.show(ply, paused=session.seating.is_watched or ply < last)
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
        if self.file and reading.problems:  # Saving it again would lose those moves.
            raise Damaged(reading.problems[0])
        if reading.root.position != start:  # An earlier release read it otherwise, such as KM[50].
            form = format_of_game(start.game.name)
            reading = games_in(form.write(replace(reading.root, _at=start), reading.tags))[0].read()
        session = Session(reading.root, seats, seed, reading.tags, bool(self.source))
        ply = 0
        for index in self.route or []:
            children = session.line.turn_at(ply).children
            if 0 <= index < len(children):
                session.follow(ply, children[index])
                ply += 1
        session.end_line(ply)
        session.show(ply, paused=True)
        return session

    def _restore_stop(self, session: Session) -> None:
        if not (stop := self.stop):
            return
        line = [session.root, *(session.root.main_line() if stop["is_main"] else session.turns)]
        if stop["how"] not in get_args(How):
            raise Damaged("It ends in an unknown way.")
        turn = line[whole_number(stop["ply"], "The last ply", 0, len(line) - 1)]
        session.outcome.stop_at(turn, stop["how"], whole_number(stop["side"], "The side", 0, 1))

    def _restore_clock(self, session: Session) -> None:
        if not (kept := self.clock):
            return
        clock = Clock(TimeControl.read(kept["control"]))
        ply = whole_number(kept["ply"], "The clock's ply", 0, len(session.turns))
        clock.begin(session.line.turn_at(ply), _seconds(kept["spent"]))
        clock.is_held = ply >= FREE_PLIES  # Whoever comes back needs a moment to look.
        session.set_clock(clock)

    def _restore_count(self, session: Session) -> None:
        if self.dead is None or not session.count:
            return
        for cell in session.count.dead.symmetric_difference(self.dead):
            if session.count and (cell in session.count.dead) != (cell in self.dead):
                session.outcome.dispute(session.line.turn, cell)


def _seconds(value: float) -> float:
    if not 0 <= value < 10**7:
        raise Damaged(f"A clock cannot show {value} seconds.")
    return value


def _stop_of(session: Session, ended: Session) -> dict[str, Any] | None:
    if not (stop := session.outcome.stop):
        return None
    is_main = session.line.ply_of(stop.turn) is None
    ply = (ended if is_main else session).line.ply_of(stop.turn)
    if ply is None:
        return None
    return {"how": stop.how, "side": stop.side, "ply": ply, "is_main": is_main}


def _clock_of(session: Session) -> dict[str, Any] | None:
    if not (clock := session.clock):
        return None
    line = [session.root, *session.turns]
    if clock.turn not in line:
        return {"control": str(clock.control), "ply": 0, "spent": 0}
    return {"control": str(clock.control), "ply": line.index(clock.turn), "spent": clock.spent}


def _is_bare(session: Session) -> bool:
    """Whether the line being followed is all that there is to keep."""
    tree = list(session.root.walk())
    has_notes = session.is_record or session.tags or any(turn.has_notes for turn in tree)
    return tree[1:] == list(session.turns) and not has_notes
