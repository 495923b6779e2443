"""The review of one line of a game: which turns are judged, and what is said of them all."""

from plyglass.explain.review import can_be_judged
from plyglass.explain.review_summary import Summary, summarise
from plyglass.play.line import Line
from plyglass.play.move_tree import Turn


def turns_to_judge(line: Line) -> list[Turn]:
    return [
        turn
        for ply, turn in enumerate(line.turns)
        if turn.move and can_be_judged(line.position_at(ply), turn.position)
    ]


def summary_of(line: Line) -> Summary:
    """From the judgements that its turns hold."""
    judgements = {ply: turn.judgement for ply, turn in enumerate(line.turns) if turn.judgement}
    return summarise(judgements, [line.move_label(ply) for ply in range(len(line.turns))])
