"""Setting up a position of checkers, and the parts that serve the game."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from plyglass.games.checkers.display import CheckersDisplay
from plyglass.games.checkers.endgames import CheckersEndgames, slice_ends
from plyglass.games.checkers.evaluation import Classic, Strong, table_entry
from plyglass.games.checkers.facts.finder import CheckersFacts
from plyglass.games.checkers.features import CheckersFeatures
from plyglass.games.checkers.moves import CheckersMoves
from plyglass.games.checkers.notation import NAMES, SIDES, read_fen, write_fen
from plyglass.games.checkers.rules import CheckersRules, CheckersState
from plyglass.games.checkers.terms import CLASSIC, STRONG
from plyglass.games.evaluations import Evaluations, Evaluator
from plyglass.games.game import Game
from plyglass.games.node import Node
from plyglass.games.picture import Piece
from plyglass.games.search_aids import SearchAids


class CheckersEvaluations(Evaluations):
    def table_entries(self, side: int) -> dict[str, int]:
        return {name: table_entry(square, side) for square, name in NAMES.items()}


class CheckersSearchAids(SearchAids[CheckersState]):
    def endgame_slices(self, pieces: int) -> list[int]:
        return slice_ends(pieces)

    def endgames(self, rules: CheckersRules, store: bytearray) -> CheckersEndgames:
        return CheckersEndgames(rules, store)


class Checkers(Game[CheckersState]):
    name = "checkers"
    title = "Checkers"
    sides = SIDES
    emblems = (Piece("man", 0), Piece("man", 1))
    endgame_pieces = (3, 4)
    clear_lead = 1
    odds_scale = 0.6
    piece_values = MappingProxyType({"man": 1, "king": 1.3})
    display = CheckersDisplay()
    facts = CheckersFacts()
    notation = CheckersMoves(display)
    evaluations = CheckersEvaluations(
        name,
        title,
        {"classic": Evaluator(Classic, CLASSIC), "strong": Evaluator(Strong, STRONG)},
        CheckersFeatures,
    )
    search_aids = CheckersSearchAids()

    def start(self, **options: Any) -> CheckersState:
        return read_fen("B:W21-32:B1-12")

    def read(self, text: str, **options: Any) -> CheckersState:
        return read_fen(text)

    def write(self, state: CheckersState) -> str:
        return write_fen(state)

    def rules(self, state: CheckersState) -> CheckersRules:
        return CheckersRules(state)

    @property
    def piece_set(self) -> tuple[Piece, ...]:
        return Piece("man", 0), Piece("crowned", 0), Piece("man", 1), Piece("crowned", 1)

    def compose(self, like: Node, pieces: Mapping[str, Piece], side: int) -> str:
        def squares(owner: int) -> str:
            held = sorted((cell for cell in pieces if pieces[cell].side == owner), key=int)
            return ",".join(
                f"K{cell}" if pieces[cell].shape == "crowned" else cell for cell in held
            )

        return f"{'BW'[side]}:W{squares(1)}:B{squares(0)}"
