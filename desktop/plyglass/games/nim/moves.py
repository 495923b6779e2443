"""Moves in Nim as text and as clicks, and why one is refused."""

import re

from plyglass.errors import InputError, quoted
from plyglass.games.moves import MoveNotation
from plyglass.games.nim.picture import cell_name
from plyglass.games.nim.rules import NimState, unpack
from plyglass.games.node import Node
from plyglass.games.picture import Gesture


class NimMoves(MoveNotation[NimState]):
    move_example = "2:3"

    def move_text(self, state: NimState, move: int) -> str:
        heap, take = unpack(move)
        return f"{heap + 1}:{take}"

    def read_move(self, position: Node, text: str) -> int:
        for move in position.move_codes():
            if self.move_text(position.state, move) == text:
                return move
        match = re.fullmatch(r"([0-9]{1,9}):([0-9]{1,9})", text)
        if not match:
            raise InputError(f"{quoted(text)} is not a Nim move. 2:3 takes three from heap 2.")
        reason = _fault(position.state, int(match[1]) - 1, int(match[2]))
        raise InputError(f"{quoted(text)} is illegal. {reason}")

    def gesture(self, state: NimState, move: int) -> Gesture:
        heap, take = unpack(move)
        size = state.heaps[heap]
        taken = tuple(cell_name(heap, stick) for stick in range(size - take, size))
        return Gesture(self.move_text(state, move), taken[:1], touched=taken)

    def refusal(self, position: Node, clicks: tuple[str, ...]) -> str:
        for heap, size in enumerate(position.state.heaps):
            for stick in range(size):
                if cell_name(heap, stick) == clicks[0]:
                    return _fault(position.state, heap, size - stick)
        return "That stick has already been taken."


def _fault(state: NimState, heap: int, take: int) -> str:
    if not 0 <= heap < len(state.heaps):
        return f"The heaps are numbered 1 to {len(state.heaps)}."
    if take > state.heaps[heap]:
        return f"Heap {heap + 1} holds only {state.heaps[heap]}."
    if state.max_take and take > state.max_take:
        return f"That would take {take} sticks, and the most in a turn is {state.max_take}."
    return "A move takes at least one stick, and is written like 2:3."
