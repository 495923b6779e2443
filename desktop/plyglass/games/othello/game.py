"""Setting up a position of Othello, and the parts that serve the game."""

import re
from typing import Any

from plyglass.engine.full.table import Table
from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.games.evaluations import Evaluations, Evaluator
from plyglass.games.game import Game
from plyglass.games.node import Node
from plyglass.games.othello.display import PASSING, SIDES, OthelloDisplay, disc_counts
from plyglass.games.othello.endgame import Endgame
from plyglass.games.othello.evaluation import CLASSIC, STRONG, Classic, Strong
from plyglass.games.othello.facts.finder import OthelloFacts
from plyglass.games.othello.features import OthelloFeatures
from plyglass.games.othello.lookahead import Lookahead
from plyglass.games.othello.moves import OthelloMoves
from plyglass.games.othello.notation import GRID, plain, read_board, transcript_moves
from plyglass.games.othello.rules import OthelloRules, OthelloState
from plyglass.games.picture import PASS, Piece
from plyglass.games.search_aids import SearchAids

START = read_board("-" * 24 + "---OX------XO---" + "-" * 24 + " X")


class OthelloEvaluations(Evaluations):
    def classic_weights(self) -> dict[str, Any]:
        return self.weights("classic") | {"Risky moves": 1}


class OthelloSearchAids(SearchAids[OthelloState]):
    def margin_solver(self, state: OthelloState, limits: Limits, table: Table) -> Endgame:
        board = OthelloRules(state)
        lookahead = Lookahead(board, Othello.evaluations.build("strong", board))
        return Endgame(OthelloRules(state), lookahead, limits, table)

    def moves_left(self, state: OthelloState) -> int:
        return 64 - sum(disc_counts(state))


class Othello(Game[OthelloState]):
    name = "othello"
    title = "Othello"
    sides = SIDES
    emblems = (Piece("reversible", 0), Piece("reversible", 1))
    margin_unit = "disc"
    learning_depth = 3
    clear_lead = 8
    odds_scale = 8
    display = OthelloDisplay()
    notation = OthelloMoves(display)
    facts = OthelloFacts()
    evaluations = OthelloEvaluations(
        name,
        title,
        {"classic": Evaluator(Classic, CLASSIC), "strong": Evaluator(Strong, STRONG)},
        OthelloFeatures,
    )
    search_aids = OthelloSearchAids()

    def start(self, **options: Any) -> OthelloState:
        return START

    def read(self, text: str, **options: Any) -> OthelloState:
        if not re.search("[1-8]", plain(text).split(";")[0]) or not transcript_moves(text):
            return read_board(text)
        rules = OthelloRules(START)
        for number, word in enumerate(transcript_moves(text), start=1):
            if word != PASS and rules.legal_moves() == [PASSING]:
                rules.play(PASSING)
            try:
                rules.play(self.notation.read_move(Node(self, rules.state()), word))
            except InputError as error:
                raise InputError(f"Move {number} of the transcript: {error}") from None
        return rules.state()

    def write(self, state: OthelloState) -> str:
        return GRID.write(state.discs, state.side)

    def rules(self, state: OthelloState) -> OthelloRules:
        return OthelloRules(state)

    def waiting_moves(self, state: OthelloState) -> list[str]:
        """A pass is not counted, so that the length of the list is that side's mobility."""
        return [move for move in super().waiting_moves(state) if move != PASS]
