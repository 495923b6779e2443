"""The review of one line of a game: which turns are judged, and what is said of them all."""

from collections.abc import Mapping

from plyglass.explain.review import Judgement, can_be_judged
from plyglass.explain.review_summary import Summary, summarise
from plyglass.play.line import Line
from plyglass.play.move_tree import Turn


def turns_to_judge(line: Line) -> list[Turn]:
    return [
        turn
        for ply, turn in enumerate(line.turns)
        if turn.move and can_be_judged(line.position_at(ply), turn.position)
    ]


def summary_of(line: Line, judgements: Mapping[Turn, Judgement]) -> Summary:
    by_ply = {ply: judgements[turn] for ply, turn in enumerate(line.turns) if turn in judgements}
    return summarise(by_ply, len(line.turns), line.move_label)


def judgements_in(line: Line) -> dict[Turn, Judgement]:
    return {turn: turn.judgement for turn in line.turns if turn.judgement}


def unjudged_in(line: Line) -> list[Turn]:
    return [turn for turn in turns_to_judge(line) if not turn.judgement]


def final_summary(line: Line) -> Summary | None:
    """None until every move is judged, unless the line was kept with its review."""
    judgements = judgements_in(line)
    if judgements and not unjudged_in(line):
        return summary_of(line, judgements)
    return line.turn_at(len(line.turns)).summary
