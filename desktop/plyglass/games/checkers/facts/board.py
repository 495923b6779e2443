"""Questions that a player asks of a checkers board. The rules answer them, by playing moves."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import cast

from plyglass.games.checkers.notation import NAMES, SIDES
from plyglass.games.checkers.rules import CheckersState, is_jump, route
from plyglass.games.facts import Step
from plyglass.games.position import Position

LAST_ROW = 7
MOST_POSITIONS = 1500  # To try for one man's run.


@dataclass(frozen=True)
class Ply:
    """A step of a line, in squares."""

    step: Step

    @cached_property
    def before(self) -> Position:
        return cast(Position, self.step.before)

    @cached_property
    def after(self) -> Position:
        return cast(Position, self.step.after)

    @cached_property
    def origin(self) -> int:
        return route(self.step.code)[0]

    @cached_property
    def target(self) -> int:
        return route(self.step.code)[-1]

    @cached_property
    def victims(self) -> list[int]:
        return victims_of(self.step.code)

    @property
    def side(self) -> int:
        return self.step.mover

    @property
    def enemy(self) -> int:
        return 1 - self.step.mover

    @property
    def enemy_name(self) -> str:
        return SIDES[self.enemy]

    @property
    def is_king(self) -> bool:
        return is_king(self.before, self.origin)

    @property
    def crowns(self) -> bool:
        return not self.is_king and is_king(self.after, self.target)

    @property
    def lead(self) -> int:
        """In pieces, before the move."""
        return len(pieces(self.before, self.side)) - len(pieces(self.before, self.enemy))

    @property
    def arrows(self) -> list[tuple[str, str]]:
        return arrows_of(self.step.code)


def pieces(position: Position, side: int) -> list[int]:
    held = position.state.pieces[side]
    return [square for square in NAMES if held >> square & 1]


def men(position: Position, side: int) -> list[int]:
    return [square for square in pieces(position, side) if not is_king(position, square)]


def is_king(position: Position, square: int) -> bool:
    return bool(position.state.kings >> square & 1)


def kind_on(position: Position, square: int) -> str:
    return "king" if is_king(position, square) else "man"


def names(squares: list[int]) -> list[str]:
    return [NAMES[square] for square in squares]


def rank(square: int, side: int) -> int:
    """From 0 on that side's back rank to 7 where its men crown."""
    return LAST_ROW - square // 8 if side else square // 8


def distance(square: int, other: int) -> int:
    """In steps of a king on an empty board."""
    return max(abs(square // 8 - other // 8), abs(square % 8 - other % 8))


def neighbours(square: int) -> list[int]:
    return [other for other in NAMES if distance(square, other) == 1]


def victims_of(move: int) -> list[int]:
    return [(start + end) // 2 for start, end in pairwise(route(move))] if is_jump(move) else []


def arrows_of(move: int) -> list[tuple[str, str]]:
    return list(pairwise(names(route(move))))


def text_of(position: Position, move: int) -> str:
    return position.game.notation.move_text(position.state, move)


def must_capture(position: Position) -> bool:
    moves = position.move_codes()
    return bool(moves) and is_jump(moves[0])


def turned_state(state: CheckersState) -> CheckersState:
    return CheckersState(state.pieces, state.kings, 1 - state.side)


def turned(position: Position) -> Position:
    """The same board with the other side to move."""
    return Position(position.game, turned_state(position.state))


def gain_by_captures(position: Position) -> int:
    """How many pieces the side to move comes out ahead, once nobody has to capture."""
    if not must_capture(position):
        return 0
    return max(
        len(route(move)) - 1 - gain_by_captures(position.after(move))
        for move in position.move_codes()
    )


def safe_moves(position: Position) -> list[int]:
    """The moves after which the compulsory captures cost no piece."""
    return [move for move in position.move_codes() if gain_by_captures(position.after(move)) <= 0]


def jump_after(position: Position, step: int) -> str:
    """The best of the jumps that answer that step."""
    after = position.after(step)

    def gain(jump: int) -> int:
        return len(victims_of(jump)) - gain_by_captures(after.after(jump))

    return text_of(after, max(after.move_codes(), key=gain))


def moves_from(position: Position, square: int) -> list[int]:
    return [move for move in position.move_codes() if route(move)[0] == square]


def attacked(position: Position) -> set[int]:
    """The pieces that the side to move can jump first."""
    return {victims_of(move)[0] for move in position.move_codes() if is_jump(move)}


def loses_the_piece(position: Position, move: int) -> bool:
    """Whether the piece that makes this step is jumped, for too little in return."""
    after = position.after(move)
    return route(move)[-1] in attacked(after) and gain_by_captures(after) > 0


def must_crown(start: Position, man: int, side: int, most_steps: int) -> bool | None:
    """Whether that side's man crowns within so many steps, whatever the opponent does.

    None if that takes too long to settle, as it can among many kings.
    """
    known: dict[tuple[int, int, int], bool] = {}

    def crowns(position: Position, square: int, steps: int) -> bool:
        needed = LAST_ROW - rank(square, side)
        if needed == 0 or needed > steps:
            return needed == 0
        key = (hash(position), square, steps)
        if key not in known:
            if len(known) >= MOST_POSITIONS:
                return False
            known[key] = search(position, square, steps)
        return known[key]

    def search(position: Position, square: int, steps: int) -> bool:
        moves = position.move_codes()
        if position.side != side:
            if must_capture(position) and any(square in victims_of(move) for move in moves):
                return False
            return all(crowns(position.after(move), square, steps) for move in moves)
        if must_capture(position):  # A piece that is given up to delay the man costs it no step.
            return any(crowns(position.after(move), _moved(square, move), steps) for move in moves)
        own = moves_from(position, square)
        if own and rank(square, side) == LAST_ROW - 1:
            return True
        return any(crowns(position.after(move), route(move)[-1], steps - 1) for move in own)

    if crowns(start, man, most_steps):
        return True
    return False if len(known) < MOST_POSITIONS else None


def _moved(square: int, move: int) -> int:
    squares = route(move)
    return squares[-1] if squares[0] == square else square
