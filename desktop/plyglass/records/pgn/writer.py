"""Writes PGN, PDN and the PGN-style text of the other games."""

import re
from collections.abc import Iterable

from plyglass.play.move_tree import Tags, Turn, tag
from plyglass.records.pgn.commands import with_commands
from plyglass.records.pgn.grammar import BRACE, WIDTH, WORD_BREAK
from plyglass.records.pgn.tags import is_about_start, start_tags

ROSTER = {"Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?"}
SPELLINGS = {"1/2": "1/2-1/2", "½-½": "1/2-1/2", "1–0": "1-0", "0–1": "0-1"}


def write(root: Turn, tags: Tags) -> str:
    """In the export form: the seven usual tags first, and lines of under 80 columns."""
    start = root.position
    tags = [(name, value) for name, value in tags if not is_about_start(name, start)]
    tags += [(name, value) for name, value in start_tags(start) if not tag(tags, name)]
    sides = ("White", "Black") if "White" in start.game.sides else start.game.sides
    roster = ROSTER | dict.fromkeys(sides, "?") | {"Result": "*"}
    for name, unknown in roster.items():
        if given := next((pair for pair in tags if pair[0].lower() == name.lower()), None):
            tags.remove(given)
        roster[name] = (given and given[1]) or unknown
    result = SPELLINGS.get(roster["Result"], roster["Result"])
    roster["Result"] = result
    # PDN 3.0 ends every game with a star, since a result such as 1-1 looks like a move.
    ending = result if result in ("1-0", "0-1", "1/2-1/2") and not tag(tags, "GameType") else "*"
    header = "".join(f'[{name} "{_escaped(value)}"]\n' for name, value in [*roster.items(), *tags])
    return f"{header}\n{_wrapped([*_words(root), ending])}\n"


def _escaped(value: str) -> str:
    return re.sub(r"[\r\n]+", " ", re.sub(r'["\\]', r"\\\g<0>", value))


def _words(root: Turn) -> list[str]:
    start = root.position
    words = _notes(root)
    first_ply = 2 * (start.game.notation.move_number(start.state) - 1) + start.side
    # Each entry is a bracket, or a turn with its ply and the turns that are its alternatives.
    waiting: list[str | tuple[Turn, int, list[Turn]]] = []
    if root.children:
        waiting.append((root.children[0], first_ply, root.children[1:]))
    needs_number = True
    opening = ""  # The bracket that the next word begins with, if it starts a variation.
    while waiting:
        entry = waiting.pop()
        if isinstance(entry, str):
            needs_number = True
            if entry == "(":
                opening = entry
            elif len(words[-1]) < WIDTH // 2:
                words[-1] += entry
            else:
                words.append(entry)
            continue
        turn, ply, others = entry
        move = turn.move if turn.is_unread else start.game.notation.recorded(turn.move)
        move = move.replace("[", "［")  # What could not be played must not turn into a tag.
        if ply % 2 == 0:
            move = f"{ply // 2 + 1}. {move}"
        elif needs_number:
            move = f"{ply // 2 + 1}... {move}"
        first, *rest = [*_comment(turn.preface), move]
        notes = _notes(turn)
        words += [opening + first, *rest, *notes]
        needs_number = len(notes) > len(turn.marks)  # After a comment.
        opening = ""
        if turn.children:
            waiting.append((turn.children[0], ply + 1, turn.children[1:]))
        for other in reversed(others):
            waiting += [")", (other, ply, []), "("]
    return words


def _notes(turn: Turn) -> list[str]:
    return [*(f"${mark}" for mark in turn.marks), *_comment(with_commands(turn))]


def _comment(text: str) -> list[str]:
    """Each line has braces of its own. So a reader can tell the author's breaks from ours."""
    lines = text.replace("}", BRACE).split("\n") if text else []
    return [word for line in lines for word in WORD_BREAK.split(f"{{{line}}}")]


def _wrapped(words: Iterable[str]) -> str:
    lines = [""]
    for word in words:
        if lines[-1] and len(lines[-1]) + len(word) >= WIDTH:
            lines.append(word)
        else:
            lines[-1] += f" {word}" if lines[-1] else word
    return "\n".join(lines)
