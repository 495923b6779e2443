"""Finding where each game of a PGN text begins, without reading its moves."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from plyglass.play.move_tree import Tags, tag
from plyglass.records.pgn.grammar import COMMENT, MOVE, TAG, TOKEN, tag_in

FIRST_MOVE = rf"1[ \t]*\.(?!\.)\s*{MOVE}"
# Moves and short comments, among which no game can begin. One match passes over them all.
PLAIN_TEXT = r"(?>(?:[^\[{;%1]++|\{[^}\n]*+\}|(?<=\S)1|1(?![ \t]*\.)){0,1000})"
LANDMARK = re.compile(
    rf"(?=[\[{{;%1])(?:{TAG}|(?:{COMMENT}|(?<!\S)(?P<opening>{FIRST_MOVE})){PLAIN_TEXT})", re.M
)
# The next FEN among tags that follow one another with no blank line.
NEXT_FEN = re.compile(r'(?:\[[^\]\r\n]*+\][ \t]*+\r?\n?){0,50}?\[FEN +"([^"\r\n]*)"')


@dataclass
class _Progress:
    """Games with no tags are told apart by their move numbers starting over."""

    read_to: int
    nesting: int = 0
    has_begun: bool = False

    def begins_again(self, text: str, at: int) -> bool:
        if not self.has_begun:
            self.nesting = 0
        for token in TOKEN.finditer(text, self.read_to, at):
            if token["bracket"]:
                self.nesting += 1 if token["bracket"] == "(" else -1
            elif token[0][0].isdecimal() and not token["word"]:
                self.has_begun = True
        self.read_to = at
        return self.has_begun and self.nesting <= 0


def split(text: str) -> Iterator[tuple[int, int, Tags]]:
    """Where each game begins and ends, and its tags."""
    begin = _past_title(text)
    tags_end = begin
    tags: Tags = []
    names: set[str] = set()
    progress = _Progress(begin)
    for found in LANDMARK.finditer(text, begin):
        if pair := tag_in(found):
            gap = text[tags_end : found.start()]
            if not tags and not re.search(FIRST_MOVE, gap):
                begin = found.start()
            elif _has_moves(gap) or (pair[0] in names and _repeat_opens_game(found, gap, tags)):
                yield begin, found.start(), tags
                begin = found.start()
                tags = []
                names = set()
            tags.append(pair)
            names.add(pair[0])
            tags_end = found.end()
            progress.read_to = tags_end
            progress.has_begun = False
        elif found["opening"] and progress.begins_again(text, found.start()):
            yield begin, found.start(), tags
            begin = found.start()
            tags_end = begin
            tags = []
            names = set()
            progress = _Progress(begin)
    if text[begin:].strip():
        yield begin, len(text), tags


def _past_title(text: str) -> int:
    begin = 1 if text.startswith("\ufeff") else 0
    head = text[begin : begin + 2000]
    moves = re.search(rf"^[ \t]*{FIRST_MOVE}", head, re.M)
    if moves and not re.search(r"[\[{;]", head[: moves.start()]):
        return begin + moves.start()
    return begin


def _has_moves(gap: str) -> bool:
    if gap.isspace():
        return False
    return any(token["word"] or token["result"] for token in TOKEN.finditer(gap))


def _repeat_opens_game(repeat: re.Match[str], gap: str, tags: Tags) -> bool:
    """Whether a tag that the game has already is the next game's, though no move is between.

    Study exports repeat tags within one game, and lists of positions leave out the blank lines.
    """
    if gap.strip() or gap.count("\n") > 1:
        return True
    fen = tag(tags, "FEN")
    if not fen:
        return False
    next_fen = NEXT_FEN.match(repeat.string, repeat.start())
    if next_fen and next_fen[1] != fen:
        return True
    name, value = tag_in(repeat) or tags[0]
    return name == tags[0][0] and value != tags[0][1]
