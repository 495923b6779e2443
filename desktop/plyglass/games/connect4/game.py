"""Setting up a position of Connect Four, and the parts that serve the game."""

from typing import Any

from plyglass.errors import InputError
from plyglass.games.connect4.display import GRID, ROWS, ConnectFourDisplay
from plyglass.games.connect4.evaluation import CLASSIC, STRONG, Classic, Strong
from plyglass.games.connect4.facts import ConnectFourFacts
from plyglass.games.connect4.moves import ConnectFourMoves
from plyglass.games.connect4.rules import ConnectFourRules, ConnectFourState, SolverRules
from plyglass.games.evaluations import Evaluations, Evaluator
from plyglass.games.game import Game
from plyglass.games.grid import MARKS, Stones, check_turns, split_rows
from plyglass.games.picture import Piece
from plyglass.games.search_aids import SearchAids


class ConnectFourSearchAids(SearchAids[ConnectFourState]):
    always_ends_soon = True

    def solver_rules(self, state: ConnectFourState) -> SolverRules:
        return SolverRules(state)


class ConnectFour(Game[ConnectFourState]):
    name = "connect4"
    title = "Connect Four"
    sides = ("Red", "Yellow")
    emblems = (Piece("disc", 0), Piece("disc", 1))
    slider_plies = 24
    clear_lead = 8
    odds_scale = 8
    display = ConnectFourDisplay()
    notation = ConnectFourMoves(display)
    search_aids = ConnectFourSearchAids()
    facts = ConnectFourFacts(sides)
    evaluations = Evaluations(
        name, title, {"classic": Evaluator(Classic, CLASSIC), "strong": Evaluator(Strong, STRONG)}
    )

    def start(self, **options: Any) -> ConnectFourState:
        return ConnectFourState((0, 0), 0)

    def read(self, text: str, **options: Any) -> ConnectFourState:
        rows, side = split_rows(text, "......./......./......./......./......./...X... O")
        discs = GRID.read(rows)
        _check_gravity(discs)
        check_turns(GRID, discs, side, line_length=4)
        _check_last_disc(discs, 1 - side)
        return ConnectFourState(discs, side)

    def write(self, state: ConnectFourState) -> str:
        return GRID.write(state.discs, state.side)

    def rules(self, state: ConnectFourState) -> ConnectFourRules:
        return ConnectFourRules(state)


def _check_gravity(discs: Stones) -> None:
    filled = discs[0] | discs[1]
    for row, column in GRID.places():
        square = GRID.square(row, column)
        if row < ROWS - 1 and filled >> square & 1 and not filled >> square - 1 & 1:
            raise InputError(f"A disc in column {column + 1} floats above an empty cell.")


def _check_last_disc(discs: Stones, last_mover: int) -> None:
    """The disc played last lies on top of its column, and no four stood there before it."""
    filled, own = discs[0] | discs[1], discs[last_mover]
    tops = own & ~(filled >> 1)
    if filled and not any(
        not GRID.line_of(4, own ^ 1 << square) for square in GRID.names if tops >> square & 1
    ):
        mark = MARKS[last_mover]
        raise InputError(f"{mark} moved last, but no disc on top of a column can be that move.")
