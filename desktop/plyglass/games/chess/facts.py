"""Chess's facts."""

from plyglass.games.chess.rules import ChessRules, ChessState
from plyglass.games.facts import Facts, Phrase


class ChessFacts(Facts[ChessState]):
    win_phrase = Phrase("be", "mate")
    win_mark = "#"

    def after_pass(self, state: ChessState) -> ChessState | None:
        if ChessRules(state).in_check():
            return None
        return state._replace(side=1 - state.side, en_passant=None, clock=0, past=())
