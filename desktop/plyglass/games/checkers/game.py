import re
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from plyglass.errors import InputError, quoted
from plyglass.games.checkers.endgames import CheckersEndgames, slice_ends
from plyglass.games.checkers.evaluation import Classic, Strong, table_entry
from plyglass.games.checkers.notation import NAMES, SIDES, SQUARES, read_fen, write_fen
from plyglass.games.checkers.retired import evaluation as retired
from plyglass.games.checkers.rules import DRAW_CLOCK, CheckersRules, CheckersState, is_jump, route
from plyglass.games.checkers.terms import CLASSIC, STRONG
from plyglass.games.game import RETIRED, Evaluator, Game
from plyglass.games.node import Node
from plyglass.games.picture import Board, Cell, Gesture, Picture, Piece, Target

CELLS = tuple(Cell(name, square % 8 + 0.5, square // 8 + 0.5) for square, name in NAMES.items())
TARGETS = tuple(Target(cell.name, cell.x, cell.y) for cell in CELLS)
BOARD = Board("tournament", 8, 8, CELLS, TARGETS, (), home=1, numbered=True, has_tray=True)


class Checkers(Game[CheckersState]):
    name = "checkers"
    title = "Checkers"
    sides = SIDES
    emblems = (Piece("man", 0), Piece("man", 1))
    retired_evaluators = MappingProxyType({RETIRED: Evaluator(retired.Strong, retired.STRONG)})
    evaluators = MappingProxyType(
        {"classic": Evaluator(Classic, CLASSIC), "strong": Evaluator(Strong, STRONG)}
    )
    move_example = "11-15"
    endgame_pieces = (3, 4)
    clear_lead = 1
    odds_scale = 0.6
    piece_values = MappingProxyType({"man": 1, "king": 1.3})

    def start(self, **options: Any) -> CheckersState:
        return read_fen("B:W21-32:B1-12")

    def read(self, text: str, **options: Any) -> CheckersState:
        return read_fen(text)

    def write(self, state: CheckersState) -> str:
        return write_fen(state)

    def rules(self, state: CheckersState) -> CheckersRules:
        return CheckersRules(state)

    def endgame_slices(self, pieces: int) -> list[int]:
        return slice_ends(pieces)

    def endgames(self, rules: CheckersRules, store: bytearray) -> CheckersEndgames:
        return CheckersEndgames(rules, store)

    def cell_names(self, state: CheckersState) -> Mapping[int, str]:
        return NAMES

    def table_entries(self, side: int) -> dict[str, int]:
        return {name: table_entry(square, side) for square, name in NAMES.items()}

    def move_text(self, state: CheckersState, move: int) -> str:
        return ("x" if is_jump(move) else "-").join(_names(move))

    def clicks_in(self, text: str) -> tuple[str, ...]:
        return tuple(
            word.strip().lstrip("0") for word in re.split("[-–x×:]", text.lower().rstrip("!?*"))
        )

    def readings(self, position: Node, text: str) -> list[int]:
        clicks = self.clicks_in(text)
        routes = {move: _names(move) for move in position.move_codes()}
        if clicks in routes.values():
            return []
        return [move for move, names in routes.items() if (names[0], names[-1]) == clicks]

    @property
    def piece_set(self) -> tuple[Piece, ...]:
        return Piece("man", 0), Piece("crowned", 0), Piece("man", 1), Piece("crowned", 1)

    def compose(self, like: Node, pieces: Mapping[str, Piece], side: int) -> str:
        def squares(owner: int) -> str:
            held = sorted((cell for cell in pieces if pieces[cell].side == owner), key=int)
            return ",".join("K" * (pieces[cell].shape == "crowned") + cell for cell in held)

        return f"{'BW'[side]}:W{squares(1)}:B{squares(0)}"

    def read_move(self, position: Node, text: str) -> int:
        """A jump may be given by its ends alone, if only one route joins them."""
        fitting = self.readings(position, text)
        if not fitting:
            return super().read_move(position, text)
        if len(fitting) > 1:
            choices = " or ".join(self.move_text(position.state, move) for move in fitting)
            raise InputError(f"{quoted(text)} is ambiguous: it could be {choices}.")
        return fitting[0]

    def picture(self, position: Node) -> Picture:
        state: CheckersState = position.state
        pieces = {
            name: Piece("crowned" if state.kings >> square & 1 else "man", side)
            for square, name in NAMES.items()
            for side in (0, 1)
            if state.pieces[side] >> square & 1
        }
        captured = tuple(
            Piece("man", side)
            for side, before in enumerate(position.start.state.pieces)
            for _ in range(before.bit_count() - state.pieces[side].bit_count())
        )
        return Picture(BOARD, pieces, alerts=_must_take(position), captured=captured)

    def gesture(self, state: CheckersState, move: int) -> Gesture:
        names = _names(move)
        return Gesture(self.move_text(state, move), names, names, shortcut=is_jump(move))

    def prompt(self, position: Node) -> str:
        if takers := _must_take(position):
            return f"you must capture, with the piece on {' or '.join(takers)}"
        return "pick a ringed piece and move it diagonally"

    def refusal(self, position: Node, clicks: tuple[str, ...]) -> str:
        state: CheckersState = position.state
        origin, takers = SQUARES[int(clicks[0])], _must_take(position)
        routes = [_names(move) for move in position.move_codes()]
        if not state.pieces[state.side] >> origin & 1:
            return f"{SIDES[state.side]} has no piece on {clicks[0]}."
        last = SQUARES[int(clicks[-1])]
        if takers and clicks[0] not in takers:
            return f"Capturing is compulsory, and the piece on {' or '.join(takers)} can capture."
        if takers and clicks[-1] not in takers and state.pieces[state.side] >> last & 1:
            return f"Capturing is compulsory, and the piece on {clicks[-1]} cannot capture."
        if takers and any(names[: len(clicks)] == clicks for names in routes):
            return "A jump must be finished, and this piece can capture more."
        if takers:
            return f"Capturing is compulsory, and no jump goes from {clicks[-2]} to {clicks[-1]}."
        if len(clicks) == 1:
            can_move = any(names[0] == clicks[0] for names in routes)
            return (
                "A move names two squares." if can_move else f"The piece on {clicks[0]} is blocked."
            )
        if (state.pieces[0] | state.pieces[1]) >> last & 1:
            return f"Square {clicks[-1]} is taken."
        if state.kings >> origin & 1:
            return "A king moves one square diagonally, unless it captures."
        return "A man moves one square diagonally forward, unless it captures."

    def ending(self, position: Node) -> str:
        state: CheckersState = position.state
        if position.result != "draw":
            lack = "legal move" if state.pieces[state.side] else "pieces left"
            return f"{SIDES[state.side]} has no {lack}"
        if state.clock >= DRAW_CLOCK:
            return "40 moves each with no capture and no man moved"
        return "threefold repetition"


def _names(move: int) -> tuple[str, ...]:
    return tuple(NAMES[square] for square in route(move))


def _must_take(position: Node) -> tuple[str, ...]:
    moves = () if position.result else position.move_codes()
    return tuple(dict.fromkeys(_names(move)[0] for move in moves if is_jump(move)))
