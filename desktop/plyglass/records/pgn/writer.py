"""Writes PGN, PDN and the PGN-style text of the other games."""

import re
from collections.abc import Iterable, Iterator

from plyglass.play.move_tree import Tags, Turn, tag, with_tag
from plyglass.records.pgn.reader import RESULT
from plyglass.records.pgn.tags import is_about_start, start_tags

WIDTH = 79


def write(root: Turn, tags: Tags) -> str:
    start = root.position
    tags = [(name, value) for name, value in tags if not is_about_start(name, start)] + [
        pair
        for pair in start_tags(start)
        if is_about_start(pair[0], start) or not tag(tags, pair[0])
    ]
    if not tag(tags, "Result"):
        tags = with_tag(tags, "Result", "*")
    result = tag(tags, "Result") if re.fullmatch(RESULT, tag(tags, "Result")) else "*"
    header = "".join(f'[{name} "{_escaped(value)}"]\n' for name, value in tags)
    return f"{header}\n{_wrapped([*_words(root), result])}\n"


def _escaped(value: str) -> str:
    return re.sub(r"[\r\n]+", " ", re.sub(r'["\\]', r"\\\g<0>", value))


def _words(root: Turn) -> Iterator[str]:
    start = root.position
    first_ply = 2 * (start.game.move_number(start.state) - 1) + start.side
    yield from _notes(root)
    # Each entry is a bracket, or a turn with its ply and the turns that are its alternatives.
    waiting: list[str | tuple[Turn, int, list[Turn]]] = []
    if root.children:
        waiting.append((root.children[0], first_ply, root.children[1:]))
    needs_number = True
    while waiting:
        entry = waiting.pop()
        if isinstance(entry, str):
            needs_number = True
            yield entry
            continue
        turn, ply, others = entry
        yield from _comment(turn.preface)
        number = f"{ply // 2 + 1}{'...' if ply % 2 else '.'} "
        yield (number if needs_number or not ply % 2 else "") + turn.move
        yield from _notes(turn)
        needs_number = bool(turn.comment)
        if turn.children:
            waiting.append((turn.children[0], ply + 1, turn.children[1:]))
        for other in reversed(others):
            waiting += [")", (other, ply, []), "("]


def _notes(turn: Turn) -> list[str]:
    return [*(f"${mark}" for mark in turn.marks), *_comment(turn.comment)]


def _comment(text: str) -> list[str]:
    if "}" in text or '\n[Event "' in text:  # Braces cannot hold these, but a remark can.
        return [f"; {line}\n" for line in text.split("\n")]
    return [f"{{{text}}}"] if text else []


def _wrapped(words: Iterable[str]) -> str:
    lines = [""]
    for word in words:
        if lines[-1].endswith("\n") or (lines[-1] and len(lines[-1]) + len(word) >= WIDTH):
            lines.append(word)
        else:
            is_tight = not lines[-1] or lines[-1].endswith("(") or word == ")"
            lines[-1] += word if is_tight else f" {word}"
    return "\n".join(line.removesuffix("\n") for line in lines)
