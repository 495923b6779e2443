"""What a check or a capture achieves when the line wins nothing by it."""

from collections.abc import Iterator
from itertools import islice, takewhile

import chess
from chess import Board

from plyglass.games.chess.facts.plies import EDGE, VALUES, Ply, is_in_danger, king_of, man
from plyglass.games.facts import LASTING, SLIGHT, Fact

CHECK = SLIGHT - 0.005
CAPTURE = LASTING - 0.01
SOON = 4  # Plies. A later capture is no answer to this one.


def check(ply: Ply) -> Iterator[Fact]:
    reply = ply.next
    if not ply.after.is_check() or not reply or ply.is_retaken:
        return
    board = ply.after
    king = king_of(board, not ply.colour)
    loses_castling = reply.origin == king and board.has_castling_rights(not ply.colour)
    answers = list(board.legal_moves)
    is_to_edge = not chess.BB_SQUARES[king] & EDGE and all(
        move.from_square == king and chess.BB_SQUARES[move.to_square] & EDGE for move in answers
    )
    again = ply.own_next
    is_repeated = again is not None and again.after.is_check() and not again.is_retaken
    yield ply.fact(
        "check",
        LASTING if loses_castling and board.queens else CHECK,
        [ply.target, king],
        [(checker, king) for checker in board.checkers()],
        loses_castling=loses_castling,
        is_capture=loses_castling and ply.before.piece_at(ply.target) is not None,
        taken=man(ply.before, ply.target) if ply.before.piece_at(ply.target) else None,
        king=man(board, king),
        is_to_edge=is_to_edge,
        only_answer=reply.step.move if len(answers) == 1 else "",
        more_checks=[reply.step.move, again.step.move] if again and is_repeated else [],
    )


def capture(ply: Ply) -> Fact:
    """With the captures that follow on its square, or the one that answers it elsewhere."""
    run = [ply, *takewhile(lambda each: each.target == ply.target, ply.later())]
    won, given = ([each.victim or 0 for each in run[side::2]] for side in (0, 1))
    net = sum(VALUES[kind] for kind in won) - sum(VALUES[kind] for kind in given)
    later = next(filter(_is_lone_capture, islice(run[-1].later(), SOON)), None)
    if later:
        change = VALUES[later.victim or 0] * (1 if later.colour == ply.colour else -1)
        if abs(net + change) >= abs(net):
            later = None
    return ply.fact(
        "capture",
        CAPTURE,
        [ply.target],
        until=run[-1],
        square=chess.square_name(ply.target),
        won=[chess.piece_name(kind) for kind in won],
        given=[chess.piece_name(kind) for kind in given],
        is_free=not any(move.to_square == ply.target for move in ply.after.legal_moves),
        evened_by=(later.step.move, chess.piece_name(later.victim or 0)) if later else None,
        net=net,
        is_recapture=ply.just_lost > 0,
        is_capture=True,
    )


def _is_lone_capture(ply: Ply) -> bool:
    """A capture that is neither half of an exchange on one square."""
    last = ply.previous
    is_recapture = last is not None and last.is_retaken and bool(last.victim)
    return bool(ply.victim) and not (ply.is_retaken or is_recapture)


def checks_to_come(ply: Ply) -> Iterator[Fact]:
    """The move ends the enemy queen's safe checks, or gives it the first."""
    if ply.before.is_check() or ply.after.is_check():
        return
    passed = ply.before.copy(stack=False)
    passed.push(chess.Move.null())
    was, now = _queen_checks(passed), _queen_checks(ply.after)
    king = king_of(ply.after, ply.colour)
    if was and not now:
        yield ply.fact("no checks", CHECK, [king, *(move.to_square for move in was)])
    elif not was and ply.next and ply.next.move in now:
        squares = [king, ply.next.target]
        yield ply.fact("open to check", CHECK, squares, is_flaw=True, check=ply.next.step.move)


def _queen_checks(board: Board) -> list[chess.Move]:
    """Those after which the queen cannot be won."""
    checks = []
    for move in filter(board.gives_check, list(board.generate_legal_moves(board.queens))):
        after = board.copy(stack=False)
        after.push(move)
        if not is_in_danger(after, move.to_square):
            checks.append(move)
    return checks
