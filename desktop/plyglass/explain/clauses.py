"""The clauses of a reason: what a move does, and what it runs into."""

from typing import Any

from plyglass.explain.phrases import (
    SHOWN_PLIES,
    later_clause,
    lost_material,
    phrase_of,
    predicate,
    present,
    spoken_result,
)
from plyglass.explain.stories import Findings, Story, story_of
from plyglass.games.facts import (
    DECISIVE,
    DEFENCE,
    HORIZON,
    LASTING,
    MATERIAL,
    SLIGHT,
    TERM,
    THREAT,
    Fact,
)
from plyglass.games.game import Game
from plyglass.games.line import line_text
from plyglass.games.node import SIDES


def deeds_clause(game: Game[Any], story: Story, is_brief: bool = False) -> str:
    """As `predicate`, but a quiet move may be told by two of the things that it does."""
    cause = story.cause
    if is_brief and story.result and not cause:
        return present(phrase_of(game, story.result, is_brief=True))
    if cause and not cause.ply and not spoken_result(story) and (capture := _untold_capture(story)):
        takes = present(phrase_of(game, capture, is_brief=True))
        return f"{takes}, and {present(phrase_of(game, cause, is_brief))}"
    if not cause or story.result or cause.ply:
        return predicate(game, story, 0)
    if is_brief:
        return present(phrase_of(game, cause, is_brief=True))
    rest = story_of(
        fact
        for fact in story.facts
        if fact.kind not in (cause.kind, TERM, *cause.replaces)
        and fact.ply == 0
        and _adds_to(fact, cause)
    )
    if not rest.cause or rest.cause.weight > LASTING or cause.kind == TERM:
        return predicate(game, story, 0)
    # A threat goes last, where it may have a clause of its own.
    first, second = sorted((cause, rest.cause), key=lambda fact: fact.kind in (THREAT, DEFENCE))
    return f"{present(phrase_of(game, first, True))} and {present(phrase_of(game, second))}"


def _untold_capture(story: Story) -> Fact | None:
    """A player sees first what a move takes, so a threat or a motif is never told without that."""
    captures = [fact for fact in story.facts if not fact.ply and fact.details.get("is_capture")]
    cause = story.cause
    if cause is None or cause in captures:
        return None
    return next((fact for fact in captures if fact.kind not in cause.replaces), None)


def _adds_to(fact: Fact, first: Fact) -> bool:
    """Whether a second fact is worth telling after the first."""
    if first.kind in (DEFENCE, HORIZON) or first.weight >= DECISIVE:
        return False
    if set(fact.arrows) & set(first.arrows) or fact.details.get("is_capture"):
        return False  # It would speak of the same move again.
    if first.details.get("is_standing"):
        return True  # The threat was there before, so the move is told by what else it does.
    if THREAT in (first.kind, fact.kind):
        return fact.weight >= SLIGHT and not set(fact.cells) & set(first.cells)
    return not set(fact.cells) <= set(first.cells)


def flaw_clause(game: Game[Any], findings: Findings, story: Story) -> str:
    """A clause on what a move runs into: "Rd1 allows Nc7+, which forks the king and the rook"."""
    move = findings.move
    cause = story.cause
    result = spoken_result(story)
    steps = findings.variation.line.steps
    if cause and cause.ply == 0:
        text = f"{move} {_seen_at_once(game, findings, cause)}{present(phrase_of(game, cause))}"
        if result and result.ply:
            text += f", and then {later_clause(game, result, result.ply)}"
        return text
    told = story.told[0]
    if told.ply == 0:
        return f"{move} {present(phrase_of(game, told))}"
    is_taken = not cause and told.kind == MATERIAL and told.details["trade"].taken
    if is_taken and (len(told.line) <= 3 or told.details["outright"]):
        exchange = steps[1 : (told.details["outright"] or told.details["trade"]).plies]
        lost = lost_material(game, told)
        if len(exchange) > 2:
            return f"{move} loses {lost} after {line_text(exchange[-1].moves[1:])}"
        return f"{move} loses {lost} to {steps[1].move}"
    if SIDES[steps[1].mover] != told.side or (cause and cause.ply > 1 and not story.result):
        return f"{move} goes wrong: {later_clause(game, told, 1)}"
    verb = "allows" if findings.is_reply_prevented(story) else "runs into"
    return f"{move} {verb} {steps[1].move}, which {predicate(game, story, 1)}"


def _seen_at_once(game: Game[Any], findings: Findings, cause: Fact) -> str:
    """A flaw that shows only far down the line is led in by one that the board shows now."""
    if len(cause.line) <= SHOWN_PLIES + 1:
        return ""
    now = story_of(
        fact
        for fact in findings.facts
        if fact.side == cause.side and len(fact.line) == 1 and fact.kind not in cause.replaces
    )
    return f"{present(phrase_of(game, now.cause, is_brief=True))}, and " if now.cause else ""
