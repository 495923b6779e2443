import re
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from plyglass.errors import InputError, quoted, whole_number
from plyglass.games.game import Evaluator, Game, Option
from plyglass.games.grid import MARKS, split_side
from plyglass.games.nim.evaluation import CLASSIC, STRONG, Classic, Strong
from plyglass.games.nim.picture import cell_name, heap_board
from plyglass.games.nim.rules import MAX_HEAP, MAX_HEAPS, MAX_STICKS, NimRules, NimState, unpack
from plyglass.games.node import Node
from plyglass.games.picture import Gesture, Picture, Piece

DEFAULT_HEAPS = (3, 5, 7)


class Nim(Game[NimState]):
    name = "nim"
    title = "Nim"
    sides = ("First", "Second")
    emblems = (Piece("stone", 0), Piece("stone", 1))
    evaluators = MappingProxyType(
        {"classic": Evaluator(Classic, CLASSIC), "strong": Evaluator(Strong, STRONG)}
    )
    options = (
        Option("heaps", "Heaps", tuple, DEFAULT_HEAPS, "the sticks in each heap, such as 3,5,7"),
        Option("max_take", "Most sticks in a turn", int, None, "the most sticks a move may take"),
        Option("misere", "Last stick loses", bool, True, "whoever takes the last stick loses"),
    )
    move_example = "2:3"
    slider_plies = 16
    window_evaluation = "classic"  # `strong` is perfect at any depth, and the slider would idle.
    has_small_board = True
    opening_plies = 1
    learning_depth = 2
    clear_lead = 1
    odds_scale = 0.3

    def start(self, **options: Any) -> NimState:
        state = _checked(options.get("heaps", DEFAULT_HEAPS), 0, options)
        if not any(state.heaps):
            raise InputError("Nim needs at least one stick to start with.")
        return state

    def read(self, text: str, **options: Any) -> NimState:
        if "heaps" in options:
            raise InputError("Give the heaps in the position or as an option, not both.")
        words, side = split_side(text.replace(",", " "), "3 5 7 X")
        heaps = [int(word) if re.fullmatch(r"-?[0-9]{1,18}", word) else word for word in words]
        return _checked(heaps, side, options)

    def write(self, state: NimState) -> str:
        return " ".join([*map(str, state.heaps), MARKS[state.side]])

    def rules(self, state: NimState) -> NimRules:
        return NimRules(state)

    def options_beside_text(self, state: NimState) -> dict[str, Any]:
        return {"max_take": state.max_take, "misere": state.misere}

    def variant(self, state: NimState) -> str:
        return f"Nim {'-'.join(map(str, state.heaps))}" if len(state.heaps) <= 4 else "Nim"

    def move_text(self, state: NimState, move: int) -> str:
        heap, take = unpack(move)
        return f"{heap + 1}:{take}"

    @property
    def piece_set(self) -> tuple[Piece, ...]:
        return (Piece("stick"),)

    def compose(self, like: Node, pieces: Mapping[str, Piece], side: int) -> str:
        heaps = (
            sum(cell_name(heap, stick) in pieces for stick in range(size))
            for heap, size in enumerate(like.start.state.heaps)
        )
        return " ".join([*map(str, heaps), MARKS[side]])

    def read_move(self, position: Node, text: str) -> int:
        for move in position.move_codes():
            if self.move_text(position.state, move) == text:
                return move
        match = re.fullmatch(r"([0-9]{1,9}):([0-9]{1,9})", text)
        if not match:
            raise InputError(f"{quoted(text)} is not a Nim move. 2:3 takes three from heap 2.")
        reason = _fault(position.state, int(match[1]) - 1, int(match[2]))
        raise InputError(f"{quoted(text)} is illegal. {reason}")

    def picture(self, position: Node) -> Picture:
        sticks = {
            cell_name(heap, stick): Piece("stick")
            for heap, size in enumerate(position.state.heaps)
            for stick in range(size)
        }
        return Picture(heap_board(position.start.state.heaps), sticks)

    def gesture(self, state: NimState, move: int) -> Gesture:
        heap, take = unpack(move)
        size = state.heaps[heap]
        taken = tuple(cell_name(heap, stick) for stick in range(size - take, size))
        return Gesture(self.move_text(state, move), taken[:1], touched=taken)

    def prompt(self, position: Node) -> str:
        state = position.state
        limit = f" (at most {state.max_take})" if state.max_take else ""
        goal = "loses" if state.misere else "wins"
        return (
            f"click a stick to take it and those after it in its heap{limit}. The last stick {goal}"
        )

    def refusal(self, position: Node, clicks: tuple[str, ...]) -> str:
        for heap, size in enumerate(position.state.heaps):
            for stick in range(size):
                if cell_name(heap, stick) == clicks[0]:
                    return _fault(position.state, heap, size - stick)
        return "That stick has already been taken."

    def ending(self, position: Node) -> str:
        return f"{self.sides[1 - position.side]} took the last stick"


def _fault(state: NimState, heap: int, take: int) -> str:
    if not 0 <= heap < len(state.heaps):
        return f"The heaps are numbered 1 to {len(state.heaps)}."
    if take > state.heaps[heap]:
        return f"Heap {heap + 1} holds only {state.heaps[heap]}."
    if state.max_take and take > state.max_take:
        return f"That would take {take} sticks, and the most in a turn is {state.max_take}."
    return "A move takes at least one stick, and is written like 2:3."


def _checked(heaps: object, side: int, options: dict[str, Any]) -> NimState:
    if isinstance(heaps, str | bytes) or not isinstance(heaps, Sequence):
        raise InputError(f"The heaps are a list of numbers such as [3, 5, 7], not {quoted(heaps)}.")
    if not heaps or heaps[MAX_HEAPS:]:
        raise InputError(f"Nim needs from 1 to {MAX_HEAPS} heaps.")
    sizes = tuple(whole_number(size, "A heap", 0, MAX_HEAP) for size in heaps)
    if sum(sizes) > MAX_STICKS:
        raise InputError(f"The heaps hold {sum(sizes)} sticks, and the most is {MAX_STICKS}.")
    max_take = options.get("max_take")
    if max_take is not None:
        whole_number(max_take, "The most sticks in a turn", 1, MAX_HEAP)
    misere = options.get("misere", True)
    if not isinstance(misere, bool):
        raise InputError(f"misere is True or False, not {quoted(misere)}.")
    return NimState(sizes, side, max_take, misere)
