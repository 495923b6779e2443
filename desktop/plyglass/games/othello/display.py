"""What the window shows of a position in Othello, and says about it."""

from dataclasses import replace
from itertools import islice

from plyglass.games.display import Display
from plyglass.games.grid import grid_board
from plyglass.games.node import Node
from plyglass.games.othello.notation import GRID
from plyglass.games.othello.rules import OthelloState
from plyglass.games.picture import Picture

SIDES = ("Black", "White")
PASSING = 64  # As in squares.pxd.
BOARD = replace(grid_board(GRID, "baize"), has_scoreboard=True)


class OthelloDisplay(Display[OthelloState]):
    def picture(self, position: Node) -> Picture:
        discs = GRID.pieces(position.state.discs, ("reversible", "reversible"))
        return Picture(
            BOARD, discs, score=disc_counts(position.state), notice=self._notice(position)
        )

    def _notice(self, position: Node) -> str:
        if position.move_codes() == (PASSING,):
            return f"{SIDES[position.side]} has no move and must pass"
        if any(move == PASSING for _, move in islice(position.steps_back(), 1)):
            return f"{SIDES[1 - position.side]} had no move and passed"
        return ""

    def prompt(self, position: Node) -> str:
        if position.move_codes() == (PASSING,):
            return "no square flips a disc, so click the board or press Enter to pass"
        return "click a marked square to enclose and flip discs"

    def ending(self, position: Node) -> str:
        fewer, more = sorted(disc_counts(position.state))
        score = f"{more} discs each" if fewer == more else f"{more} discs to {fewer}"
        return f"{score}, and neither side can move" if fewer + more < 64 else score


def disc_counts(state: OthelloState) -> tuple[int, int]:
    return state.discs[0].bit_count(), state.discs[1].bit_count()
