"""Shots, exchanges, traps and crowning: the facts that turn on compulsory captures."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from plyglass.games.checkers.facts import board
from plyglass.games.checkers.facts.board import Ply, names
from plyglass.games.checkers.notation import NAMES
from plyglass.games.checkers.rules import is_jump, route
from plyglass.games.facts import (
    LASTING,
    MATERIAL,
    SLIGHT,
    STRONG,
    TACTIC,
    THREAT,
    Fact,
    Line,
)
from plyglass.games.position import Position

RUN = 3  # The most steps from a crown at which a man counts as through.
FIRST_KING = 0.3  # The weight of a king when the side has none.
FEW_SAFE_MOVES = 2


def find(line: Line, play: Sequence[Ply]) -> Iterator[Fact]:
    """About the first move of `play`, which is the rest of the line from there."""
    ply = play[0]
    is_winning = line.gain_for(ply.side) > 0 or line.winner == ply.side
    if 0 < line.settled <= ply.step.ply:
        return  # The material has been won already, by other means.
    follows_capture = ply.step.ply > 1 and is_jump(line.steps[ply.step.ply - 1].code)
    if not (follows_capture and ply.victims):  # An exchange is told from its start.
        yield from _captures(play, is_winning)
    if ply.after.result:
        return
    if not ply.victims and not board.must_capture(ply.after):
        yield from _fork(play, is_winning)
        yield from _traps(play, is_winning)
        yield from _safe_moves(line, ply)
    if line.gain_for(ply.side) >= 0:
        yield from _crowning(play)
    if ply.step.ply == 0:
        yield from _enemy_runners(play)
        yield from _gift(line, play)
        yield from _capture_declined(play)


def exchange_from(play: Sequence[Ply]) -> list[Ply]:
    """The first move, and the captures that follow it without a pause."""
    return [play[0], *takewhile(lambda each: each.victims, play[1:])]


def _captures(play: Sequence[Ply], is_winning: bool) -> Iterator[Fact]:
    ply = play[0]
    run = exchange_from(play)
    last = run[-1]
    won = [square for each in run[::2] for square in each.victims]
    given = [square for each in run[1::2] for square in each.victims]
    if board.must_capture(last.after):
        return  # The line ends before the exchange does.
    arrows = [arrow for each in run for arrow in each.arrows]
    if len(ply.victims) > 1 and not given and is_winning:
        yield ply.step.fact(
            "multiple jump",
            TACTIC,
            names(ply.victims),
            arrows=ply.arrows,
            until=last.step,
            replaces=(MATERIAL, "crown"),
            crowns=ply.crowns,
        )
    elif ply.step.ply == 1 and len(run) == 1 and ply.victims and is_winning:
        yield ply.step.fact(
            "free piece",
            TACTIC,
            names(ply.victims),
            arrows=ply.arrows,
            replaces=(MATERIAL, "crown"),
            piece=board.kind_on(ply.before, ply.victims[0]),
            crowns=ply.crowns,
        )
    elif len(won) > len(given) > 0 and is_winning:
        yield ply.step.fact(
            "winning exchange" if ply.victims else "shot",
            TACTIC,
            names([*won, *given]),
            arrows=arrows,
            until=last.step,
            replaces=(MATERIAL,),
            won=len(won),
            given=len(given),
        )
    elif not ply.victims and len(won) == len(given) > 0:
        yield _exchange(run, won, given)
    elif ply.victims and ply.step.ply == 0 and not is_winning:
        kinds = [board.kind_on(ply.before, square) for square in ply.victims]
        yield ply.step.fact("capture", SLIGHT / 2, names(ply.victims), kinds=kinds)


def _gift(line: Line, play: Sequence[Ply]) -> Iterator[Fact]:
    """It is told when the other move loses a piece too, but not at once."""
    ply = play[0]
    run = exchange_from(play)
    if len(run) == 2 and not ply.victims and line.gain < 0:
        reply = run[1]
        yield ply.step.fact(
            "gift",
            STRONG - SLIGHT,
            names(reply.victims),
            arrows=reply.arrows,
            is_flaw=True,
            until=reply.step,
        )


def _capture_declined(play: Sequence[Ply]) -> Iterator[Fact]:
    """Of two captures, the move leaves out the man that is nearer to its crown."""
    ply = play[0]
    if not ply.victims:
        return
    taken = {square for each in exchange_from(play)[::2] for square in each.victims}
    farthest = max(board.rank(square, ply.enemy) for square in ply.victims)
    for square in board.men(ply.before, ply.enemy):
        is_spared = square in board.attacked(ply.before) and square not in taken
        if is_spared and board.rank(square, ply.enemy) > max(farthest, board.LAST_ROW - RUN):
            yield ply.step.fact("spared man", LASTING, [NAMES[square]], is_flaw=True)


def _exchange(run: Sequence[Ply], won: list[int], given: list[int]) -> Fact:
    ply = run[0]
    end = run[-1].after
    kind = "exchange"
    weight = SLIGHT
    if ply.lead:
        kind = "exchange when ahead" if ply.lead > 0 else "exchange when behind"
        weight = LASTING
    return ply.step.fact(
        kind,
        weight,
        names([*won, *given]),
        arrows=[arrow for each in run for arrow in each.arrows],
        is_flaw=ply.lead < 0,
        until=run[-1].step,
        count=len(won),
        own=len(board.pieces(end, ply.side)),
        other=len(board.pieces(end, ply.enemy)),
    )


def _capture_of(square: int, play: Sequence[Ply]) -> Ply | None:
    """The move of the line that takes the piece on `square`, which may try one step first."""
    steps = 0
    for each in play[1:]:
        if square in each.victims:
            return each
        if each.origin == square:
            square = each.target
            steps += 1
        if steps > 1:
            break
    return None


def _fork(play: Sequence[Ply], is_winning: bool) -> Iterator[Fact]:
    ply = play[0]
    again = board.turned(ply.after)
    jumps = board.moves_from(again, ply.target) if board.must_capture(again) else []
    targets = sorted({board.victims_of(move)[0] for move in jumps})
    is_taken = len(play) > 2 and bool(set(play[2].victims) & set(targets))
    if len(targets) > 1 and is_winning and is_taken:
        yield ply.step.fact(
            "fork",
            TACTIC,
            names([*targets, ply.target]),
            arrows=[(NAMES[ply.target], name) for name in names(targets)],
            replaces=(THREAT,),
        )


def _is_trapped(position: Position, square: int) -> bool:
    """For a piece of the side to move, which has no capture."""
    return all(board.loses_the_piece(position, move) for move in board.moves_from(position, square))


def _traps(play: Sequence[Ply], is_winning: bool) -> Iterator[Fact]:
    ply = play[0]
    targets = board.attacked(board.turned(ply.after))
    earlier = board.turned(ply.before)
    for square in board.pieces(ply.after, ply.enemy):
        if board.distance(square, ply.target) > 2 or not _is_trapped(ply.after, square):
            continue
        piece = board.kind_on(ply.after, square)
        was_free = not board.must_capture(earlier) and not _is_trapped(earlier, square)
        capture = _capture_of(square, play)
        is_doomed = is_winning and capture is not None
        stays = all(each.origin != square for each in play[1:6])
        # A friend that is in the way can step aside.
        is_crowded = set(board.neighbours(square)) & set(board.pieces(ply.after, ply.enemy))
        cells = names([square, ply.target])
        if is_doomed and square in targets:
            yield ply.step.fact(
                "trapped piece", TACTIC - SLIGHT, cells, piece=piece, is_attacked=True
            )
        elif was_free and (is_doomed or (piece == "king" and stays and not is_crowded)):
            weight = STRONG if is_doomed else LASTING
            yield ply.step.fact("trapped piece", weight, cells, piece=piece, is_attacked=False)


def _safe_moves(line: Line, ply: Ply) -> Iterator[Fact]:
    """An attacked piece also leaves few safe moves, but that is a threat."""
    if board.must_capture(board.turned(ply.after)):
        return
    moves = ply.after.move_codes()
    safe = board.safe_moves(ply.after)
    if len(safe) > FEW_SAFE_MOVES or 2 * len(safe) > len(moves):
        return
    weight = LASTING / max(1, len(safe))
    if not safe and (line.winner == ply.side or line.gain_for(ply.side) > 0):
        weight = TACTIC
    elif line.winner == ply.side:
        weight = STRONG / len(safe)
    yield ply.step.fact(
        "no safe move" if not safe else "few safe moves",
        weight,
        names([route(move)[0] for move in moves]),
        arrows=[arrow for move in safe for arrow in board.arrows_of(move)],
        replaces=("hold",),
        enemy=ply.enemy_name,
        safe=[board.text_of(ply.after, move) for move in safe],
    )


def _king_worth(position: Position, side: int) -> float:
    has_king = len(board.men(position, side)) < len(board.pieces(position, side))
    return LASTING if has_king else FIRST_KING


def _runners(position: Position, side: int) -> list[int]:
    """The men that nothing can keep from a crown."""
    men = board.men(position, side)
    return [square for square in men if board.must_crown(position, square, side, RUN)]


def _crowning(play: Sequence[Ply]) -> Iterator[Fact]:
    ply = play[0]
    weight = _king_worth(ply.before, ply.side)
    if ply.crowns:
        was_sure = ply.step.ply > 0 and not ply.victims  # Then the move before is not to blame.
        yield ply.step.fact("crown", SLIGHT if was_sure else weight, [NAMES[ply.target]])
        return
    if ply.step.ply > 1:
        return
    run = exchange_from(play)
    if len(run) > 1 and not ply.victims:
        crowner = next((each for each in run[2::2] if each.crowns), None)
        if crowner:
            cells = names([crowner.origin, crowner.target])
            yield ply.step.fact(
                "crowning shot",
                max(weight, FIRST_KING),
                cells,
                arrows=crowner.arrows,
                until=crowner.step,
                replaces=("exchange",),
            )
            return
    runners = _runners(ply.after, ply.side)
    if ply.target in runners:
        is_new = not board.must_crown(board.turned(ply.before), ply.origin, ply.side, RUN + 1)
        yield ply.step.fact(
            "breakthrough" if is_new else "run",
            weight if is_new else SLIGHT,
            [NAMES[ply.target]],
            replaces=("advance", "centre", "side", "off the side", "lone man"),
        )
    elif runners and len(run) > 1 and not ply.victims:
        earlier = _runners(board.turned(ply.before), ply.side)
        if freed := [square for square in runners if square not in earlier]:
            yield ply.step.fact("breakthrough", weight, names(freed[:1]), replaces=("exchange",))


def _enemy_runners(play: Sequence[Ply]) -> Iterator[Fact]:
    ply = play[0]
    earlier = board.turned(ply.before)
    if ply.victims or board.must_capture(earlier) or board.must_capture(ply.after):
        return
    before = _runners(earlier, ply.enemy)
    after = _runners(ply.after, ply.enemy)
    weight = _king_worth(ply.before, ply.enemy)
    if let_in := [square for square in after if square not in before]:
        yield ply.step.fact(
            "open door",
            weight + SLIGHT,
            names([let_in[0], ply.origin]),
            is_flaw=True,
            replaces=("back rank",),
        )
    elif (kept_out := [square for square in before if square not in after]) and not after:
        is_crowned = any(each.crowns for each in play[1 : 2 * RUN + 2 : 2])
        if not is_crowned:
            yield ply.step.fact("stopped runner", LASTING, names([kept_out[0], ply.target]))
