"""Shots and exchanges: what a run of compulsory captures wins or loses."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from plyglass.games.checkers.facts import board, quiet
from plyglass.games.checkers.facts.board import Ply, names
from plyglass.games.checkers.notation import NAMES, SIDES
from plyglass.games.facts import (
    LASTING,
    MATERIAL,
    RECAPTURE,
    SLIGHT,
    STRONG,
    TACTIC,
    Fact,
    Line,
)

KING_FOR_MAN = 0.3
WON_BACK = 9  # Plies. A piece that is won back so soon was only lent.
ADVANCED = 5  # The rank from which a man is close to its crown.


def exchange_from(play: Sequence[Ply]) -> list[Ply]:
    """The first move, and the captures that follow it without a pause."""
    return [play[0], *takewhile(lambda each: each.victims, play[1:])]


def run_of_captures(play: Sequence[Ply], is_winning: bool) -> Iterator[Fact]:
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
            replaces=(MATERIAL, RECAPTURE),
            won=len(won),
            given=len(given),
        )
    elif not ply.victims and len(won) == len(given) > 0:
        yield _exchange(run, won, given)
        yield from _drawn_from_home(run)
    elif ply.victims and ply.step.ply == 0:
        kinds = [board.kind_on(ply.before, square) for square in ply.victims]
        yield ply.step.fact(
            "capture",
            SLIGHT / 2,
            names(ply.victims),
            until=last.step,
            kinds=kinds,
            is_capture=True,
            won=len(won),
            given=len(given),
            is_inward=abs(ply.target % 8 - 3.5) < abs(ply.origin % 8 - 3.5) - 1,
            is_level=len(board.pieces(last.after, 0)) == len(board.pieces(last.after, 1)),
        )


def gift(line: Line, play: Sequence[Ply]) -> Iterator[Fact]:
    """For a loss that the count of material hides: a crown offsets it, or both moves lose one."""
    ply = play[0]
    run = exchange_from(play)
    is_won_back = any(each.victims for each in play[:WON_BACK:2]) or line.winner == ply.side
    if len(run) == 2 and not ply.victims and (line.gain < 0 or not is_won_back):
        reply = run[1]
        weight = STRONG - SLIGHT if line.gain < 0 else STRONG  # Counted material is told first.
        yield ply.step.fact(
            "gift",
            weight + SLIGHT / 5 * (len(reply.victims) - 1),
            names(reply.victims),
            arrows=reply.arrows,
            is_flaw=True,
            until=reply.step,
        )


def capture_declined(play: Sequence[Ply]) -> Iterator[Fact]:
    """Of two captures, the move leaves out the man that is nearer to its crown."""
    ply = play[0]
    if not ply.victims:
        return
    taken = {square for each in exchange_from(play)[::2] for square in each.victims}
    farthest = max(board.rank(square, ply.enemy) for square in ply.victims)
    for square in board.men(ply.before, ply.enemy):
        is_spared = square in board.attacked(ply.before) and square not in taken
        if is_spared and board.rank(square, ply.enemy) > max(farthest, ADVANCED - 1):
            yield ply.step.fact("spared man", LASTING, [NAMES[square]], is_flaw=True)


def _kings_taken(plies: Sequence[Ply]) -> int:
    return sum(board.is_king(ply.before, square) for ply in plies for square in ply.victims)


def _drawn_from_home(run: Sequence[Ply]) -> Iterator[Fact]:
    """A man that has to capture in an exchange, and so gives up its place on the back rank."""
    first = run[0]
    for ply in run[1:]:
        if first.step.ply == 0 and quiet.guards_home(ply):
            yield first.step.fact(
                "drawn from home",
                2 * SLIGHT,
                names([ply.origin, ply.target]),
                arrows=ply.arrows,
                is_flaw=ply.side == first.side,
                until=ply.step,
                replaces=("exchange",),
                owner=SIDES[ply.side],
            )
            return


def _exchange(run: Sequence[Ply], won: list[int], given: list[int]) -> Fact:
    ply = run[0]
    end = run[-1].after
    kind = "exchange"
    weight = SLIGHT
    kings = _kings_taken(run[::2]) - _kings_taken(run[1::2])
    is_flaw = ply.lead < 0
    if kings and ply.lead * kings >= 0:
        kind = "king won" if kings > 0 else "king lost"
        weight = KING_FOR_MAN
        is_flaw = kings < 0
    elif ply.lead:
        kind = "exchange when ahead" if ply.lead > 0 else "exchange when behind"
        weight = LASTING
    return ply.step.fact(
        kind,
        weight,
        names([*won, *given]),
        arrows=[arrow for each in run for arrow in each.arrows],
        is_flaw=is_flaw,
        until=run[-1].step,
        count=len(won),
        own=len(board.pieces(end, ply.side)),
        other=len(board.pieces(end, ply.enemy)),
    )
