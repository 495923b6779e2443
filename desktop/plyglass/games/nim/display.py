"""What the window shows of a position in Nim, and says about it."""

from plyglass.games.display import Display
from plyglass.games.nim.picture import cell_name, heap_board
from plyglass.games.nim.rules import NimState
from plyglass.games.node import Node
from plyglass.games.picture import Picture, Piece

SIDES = ("First", "Second")


class NimDisplay(Display[NimState]):
    def picture(self, position: Node) -> Picture:
        sticks = {
            cell_name(heap, stick): Piece("stick")
            for heap, size in enumerate(position.state.heaps)
            for stick in range(size)
        }
        return Picture(heap_board(position.start.state.heaps), sticks)

    def prompt(self, position: Node) -> str:
        state = position.state
        limit = f" (at most {state.max_take})" if state.max_take else ""
        goal = "loses" if state.misere else "wins"
        return (
            f"click a stick to take it and those after it in its heap{limit}. The last stick {goal}"
        )

    def ending(self, position: Node) -> str:
        return f"{SIDES[1 - position.side]} took the last stick"
