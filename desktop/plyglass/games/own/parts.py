"""The display, notation and evaluation of a user's game, all read from its file's answers."""

import re
from urllib.parse import quote

from plyglass.engine.terms import EITHER, OWN_TERM, TermList
from plyglass.errors import InputError, quoted
from plyglass.games.display import Display
from plyglass.games.evaluations import Evaluations, Evaluator
from plyglass.games.moves import MoveNotation
from plyglass.games.node import Node
from plyglass.games.own.picture import changed_cells, picture_of
from plyglass.games.own.rules import OwnEvaluation
from plyglass.games.own.spots import OwnState, Spots
from plyglass.games.picture import Gesture, Picture

# What PGN takes for one move and nothing else. It would read "e p" as en passant.
PLAIN_MOVE = re.compile(r"(?!e?p\b)[a-z][a-z0-9]*(-[a-z0-9]+)*")
# To PGN a full stop ends a move's number, and N marks a novelty.
ESCAPES = str.maketrans({".": "%2E", "N": "%4E", "_": "%5F", " ": "_"})


class OwnDisplay(Display[OwnState]):
    def __init__(self, spots: Spots, file_name: str) -> None:
        self.spots = spots
        self._file_name = file_name

    def picture(self, position: Node) -> Picture:
        return picture_of(position.state.spot.rows, self.spots.start.rows or ())

    def prompt(self, position: Node) -> str:
        return "click one of the moves under the board"

    def ending(self, position: Node) -> str:
        return f"by the rules in {self._file_name}"


class OwnMoves(MoveNotation[OwnState]):
    def __init__(self, display: OwnDisplay) -> None:
        super().__init__(display)
        self.spots = display.spots
        self.move_example = next(iter(self.spots.moves(self.spots.start).values()), "")

    def recorded(self, move: str) -> str:
        if PLAIN_MOVE.fullmatch(move):
            return move
        return f"<{quote(move, safe=',: ').translate(ESCAPES)}>"

    def move_text(self, state: OwnState, move: int) -> str:
        return self.spots.moves(state.spot)[move]

    def read_move(self, position: Node, text: str) -> int:
        return self.find(position.state, text)

    def find(self, state: OwnState, text: str) -> int:
        moves = self.spots.moves(state.spot)
        for spelling in (str, str.strip, self.recorded):
            for code, move in moves.items():
                if spelling(move) == text:
                    return code
        legal = ", ".join(list(moves.values())[:12])
        if len(moves) > 12:
            legal += ", …"
        offer = f"The moves are {legal}." if moves else "The game is over."
        raise InputError(f"{quoted(text)} is illegal. {offer}")

    def gesture(self, state: OwnState, move: int) -> Gesture:
        """Its one click is on no cell. It touches the cells that change, if those are known."""
        after = self.spots.known_child(state.spot, move)
        changed = changed_cells(state.spot.rows or (), (after and after.rows) or ())
        return Gesture(self.move_text(state, move), (f"button {move}",), touched=changed)

    def refusal(self, position: Node, clicks: tuple[str, ...]) -> str:
        return "The moves are the buttons under the board."


class OwnEvaluations(Evaluations):
    """The file's own terms, each with a weight of 1."""

    def __init__(self, game: str, title: str, spots: Spots) -> None:
        terms = TermList(sign=EITHER, has_cells=False)
        for name in spots.terms(spots.start):
            terms.define(name, OWN_TERM)
        super().__init__(game, title, {"classic": Evaluator(OwnEvaluation, terms)})
        self.stored = {"classic": {kind.name: 1 for kind in terms.kinds}}
