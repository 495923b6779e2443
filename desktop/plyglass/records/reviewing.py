"""The public review of a recorded game."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from plyglass.engine.limits import Limits
from plyglass.errors import InputError, quoted, whole_number
from plyglass.explain.budget import MOST_NODES
from plyglass.explain.review import Judgement, Mark, Praise
from plyglass.explain.review_search import judge_moves
from plyglass.explain.review_summary import Summary
from plyglass.games.facts import Fact
from plyglass.play.line import Line
from plyglass.play.line_review import summary_of, turns_to_judge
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
    praise: Praise | None = None
    points: float = 0.0
    is_repeat: bool = False


class Review(list[ReviewedMove]):
    """An entry for each move, and the `summary` of them all."""

    def __init__(self, entries: Iterable[ReviewedMove], summary: Summary) -> None:
        super().__init__(entries)
        self.summary = summary


def review(record: Record, nodes: int | None = None) -> Review:
    """Judge each move of the main line. `nodes` scales the budget for each position."""
    return review_telling(record, nodes, lambda share: None)


def review_telling(record: Record, nodes: int | None, tell: Callable[[float], None]) -> Review:
    """`review`, which gives `tell` the share that is done as it goes."""
    if not isinstance(record, Record):
        raise InputError(f"Expected one game from plyglass.read_games, not {quoted(record)}.")
    budget = None if nodes is None else whole_number(nodes, "The number of nodes", 1, MOST_NODES)
    if record.refusal:
        raise InputError(f"{record.name} cannot be read. {record.refusal}")
    line = Line.main(record.main_line[0])
    turns = turns_to_judge(line)
    positions = [turn.position for turn in turns]
    found = judge_moves(positions, Limits(), lambda progress: tell(progress.share), budget)
    judgements = dict(zip(turns, found, strict=True))
    entries = [_entry(turn.move, judgements.get(turn)) for turn in line.turns if turn.move]
    return Review(entries, summary_of(line, judgements))


def _entry(move: str, judgement: Judgement | None) -> ReviewedMove:
    if not judgement:
        return ReviewedMove(move, None, None, 0.0, NOT_JUDGED)
    return ReviewedMove(
        move=move,
        mark=judgement.mark,
        best=judgement.best.move,
        loss=judgement.loss,
        reason=judgement.why.text,
        facts=judgement.why.facts,
        praise=judgement.praise,
        points=judgement.points_lost,
        is_repeat=judgement.is_repeat,
    )
