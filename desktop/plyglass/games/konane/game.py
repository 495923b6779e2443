"""Setting up a position of Konane, and the parts that serve the game."""

from typing import Any

from plyglass.errors import InputError, quoted
from plyglass.games.evaluations import Evaluations, Evaluator
from plyglass.games.game import Game, Option
from plyglass.games.grid import split_rows
from plyglass.games.konane.display import GRIDS, SIDES, SIZES, KonaneDisplay, grid_of, holes
from plyglass.games.konane.evaluation import CLASSIC, STRONG, Classic, Strong
from plyglass.games.konane.facts.finder import KonaneFacts
from plyglass.games.konane.features import KonaneFeatures
from plyglass.games.konane.moves import KonaneMoves
from plyglass.games.konane.rules import KonaneRules, KonaneState, SolverRules, opening_squares
from plyglass.games.picture import Piece
from plyglass.games.search_aids import SearchAids

ORIGINS = {"letters": None, "from-1": 1, "from-0": 0}


class KonaneEvaluations(Evaluations):
    def classic_weights(self) -> dict[str, Any]:
        jumps = "Moves in reserve", "Safe jumpers", "Contested jumpers", "Extra jumps"
        return dict.fromkeys(jumps, 1)


class KonaneSearchAids(SearchAids[KonaneState]):
    always_ends_soon = True

    def solver_rules(self, state: KonaneState) -> SolverRules:
        return SolverRules(state)


class Konane(Game[KonaneState]):
    name = "konane"
    title = "Konane"
    sides = SIDES
    emblems = (Piece("stone", 0), Piece("stone", 1))
    options = (
        Option("size", "Board size", int, 8, "cells along a side", SIZES),
        Option("fixed_opening", "Fixed opening", bool, False, "start with d5 and e5 removed"),
        Option(
            "coordinates",
            "Coordinates",
            str,
            "letters",
            "letters as in d5, or from-1 or from-0 for <row,column> from the top left",
            tuple(ORIGINS),
        ),
    )
    clear_lead = 6
    odds_scale = 4
    display = KonaneDisplay()
    facts = KonaneFacts()
    notation = KonaneMoves(display)
    search_aids = KonaneSearchAids()
    evaluations = KonaneEvaluations(
        name,
        title,
        {"classic": Evaluator(Classic, CLASSIC), "strong": Evaluator(Strong, STRONG)},
        KonaneFeatures,
    )

    def start(self, **options: Any) -> KonaneState:
        size = _checked_size(options.get("size", 8))
        black, white = _full_board(size)
        if not isinstance(fixed := options.get("fixed_opening", False), bool):
            raise InputError(f"fixed_opening is True or False, not {quoted(fixed)}.")
        if fixed:
            centre = opening_squares(size)[1]
            black, white = black ^ 1 << centre, white ^ 1 << centre + 1
        return KonaneState((black, white), 0, size, _origin(options))

    def read(self, text: str, **options: Any) -> KonaneState:
        rows, side = split_rows(text, "XOXO/O.OX/XOXO/OXOX O")
        size = _checked_size(len(rows))
        if options.get("size", size) != size:
            raise InputError(f"The position has size {size}, not {quoted(options['size'])}.")
        state = KonaneState(GRIDS[size].read(rows), side, size, _origin(options))
        self._check(state)
        return state

    def _check(self, state: KonaneState) -> None:
        grid = grid_of(state)
        full = _full_board(state.size)
        for square, name in grid.names.items():
            owner = grid.owner(state.stones, square)
            if owner is not None and not full[owner] >> square & 1:
                raise InputError(
                    f"{self.sides[owner]} cannot stand on {name}: stones keep to their own colour "
                    "of the chequer pattern, with Black (X) at the top left."
                )
        lost = [(full[side] ^ state.stones[side]).bit_count() for side in (0, 1)]
        if lost != [0, 0] and lost != [1, 0] and not all(lost):
            raise InputError("The game opens with Black and then White removing one stone each.")
        if sum(lost) <= 2 and state.side != sum(lost) % 2:
            raise InputError(f"At this point of the opening {self.sides[1 - state.side]} moves.")
        hole = (full[0] ^ state.stones[0]).bit_length() - 1
        if lost == [1, 0] and hole not in opening_squares(state.size):
            raise InputError("Black's first stone comes from a corner or the centre.")
        if not state.stones[1 - state.side]:
            raise InputError(f"{self.sides[1 - state.side]} moved last, but has no stone.")

    def write(self, state: KonaneState) -> str:
        return grid_of(state).write(state.stones, state.side)

    def rules(self, state: KonaneState) -> KonaneRules:
        return KonaneRules(state)

    def options_beside_text(self, state: KonaneState) -> dict[str, Any]:
        return {} if state.origin is None else {"coordinates": f"from-{state.origin}"}

    def waiting_moves(self, state: KonaneState) -> list[str]:
        return super().waiting_moves(state) if holes(state) >= 2 else []

    def variant(self, state: KonaneState) -> str:
        return f"Konane {state.size}×{state.size}"


def _origin(options: dict[str, Any]) -> int | None:
    name = options.get("coordinates", "letters")
    if not isinstance(name, str) or name not in ORIGINS:
        raise InputError(f"The coordinates are {', '.join(ORIGINS)}, not {quoted(name)}.")
    return ORIGINS[name]


def _checked_size(size: object) -> int:
    if not isinstance(size, int) or size not in SIZES:
        raise InputError(f"A Konane board has size 4, 6 or 8, not {quoted(size)}.")
    return size


def _full_board(size: int) -> tuple[int, int]:
    stones = [0, 0]
    for row, column in GRIDS[size].places():
        stones[(row + column) % 2] |= 1 << 8 * row + column
    return stones[0], stones[1]
