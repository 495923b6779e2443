"""A review's summary, as it is stored in a kept game."""

from dataclasses import asdict
from typing import Any

from plyglass.errors import whole_number
from plyglass.explain.review import GRADES, PRAISES
from plyglass.explain.review_summary import Moment, Summary
from plyglass.play.move_tree import Turn


def stored_review(root: Turn) -> dict[str, Any] | None:
    """The review that reaches farthest along the main line."""
    summaries = [turn.summary for turn in root.main_line() if turn.summary]
    return asdict(summaries[-1]) if summaries else None


def read_review(stored: Any) -> Summary | None:
    """None if it is missing or damaged: a review can be made again, so the game still opens."""
    try:
        plies = whole_number(stored["plies"], "The length", 1, 10**6)
        first, second = map(_accuracy, stored["accuracy"])
        marked = tuple(_moment(each, plies) for each in stored["marked"])
        praised = tuple(_moment(each, plies) for each in stored["praised"])
        return Summary(plies, (first, second), marked, praised, float(stored["last_chance"]))
    except (ValueError, TypeError, LookupError):
        return None


def restore_review(root: Turn, summary: Summary | None) -> None:
    line = root.main_line()
    if not summary or summary.plies > len(line):
        return
    if all(line[each.ply].move == each.move for each in (*summary.marked, *summary.praised)):
        line[summary.plies - 1].summary = summary


def _accuracy(stored: Any) -> int | None:
    return None if stored is None else whole_number(stored, "The accuracy", 0, 100)


def _moment(stored: Any, plies: int) -> Moment:
    if stored["mark"] not in GRADES and stored["praise"] not in PRAISES:
        raise ValueError("It is neither marked nor praised.")
    fields = dict(stored)
    fields["ply"] = whole_number(stored["ply"], "The ply", 0, plies - 1)
    fields["side"] = whole_number(stored["side"], "The side", 0, 1)
    for name in ("label", "position", "move", "best", "reason", "kind", "how"):
        fields[name] = str(stored[name])
    for name in ("before", "after", "cost", "points"):
        fields[name] = float(stored[name])
    return Moment(**fields)
