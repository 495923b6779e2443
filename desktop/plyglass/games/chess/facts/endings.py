"""How a line ends: a pattern of mate, a draw that a player forces, or a new queen."""

from collections.abc import Iterator

import chess
from chess import Board, Square

from plyglass.games.chess.facts.motifs import ASIDE, HELPING
from plyglass.games.chess.facts.plies import (
    Ply,
    is_endgame,
    is_escorted,
    is_in_danger,
    is_in_square,
    is_pawn_ending,
    king_of,
    man,
    own_rank,
    passers,
)
from plyglass.games.facts import (
    DECISIVE,
    DRAW,
    FORCED_WIN,
    MATERIAL,
    SLIGHT,
    STRONG,
    TACTIC,
    Fact,
    Line,
)

PERPETUAL_CHECKS = 3  # The last so many moves of one side.
FURTHER_CHECKS = 2  # So many must follow each of those, however the king answers.
LATEST_PROMOTION = 11  # Plies.
SOON = 6  # Plies. A pawn that promotes later is still on its way.


def find(line: Line, play: list[Ply]) -> Iterator[Fact]:
    last = play[-1]
    if last.after.is_checkmate():
        yield from _mate(play)
    elif last.after.is_stalemate():
        yield _stalemate(play)
    elif last.step.after.result == "draw" and not last.after.is_insufficient_material():
        yield from _perpetual_check(play)
    yield from _promotion(line, play)
    yield from _unstoppable_pawn(play[0])


def _first_by(play: list[Ply], colour: bool) -> Ply:
    return next((ply for ply in play if ply.colour == colour), play[0])


def _mate(play: list[Ply]) -> Iterator[Fact]:
    last = play[-1]
    first = _first_by(play, last.colour)
    king = king_of(last.after, not last.colour)
    if walls := _back_rank_walls(last.after, king):
        yield first.fact(
            "back-rank mate",
            DECISIVE - 0.1,
            [last.target, king, *walls],
            [(last.target, king)],
            until=last,
            replaces=(FORCED_WIN,),
            moves=(last.step.ply - first.step.ply) // 2 + 1,
            last=last.step.move,
        )
    elif first is not last and not first.after.is_check() and not first.victim:
        king = king_of(first.after, not last.colour)
        covered = first.after.attacks(first.target) & chess.BB_KING_ATTACKS[king]
        if covered:
            yield first.fact(
                "mating net", HELPING, [king, *covered], until=last, king=man(first.after, king)
            )


def _back_rank_walls(board: Board, king: Square) -> list[Square]:
    """The king's own men, if they alone shut it in and it is mated along its back rank."""
    colour = board.turn
    rank = chess.BB_RANKS[chess.square_rank(king)]
    if own_rank(king, colour) or not board.checkers() & rank:
        return []
    front = chess.SquareSet(chess.BB_KING_ATTACKS[king] & ~rank)
    is_shut_in = all(
        board.color_at(square) == colour and not board.is_attacked_by(not colour, square)
        for square in front
    )
    return list(front) if is_shut_in else []


def _stalemate(play: list[Ply]) -> Fact:
    last = play[-1]
    stuck = not last.colour
    first = _first_by(play, stuck)
    return first.fact(
        "stalemate",
        DECISIVE,
        [king_of(last.after, stuck)],
        until=last,
        is_flaw=first.colour != stuck,
        replaces=(DRAW,),
        king=man(last.after, king_of(last.after, stuck)),
    )


def _perpetual_check(play: list[Ply]) -> Iterator[Fact]:
    for colour in chess.COLORS:
        own = [ply for ply in play if ply.colour == colour]
        checks = own[-PERPETUAL_CHECKS:]
        if len(checks) < PERPETUAL_CHECKS or not all(ply.after.is_check() for ply in checks):
            continue
        if all(_checks_go_on(ply.after, FURTHER_CHECKS) for ply in checks[-2:]):
            yield own[0].fact(
                "perpetual check",
                DECISIVE,
                [*(ply.target for ply in checks), king_of(checks[-1].after, not colour)],
                [(ply.origin, ply.target) for ply in checks[-2:]],
                until=play[-1],
                replaces=(DRAW,),
                checks=[ply.step.move for ply in checks[-2:]],
            )


def _checks_go_on(board: Board, checks: int) -> bool:
    """Whether every answer to this check runs into so many more safe checks, or into mate."""
    return not checks or all(
        any(
            again.is_check()
            and not is_in_danger(again, again.peek().to_square)
            and _checks_go_on(again, checks - 1)
            for again in _successors(answered)
        )
        for answered in _successors(board)
    )


def _successors(board: Board) -> Iterator[Board]:
    for move in board.legal_moves:
        after = board.copy(stack=False)
        after.push(move)
        yield after


def _promotion(line: Line, play: list[Ply]) -> Iterator[Fact]:
    span = line.settled if line.winner is None else LATEST_PROMOTION
    for ply in play[:span]:
        side = ply.step.mover
        if not ply.move.promotion or not (line.winner == side or line.gain_for(side) > 0):
            continue
        first = _first_by(play, ply.colour)
        start = _square_at(play, ply, first)
        is_whole_gain = line.winner is None and not ply.is_retaken
        is_forcing = bool(first.victim) or first.after.is_check()
        # If the pawn could promote at once, the move before let it, and this one only waits.
        is_waiting = first.origin != start and _can_promote_safely(first.before, start, ply.target)
        is_far = ply.step.ply - first.step.ply > SOON
        if is_far and first.origin != start and not (is_waiting or is_endgame(first.after)):
            return  # Among many pieces, a pawn that promotes much later is not this move's doing.
        is_clear = is_waiting or _is_way_clear(first, start, ply)
        if is_far and first.origin != start and first.step.ply and not is_clear:
            return  # Nothing on the board ties the reply to that pawn.
        cause = first.previous if is_waiting and first.previous else first
        yield cause.fact(
            "runaway pawn" if is_far or (ply.is_retaken and first is not ply) else "promotion",
            TACTIC - 0.05 if line.winner is None or first is ply else ASIDE,
            [start, ply.target],
            [(start, ply.target)],
            until=ply,
            is_flaw=cause is not first,
            replaces=(MATERIAL,) if is_whole_gain else (),
            pawn=chess.square_name(start),
            square=chess.square_name(ply.target),
            piece=chess.piece_name(ply.move.promotion),
            is_pushed=first.origin == start,
            is_clear=is_clear,
            is_escorted=is_pawn_ending(first.after) and is_escorted(first.before, start),
            is_let_through=is_forcing and not is_waiting and not _outruns_king(first.before, start),
        )
        return


def _unstoppable_pawn(ply: Ply) -> Iterator[Fact]:
    """A king that is left to stop a pawn alone, and fails."""
    board = ply.after
    if not is_pawn_ending(board) or ply.piece != chess.KING or ply.victim:
        return
    if any(ply.will_promote(pawn) for pawn in board.pieces(chess.PAWN, ply.colour)):
        return
    if runners := list(filter(ply.will_promote, passers(board, not ply.colour))):
        pawn = max(runners, key=lambda square: own_rank(square, not ply.colour))
        yield ply.fact(
            "unstoppable pawn",
            SLIGHT,
            [pawn, ply.target],
            is_flaw=True,
            pawn=man(board, pawn),
            is_in_square=is_in_square(board, pawn),
        )


def _is_way_clear(first: Ply, start: Square, promotion: Ply) -> bool:
    """Whether nothing stands before the pawn after that move, and the king is too far to."""
    if promotion.step.ply <= first.step.ply + 2:
        return True
    pawn = first.target if first.origin == start else start
    if chess.square_file(pawn) != chess.square_file(promotion.target):
        return False
    path = chess.between(pawn, promotion.target) | chess.BB_SQUARES[promotion.target]
    return not path & first.after.occupied and not is_in_square(first.after, pawn)


def _can_promote_safely(board: Board, pawn: Square, goal: Square) -> bool:
    move = chess.Move(pawn, goal, chess.QUEEN)
    if not board.is_legal(move):
        return False
    after = board.copy(stack=False)
    after.push(move)
    return not after.is_attacked_by(after.turn, goal)


def _outruns_king(board: Board, pawn: Square) -> bool:
    """Whether a pawn of the side to move is through already, by the rule of the square."""
    pieces = board.occupied_co[not board.turn] & ~board.pawns & ~board.kings
    return not pieces and pawn in passers(board, board.turn) and not is_in_square(board, pawn)


def _square_at(play: list[Ply], promotion: Ply, first: Ply) -> Square:
    """Where the pawn that promotes stood before `first`."""
    square = promotion.origin
    for ply in reversed(play[first.step.ply : promotion.step.ply]):
        if ply.target == square and ply.colour == promotion.colour:
            square = ply.origin
    return square


def lost_promotion(better: list[Ply], worse: list[Ply]) -> Iterator[Fact]:
    """With a king and one pawn against a king: a reply that takes the opposition holds the draw.

    That is so if the king stands in the pawn's way, and the pawn has no move to spare.
    """
    if len(worse) < 2 or worse[1].after.occupied.bit_count() != 3:
        return
    reply = worse[1]
    board = reply.after
    pawns = board.pieces(chess.PAWN, not reply.colour)
    if not pawns:
        return
    pawn = pawns.pop()
    attacker = king_of(board, not reply.colour)
    ahead = 8 if reply.colour == chess.BLACK else -8
    is_opposition = reply.target == attacker + 2 * ahead and attacker == pawn + ahead
    if is_opposition and own_rank(reply.target, reply.colour) > 0:
        yield reply.fact(
            "stopped pawn",
            STRONG + 0.2,
            [reply.target, attacker, pawn],
            replaces=("opposition", DRAW),
            pawn=chess.square_name(pawn),
        )
