"""A user's file as a `Game`."""

import random
import re
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from statistics import fmean
from time import monotonic
from typing import Any

from plyglass.errors import InputError
from plyglass.files import text_in
from plyglass.games.facts import FactsOfUnnamedCells
from plyglass.games.game import Game
from plyglass.games.own.parts import OwnDisplay, OwnEvaluations, OwnMoves
from plyglass.games.own.picked import OWN_PREFIX, OWN_SIDES, PICKED, GameFault
from plyglass.games.own.process import GameProcess
from plyglass.games.own.rules import OwnRules
from plyglass.games.own.search_aids import OwnSearchAids
from plyglass.games.own.spots import OwnState, Spots
from plyglass.games.picture import Piece

LARGEST_FILE = 1_000_000  # Bytes.
LONGEST_LINE = 10_000  # Moves in a position's text.
START = "start"
SAMPLED_GAMES = 6
SAMPLED_PLIES = 40
SAMPLED_SECONDS = 1.0


class OwnGame(Game[OwnState]):
    sides = OWN_SIDES
    emblems = (Piece("stone", 0), Piece("stone", 1))
    runs_python = True
    facts = FactsOfUnnamedCells[OwnState]()
    slider_plies = 12
    window_evaluation = "classic"
    opening_plies = 2
    learning_depth = 2

    def __init__(self, path: Path, source: str) -> None:
        """Runs the file. Raises `GameFault`."""
        self.path = path
        self.source = source
        self.process = GameProcess(path, source)
        self.printed = self.process.printed
        start, self._helpers = self.process.load()
        self._stamps = _stamps(self._helpers)
        self.spots = Spots(self.process, start)
        words = re.findall(r"[^\W_]+", path.stem[:40]) or ["game"]
        title = " ".join(words)
        rows = self.spots.start.rows or ()
        # Each of our games has a class of its own to hold these.
        vars(self).update(
            name=OWN_PREFIX + "-".join(words).lower(),
            title=title[0].upper() + title[1:],
            has_small_board=len(rows) > 1 and max(map(len, (rows, *rows))) <= 4,
        )
        self.search_aids = OwnSearchAids(self.process)
        self.evaluations = OwnEvaluations(self.name, self.title, self.spots)
        self.display = OwnDisplay(self.spots, path.name)
        self.notation: OwnMoves = OwnMoves(self.display)

    def __reduce__(self) -> tuple[Any, ...]:
        """The Lab's workers get the text that was picked, whatever the file holds by then."""
        return _loaded, (self.path, self.source)

    def is_current(self, path: Path, source: str) -> bool:
        return (path, source, _stamps(self._helpers)) == (self.path, self.source, self._stamps)

    @cached_property
    def clear_lead(self) -> float:  # type: ignore[override]
        """The file has no stated unit, so this is the usual size of its values in random play."""
        dice = random.Random(0)
        sizes = []
        enough = monotonic() + SAMPLED_SECONDS
        with suppress(GameFault):  # It is reported when play or a search comes to it.
            for _ in range(SAMPLED_GAMES):
                spot = self.spots.start
                for _ in range(SAMPLED_PLIES):
                    if not (moves := self.spots.moves(spot)) or monotonic() > enough:
                        break
                    sizes.append(abs(sum(self.spots.terms(spot).values())))
                    spot = self.spots.child(spot, dice.choice(list(moves)), False)
        return fmean(list(filter(None, sizes)) or [1])

    @property
    def odds_scale(self) -> float:  # type: ignore[override]
        return self.clear_lead

    def start(self, **options: Any) -> OwnState:
        return OwnState(self.spots.start.key, 0, self.spots.start, ())

    def read(self, text: str, **options: Any) -> OwnState:
        """A state has no text that is safe to read, so a position is the moves that make it."""
        first, *words = text.split() or [""]
        if first != START or len(words) > LONGEST_LINE:
            raise InputError(
                f"A position of {self.title} is the word {START} and then the moves so far, "
                f'such as "{START} {self.notation.recorded(self.notation.move_example)}".'
            )
        state = self.start()
        for word in words:
            rules = self.rules(state)
            rules.play(self.notation.find(state, word))
            state = rules.state()
        return state

    def write(self, state: OwnState) -> str:
        return " ".join([START, *map(self.notation.recorded, state.line)])

    def rules(self, state: OwnState) -> OwnRules:
        return OwnRules(self.spots, state)

    def knows(self, state: OwnState, move: int) -> bool:
        after = self.spots.known_child(state.spot, move)
        return after is not None and after.rows is not None

    def waiting_moves(self, state: OwnState) -> list[str]:
        raise InputError(f"{self.path.name} gives only the moves of the side whose turn it is.")


def _stamps(files: list[str]) -> list[int]:
    return [Path(file).stat().st_mtime_ns if Path(file).exists() else 0 for file in files]


def _loaded(path: Path, source: str) -> OwnGame:
    for game in list(PICKED.values()):
        if isinstance(game, OwnGame) and game.is_current(path, source):
            return game
    game = OwnGame(path, source)
    PICKED[game.name] = game
    return game


def pick(path: Path) -> OwnGame:
    """Runs the file, unless it is loaded and has not changed. Only for a path that a user gave."""
    try:
        path = path.expanduser().resolve()
        if path.exists() and not path.is_file():
            raise InputError(f"{path} is not a file.")
        if path.stat().st_size > LARGEST_FILE:
            raise InputError(f"{path.name} is over {LARGEST_FILE // 10**6} MB, which is the limit.")
        source = text_in(path.read_bytes())
    except InputError:
        raise
    except (OSError, ValueError, RuntimeError) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', error)}.") from None
    return _loaded(path, source)
