"""Writes a game of Go as SGF."""

import re

from plyglass.games.position import Position
from plyglass.play.move_tree import Tags, Turn, tag, with_tag
from plyglass.records.sgf import counting, syntax
from plyglass.records.sgf.markup import markup_properties
from plyglass.records.sgf.points import write_point
from plyglass.records.sgf.reader import COLOURS, MARKS, SET_UP, STRUCTURE

FROM_PGN = {"White": "PW", "Black": "PB", "Event": "EV", "Date": "DT", "Result": "RE"}
WIDTH = 70


def write(root: Turn, tags: Tags) -> str:
    start = root.position
    size = start.state.size
    lines = ["(" + syntax.node_text(_head(start, tags) + _notes(root, 0, size))]
    waiting: list[tuple[Turn, int] | str] = [")", *_branches(root, start.side)]
    while waiting:
        entry = waiting.pop()
        if not isinstance(entry, str):
            turn, side = entry  # Sides are counted, since asking a position would make it.
            side = _side_after(turn, side)
            waiting += _branches(turn, side)
            entry = _node_text(turn, 1 - side, size)
        if len(lines) == 1 or entry == "(" or len(lines[-1]) > WIDTH:
            lines.append("")
        lines[-1] += entry
    return "\n".join(lines) + "\n"


def _side_after(turn: Turn, side_before: int) -> int:
    if not turn.is_unread and any(name in SET_UP for name, _ in turn.extras):
        return turn.position.side
    return 1 - side_before if turn.move else side_before


def _node_text(turn: Turn, mover: int, size: int) -> str:
    if turn.is_implied and len(turn.children) == 1 and not turn.has_notes:
        return ""  # The record left this pass out, and so do we.
    move = [(COLOURS[mover], write_point(turn.move, size))] if turn.move else []
    return syntax.node_text(move + _notes(turn, mover, size))


def _head(start: Position, tags: Tags) -> Tags:
    state = start.state
    pieces = start.game.display.picture(start).pieces
    # A game of Go that came as PGN has tags which SGF would misread: White as a move.
    tags = [(FROM_PGN.get(name, name), value) for name, value in tags]
    tags = [(name, value) for name, value in tags if re.fullmatch("[A-Z]+", name)]
    tags = counting.with_komi(tags, state.komi)
    if state.by_territory and not counting.is_by_territory(tags):
        tags = with_tag(tags, "RU", "Japanese")
    if state.handicap >= 2 and not tag(tags, "HA"):
        tags.append(("HA", str(state.handicap)))
    head = [("FF", "4"), ("GM", "1"), ("CA", "UTF-8"), ("SZ", str(state.size))]
    head += [pair for pair in tags if pair[0] not in (*STRUCTURE, *COLOURS)]
    head += sorted((f"A{COLOURS[p.side]}", write_point(at, state.size)) for at, p in pieces.items())
    is_plain = not (pieces or start.side or tag(tags, "HA"))
    return head if is_plain else [*head, ("PL", COLOURS[start.side])]


def _branches(turn: Turn, side: int) -> list[tuple[Turn, int] | str]:
    """Last first, as a stack takes them."""
    if len(turn.children) == 1:
        return [(turn.children[0], side)]
    return [entry for child in reversed(turn.children) for entry in (")", (child, side), "(")]


def _notes(turn: Turn, mover: int, size: int) -> Tags:
    marks = [MARKS[mark] for mark in turn.marks if mark in MARKS]
    markup = markup_properties(turn, mover, lambda point: write_point(point, size))
    comment = " ".join([turn.comment, *turn.commands]).strip()
    properties = marks + markup + turn.extras
    if comment:
        properties.append(("C", comment))
    return properties
