"""Othello's plain text: transcripts such as `f5d6c3`, and OBF, which has a position on each line.

They are only read. A game is saved as PGN, which has room for names, comments and variations.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from plyglass.errors import InputError
from plyglass.games.othello.notation import (
    LOOKS_LIKE_BOARD,
    MOVE,
    opens_game,
    plain,
    transcript_moves,
)
from plyglass.games.registry import position
from plyglass.play.move_tree import Tags
from plyglass.records.format import Reading
from plyglass.records.pgn import reader
from plyglass.records.pgn.format import Pgn

LINE = re.compile(r"[^\r\n\ufeff]+")
# Collections put a name beside the moves, as in `Tiger: f5d6c3d3c4`, or a score after them.
FIRST_MOVE = re.compile(r"(?<![^\W_])(?:[a-z][0-9]|pass\b|--)")
REMARK = re.compile(r"[#%]|//|(?<=[\s,;(])(?:[+-]\d|\d\d? ?[-–:] ?\d)|(?<=[\s(])(?!pass)[a-z]{4}")
WORD = re.compile(rf"{MOVE.pattern}|[^\W\d_]+")
SHORT_GAME = 20  # Moves. No transcript is wrapped before it has this many.
LONGEST_NAME = 200


class Transcripts(Pgn):
    suffix = ".obf"
    game = "othello"
    is_written = False

    def claims(self, head: str, suffix: str) -> bool:
        if suffix in (".pgn", ".pdn") or re.search(r'\[\w+ *"|\{|\(\s*\d+\.', head):
            return False
        lines = LINE.findall(head)
        if suffix == self.suffix or any(LOOKS_LIKE_BOARD.match(line) for line in lines):
            return True
        if opens_game(transcript_moves(head[:100])):
            return True
        # Among other words, it takes three legal moves to tell a transcript from chess.
        first_moves = [move for line in lines for move in _parts(line)[0]][:3]
        try:
            return len(first_moves) == 3 and bool(position(self.game, " ".join(first_moves)))
        except InputError:
            return False

    def split(self, text: str) -> Iterator[tuple[int, int, Tags]]:
        """Each line is a position, or begins a game, or carries on a game that was wrapped."""
        starts: list[tuple[int, str]] = []
        played: set[str] = set()
        for line in LINE.finditer(text):
            if LOOKS_LIKE_BOARD.match(line[0]):
                starts.append((line.start(), f"Position {len(starts) + 1}"))
                played = set()
                continue
            moves, remark = _parts(line[0])
            is_whole = len(moves) > 2 and "".join(moves[:3]) in plain(line[0])
            # No square is played twice in one game.
            is_apart = played.intersection(moves) or (is_whole and len(played) < SHORT_GAME)
            if moves and (not starts or (opens_game(moves) and is_apart)):
                starts.append((line.start(), remark or _first_moves(moves)))
                played = set()
            played.update(move for move in moves if move[-1].isdecimal())
        ends = [begin for begin, _ in starts[1:]] + [len(text)]
        for (begin, name), end in zip(starts, ends, strict=False):
            yield begin, end, [("Event", name[:LONGEST_NAME]), ("Game", self.game)]

    def read(self, text: str, tags: Tags) -> Reading:
        lines = LINE.findall(text)
        set_up: Tags = []
        remarks: list[str] = []
        if LOOKS_LIKE_BOARD.match(lines[0]):
            set_up = [("FEN", str(position(self.game, lines[0])))]
            remarks = [lines.pop(0).partition(";")[2].strip()]
        parts = [_parts(line) for line in lines]
        moves = " ".join(move for words, _ in parts for move in words)
        reading = reader.read(moves, tags + set_up, self.game)
        reading.root.comment = "\n".join(filter(None, remarks + [remark for _, remark in parts]))
        return replace(reading, tags=tags)


def _first_moves(moves: list[str]) -> str:
    """They name a game that has no other name."""
    return "".join(moves) if len(moves) <= 8 else "".join(moves[:8]) + "…"


def _parts(line: str) -> tuple[list[str], str]:
    """A line's moves, and the words before and after them. A slip among the moves is kept."""
    text = plain(line)
    first = FIRST_MOVE.search(text)
    if not first or text.lstrip().startswith(("#", "%", "//")):
        return [], line.strip()
    remark = REMARK.search(text, first.end())
    begin = first.start()
    end = remark.start() if remark else len(text)
    shown = line if len(line) == len(text) else text
    name = shown[:begin] if re.search(r"[^\W\d]", text[:begin]) else ""
    words = (each.strip(" \t:=,;()\"'") for each in (re.sub(r"\b1\.\s*$", "", name), shown[end:]))
    return WORD.findall(text, begin, end), " ".join(filter(None, words))
