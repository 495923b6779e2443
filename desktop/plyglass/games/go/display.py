"""What the window shows of a position in Go, and says about it."""

from dataclasses import replace
from functools import cache

from plyglass.games.display import Display
from plyglass.games.go import notation, scoring
from plyglass.games.go.notation import grid
from plyglass.games.go.rules import GoState, point_at
from plyglass.games.grid import grid_board
from plyglass.games.node import Node
from plyglass.games.picture import Board, Picture, Piece

SIDES = ("Black", "White")


class GoDisplay(Display[GoState]):
    def picture(self, position: Node) -> Picture:
        state: GoState = position.state
        names = grid(state.size).names
        sides = enumerate((state.black, state.white))
        pieces = {
            names[point]: Piece("go-stone", side) for side, stones in sides for point in stones
        }
        return Picture(_board(state.size), pieces)

    def prompt(self, position: Node) -> str:
        if position.state.passes:
            return f"{SIDES[1 - position.side]} passed. Pass too to end the game, or play on"
        return "click a point to place a stone, or pass"

    def ending(self, position: Node) -> str:
        return f"both passed, and the count is {scoring.count(position.state)}"

    def notes(self, state: GoState) -> str:
        method = "Territory" if state.by_territory else "Area"
        lines = [
            f"Captures: Black {state.prisoners[0]}, White {state.prisoners[1]}",
            f"{method} scoring, komi {state.komi:g}",
        ]
        if state.handicap and not state.by_territory:
            lines.append(f"White gets {state.handicap} for the handicap")
        lines.append("Positional superko, no suicide")
        return "\n".join(lines)


@cache
def _board(size: int) -> Board:
    stars = notation.star_points(size)
    if size < 15:
        stars = stars[:4]
        if size % 2:
            stars.append(point_at(size // 2, size // 2))
    return replace(grid_board(grid(size), "lines"), stars=tuple(grid(size).names[p] for p in stars))
