"""The part of chess that `explain/` asks. It loads the rest, and python-chess, on first use."""

from collections.abc import Iterator

from plyglass.games.chess.facts.phrases import phrase
from plyglass.games.chess.rules import ChessRules, ChessState
from plyglass.games.facts import LASTING, Fact, Facts, Line, Phrase


class ChessFacts(Facts[ChessState]):
    win_phrase = Phrase("be", "mate")
    win_mark = "#"

    def find(self, line: Line) -> Iterator[Fact]:
        from plyglass.games.chess.facts import endings, lone_king, motifs, pawns, pieces, plies

        play = plies.plies_of(line)
        yield from motifs.find(line, play)
        yield from endings.find(line, play)
        yield from lone_king.find(play[0])
        for ply in play[:2]:
            if ply.step.mover == line.winner:
                continue  # On the way to mate, an open file is beside the point.
            for fact in (*pieces.find(ply), *pawns.find(ply)):
                if fact.kind == "sacrifice" and line.gain_for(ply.step.mover) > 0:
                    continue  # It is won back.
                # Any reply does something. Only a lasting gain is the fault of the move before.
                if not fact.ply or fact.weight >= LASTING:
                    yield fact

    def contrast(self, better: Line, worse: Line) -> Iterator[Fact]:
        from plyglass.games.chess.facts import endings, plies

        return endings.lost_promotion(plies.plies_of(better), plies.plies_of(worse))

    def phrase(self, fact: Fact) -> Phrase | None:
        return phrase(fact)

    def groups_out_of_phase(self, state: ChessState) -> tuple[str, ...]:
        from plyglass.games.chess.facts import plies
        from plyglass.games.chess.notation import board_of

        return ("King safety",) if plies.is_endgame(board_of(state)) else ()

    def has_enough_to_win(self, state: ChessState, side: int) -> bool:
        from plyglass.games.chess.notation import board_of

        board = board_of(state)
        army = board.occupied_co[side == 0] & ~board.kings
        return army.bit_count() > 1 or bool(army & ~board.knights & ~board.bishops)

    def after_pass(self, state: ChessState) -> ChessState | None:
        if ChessRules(state).in_check():
            return None
        return state._replace(side=1 - state.side, en_passant=None, clock=0, past=())
