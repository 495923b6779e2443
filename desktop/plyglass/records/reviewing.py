"""The public review of a recorded game."""

from dataclasses import dataclass, field
from itertools import pairwise

from plyglass.engine.limits import Limits
from plyglass.errors import InputError, quoted, whole_number
from plyglass.explain.budget import MOST_NODES
from plyglass.explain.review import Judgement, Mark, can_be_judged, judge_moves
from plyglass.games.facts import Fact
from plyglass.records.record import Record

NOT_JUDGED = "The rules do not offer this move, so it is not judged."


@dataclass(frozen=True)
class ReviewedMove:
    """The manual's page on programming describes each field."""

    move: str
    mark: Mark | None
    best: str | None
    loss: float
    reason: str
    facts: list[Fact] = field(default_factory=list, hash=False)


def review(record: Record, nodes: int | None = None) -> list[ReviewedMove]:
    """Judge each move of the main line, with about `nodes` nodes for each position."""
    if not isinstance(record, Record):
        raise InputError(f"Expected one game from plyglass.read_games, not {quoted(record)}.")
    budget = None if nodes is None else whole_number(nodes, "The number of nodes", 1, MOST_NODES)
    if record.refusal:
        raise InputError(f"{record.name} cannot be read. {record.refusal}")
    steps = [pair for pair in pairwise(record.main_line) if pair[1].move]
    turns = [turn for before, turn in steps if can_be_judged(before.position, turn.position)]
    told: list[tuple[int, Judgement]] = []
    judge_moves([turn.position for turn in turns], Limits(), told.append, budget)
    judgements = {turns[index]: judgement for index, judgement in told}
    return [_entry(turn.move, judgements.get(turn)) for _, turn in steps]


def _entry(move: str, judgement: Judgement | None) -> ReviewedMove:
    if not judgement:
        return ReviewedMove(move, None, None, 0.0, NOT_JUDGED)
    why = judgement.why
    return ReviewedMove(
        move, judgement.mark, judgement.best.move, judgement.loss, why.text, why.facts
    )
