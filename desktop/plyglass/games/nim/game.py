"""Setting up a position of Nim, and the parts that serve the game."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from plyglass.errors import InputError, quoted, whole_number
from plyglass.games.evaluations import Evaluations, Evaluator
from plyglass.games.game import Game, Option
from plyglass.games.grid import MARKS, split_side
from plyglass.games.nim.display import SIDES, NimDisplay
from plyglass.games.nim.evaluation import CLASSIC, STRONG, Classic, Strong
from plyglass.games.nim.facts import NimFacts
from plyglass.games.nim.moves import NimMoves
from plyglass.games.nim.picture import cell_name
from plyglass.games.nim.rules import MAX_HEAP, MAX_HEAPS, MAX_STICKS, NimRules, NimState
from plyglass.games.node import Node
from plyglass.games.picture import Piece

DEFAULT_HEAPS = (3, 5, 7)


class Nim(Game[NimState]):
    name = "nim"
    title = "Nim"
    sides = SIDES
    emblems = (Piece("stone", 0), Piece("stone", 1))
    options = (
        Option("heaps", "Heaps", tuple, DEFAULT_HEAPS, "the sticks in each heap, such as 3,5,7"),
        Option("max_take", "Most sticks in a turn", int, None, "the most sticks a move may take"),
        Option("misere", "Last stick loses", bool, True, "whoever takes the last stick loses"),
    )
    slider_plies = 16
    window_evaluation = "classic"  # `strong` is perfect at any depth, and the slider would idle.
    has_small_board = True
    opening_plies = 1
    learning_depth = 2
    clear_lead = 1
    odds_scale = 0.3
    display = NimDisplay()
    facts = NimFacts()
    notation = NimMoves(display)
    evaluations = Evaluations(
        name, title, {"classic": Evaluator(Classic, CLASSIC), "strong": Evaluator(Strong, STRONG)}
    )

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

    @property
    def piece_set(self) -> tuple[Piece, ...]:
        return (Piece("stick"),)

    def compose(self, like: Node, pieces: Mapping[str, Piece], side: int) -> str:
        heaps = (
            sum(cell_name(heap, stick) in pieces for stick in range(size))
            for heap, size in enumerate(like.start.state.heaps)
        )
        return " ".join([*map(str, heaps), MARKS[side]])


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
