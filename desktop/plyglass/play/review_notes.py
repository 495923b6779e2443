"""Writing a review into the game, as the marks, comments and variations that any program reads.

Each remark that it writes begins with `SIGNATURE`. By that a later review finds and replaces its
own work, even after the game has been through a file, and leaves the user's alone.
"""

import re
from collections.abc import Container

from plyglass.explain.review import SIGNS, Judgement
from plyglass.play.move_tree import GLYPHS, Turn

SIGNATURE = "Review: "
BETTER = f"{SIGNATURE}the better line."
VARIATION_PLIES = 6
NUMBERS = {glyph: number for number, glyph in GLYPHS.items()}
# The sign in brackets is there only if the review, and not the user, put that mark on the move.
VERDICT = re.compile(rf"{SIGNATURE}(?:{'|'.join(SIGNS)})(?: \(([?!]+)\))?\. .*?\.(?!\S)")


def write_review(parent: Turn, turn: Turn, in_use: Container[Turn]) -> None:
    """Brings the notes on one move up to its judgement. Turns `in_use` are never removed."""
    if not (judgement := turn.judgement):
        return
    _erase_verdict(turn)
    better = judgement.best.move if judgement.mark else None
    parent.children[1:] = [
        each
        for each in parent.children[1:]
        if each.move == better or each in in_use or not _is_untouched(each)
    ]
    if not (name := judgement.mark or judgement.praise):
        return
    sign = ""
    if not any(mark in GLYPHS for mark in turn.marks):
        turn.marks = [NUMBERS[SIGNS[name]], *turn.marks]
        sign = f" ({SIGNS[name]})"
    verdict = f"{SIGNATURE}{name}{sign}. {judgement.why.text}"
    turn.comment = f"{turn.comment}\n{verdict}" if turn.comment else verdict
    if better and all(each.move != better for each in parent.children):
        parent.children.append(_variation(judgement))


def _erase_verdict(turn: Turn) -> None:
    kept = []
    for line in turn.comment.split("\n"):
        for sign in VERDICT.findall(line):
            turn.marks = [mark for mark in turn.marks if mark != NUMBERS.get(sign)]
        rest, count = VERDICT.subn("", line)  # The user may have typed on the same line.
        if not count or (line := rest.strip()):
            kept.append(line)
    turn.comment = "\n".join(kept)


def _is_untouched(first: Turn) -> bool:
    """Whether a review added this variation, and nobody has added to it."""
    if first.comment != BETTER:
        return False
    turns = list(first.walk())
    return (
        len(turns) <= VARIATION_PLIES
        and not any(each.comment for each in turns[1:])
        and not any(
            each.marks or each.preface or each.markup or len(each.children) > 1 for each in turns
        )
    )


def _variation(judgement: Judgement) -> Turn:
    last = root = Turn("", judgement.position)
    for move in judgement.best.pv[:VARIATION_PLIES]:
        last.children.append(turn := Turn(move, last.position.play(move, lenient=True)))
        last = turn
    root.children[0].comment = BETTER
    return root.children[0]
