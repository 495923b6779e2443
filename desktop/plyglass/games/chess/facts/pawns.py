"""Quiet play with the pawns: the centre, passed pawns, weak pawns and the king's shelter."""

from collections.abc import Iterator

import chess
from chess import Board, Color, Square

from plyglass.games.chess.facts.kings import has_opposition
from plyglass.games.chess.facts.plies import (
    FAINT,
    USEFUL,
    Ply,
    enemies_attacked,
    from_centre,
    is_defended,
    is_endgame,
    king_of,
    man,
    names,
    own_rank,
    passers,
)
from plyglass.games.facts import LASTING, SLIGHT, Fact

AT_ONCE = 2  # Plies.
WING_FILES = (0, 1, 2, 6, 7)  # A king on one of these has castled, or as good as.


def find(ply: Ply) -> Iterator[Fact]:
    if ply.after.is_checkmate():
        return
    yield from _passed_pawns(ply)
    if ply.is_retaken:
        yield from _damage(ply)
    if ply.piece == chess.PAWN and not ply.victim and not ply.move.promotion:
        yield from _shelter(ply)
        yield from _advance(ply)
        yield from _fianchetto(ply)


def _passed_pawns(ply: Ply) -> Iterator[Fact]:
    # An exchange is judged once it is complete.
    last = ply.next if ply.next and ply.is_retaken else ply
    board = last.after
    is_free_capture = last is ply and bool(ply.before.piece_at(ply.target))
    for colour in chess.COLORS:
        moves = {each.origin: each.target for each in (ply, last)}
        old = {moves.get(pawn, pawn) for pawn in passers(ply.before, colour)}
        new = [pawn for pawn in passers(board, colour) if pawn not in old]
        new = [pawn for pawn in new if not _falls_at_once(last, pawn)]
        if new and not last.is_retaken:
            yield ply.fact(
                "passed pawn",
                LASTING,
                new[:1],
                until=last,
                is_flaw=colour != ply.colour,
                is_given=colour != ply.colour,
                pawn=chess.square_name(new[0]),
                taken=man(ply.before, ply.target) if is_free_capture else None,
                is_capture=is_free_capture and colour == ply.colour,
            )
    if ply.is_retaken:
        return
    steps = 7 - own_rank(ply.target, ply.colour)
    if (
        ply.origin in passers(ply.before, ply.colour)
        and 0 < steps <= 4
        and not _falls_at_once(ply, ply.target)
    ):
        weight = LASTING if steps <= 2 else USEFUL
        yield ply.fact(
            "running pawn", weight, [ply.target], [(ply.origin, ply.target)], steps=steps
        )
    ahead = -8 if ply.colour == chess.WHITE else 8
    for pawn in passers(ply.after, not ply.colour):
        if ply.will_promote(pawn) or enemies_attacked(ply.after, pawn):
            continue  # A pawn that can capture is not held by the square before it.
        if ply.target == pawn + ahead:
            name = chess.square_name(pawn)
            yield ply.fact("blockade", LASTING, [ply.target, pawn], pawn=name)
        elif _newly_covers(ply, pawn + ahead) and own_rank(pawn, not ply.colour) >= 4:
            yield _about_path(ply, "held pawn", pawn, pawn + ahead)
    for pawn in passers(ply.after, ply.colour):
        is_escort = ply.piece == chess.KING or own_rank(pawn, ply.colour) >= 4
        if is_escort and _newly_covers(ply, pawn - ahead):
            yield _about_path(ply, "escort", pawn, pawn - ahead)


def _falls_at_once(ply: Ply, pawn: Square) -> bool:
    """Whether the line takes the pawn with its next move, or the reply could for nothing."""
    board = ply.after
    is_loose = board.color_at(pawn) == ply.colour and not is_defended(board, pawn)
    can_take = any(board.generate_legal_moves(to_mask=chess.BB_SQUARES[pawn]))
    return (is_loose and can_take) or ply.fate_of(pawn, AT_ONCE) is not None


def _newly_covers(ply: Ply, square: Square) -> bool:
    """An empty square, which the piece that moves did not attack before."""
    is_new = square in ply.after.attacks(ply.target) - ply.before.attacks(ply.origin)
    return is_new and not ply.after.piece_at(square) and not ply.victim


def _about_path(ply: Ply, kind: str, pawn: Square, square: Square) -> Fact:
    return ply.fact(
        kind,
        USEFUL,
        [pawn, square],
        [(ply.target, square)],
        pawn=chess.square_name(pawn),
        square=chess.square_name(square),
    )


def _damage(ply: Ply) -> Iterator[Fact]:
    """The recapture is with a pawn, and spoils the opponent's pawns."""
    reply = ply.next
    if not reply or reply.piece != chess.PAWN or reply.is_retaken:
        return
    board = reply.after
    king = king_of(board, reply.colour)
    file = chess.BB_FILES[chess.square_file(reply.target)]
    doubled = board.pieces(chess.PAWN, reply.colour) & file
    if _is_shelter(ply.before, reply.origin, reply.colour):
        yield ply.fact(
            "broken shelter",
            LASTING,
            [king, reply.origin, reply.target],
            until=reply,
            replaces=("trade",),
            king=man(board, king),
        )
    elif len(doubled) > 1 and ply.victim not in (None, chess.PAWN):
        yield ply.fact(
            "doubled pawns", USEFUL, doubled, until=reply, replaces=("trade",), pawns=names(doubled)
        )


def _is_shelter(board: Board, pawn: Square, colour: Color) -> bool:
    """A pawn next to a castled king, while the enemy has a queen to attack it with."""
    king = king_of(board, colour)
    is_castled = chess.square_file(king) in WING_FILES and own_rank(king, colour) == 0
    is_in_front = abs(chess.square_file(pawn) - chess.square_file(king)) <= 1
    has_attacker = bool(board.pieces(chess.QUEEN, not colour))
    return is_castled and is_in_front and own_rank(pawn, colour) <= 2 and has_attacker


def _shelter(ply: Ply) -> Iterator[Fact]:
    board = ply.after
    king = king_of(board, ply.colour)
    file = chess.square_file(ply.origin)
    is_one_step = own_rank(ply.target, ply.colour) == 2
    neighbours = chess.SquareSet(chess.BB_KING_ATTACKS[king])
    front = [square for square in neighbours if own_rank(square, ply.colour) == 1]
    was_shut_in = own_rank(king, ply.colour) == 0 and all(
        ply.before.piece_at(square) == chess.Piece(chess.PAWN, ply.colour) for square in front
    )
    has_heavy_enemy = (board.rooks | board.queens) & board.occupied_co[not ply.colour]
    is_wing = chess.square_file(king) in WING_FILES
    if was_shut_in and is_wing and has_heavy_enemy and ply.origin in front and file != 5:
        name = chess.square_name(ply.origin)
        yield ply.fact("escape square", FAINT, [king, ply.origin], square=name)
    is_early_f_pawn = (
        file == 5 and is_one_step and board.has_castling_rights(ply.colour) and bool(board.queens)
    )
    is_harmless = is_one_step and file in (0, 1, 6, 7)
    if is_early_f_pawn or (_is_shelter(ply.before, ply.origin, ply.colour) and not is_harmless):
        yield ply.fact(
            "weakened king",
            LASTING,
            [king, ply.origin, ply.target],
            is_flaw=True,
            king=man(board, king),
        )


def _advance(ply: Ply) -> Iterator[Fact]:
    board = ply.after
    attacks = board.attacks(ply.target)
    rivals = attacks & board.pieces(chess.PAWN, not ply.colour)
    if has_opposition(ply):
        kings = chess.SquareSet(board.kings)
        yield ply.fact("opposition", LASTING + 0.01, kings, is_kept=True)
    if rivals:
        rival = min(rivals)
        arrows = [(ply.target, rival)]
        yield ply.fact("pawn break", SLIGHT, [ply.target, rival], arrows, pawn=man(board, rival))
    elif wards := [each for each in attacks if _needs_support(ply, each)]:
        arrows = [(ply.target, wards[0])]
        yield ply.fact("guard", SLIGHT, wards[:1], arrows, ward=man(board, wards[0]))
    if rivals or is_endgame(board) or ply.is_retaken:
        return
    held = attacks & board.pieces(chess.PAWN, ply.colour) & chess.BB_CENTER
    if from_centre(ply.target) == 0 < from_centre(ply.origin):
        yield ply.fact("centre", USEFUL, [ply.target, *attacks], squares=names(attacks))
    elif held:
        ward = min(held)
        arrows = [(ply.target, ward)]
        yield ply.fact("guard", FAINT + 0.005, [ward], arrows, ward=man(board, ward))
    elif centre := attacks & chess.BB_CENTER:
        yield ply.fact("control", FAINT + 0.005, centre, squares=names(centre))
    elif denied := _denied(ply):
        piece, square = denied
        name = chess.square_name(square)
        yield ply.fact("restraint", FAINT + 0.005, denied, piece=man(board, piece), square=name)
    elif own_rank(ply.target, ply.colour) >= 3:
        is_kingside = chess.square_file(ply.target) >= 4
        yield ply.fact("space", FAINT, [ply.target, *attacks], is_kingside=is_kingside)


def _fianchetto(ply: Ply) -> Iterator[Fact]:
    """The pawn on the b- or g-file makes room for a bishop that is still at home."""
    if chess.square_file(ply.origin) not in (1, 6) or own_rank(ply.target, ply.colour) != 2:
        return
    bishops = ply.after.attackers(ply.colour, ply.origin) & ply.after.bishops
    for bishop in (square for square in bishops if own_rank(square, ply.colour) == 0):
        name = chess.square_name(ply.origin)
        squares = [bishop, ply.origin]
        arrows = [(bishop, ply.origin)]
        yield ply.fact(
            "fianchetto", SLIGHT, squares, arrows, replaces=("opened line",), square=name
        )


def _needs_support(ply: Ply, square: Square) -> bool:
    is_own = ply.after.color_at(square) == ply.colour
    return is_own and not ply.is_retaken and ply.after.is_attacked_by(not ply.colour, square)


def _denied(ply: Ply) -> tuple[Square, Square] | None:
    """An enemy knight or bishop, and an empty square in its reach that no pawn guarded before."""
    board = ply.after
    for square in board.attacks(ply.target) & ~chess.SquareSet(board.occupied):
        if ply.before.attackers(ply.colour, square) & ply.before.pawns:
            continue
        for piece in board.attackers(not ply.colour, square) & (board.knights | board.bishops):
            return piece, square
    return None
