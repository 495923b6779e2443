"""Tactical motifs. Past the first move, they are reported only in a line that wins something."""

from collections.abc import Iterator
from dataclasses import replace

import chess
from chess import Board, Square

from plyglass.games.chess.facts.plies import (
    SLIDERS,
    VALUES,
    Ply,
    behind,
    enemies_attacked,
    is_defended,
    is_in_danger,
    king_of,
    man,
    pins_on,
    value,
)
from plyglass.games.facts import FORCED_WIN, MATERIAL, RECAPTURE, STRONG, TACTIC, Fact, Line

MATING_PLIES = 7  # How far into a mating line to look.
FARTHEST_MOTIF = 3  # The winner's moves. A later motif only follows from what has won already.
PAYOFF_PLIES = 4  # A motif must win its piece this soon.
ASIDE = STRONG - 0.1  # It is true of a mating line, but is not what brings the mate about.
HELPING = STRONG + 0.1  # Told only if no better-known motif is there.


def find(line: Line, play: list[Ply]) -> Iterator[Fact]:
    if line.winner is not None:
        winner = line.winner
        span = MATING_PLIES
    elif line.gain:
        winner = line.mover if line.gain > 0 else 1 - line.mover
        span = line.settled
    else:
        yield from _without_gain(play[0])
        return
    own = [ply for ply in play[:span] if ply.step.mover == winner]
    if own:
        yield from _hanging(line, play[0], own[0])
    weights: dict[str, float] = {}
    for ply in own[:FARTHEST_MOTIF]:
        for motif in MOTIFS:
            fact = motif(ply)
            if fact and fact.weight > weights.get(fact.kind, 0):
                weights[fact.kind] = fact.weight
                yield fact


def _without_gain(ply: Ply) -> Iterator[Fact]:
    """What the move itself does is there to see, though the line finds a defence."""
    for motif in (_fork, _discovery, _pin):
        fact = motif(ply)
        if fact and fact.details.get("use") in (None, "no capture") and not ply.is_retaken:
            yield replace(fact, weight=ASIDE)


def _hanging(line: Line, first: Ply, capture: Ply) -> Iterator[Fact]:
    """The winner's first move takes a piece that nothing defends."""
    board = capture.before
    square = capture.target
    if not board.piece_at(square) or is_defended(board, square):
        return
    worth = value(board, square)
    price = capture.just_lost
    if price >= worth:
        return
    if line.winner is not None:
        first = capture  # Beside a mate, only the capture itself is worth a word.
    elif abs(line.gain) < worth - price - 1:
        return  # It was bait, or part of a longer exchange.
    is_whole_gain = line.winner is None and line.settled <= capture.step.ply + 1
    is_flaw = first is not capture
    yield first.fact(
        "hanging piece" if worth > 1 else "hanging pawn",
        TACTIC if is_whole_gain else ASIDE,
        [square],
        [(capture.origin, square)],
        until=capture,
        is_flaw=is_flaw,
        replaces=(MATERIAL, RECAPTURE) if is_whole_gain else (),
        victim=man(board, square),
        taker=man(board, capture.origin),
        is_capture=not is_flaw,
        has_moved=is_flaw and first.target == square,
        prize=chess.piece_name(first.victim) if first.victim and is_flaw else "",
    )


def _fork(ply: Ply) -> Fact | None:
    board = ply.after
    forker = ply.target
    if ply.is_retaken and is_in_danger(board, forker):
        return None
    targets = [
        square
        for square in enemies_attacked(board, forker)
        if value(board, square) > value(board, forker) or not is_defended(board, square)
    ]
    pieces = [square for square in targets if board.piece_type_at(square) != chess.PAWN]
    is_fork = len(pieces) > 1 and ply.piece != chess.KING
    old = ply.before.attacks(ply.origin)
    new = [square for square in targets if square in pieces or square not in old]
    prongs = pieces if len(pieces) > 1 else new
    won = [square for square in prongs if _falls_to(ply, square, forker)]
    if is_fork and not won and _is_paid_for(ply):
        won = prongs
    # A safe fork that the line does not cash in is still there to see, though it is not the cause.
    is_safe = not (ply.is_retaken or is_in_danger(board, forker))
    is_aside = is_fork and is_safe and not board.is_checkmate()
    if len(prongs) < 2 or not (won or is_aside):
        return None
    told = sorted(prongs, key=lambda square: (square not in won[:1], -value(board, square)))[:2]
    return ply.fact(
        "fork" if is_fork else "double attack",
        ASIDE if not won else TACTIC if is_fork else HELPING,
        [forker, *prongs],
        [(forker, square) for square in prongs],
        targets=[man(board, each) for each in sorted(told, key=lambda at: -value(board, at))],
    )


def _is_paid_for(ply: Ply) -> bool:
    """Whether the opponent gives a dearer piece to be rid of the one that has moved."""
    reply = ply.next
    if not reply or not (ply.is_retaken and reply.is_retaken):
        return False
    return value(ply.after, reply.origin) > value(ply.after, ply.target)


def _falls_to(ply: Ply, square: Square, attacker: Square) -> bool:
    """Whether the piece on `square` is soon taken by the one on `attacker`, or given for it."""
    capture = ply.fate_of(square, PAYOFF_PLIES)
    if capture is None:
        return False
    if ply.next and ply.next.move == chess.Move(square, attacker):
        return capture is ply.own_next and value(ply.after, square) > value(ply.after, attacker)
    return capture.origin == attacker


def _skewer(ply: Ply) -> Fact | None:
    board = ply.after
    slider = ply.target
    reply = ply.next
    for front in enemies_attacked(board, slider):
        back = behind(board, slider, front)
        if back is None or not reply or reply.origin != front:
            continue
        is_enemy = board.color_at(back) != ply.colour
        capture = ply.fate_of(back, 2)
        if not is_enemy or not capture or capture.origin != slider or capture.after.is_checkmate():
            continue
        if value(board, front) > value(board, back) > VALUES[chess.PAWN]:
            return ply.fact(
                "skewer",
                TACTIC + 0.02,
                [slider, front, back],
                [(slider, back)],
                front=man(board, front),
                back=man(board, back),
            )
    return None


def _discovery(ply: Ply) -> Fact | None:
    board = ply.after
    if ply.before.is_castling(ply.move):
        return None
    for slider in board.attackers(ply.colour, ply.origin):
        if slider == ply.target or board.piece_type_at(slider) not in SLIDERS:
            continue
        for square in enemies_attacked(board, slider):
            if not chess.between(slider, square) & chess.BB_SQUARES[ply.origin]:
                continue
            is_check = board.piece_type_at(square) == chess.KING
            capture = ply.fate_of(square, 2)
            is_won = capture and capture.origin == slider and capture.target == square
            if is_check or is_won:
                return ply.fact(
                    "double check" if len(board.checkers()) > 1 else "discovered attack",
                    TACTIC + 0.01,
                    [slider, square, ply.target],
                    [(slider, square)],
                    slider=man(board, slider),
                    target=man(board, square),
                )
    return None


def _cleared_line(ply: Ply) -> Fact | None:
    """A discovered attack that takes effect with the reply, which opens the line or enters it."""
    reply = ply.next
    blow = ply.own_next
    if not reply or not blow or not blow.victim or blow.target == reply.target:
        return None
    is_uncovered = ply.origin in chess.SquareSet(chess.between(blow.origin, blow.target))
    if not is_uncovered or blow.origin == ply.target or ply.before.is_castling(ply.move):
        return None
    return ply.fact(
        "discovered attack",
        HELPING + 0.06,
        [blow.origin, blow.target, ply.target],
        [(blow.origin, blow.target)],
        until=reply,
        slider=man(blow.before, blow.origin),
        target=man(blow.before, blow.target),
    )


def _pin(ply: Ply) -> Fact | None:
    """The pinned piece is won, or it cannot take the piece that has just moved."""
    board = ply.after
    for slider, front, back in pins_on(board, not ply.colour):
        use = _use_of_pin(ply, slider, front, back)
        if use:
            return ply.fact(
                "pin",
                TACTIC - 0.01,
                [slider, front, back],
                [(slider, back)],
                replaces=(FORCED_WIN,) if use == "no block" and not ply.step.ply else (),
                use=use,
                front=man(board, front),
                back=man(board, back),
                square=chess.square_name(ply.target),
            )
    return None


def _use_of_pin(ply: Ply, slider: Square, front: Square, back: Square) -> str:
    board = ply.after
    along = chess.SquareSet(chess.ray(slider, back))
    is_absolute = board.piece_type_at(back) == chess.KING
    if not is_absolute and (value(board, front) == 1 or ply.target != slider):
        return ""
    if board.is_checkmate():
        return "no block" if _could_parry(board, front) else ""
    is_guard = ply.target in board.attacks(front) and ply.target not in along
    is_worth_taking = value(board, ply.target) > value(board, front) or not is_defended(
        board, ply.target
    )
    if is_guard and is_worth_taking and (is_absolute or not ply.is_retaken):
        return "no capture"
    if ply.target != slider and front not in board.attacks(ply.target):
        return ""
    # Where the reply is forced, the piece would have had no time to leave anyway.
    if board.is_check() or (ply.next and ply.is_retaken and ply.next.origin != front):
        return ""
    capture = ply.fate_of(front, PAYOFF_PLIES)
    if not capture or capture.target not in along:
        return ""
    # Taking the pinned piece must itself be the gain, and not an even exchange.
    taker = value(capture.before, capture.origin)
    if capture.is_retaken and taker >= value(board, front):
        return ""
    return "pins" if ply.target == slider else "attacks"


def _could_parry(board: Board, pinned: Square) -> bool:
    """Whether the piece could take the one checker or block it, but for the pin."""
    checkers = list(board.checkers())
    if len(checkers) > 1:
        return False
    line = chess.between(checkers[0], king_of(board, board.turn)) | chess.BB_SQUARES[checkers[0]]
    return any(board.generate_pseudo_legal_moves(chess.BB_SQUARES[pinned], line))


def _trap(ply: Ply) -> Fact | None:
    board = ply.after
    if board.is_check():
        return None
    for square in chess.SquareSet(board.occupied_co[not ply.colour] & ~board.pawns & ~board.kings):
        if not is_in_danger(board, square) or board.is_pinned(not ply.colour, square):
            continue
        capture = ply.fate_of(square, PAYOFF_PLIES)
        if not capture or (ply.is_retaken and ply.next and ply.next.origin != square):
            continue
        is_even = capture.is_retaken and value(capture.after, capture.target) >= value(
            board, square
        )
        if not is_even and not _can_escape(board, square):
            return ply.fact(
                "trapped piece",
                TACTIC - 0.02,
                [square],
                [(attacker, square) for attacker in board.attackers(ply.colour, square)],
                victim=man(board, square),
            )
    return None


def _can_escape(board: Board, square: Square) -> bool:
    for move in board.generate_legal_moves(chess.BB_SQUARES[square]):
        if value(board, move.to_square) >= value(board, square):
            return True
        after = board.copy(stack=False)
        after.push(move)
        if not is_in_danger(after, move.to_square):
            return True
    return False


def _lost_defender(ply: Ply) -> Fact | None:
    """A defender is taken or drawn away, and the next move lands on what it guarded."""
    reply = ply.next
    blow = ply.own_next
    if not reply or not blow or blow.target in (ply.target, reply.target) or blow.is_retaken:
        return None
    is_mate = blow.after.is_checkmate()
    guarded = blow.target
    if not is_mate and not (blow.victim and ply.before.piece_at(guarded)):
        return None
    defenders = ply.before.attackers(not ply.colour, guarded)
    if ply.target in defenders and ply.is_retaken:
        if not is_mate and _is_the_prize(ply, guarded):
            return None
        kind = "removing a defender"
        defender = ply.target
    elif reply.origin in defenders and guarded not in reply.after.attacks(reply.target):
        is_forced = ply.is_retaken or _is_driven_off(ply, reply)
        is_gain_already = VALUES.get(ply.victim or 0, 0) > VALUES[ply.piece or chess.PAWN]
        if not is_forced or is_gain_already or (is_mate and reply.piece == chess.KING):
            return None
        kind = "overloaded defender" if ply.is_retaken and ply.victim else "deflection"
        defender = reply.origin
    else:
        return None
    return ply.fact(
        kind,
        HELPING + 0.05,
        [defender, guarded],
        [(defender, guarded)],
        defender=man(ply.before, defender),
        guarded=man(ply.before, guarded) if not is_mate else None,
        square=chess.square_name(guarded),
        other=chess.square_name(ply.target),
        is_lured=ply.is_retaken,
        is_capture=defender == ply.target,
    )


def _is_driven_off(ply: Ply, reply: Ply) -> bool:
    """Whether the reply only moves a piece to safety from the attack that the move has made."""
    is_attacked = reply.origin in ply.after.attacks(ply.target)
    is_check = reply.piece == chess.KING
    return is_attacked and (
        is_check or (is_in_danger(ply.after, reply.origin) and not reply.victim)
    )


def _is_the_prize(capture: Ply, guarded: Square) -> bool:
    """Whether the defender that is taken is itself worth more than its taker and its ward."""
    board = capture.before
    return value(board, capture.target) > max(value(board, capture.origin), value(board, guarded))


def _taken_defender(ply: Ply) -> Fact | None:
    """The opponent has no time to take back, since what the taken piece guarded now hangs."""
    board = ply.after
    could_retake = board.is_attacked_by(not ply.colour, ply.target)
    if (
        not ply.before.piece_at(ply.target)
        or ply.is_retaken
        or not could_retake
        or board.is_check()
    ):
        return None
    pieces = board.occupied_co[not ply.colour] & ~board.pawns & ~board.kings
    for guarded in ply.before.attacks(ply.target) & pieces:
        attackers = set(board.attackers(ply.colour, guarded)) - {ply.target}
        if attackers and not is_defended(board, guarded) and not _is_the_prize(ply, guarded):
            return ply.fact(
                "removing a defender",
                HELPING,
                [ply.target, guarded],
                [(ply.target, guarded)],
                defender=man(ply.before, ply.target),
                guarded=man(board, guarded),
                is_capture=True,
            )
    return None


MOTIFS = (_fork, _skewer, _discovery, _cleared_line, _pin, _trap, _lost_defender, _taken_defender)
