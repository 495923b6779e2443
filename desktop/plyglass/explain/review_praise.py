"""Which moves a review praises."""

from plyglass.explain.budget import glance
from plyglass.explain.material import army_in
from plyglass.explain.reasons import HOLDS, ONLY_MOVE_LOSS, describe
from plyglass.explain.review import Judgement, Praise
from plyglass.games.position import Position
from plyglass.search.report import Report

SACRIFICE = 1.5  # In pawns or men.
SOUND = 0.5  # The least winning chance that a sacrifice must leave.
CLEAR_GAIN = 0.05  # Of winning chance: by this a sacrifice must beat every other move.


def praise_for(judgement: Judgement, rival: Report | None, answer: Report | None) -> Praise | None:
    """`rival` is the best of the other moves, and `answer` the line of the game's next move."""
    if not rival or judgement.best.move != judgement.played.move:
        return None
    chance = judgement.chance(judgement.played)
    others = judgement.chance(rival)
    lines = [judgement.played.pv]
    if answer:  # An offer that is best declined is a sacrifice too, once it has been taken.
        lines.append([judgement.played.pv[0], *answer.pv])
    is_sound = chance >= SOUND and chance - others >= CLEAR_GAIN
    if is_sound and any(_is_sacrifice(judgement, line) for line in lines):
        return "sacrifice"
    is_only = chance >= HOLDS > others and chance - others >= ONLY_MOVE_LOSS
    if not is_only or _is_obvious(judgement) or _looks_wasted(judgement):
        return None
    return "only move"


def _is_sacrifice(judgement: Judgement, moves: list[str]) -> bool:
    """Whether the reply takes material that the mover's next move does not win back."""
    line = [judgement.position]
    for move in moves[:3]:
        line.append(line[-1].play(move, lenient=True))
    if len(line) < 4:
        return False
    leads = [_material_lead(each, judgement.position) for each in line]
    return leads[0] - max(leads[2:]) >= SACRIFICE and not _is_obvious(judgement)


def _material_lead(position: Position, movers_turn: Position) -> float:
    values = position.game.piece_values
    return sum(
        values[piece.kind] if piece.owner == movers_turn.to_move else -values[piece.kind]
        for piece in army_in(position).values()
    )


def _is_obvious(judgement: Judgement) -> bool:
    """A recapture or a block earns no praise: the shallowest search finds it."""
    if judgement.is_sampled:
        return False
    return glance(judgement.position, 1).move == judgement.played.move


def _looks_wasted(judgement: Judgement) -> bool:
    """Sampling can favour a move of which only a flaw can be told. That would be no praise."""
    if not judgement.is_sampled:
        return False
    facts = describe(judgement.position, judgement.played).facts
    return bool(facts) and facts[0].side != judgement.position.to_move
