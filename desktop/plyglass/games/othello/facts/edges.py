"""Corners, the squares next to them, wedges and discs that can never be flipped."""

from collections.abc import Iterator

from plyglass.games.facts import (
    LASTING,
    SLIGHT,
    STRONG,
    Fact,
    Line,
    Phrase,
    listed,
    number_word,
)
from plyglass.games.othello.facts.board import (
    AXES,
    C_SQUARES,
    CORNERS,
    DIAGONALS,
    EDGES,
    NEIGHBOURS,
    X_SQUARES,
    Turn,
    beside,
)

PER_STABLE_DISC = 0.04
X_SQUARE = 0.3
FARTHEST_CORNER = 7  # Plies.
NAMED_PLIES = 3
LATE = 30  # Empty squares. Earlier, nobody keeps a diagonal for long.


def corner_taken(turn: Turn) -> Iterator[Fact]:
    if turn.square not in CORNERS:
        return
    gained = sorted(turn.after.stable(turn.own) - turn.before.stable(turn.own) - {turn.square})
    phrase = Phrase("take", "the corner")
    if len(gained) > 1:
        phrase = Phrase("take", f"the corner to make {number_word(len(gained) + 1)} discs stable")
    yield turn.step.fact("corner", STRONG, [turn.square, *gained], phrase=phrase)


def corner_access(turn: Turn, line: Line) -> Iterator[Fact]:
    """Corners that the line's first move opens or shuts, for either side."""
    step = turn.step
    taken = {each.move: each for each in line.steps[1:FARTHEST_CORNER]}
    for corner in sorted(CORNERS & turn.opened):
        if corner in taken and taken[corner].mover == turn.enemy:
            phrase = Phrase("give", f"{turn.enemy_name} the corner {corner}")
        elif corner in Turn(line.steps[-1]).after.moves(turn.enemy):
            phrase = Phrase("open", f"the corner {corner} to {turn.enemy_name}")
        else:
            continue  # The enemy does better to leave it, so it is no gift.
        cells = [corner, turn.square]
        yield step.fact(
            "corner given", STRONG, cells, is_flaw=True, replaces=("corner",), phrase=phrase
        )
    for corner in sorted(CORNERS & turn.before.moves(turn.enemy) - {turn.square}):
        if corner not in turn.after.moves(turn.enemy):
            phrase = Phrase("shut", f"{turn.enemy_name} out of the corner {corner}")
            yield step.fact("corner denied", 2 * LASTING, [corner], phrase=phrase)
    for corner in sorted(CORNERS & turn.after.moves(turn.own) - turn.before.moves(turn.own)):
        phrase = Phrase("threaten", f"to take the corner {corner}")
        is_won = corner in taken and taken[corner].mover == turn.own
        yield step.fact("corner threat", STRONG if is_won else 2 * SLIGHT, [corner], phrase=phrase)


def corner_lost_later(better: Line, worse: Line) -> Iterator[Fact]:
    """A corner that is taken after the reply, in one line only."""
    for line, rival, side in ((worse, better, 1 - worse.mover), (better, worse, better.mover)):
        if _corner_lead(line, side) <= max(0, _corner_lead(rival, side)):
            continue
        step = next(each for each in line.steps if each.move in CORNERS and each.mover == side)
        if not 1 < step.ply <= FARTHEST_CORNER:
            continue
        turns = [Turn(each) for each in rival.steps[:FARTHEST_CORNER] if each.mover == side]
        if any(step.move in turn.before.moves(side) for turn in turns):
            continue  # It is there for the taking in the other line too.
        is_flaw = side != line.mover
        verb = "lose" if is_flaw else "win"
        if step.ply <= NAMED_PLIES:
            between = " and ".join(step.moves[1:-1])
            phrase = Phrase(verb, f"the corner {step.move} after {between}")
        elif not NEIGHBOURS[step.move] & (Turn(line.steps[0]).flipped | {line.steps[0].move}):
            continue  # Nothing on the board would tie so distant a corner to the move.
        else:
            moves = number_word(step.ply // 2 + 1)
            phrase = Phrase("be", f"likely to {verb} the corner {step.move} within {moves} moves")
        yield line.steps[0].fact(
            "later corner", X_SQUARE, [step.move], is_flaw=is_flaw, until=step, phrase=phrase
        )


def _corner_lead(line: Line, side: int) -> int:
    return sum(1 if step.mover == side else -1 for step in line.steps if step.move in CORNERS)


def next_to_corner(turn: Turn) -> Iterator[Fact]:
    if not turn.before.safe_moves(turn.own):
        why = f"like every move that {turn.own_name} has left"
        phrase = Phrase("be", f"next to an empty corner ({why})")
        cells = sorted(turn.before.moves(turn.own))
        yield turn.step.fact("cornered", SLIGHT, cells, is_flaw=True, phrase=phrase)
        return
    for kind, corners, weight in (
        ("X-square", X_SQUARES, X_SQUARE),
        ("C-square", C_SQUARES, 2 * SLIGHT),
    ):
        corner = corners.get(turn.square)
        if corner in turn.before.empty:
            article = "an" if corners is X_SQUARES else "a"
            phrase = Phrase("be", f"{article} {kind} that puts the empty corner {corner} at risk")
            yield turn.step.fact(kind, weight, [turn.square, corner], is_flaw=True, phrase=phrase)


def diagonal_held(turn: Turn) -> Iterator[Fact]:
    """With no disc of its own on a long diagonal, the enemy cannot reach a corner along it."""
    if len(turn.after.empty) > LATE:
        return
    for diagonal in DIAGONALS:
        open_corners = [
            X_SQUARES[square]
            for square in (diagonal[1], diagonal[-2])
            if square in turn.after.discs[turn.own] and X_SQUARES[square] in turn.after.empty
        ]
        is_held = turn.after.discs[turn.enemy].isdisjoint(diagonal)
        is_new = turn.square in diagonal or not turn.flipped.isdisjoint(diagonal)
        if open_corners and is_held and is_new and not turn.after.moves(turn.enemy) & CORNERS:
            why = f"{turn.enemy_name} cannot take {open_corners[0]} yet"
            phrase = Phrase("hold", f"the whole diagonal {diagonal[0]}–{diagonal[-1]} so {why}")
            yield turn.step.fact("diagonal", LASTING, diagonal, phrase=phrase)


def edge_play(turn: Turn) -> Iterator[Fact]:
    for edge in EDGES:
        if turn.square not in edge[1:-1]:
            continue
        held = [square for square in edge if square in turn.after.discs[turn.own]]
        won = [square for square in edge if square in turn.flipped]
        is_alone = turn.after.discs[turn.enemy].isdisjoint(edge)
        if is_alone and held == list(edge[1:-1]):
            phrase = Phrase("complete", f"a balanced edge from {held[0]} to {held[-1]}")
            yield turn.step.fact("balanced edge", 2 * SLIGHT, held, phrase=phrase)
        elif is_alone and held in (list(edge[1:-2]), list(edge[2:-1])):
            what = f"an unbalanced edge from {held[0]} to {held[-1]}"
            phrase = Phrase("make", f"{what} that is open to a later wedge")
            yield turn.step.fact("unbalanced edge", 2 * SLIGHT, held, is_flaw=True, phrase=phrase)
        elif won:
            phrase = Phrase("take", f"{listed(won)} from {turn.enemy_name} along the edge")
            yield turn.step.fact("edge", SLIGHT, [turn.square, *won], phrase=phrase)


def wedge(turn: Turn) -> Iterator[Fact]:
    for along, across in (AXES[:2], AXES[1::-1]):
        pair = beside(turn.square, along)
        is_on_edge = len(beside(turn.square, across)) == 1 and len(pair) == 2
        if is_on_edge and turn.after.discs[turn.enemy].issuperset(pair):
            phrase = Phrase("wedge", f"between {turn.enemy_name}'s edge discs on {listed(pair)}")
            yield turn.step.fact("wedge", LASTING + SLIGHT, [turn.square, *pair], phrase=phrase)


def stable_discs(turn: Turn) -> Iterator[Fact]:
    gained = sorted(turn.after.stable(turn.own) - turn.before.stable(turn.own))
    if not gained or turn.square in CORNERS:
        return
    discs = f"{number_word(len(gained))} discs" if len(gained) > 1 else f"a disc on {gained[0]}"
    phrase = Phrase("gain", f"{discs} that can never be flipped")
    weight = min(SLIGHT + PER_STABLE_DISC * len(gained), 2 * LASTING)
    yield turn.step.fact("stable discs", weight, gained, phrase=phrase)
