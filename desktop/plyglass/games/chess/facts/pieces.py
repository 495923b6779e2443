"""Quiet play with the pieces: what a move does when it wins nothing."""

from collections.abc import Iterator

import chess
from chess import Board, Color, Square

from plyglass.games.chess.facts import forcing, kings
from plyglass.games.chess.facts.plies import (
    FAINT,
    MINORS,
    USEFUL,
    VALUES,
    Ply,
    enemies_attacked,
    from_centre,
    is_defended,
    is_endgame,
    is_in_danger,
    king_of,
    man,
    names,
    own_rank,
    pins_on,
    value,
)
from plyglass.games.facts import LASTING, SLIGHT, THREAT, Fact, listed

MORE_SQUARES = 3  # So many more or fewer in a piece's reach are worth a mention.
DEVELOPED_BY = 20  # Moves. After that a piece on the back rank is simply a piece.


def find(ply: Ply) -> Iterator[Fact]:
    if ply.after.is_checkmate():
        return
    yield from _checks(ply)
    if ply.victim:
        yield from _exchange(ply)
    elif ply.is_retaken:
        yield from _offer_taken(ply)
    if ply.victim or ply.is_retaken:
        return
    if ply.piece == chess.KING:
        yield from kings.find(ply)
    elif ply.piece != chess.PAWN:
        yield from _placement(ply)
        yield from _reach(ply)
        yield from _king_attack(ply)
        yield from _flight(ply)
        yield from _safety(ply)
        yield from _cut_off(ply)
        yield from _centre_in_reach(ply)
    if not ply.step.ply:
        yield from forcing.checks_to_come(ply)
    yield from _wards(ply)
    yield from _pressure(ply)
    yield from _offer(ply)
    yield from _lines_of_others(ply)


def _checks(ply: Ply) -> Iterator[Fact]:
    if ply.before.is_check() and not ply.victim:
        kind = "escape" if ply.piece == chess.KING else "block"
        squares = [ply.target, *ply.before.checkers()]
        yield ply.fact(kind, FAINT, squares, piece=man(ply.after, ply.target))
        yield from _self_pin(ply)
    yield from forcing.check(ply)


def _self_pin(ply: Ply) -> Iterator[Fact]:
    """A piece blocks a check, and cannot take the piece that now pins it."""
    board = ply.after
    if ply.piece in (chess.PAWN, chess.KING) or ply.is_retaken:
        return
    for slider, front, back in pins_on(board, ply.colour):
        if front == ply.target and slider in ply.before.checkers() - board.attacks(front):
            squares = [slider, front, back]
            piece = man(board, front)
            yield ply.fact("self-pin", USEFUL, squares, [(slider, back)], is_flaw=True, piece=piece)


def _exchange(ply: Ply) -> Iterator[Fact]:
    own = man(ply.before, ply.origin)
    taken = chess.piece_name(ply.victim or 0)
    square = chess.square_name(ply.target)
    excess = value(ply.before, ply.origin) - VALUES[ply.victim or 0]
    is_won_back = excess > 0 and ply.next is not None and ply.next.is_retaken
    if not ply.is_retaken or excess < 0 or is_won_back:
        yield forcing.capture(ply)
        return
    if excess:
        # It is a cost. Whatever it buys has a fact of its own.
        yield ply.fact(
            "sacrifice",
            FAINT,
            [ply.target],
            until=ply.next,
            is_flaw=True,
            own=own.kind,
            taken=taken,
        )
        return
    lead = _material(ply.before, ply.colour) - _material(ply.before, not ply.colour)
    is_piece = ply.piece != chess.PAWN
    yield ply.fact(
        "trade",
        USEFUL if lead >= 2 and is_piece else FAINT + 0.01,
        [ply.origin, ply.target],
        until=ply.next,
        is_ahead=lead >= 2 and is_piece,
        is_capture=True,
        own=own.kind,
        taken=taken,
        square=square,
    )
    if ply.piece in MINORS and ply.piece != ply.victim:
        loser = ply.colour if ply.piece == chess.BISHOP else not ply.colour
        if len(ply.before.pieces(chess.BISHOP, loser)) == 2:
            yield ply.fact(
                "bishop pair",
                USEFUL,
                ply.before.pieces(chess.BISHOP, loser),
                until=ply.next,
                is_flaw=loser == ply.colour,
                replaces=("trade",),
                is_given=loser == ply.colour,
            )


def _offer_taken(ply: Ply) -> Iterator[Fact]:
    """The piece is taken by one of the same value, which is then taken back."""
    reply = ply.next
    if not reply or not reply.is_retaken or ply.piece == chess.PAWN or ply.step.ply:
        return
    if value(ply.after, reply.origin) == value(ply.after, ply.target):
        yield ply.fact(
            "offered trade",
            SLIGHT,
            [ply.target, reply.origin],
            [(reply.origin, ply.target)],
            own=man(ply.after, ply.target),
            piece=man(ply.after, reply.origin),
        )


def _material(board: Board, colour: Color) -> int:
    return sum(value(board, square) for square in chess.SquareSet(board.occupied_co[colour]))


def _placement(ply: Ply) -> Iterator[Fact]:
    board = ply.after
    piece = man(board, ply.target)
    was_home = own_rank(ply.origin, ply.colour) == 0
    is_home = own_rank(ply.target, ply.colour) == 0
    is_early = board.fullmove_number <= DEVELOPED_BY and not is_endgame(board)
    if ply.piece in MINORS and is_early and was_home and not is_home:
        centre = board.attacks(ply.target) & chess.BB_CENTER
        yield ply.fact(
            "development",
            USEFUL,
            [ply.target, *centre],
            [(ply.origin, ply.target)],
            replaces=("activity", "control"),
            piece=piece,
            centre=names(centre),
        )
    elif ply.piece in MINORS and is_early and is_home and not was_home:
        yield ply.fact("retreat", SLIGHT, [ply.target], is_flaw=True, piece=piece)
    if ply.piece == chess.KNIGHT and _is_outpost(board, ply.target, ply.colour):
        yield ply.fact("outpost", LASTING, [ply.target], replaces=("activity",), piece=piece)
    elif ply.piece == chess.KNIGHT and chess.square_file(ply.target) in (0, 7) and not ply.victim:
        yield ply.fact("rim", SLIGHT, [ply.target], is_flaw=True, replaces=("passivity",))
    if ply.piece == chess.ROOK:
        yield from _rook(ply)
    elif from_centre(ply.target) == 0 < from_centre(ply.origin):
        yield ply.fact("centralisation", SLIGHT, [ply.target], replaces=("activity",), piece=piece)


def _is_outpost(board: Board, square: Square, colour: Color) -> bool:
    """In the enemy's half, guarded by a pawn, and past every enemy pawn that could attack it."""
    is_guarded = bool(board.attackers(colour, square) & board.pawns)
    can_be_chased = any(
        abs(chess.square_file(pawn) - chess.square_file(square)) == 1
        and own_rank(pawn, colour) > own_rank(square, colour)
        for pawn in board.pieces(chess.PAWN, not colour)
    )
    return own_rank(square, colour) >= 4 and is_guarded and not can_be_chased


def _rook(ply: Ply) -> Iterator[Fact]:
    board = ply.after
    file = chess.square_file(ply.target)
    squares = chess.SquareSet(chess.BB_FILES[file])
    is_new_file = file != chess.square_file(ply.origin)
    has_closed_files = board.pawns.bit_count() >= 6  # On a bare board every file is open.
    if is_new_file and has_closed_files and not squares & board.pieces(chess.PAWN, ply.colour):
        is_open = not squares & board.pawns
        yield ply.fact(
            "open file",
            USEFUL if is_open else SLIGHT,
            squares,
            replaces=("activity",),
            file=chess.FILE_NAMES[file],
            is_open=is_open,
        )
    old_file = chess.square_file(ply.origin)
    was_open = not board.pawns & chess.BB_FILES[old_file]
    is_held = board.pieces(chess.ROOK, ply.colour) & chess.BB_FILES[old_file]
    if was_open and not is_held and has_closed_files and squares & board.pawns:
        yield ply.fact(
            "abandoned file",
            USEFUL + 0.01,
            chess.SquareSet(chess.BB_FILES[old_file]),
            is_flaw=True,
            file=chess.FILE_NAMES[old_file],
        )
    yield from _rook_behind_pawn(ply)
    rank = chess.SquareSet(chess.BB_RANKS[chess.square_rank(ply.target)])
    is_lifted = own_rank(ply.origin, ply.colour) == 0 and own_rank(ply.target, ply.colour) in (2, 3)
    if is_lifted and has_closed_files and _scope(board, ply.target) & rank:
        yield ply.fact("rook lift", FAINT + 0.005, [ply.target], [(ply.origin, ply.target)])
    pawns = rank & board.pieces(chess.PAWN, not ply.colour)
    if own_rank(ply.target, ply.colour) == 6 != own_rank(ply.origin, ply.colour) and pawns:
        yield ply.fact("seventh rank", LASTING, [ply.target, *pawns], replaces=("activity",))


def _rook_behind_pawn(ply: Ply) -> Iterator[Fact]:
    """The rook comes to a file on which its own pawn is free to advance."""
    board = ply.after
    file = chess.square_file(ply.target)
    if file == chess.square_file(ply.origin):
        return
    ahead = 8 if ply.colour == chess.WHITE else -8
    pawns = board.pieces(chess.PAWN, ply.colour) & chess.BB_FILES[file]
    for pawn in pawns & board.attacks(ply.target):
        is_behind = own_rank(pawn, ply.colour) > own_rank(ply.target, ply.colour)
        # A rook that comes to an attacked pawn is there to guard it.
        is_attacked = board.is_attacked_by(not ply.colour, pawn)
        if is_behind and not is_attacked and not board.piece_at(pawn + ahead):
            arrows = [(ply.target, pawn)]
            yield ply.fact("rook behind pawn", FAINT, [pawn], arrows, pawn=man(board, pawn))


def _scope(board: Board, square: Square) -> chess.SquareSet:
    """The squares in a piece's reach that hold no friend, and that no enemy pawn guards."""
    colour = bool(board.color_at(square))
    squares = board.attacks(square) & ~chess.SquareSet(board.occupied_co[colour])
    for pawn in board.pieces(chess.PAWN, not colour):
        squares &= ~board.attacks(pawn)
    return squares


def _reach(ply: Ply) -> Iterator[Fact]:
    was = _scope(ply.before, ply.origin)
    now = _scope(ply.after, ply.target)
    if abs(len(now) - len(was)) >= MORE_SQUARES and not ply.after.is_check():
        is_flaw = len(now) < len(was)
        yield ply.fact(
            "passivity" if is_flaw else "activity",
            FAINT / 2 if ply.piece == chess.QUEEN else SLIGHT - 0.01,  # A queen has room enough.
            [ply.target, *now],
            is_flaw=is_flaw,
            piece=man(ply.after, ply.target),
            was=len(was),
            now=len(now),
        )


def _centre_in_reach(ply: Ply) -> Iterator[Fact]:
    was, now = ply.before.attacks(ply.origin), ply.after.attacks(ply.target)
    gained = (now - was - ply.after.pawns) & chess.BB_CENTER
    is_more = len(now & chess.BB_CENTER) > len(was & chess.BB_CENTER)
    if gained and is_more and ply.piece in MINORS and not is_endgame(ply.after):
        yield ply.fact("control", FAINT - 0.01, gained, squares=names(gained))


def _king_attack(ply: Ply) -> Iterator[Fact]:
    """The piece joins another, with the queen among them, against the squares round the king."""
    board = ply.after
    king = king_of(board, not ply.colour)
    zone = chess.BB_KING_ATTACKS[king]
    aimed_at = [
        square
        for square in board.attacks(ply.target) & zone
        if len(board.attackers(ply.colour, square)) > 1
    ]
    if not aimed_at or ply.before.attacks(ply.origin) & zone or board.is_check():
        return
    pieces = chess.SquareSet(board.occupied_co[ply.colour] & ~board.pawns & ~board.kings)
    attackers = [square for square in pieces if board.attacks(square) & zone]
    if len(attackers) > 1 and board.queens & chess.SquareSet(attackers).mask:
        yield ply.fact(
            "king attack",
            LASTING if len(attackers) == 2 else 2 * LASTING,
            [king, *attackers, *aimed_at],
            [(ply.target, square) for square in aimed_at],
            piece=man(board, ply.target),
            squares=names(aimed_at),
        )


def _pressure(ply: Ply) -> Iterator[Fact]:
    """A pin that wins nothing yet, an attack on a piece, or a guard for one."""
    board = ply.after
    for slider, front, back in pins_on(board, not ply.colour):
        # A piece that can take its pinner is only offered a trade.
        is_piece = board.piece_type_at(front) != chess.PAWN and slider not in board.attacks(front)
        if slider == ply.target and is_piece and value(board, back) >= VALUES[chess.QUEEN]:
            yield ply.fact(
                "pin",
                SLIGHT,
                [slider, front, back],
                [(slider, back)],
                use="pins",
                front=man(board, front),
                back=man(board, back),
            )
            return
    old = ply.before.attacks(ply.origin)
    new = [each for each in enemies_attacked(board, ply.target) if each not in old]
    new = [square for square in new if board.piece_type_at(square) != chess.KING]
    chased = [square for square in new if value(board, square) > value(board, ply.target)]
    if chased:
        victim = max(chased, key=lambda square: value(board, square))
        is_driven = ply.next is not None and ply.next.origin == victim
        # The piece has only just arrived, so its move was wasted.
        is_kicked = ply.previous is not None and ply.previous.target == victim
        yield ply.fact(
            "attack",
            LASTING + 0.01 if is_driven and (is_kicked or not ply.step.ply) else USEFUL,
            [ply.target, victim],
            [(ply.target, victim)],
            replaces=("flight", THREAT) if is_driven else ("flight",),
            victim=man(board, victim),
        )
    elif targets := [square for square in new if _is_outnumbered(board, square)]:
        victim = targets[0]
        yield ply.fact(
            "pressure",
            FAINT + 0.01,
            [victim],
            [(ply.target, victim)],
            victim=man(board, victim),
            is_loose=not is_defended(board, victim),
        )
    friends = board.attacks(ply.target) & board.occupied_co[ply.colour] & ~board.kings
    guarded = [square for square in friends - old if board.is_attacked_by(not ply.colour, square)]
    if guarded and not ply.before.is_check():
        ward = guarded[0]
        yield ply.fact("guard", FAINT + 0.01, [ward], [(ply.target, ward)], ward=man(board, ward))


def _flight(ply: Ply) -> Iterator[Fact]:
    """The piece leaves a square on which it was attacked."""
    attackers = ply.before.attackers(not ply.colour, ply.origin)
    attackers -= ply.before.pieces(ply.piece or 0, not ply.colour)  # Its like only offers a trade.
    if attackers and not ply.after.is_attacked_by(not ply.colour, ply.target):
        attacker = min(attackers, key=lambda square: value(ply.before, square))
        yield ply.fact(
            "flight",
            FAINT,
            [ply.origin, attacker],
            piece=man(ply.after, ply.target),
            attacker=man(ply.after, attacker),
        )


def _safety(ply: Ply) -> Iterator[Fact]:
    """A loose piece finds a defender, or the rooks come to defend each other."""
    board = ply.after
    guards = board.attackers(ply.colour, ply.target) & board.pawns
    if guards and not ply.before.is_attacked_by(ply.colour, ply.origin) and ply.piece in MINORS:
        guard = guards.pop()
        yield ply.fact(
            "protected piece",
            FAINT - 0.005,
            [ply.target, guard],
            [(guard, ply.target)],
            piece=man(board, ply.target),
            guard=man(board, guard),
        )
    rooks = list(board.pieces(chess.ROOK, ply.colour))
    if len(rooks) != 2 or rooks[1] not in board.attacks(rooks[0]):
        return
    old = list(ply.before.pieces(chess.ROOK, ply.colour))
    if chess.square_file(rooks[0]) == chess.square_file(rooks[1]) and ply.piece == chess.ROOK:
        if chess.square_file(old[0]) != chess.square_file(old[1]):
            file = chess.FILE_NAMES[chess.square_file(rooks[0])]
            yield ply.fact(
                "doubled rooks", USEFUL + 0.005, rooks, replaces=("open file",), file=file
            )
    elif old[1] not in ply.before.attacks(old[0]):
        yield ply.fact("connected rooks", FAINT + 0.005, rooks)


def _wards(ply: Ply) -> Iterator[Fact]:
    """The piece becomes the only defender of another, or was that and is no longer."""
    if ply.after.is_check() or ply.before.is_castling(ply.move):
        return
    board = ply.after
    friends = ply.before.occupied_co[ply.colour] & board.occupied_co[ply.colour] & ~board.kings
    for square in sorted(chess.SquareSet(friends), key=lambda each: -value(board, each)):
        was, now = (each.is_attacked_by(ply.colour, square) for each in (ply.before, board))
        # A man at home that nothing attacks needs no defender.
        is_out = own_rank(square, ply.colour) > 1 and board.piece_type_at(square) != chess.QUEEN
        if was == now or not (is_out or board.is_attacked_by(not ply.colour, square)):
            continue
        ward = man(board, square)
        if now and square in board.attacks(ply.target):
            arrows = [(ply.target, square)]
            yield ply.fact("cover", FAINT + 0.005, [square], arrows, replaces=("guard",), ward=ward)
        elif was and square in ply.before.attacks(ply.origin):
            yield ply.fact("lost cover", SLIGHT - 0.008, [square], is_flaw=True, ward=ward)


def _cut_off(ply: Ply) -> Iterator[Fact]:
    """The piece steps into the line of an enemy rook or bishop."""
    board = ply.after
    for enemy in board.attackers(not ply.colour, ply.target) & (board.rooks | board.bishops):
        lost = _scope(ply.before, enemy) - _scope(board, enemy)
        if len(lost) >= MORE_SQUARES:
            squares = listed(names(lost))
            piece = man(board, enemy)
            yield ply.fact("cut-off", FAINT, [enemy, *lost], piece=piece, squares=squares)


def _offer(ply: Ply) -> Iterator[Fact]:
    """The piece faces its like, so that either could take the other."""
    board = ply.after
    if ply.piece in (chess.PAWN, chess.KING) or ply.step.ply or board.is_check():
        return
    if _material(board, ply.colour) < _material(board, not ply.colour):
        return  # Trades help the side that is ahead.
    for square in enemies_attacked(board, ply.target):
        if board.piece_type_at(square) == ply.piece and is_defended(board, ply.target):
            yield ply.fact(
                "offered trade",
                SLIGHT,
                [ply.target, square],
                [(ply.target, square)],
                replaces=(THREAT, "pressure"),
                own=man(board, ply.target),
                piece=man(board, square),
            )


def _is_outnumbered(board: Board, square: Square) -> bool:
    """Or at least matched: it has no defender to spare."""
    colour = bool(board.color_at(square))
    return len(board.attackers(not colour, square)) >= len(board.attackers(colour, square))


def _lines_of_others(ply: Ply) -> Iterator[Fact]:
    """The move opens or shuts the way for a bishop of its own side."""
    board = ply.after
    if ply.before.is_castling(ply.move) or (ply.piece == chess.KING and is_endgame(board)):
        return
    for square in chess.SquareSet(board.occupied_co[ply.colour]):
        if square == ply.target or board.piece_type_at(square) != chess.BISHOP:
            continue
        was = _scope(ply.before, square)
        now = _scope(board, square)
        if len(now) - len(was) >= MORE_SQUARES and not is_in_danger(board, square):
            yield ply.fact(
                "opened line", SLIGHT - 0.01, [square, *now - was], piece=man(board, square)
            )
        elif len(was) - len(now) >= MORE_SQUARES and len(now) <= 2:
            yield ply.fact(
                "blocked line", SLIGHT, [square, ply.target], is_flaw=True, piece=man(board, square)
            )
