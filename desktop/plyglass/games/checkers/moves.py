"""Moves in checkers as text and as clicks, and why one is refused."""

import re
from collections.abc import Mapping

from plyglass.errors import InputError, quoted
from plyglass.games.checkers.display import (
    must_take,
    route_names,
)
from plyglass.games.checkers.notation import NAMES, SIDES, SQUARES
from plyglass.games.checkers.premoves import premoves
from plyglass.games.checkers.rules import CheckersState, is_jump
from plyglass.games.moves import MoveNotation
from plyglass.games.node import Node
from plyglass.games.picture import Gesture


class CheckersMoves(MoveNotation[CheckersState]):
    move_example = "11-15"

    def cell_names(self, state: CheckersState) -> Mapping[int, str]:
        return NAMES

    def move_text(self, state: CheckersState, move: int) -> str:
        return ("x" if is_jump(move) else "-").join(route_names(move))

    def clicks_in(self, text: str) -> tuple[str, ...]:
        return tuple(
            word.strip().lstrip("0") for word in re.split("[-–x×:]", text.lower().rstrip("!?*"))
        )

    def readings(self, position: Node, text: str) -> list[int]:
        clicks = self.clicks_in(text)
        routes = {move: route_names(move) for move in position.move_codes()}
        if clicks in routes.values():
            return []
        return [move for move, names in routes.items() if (names[0], names[-1]) == clicks]

    def read_move(self, position: Node, text: str) -> int:
        """A jump may be given by its ends alone, if only one route joins them."""
        fitting = self.readings(position, text)
        if not fitting:
            return super().read_move(position, text)
        if len(fitting) > 1:
            choices = " or ".join(self.move_text(position.state, move) for move in fitting)
            raise InputError(f"{quoted(text)} is ambiguous: it could be {choices}.")
        return fitting[0]

    def gesture(self, state: CheckersState, move: int) -> Gesture:
        names = route_names(move)
        return Gesture(self.move_text(state, move), names, names, shortcut=is_jump(move))

    def premoves(self, state: CheckersState) -> list[Gesture]:
        return list(premoves(state))

    def refusal(self, position: Node, clicks: tuple[str, ...]) -> str:
        state: CheckersState = position.state
        origin = SQUARES[int(clicks[0])]
        takers = must_take(position)
        routes = [route_names(move) for move in position.move_codes()]
        if not state.pieces[state.side] >> origin & 1:
            return f"{SIDES[state.side]} has no piece on {clicks[0]}."
        last = SQUARES[int(clicks[-1])]
        if takers and clicks[0] not in takers:
            return f"Capturing is compulsory, and the piece on {' or '.join(takers)} can capture."
        if takers and clicks[-1] not in takers and state.pieces[state.side] >> last & 1:
            return f"Capturing is compulsory, and the piece on {clicks[-1]} cannot capture."
        if takers and any(names[: len(clicks)] == clicks for names in routes):
            return "A jump must be finished, and this piece can capture more."
        if takers:
            return f"Capturing is compulsory, and no jump goes from {clicks[-2]} to {clicks[-1]}."
        if len(clicks) == 1:
            can_move = any(names[0] == clicks[0] for names in routes)
            return (
                "A move names two squares." if can_move else f"The piece on {clicks[0]} is blocked."
            )
        if (state.pieces[0] | state.pieces[1]) >> last & 1:
            return f"Square {clicks[-1]} is taken."
        if state.kings >> origin & 1:
            return "A king moves one square diagonally, unless it captures."
        return "A man moves one square diagonally forward, unless it captures."
