"""Writes a game of Go as SGF."""

import re
from contextlib import suppress
from string import ascii_lowercase

from plyglass.errors import InputError
from plyglass.games.go.notation import COLUMNS, grid, handicap_stones
from plyglass.games.picture import PASS
from plyglass.games.position import Position
from plyglass.play.move_tree import Tags, Turn, tag, with_tag
from plyglass.records.sgf import syntax
from plyglass.records.sgf.markup import markup_properties
from plyglass.records.sgf.reader import BY_TERRITORY, COLOURS, MARKS, SET_UP, STRUCTURE, read_komi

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
            is_set_up = not turn.is_unread and any(name in SET_UP for name, _ in turn.extras)
            side = turn.position.side if is_set_up else side ^ bool(turn.move)
            waiting += _branches(turn, side)
            move = [(COLOURS[1 - side], _letters(turn.move, size))] if turn.move else []
            is_left_out = turn.is_implied and len(turn.children) == 1 and not turn.has_notes
            entry = "" if is_left_out else syntax.node_text(move + _notes(turn, 1 - side, size))
        if len(lines) == 1 or entry == "(" or len(lines[-1]) > WIDTH:
            lines.append("")
        lines[-1] += entry
    return "\n".join(lines) + "\n"


def _head(start: Position, tags: Tags) -> Tags:
    state, pieces = start.state, start.game.display.picture(start).pieces
    # A game of Go that came as PGN has tags which SGF would misread: White as a move.
    tags = [(FROM_PGN.get(name, name), value) for name, value in tags]
    tags = [(name, value) for name, value in tags if re.fullmatch("[A-Z]+", name)]
    # Only a decimal point tells a large komi from hundredths.
    komi = f"{state.komi:g}" if read_komi(f"{state.komi:g}") == state.komi else str(state.komi)
    written = tag(tags, "KM")
    is_exact = written == komi or written.rstrip("0") == str(state.komi).rstrip("0")
    is_understood = written and read_komi(written) is not None
    if not is_exact and (state.komi or is_understood):
        tags = with_tag(tags, "KM", komi)
    if state.by_territory and not BY_TERRITORY.match(tag(tags, "RU")):
        tags = with_tag(tags, "RU", "Japanese")
    with suppress(InputError):
        is_handicap = state.black == set(handicap_stones(state.size, len(pieces)))
        if pieces and is_handicap and start.side and not tag(tags, "HA"):
            tags.append(("HA", str(len(pieces))))
    head = [("FF", "4"), ("GM", "1"), ("CA", "UTF-8"), ("SZ", str(state.size))]
    head += [pair for pair in tags if pair[0] not in (*STRUCTURE, *COLOURS)]
    head += sorted((f"A{COLOURS[p.side]}", _letters(at, state.size)) for at, p in pieces.items())
    is_plain = not (pieces or start.side or tag(tags, "HA"))
    return head if is_plain else [*head, ("PL", COLOURS[start.side])]


def _branches(turn: Turn, side: int) -> list[tuple[Turn, int] | str]:
    """Last first, as a stack takes them."""
    if len(turn.children) == 1:
        return [(turn.children[0], side)]
    return [entry for child in reversed(turn.children) for entry in (")", (child, side), "(")]


def _notes(turn: Turn, mover: int, size: int) -> Tags:
    marks = [MARKS[mark] for mark in turn.marks if mark in MARKS]
    markup = markup_properties(turn, mover, lambda point: _letters(point, size))
    comment = " ".join([turn.comment, *turn.commands]).strip()
    return marks + markup + turn.extras + [("C", comment)] * bool(comment)


def _letters(move: str, size: int) -> str:
    """What names no point stays as it is, and so stays unplayable."""
    if move.upper() not in grid(size).squares:
        return "" if move.lower() == PASS else f"{move}?"
    return ascii_lowercase[COLUMNS.index(move[0].upper())] + ascii_lowercase[size - int(move[1:])]
