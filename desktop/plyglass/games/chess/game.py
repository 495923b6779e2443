"""Setting up a position of chess, and the parts that serve the game."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from plyglass.games.chess.blockade import is_shut_out
from plyglass.games.chess.display import (
    BISHOP,
    GRID,
    KING,
    KNIGHT,
    NULL_MOVE,
    PAWN,
    QUEEN,
    SHAPES,
    ChessDisplay,
)
from plyglass.games.chess.endgames import ChessEndgames, slice_ends
from plyglass.games.chess.evaluation import Classic, Strong, table_entry
from plyglass.games.chess.facts.finder import ChessFacts
from plyglass.games.chess.features import ChessFeatures
from plyglass.games.chess.moves import ChessMoves
from plyglass.games.chess.rules import ChessRules, ChessState, unpack
from plyglass.games.chess.terms import CLASSIC, STRONG
from plyglass.games.evaluations import Evaluations, Evaluator
from plyglass.games.game import Game
from plyglass.games.node import Node
from plyglass.games.picture import Piece
from plyglass.games.search_aids import SearchAids

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
NULL_MOVES = ("--", "Z0", "0000", "––", "—")


class ChessEvaluations(Evaluations):
    def table_entries(self, side: int) -> dict[str, int]:
        return {name: table_entry(square, side) for square, name in GRID.names.items()}


class ChessSearchAids(SearchAids[ChessState]):
    def endgame_slices(self, pieces: int) -> list[int]:
        return slice_ends()

    def endgames(self, rules: ChessRules, store: bytearray) -> ChessEndgames:
        return ChessEndgames(rules, store)


class Chess(Game[ChessState]):
    name = "chess"
    title = "Chess"
    sides = ("White", "Black")
    emblems = (Piece("king", 0), Piece("king", 1))
    slider_plies = 16
    learning_depth = 4
    endgame_pieces = (3,)
    clear_lead = 1.5
    odds_scale = 2
    piece_values = MappingProxyType({"pawn": 1, "knight": 3, "bishop": 3, "rook": 5, "queen": 9})
    win_name = "mate"
    display = ChessDisplay()
    notation = ChessMoves(display)
    evaluations = ChessEvaluations(
        name,
        title,
        {"classic": Evaluator(Classic, CLASSIC), "strong": Evaluator(Strong, STRONG)},
        ChessFeatures,
    )
    search_aids = ChessSearchAids()
    facts = ChessFacts()

    def start(self, **options: Any) -> ChessState:
        return self.read(START)

    def read(self, text: str, **options: Any) -> ChessState:
        from plyglass.games.chess import notation

        return notation.read_fen(text)

    def write(self, state: ChessState) -> str:
        from plyglass.games.chess import notation

        return notation.write_fen(state)

    def rules(self, state: ChessState) -> ChessRules:
        return ChessRules(state)

    def play_leniently(self, state: ChessState, text: str) -> tuple[ChessState, int] | None:
        from plyglass.games.chess import notation

        return (notation.after_null_move(state), NULL_MOVE) if text in NULL_MOVES else None

    def can_win(self, state: ChessState, side: int) -> bool:
        return self._has_mating_material(state, side) and not is_shut_out(state, side)

    @staticmethod
    def _has_mating_material(state: ChessState, side: int) -> bool:
        """A knight or bishops alone mate only a king that its own men hem in."""
        men = {square: kind for square, kind in enumerate(state.kinds) if kind not in (0, KING)}
        own = [kind for square, kind in men.items() if state.black >> square & 1 == side]
        theirs = {kind for square, kind in men.items() if state.black >> square & 1 != side}
        if own == [KNIGHT]:
            return bool(theirs - {QUEEN})
        if set(own) == {BISHOP}:
            shades = {sum(divmod(square, 8)) % 2 for square in men if men[square] == BISHOP}
            return len(shades) > 1 or bool(theirs & {PAWN, KNIGHT})
        return bool(own)

    def waiting_moves(self, state: ChessState) -> list[str]:
        turned = state._replace(side=1 - state.side, en_passant=None)
        moves = self.rules(turned).legal_moves()
        return [
            self.notation.move_text(turned, m) for m in moves if state.kinds[unpack(m)[1]] != KING
        ]

    @property
    def piece_set(self) -> tuple[Piece, ...]:
        return tuple(Piece(shape, side) for side in (0, 1) for shape in reversed(SHAPES.values()))

    def compose(self, like: Node, pieces: Mapping[str, Piece], side: int) -> str:
        from plyglass.games.chess import notation

        kinds = {shape: kind for kind, shape in SHAPES.items()}
        men = {GRID.squares[cell]: (kinds[p.shape], p.side) for cell, p in pieces.items()}
        return notation.compose_fen(men, side)

    def without(self, node: Node, cell: str) -> ChessState:
        """`compose` would give back a right to castle that has been lost."""
        state = super().without(node, cell)
        return state._replace(castling=state.castling & node.state.castling, clock=node.state.clock)
