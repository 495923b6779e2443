"""The tactics of one move: forks, traps and a want of safe moves, with captures and crowning."""

from collections.abc import Iterator, Sequence

from plyglass.games.checkers.facts import board, captures, crowning
from plyglass.games.checkers.facts.board import Ply, names
from plyglass.games.checkers.notation import NAMES
from plyglass.games.checkers.rules import is_jump, route
from plyglass.games.facts import (
    LASTING,
    SLIGHT,
    STRONG,
    TACTIC,
    THREAT,
    Fact,
    Line,
)
from plyglass.games.position import Position

FEW_SAFE_MOVES = 2
KING_STEPS = ("central king", "free king", "closing in")  # Not the point of a waiting move.


def find(line: Line, play: Sequence[Ply]) -> Iterator[Fact]:
    """About the first move of `play`, which is the rest of the line from there."""
    ply = play[0]
    is_winning = line.gain_for(ply.side) > 0 or line.winner == ply.side
    if 0 < line.settled <= ply.step.ply:
        return  # The material has been won already, by other means.
    follows_capture = ply.step.ply > 1 and is_jump(line.steps[ply.step.ply - 1].code)
    if not (follows_capture and ply.victims):  # An exchange is told from its start.
        yield from captures.run_of_captures(play, is_winning)
    if ply.after.result:
        return
    if not ply.victims and not board.must_capture(ply.after):
        yield from _fork(play, is_winning)
        yield from _traps(play, is_winning)
        yield from _safe_moves(line, ply)
    if line.gain_for(ply.side) >= 0:
        yield from crowning.own_runners(play)
    if ply.step.ply == 0:
        yield from crowning.enemy_runners(play)
        yield from captures.gift(line, play)
        yield from captures.capture_declined(play)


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
            yield ply.step.fact(
                "trapped piece",
                STRONG if is_doomed else LASTING,
                cells,
                piece=piece,
                is_attacked=False,
                is_doomed=is_doomed,
            )


def _safe_moves(line: Line, ply: Ply) -> Iterator[Fact]:
    """An attacked piece also leaves few safe moves, but that is a threat."""
    if board.must_capture(board.turned(ply.after)):
        return
    moves = ply.after.move_codes()
    safe = board.safe_moves(ply.after)
    if len(safe) > FEW_SAFE_MOVES or 2 * len(safe) > len(moves):
        return
    earlier = board.turned(ply.before)
    is_kept = not board.must_capture(earlier) and len(board.safe_moves(earlier)) <= len(safe)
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
        replaces=("hold", "kept hold", *(KING_STEPS if is_kept else ())),
        is_kept=is_kept,
        enemy=ply.enemy_name,
        safe=[board.text_of(ply.after, move) for move in safe],
    )
