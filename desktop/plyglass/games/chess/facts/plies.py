"""A line as boards of python-chess, and the questions that every kind of fact asks of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import chess
from chess import Board, Color, Square

from plyglass.games.chess.facts.phrases import Man
from plyglass.games.chess.notation import board_of
from plyglass.games.chess.rules import unpack
from plyglass.games.facts import SLIGHT, Fact, Line, Step

VALUES = {
    chess.PAWN: 1,
    chess.KNIGHT: 3,
    chess.BISHOP: 3,
    chess.ROOK: 5,
    chess.QUEEN: 9,
    chess.KING: 100,
}
FAINT = SLIGHT / 2  # Said only for want of anything better.
USEFUL = 0.08
SLIDERS = (chess.BISHOP, chess.ROOK, chess.QUEEN)
MINORS = (chess.KNIGHT, chess.BISHOP)
EDGE = chess.BB_RANK_1 | chess.BB_RANK_8 | chess.BB_FILE_A | chess.BB_FILE_H


@dataclass
class Ply:
    step: Step
    before: Board
    after: Board
    move: chess.Move
    previous: Ply | None = None
    next: Ply | None = None

    @property
    def colour(self) -> Color:
        return self.before.turn

    @property
    def origin(self) -> Square:
        return self.move.from_square

    @property
    def target(self) -> Square:
        return self.move.to_square

    @property
    def piece(self) -> int | None:
        return self.before.piece_type_at(self.origin)

    @property
    def victim(self) -> int | None:
        if self.before.is_en_passant(self.move):
            return chess.PAWN
        return self.before.piece_type_at(self.target)

    @property
    def is_retaken(self) -> bool:
        return self.next is not None and self.next.target == self.target

    @property
    def just_lost(self) -> int:
        """The value of what the move before took, if this one takes back."""
        for earlier, code in self.step.before.steps_back():
            _, target, _ = unpack(code)
            return VALUES.get(earlier.state.kinds[target], 0) if target == self.target else 0
        return 0

    @property
    def own_next(self) -> Ply | None:
        """The same side's next move."""
        return self.next.next if self.next else None

    def later(self) -> Iterator[Ply]:
        ply = self.next
        while ply:
            yield ply
            ply = ply.next

    def fate_of(self, square: Square, within: int) -> Ply | None:
        """The move, in so many plies, that takes the piece that is on `square` after this one."""
        for _, ply in zip(range(within), self.later(), strict=False):
            if ply.target == square:
                return ply
            if ply.origin == square:
                square = ply.target
        return None

    def will_promote(self, pawn: Square) -> bool:
        """Whether the line goes on to promote the pawn that is on that square after this move."""
        for ply in self.later():
            if ply.target == pawn:
                break
            if ply.origin == pawn:
                if ply.move.promotion:
                    return not ply.is_retaken
                pawn = ply.target
        return False

    def fact(
        self,
        kind: str,
        weight: float,
        squares: Iterable[Square],
        arrows: Iterable[tuple[Square, Square]] = (),
        /,
        until: Ply | None = None,
        **details: Any,
    ) -> Fact:
        named_arrows = [(chess.square_name(one), chess.square_name(two)) for one, two in arrows]
        last = until.step if until else None
        return self.step.fact(
            kind, weight, names(squares), arrows=named_arrows, until=last, **details
        )


def plies_of(line: Line) -> list[Ply]:
    play: list[Ply] = []
    for step in line.steps:
        origin, target, promotion = unpack(step.code)
        move = chess.Move(origin, target, promotion or None)
        ply = Ply(step, board_of(step.before.state), board_of(step.after.state), move)
        if play:
            ply.previous = play[-1]
            play[-1].next = ply
        play.append(ply)
    return play


def names(squares: Iterable[Square]) -> list[str]:
    return [chess.square_name(square) for square in squares]


def man(board: Board, square: Square) -> Man:
    return Man(chess.piece_name(board.piece_type_at(square) or 0), chess.square_name(square))


def value(board: Board, square: Square) -> int:
    return VALUES.get(board.piece_type_at(square) or 0, 0)


def king_of(board: Board, colour: Color) -> Square:
    return chess.msb(board.kings & board.occupied_co[colour])


def own_rank(square: Square, colour: Color) -> int:
    """From 0 on that side's back rank."""
    rank = chess.square_rank(square)
    return rank if colour == chess.WHITE else 7 - rank


def from_centre(square: Square) -> int:
    return min(chess.square_distance(square, each) for each in chess.SquareSet(chess.BB_CENTER))


def enemies_attacked(board: Board, square: Square) -> list[Square]:
    enemies = board.occupied_co[not board.color_at(square)]
    return list(board.attacks(square) & enemies)


def is_defended(board: Board, square: Square) -> bool:
    """A defender counts even if it stands behind a piece that attacks the square."""
    colour = bool(board.color_at(square))
    if board.is_attacked_by(colour, square):
        return True
    return any(
        board.attackers_mask(colour, square, board.occupied & ~chess.BB_SQUARES[attacker])
        for attacker in board.attackers(not colour, square)
    )


def is_in_danger(board: Board, square: Square) -> bool:
    """Attacked, and either undefended or attacked by something cheaper."""
    attackers = board.attackers(not board.color_at(square), square)
    if any(value(board, attacker) < value(board, square) for attacker in attackers):
        return True
    return bool(attackers) and not is_defended(board, square)


def behind(board: Board, slider: Square, front: Square) -> Square | None:
    """The piece that the slider would attack if the one in front of it were gone."""
    if board.piece_type_at(slider) not in SLIDERS:
        return None
    for square in chess.SquareSet(chess.ray(slider, front) & board.occupied):
        if chess.between(slider, square) & board.occupied == chess.BB_SQUARES[front]:
            return square
    return None


def pins_on(board: Board, colour: Color) -> Iterator[tuple[Square, Square, Square]]:
    """Each enemy slider, the piece of that colour that it pins, and the dearer piece behind it."""
    for slider in chess.SquareSet(board.occupied_co[not colour]):
        for front in enemies_attacked(board, slider):
            back = behind(board, slider, front)
            if back is None or board.color_at(back) != colour:
                continue
            is_dear = value(board, back) > max(value(board, front), value(board, slider))
            if is_dear:
                yield slider, front, back


def passers(board: Board, colour: Color) -> list[Square]:
    enemies = board.pieces(chess.PAWN, not colour)
    return [
        pawn
        for pawn in board.pieces(chess.PAWN, colour)
        if not any(
            abs(chess.square_file(enemy) - chess.square_file(pawn)) <= 1
            and own_rank(enemy, colour) > own_rank(pawn, colour)
            for enemy in enemies
        )
    ]


def is_in_square(board: Board, pawn: Square) -> bool:
    """The rule of the square: whether the enemy king could catch this pawn in a race."""
    colour = bool(board.color_at(pawn))
    goal = chess.square(chess.square_file(pawn), 7 if colour == chess.WHITE else 0)
    steps = 7 - max(own_rank(pawn, colour), 2)  # From home it may take two at once.
    return chess.square_distance(king_of(board, not colour), goal) <= steps + (board.turn != colour)


def is_escorted(board: Board, pawn: Square) -> bool:
    """Whether its own king is near enough to help it forward."""
    return chess.square_distance(king_of(board, bool(board.color_at(pawn))), pawn) <= 2


def is_pawn_ending(board: Board) -> bool:
    return bool(board.pawns) and board.occupied == board.pawns | board.kings


def is_endgame(board: Board) -> bool:
    pieces = board.occupied & ~board.pawns & ~board.kings
    return not board.queens and pieces.bit_count() <= 4
