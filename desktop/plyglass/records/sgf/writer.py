"""Writes a game of Go as SGF."""

from string import ascii_lowercase

from plyglass.games.go.notation import COLUMNS
from plyglass.games.picture import PASS
from plyglass.play.move_tree import Tags, Turn, tag
from plyglass.records.sgf import syntax
from plyglass.records.sgf.reader import COLOURS, MARKS, STRUCTURE, read_komi


def write(root: Turn, tags: Tags) -> str:
    start = root.position
    size, pieces = start.state.size, start.game.picture(start).pieces
    head = [("FF", "4"), ("GM", "1"), ("CA", "UTF-8"), ("SZ", str(size))]
    if read_komi(tag(tags, "KM")) != start.state.komi:
        tags = [("KM", f"{start.state.komi:g}"), *(pair for pair in tags if pair[0] != "KM")]
    head += [pair for pair in tags if pair[0] not in (*STRUCTURE, *COLOURS)]
    head += sorted((f"A{COLOURS[p.side]}", _letters(point, size)) for point, p in pieces.items())
    if pieces or start.side or tag(tags, "HA"):
        head.append(("PL", COLOURS[start.side]))
    lines = ["(" + syntax.node_text(head + _properties(root))]
    waiting: list[Turn | str] = [")", *_branches(root)]
    while waiting:
        entry = waiting.pop()
        if isinstance(entry, Turn):
            waiting += _branches(entry)
            is_left_out = entry.is_implied and len(entry.children) == 1 and not entry.comment
            entry = "" if is_left_out else syntax.node_text(_properties(entry))
        if len(lines) == 1 or entry == "(" or len(lines[-1]) > 70:
            lines.append("")
        lines[-1] += entry
    return "\n".join(lines) + "\n"


def _branches(turn: Turn) -> list[Turn | str]:
    """Last first, as a stack takes them."""
    if len(turn.children) == 1:
        return [turn.children[0]]
    return [entry for child in reversed(turn.children) for entry in (")", child, "(")]


def _properties(turn: Turn) -> Tags:
    after = turn.position
    move = [(COLOURS[1 - after.side], _letters(turn.move, after.state.size))] if turn.move else []
    comment = [("C", turn.comment)] if turn.comment else []
    return move + [MARKS[mark] for mark in turn.marks if mark in MARKS] + turn.extras + comment


def _letters(point: str, size: int) -> str:
    if point == PASS:
        return ""
    return ascii_lowercase[COLUMNS.index(point[0])] + ascii_lowercase[size - int(point[1:])]
