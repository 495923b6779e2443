"""Counts of moves and of frontier discs that mean something only beside those of another move."""

from collections.abc import Iterator

from plyglass.games.facts import LASTING, SLIGHT, TERM, Fact, Line, Phrase, listed, number_word
from plyglass.games.othello.facts.board import CORNERS, NEIGHBOURS, Squares, Turn
from plyglass.games.othello.facts.mobility import LEAST_GAP, MOST_NAMED, some_of
from plyglass.games.picture import PASS

PER_MOVE = 0.04  # What one move more or less can account for.
PER_DISC = 0.03  # And one frontier disc.
PER_SQUARE = 0.015  # And one empty square beside a disc.


def compared(better: Line, worse: Line) -> Iterator[Fact]:
    good = Turn(better.steps[0])
    bad = Turn(worse.steps[0])
    yield from _replies(good, bad)
    yield from _wall(good, bad)
    yield from _exposure(good, bad)
    replies = [line.steps[1] for line in (better, worse) if len(line.steps) > 1]
    if len(replies) == 2 and all(reply.move != PASS for reply in replies):
        yield from _reply_opened(good, bad, Turn(replies[1]))
        yield from _moves_left(good, bad, Turn(replies[0]), Turn(replies[1]))


def _replies(better: Turn, worse: Turn) -> Iterator[Fact]:
    enemy = better.enemy
    fewer = sorted(better.after.moves(enemy))
    more = len(worse.after.moves(enemy))
    extra = len(worse.after.safe_moves(enemy)) - len(better.after.safe_moves(enemy))
    if fewer and extra >= 0 and more - len(fewer) >= LEAST_GAP:
        replies = f"{len(fewer)} {'reply' if len(fewer) == 1 else 'replies'}"
        rival = f"{worse.square} would leave {more}"
        phrase = Phrase("leave", f"{better.enemy_name} {replies} ({rival})")
        weight = min(PER_MOVE * (more - len(fewer)), 2 * LASTING)
        yield better.step.fact(
            "mobility", weight, fewer, replaces=("fewer replies", TERM), phrase=phrase
        )


def _wall(better: Turn, worse: Turn) -> Iterator[Fact]:
    own = better.own
    outer = sorted(worse.flipped & worse.after.frontier(own))
    excess = len(worse.after.frontier(own)) - len(better.after.frontier(own))
    opened = sorted(worse.opened)
    extra = len(opened) - len(better.opened)
    if outer and extra < 1 and excess >= LEAST_GAP:
        frontier = sorted(worse.after.frontier(own))
        rival = f"{better.square} would leave {len(frontier) - excess}"
        phrase = Phrase("leave", f"{worse.own_name} {len(frontier)} frontier discs ({rival})")
        weight = min(PER_DISC * excess, LASTING)
        yield worse.step.fact(
            "frontier count", weight, frontier, is_flaw=True, replaces=(TERM,), phrase=phrase
        )
    if not outer or excess < 0 or extra < 1 or excess + extra < LEAST_GAP:
        return
    discs = f"the frontier disc on {outer[0]}"
    if len(outer) > 1:
        discs = f"{number_word(len(outer))} frontier discs"
    moves = listed(opened) if len(opened) <= MOST_NAMED else f"{number_word(len(opened))} new moves"
    phrase = Phrase("flip", f"{discs}, opening {moves} for {worse.enemy_name}")
    weight = min(SLIGHT + PER_DISC * (excess + extra), 2 * LASTING)
    yield worse.step.fact(
        "frontier", weight, [*outer, *opened], is_flaw=True, replaces=(TERM,), phrase=phrase
    )


def _exposed(turn: Turn) -> Squares:
    """The empty squares beside the mover's discs, which are all that the enemy can ever play."""
    own = turn.after.discs[turn.own]
    return frozenset(square for square in turn.after.empty if NEIGHBOURS[square] & own)


def _exposure(better: Turn, worse: Turn) -> Iterator[Fact]:
    excess = len(_exposed(worse)) - len(_exposed(better))
    old = worse.before.discs[worse.own]
    new = sorted(
        square for square in _exposed(worse) - _exposed(better) if not NEIGHBOURS[square] & old
    )
    if new and excess > LEAST_GAP:
        where = f"out next to {some_of(new)}, where {worse.enemy_name} may find moves"
        phrase = Phrase("push", f"{worse.own_name}'s frontier {where}")
        weight = min(PER_SQUARE * excess, LASTING)
        yield worse.step.fact(
            "exposure", weight, new, is_flaw=True, replaces=(TERM,), phrase=phrase
        )


def _reply_opened(better: Turn, worse: Turn, reply: Turn) -> Iterator[Fact]:
    """The reply that the search expects is one that the move itself makes legal."""
    is_new = reply.square in worse.opened - better.after.moves(better.enemy)
    # A corner has a fact of its own, which is not told if the better move gives one away too.
    if is_new and reply.square != better.square and reply.square not in CORNERS:
        closed = f"a square that {better.square} keeps closed"
        phrase = Phrase("let", f"{worse.enemy_name} in at {reply.square} ({closed})")
        cells = [reply.square, *sorted(reply.flipped)]
        yield worse.step.fact(
            "reply opened", SLIGHT, cells, is_flaw=True, until=reply.step, phrase=phrase
        )


def _moves_left(better: Turn, worse: Turn, answer: Turn, reply: Turn) -> Iterator[Fact]:
    """The mover's own choice on its next turn, after the reply that each move is met by."""
    own = worse.own
    fewer = reply.after.moves(own)
    gap = len(answer.after.moves(own)) - len(fewer)
    if not fewer or gap < LEAST_GAP:
        return
    weight = min(PER_DISC * gap, 2 * LASTING)
    missing = answer.after.safe_moves(own) - fewer - {worse.square, reply.square}
    lost = sorted(missing & worse.before.moves(own) & better.after.moves(own))
    spent = [square for square in lost if square not in worse.after.moves(own)]
    if not spent and reply.square in better.after.moves(better.enemy):
        # What the same reply would cut off after the better move too is lost either way.
        same_reply = better.after.played(reply.square, better.enemy)
        lost = [square for square in lost if square in same_reply.moves(own)]
    gained = sorted(missing & better.after.moves(own) - worse.before.moves(own))
    if lost and len(lost) >= len(gained):
        kept = f"(playing {better.square} instead keeps it)"
        if spent:
            how = f"discs that {worse.own_name} needs for access to {some_of(spent)}"
            phrase = Phrase("flip", f"{how} {kept}")
        else:
            how = f"{reply.square} and cut off {worse.own_name}'s access to {some_of(lost)}"
            phrase = Phrase("let", f"{worse.enemy_name} answer {how} {kept}")
        yield worse.step.fact(
            "moves left",
            weight,
            spent or lost,
            is_flaw=True,
            until=reply.step,
            replaces=(TERM,),
            phrase=phrase,
            kept_by=answer.step.moves,
        )
    elif gained:
        phrase = Phrase("give", f"{better.own_name} new access to {some_of(gained)}")
        yield better.step.fact(
            "access gained", weight, gained, replaces=("more moves", TERM), phrase=phrase
        )
