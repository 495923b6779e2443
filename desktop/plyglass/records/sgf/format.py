"""SGF as a format."""

import codecs
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date
from typing import ClassVar

from plyglass.errors import InputError, quoted
from plyglass.files import is_unicode
from plyglass.games.count import Count
from plyglass.games.node import Result
from plyglass.games.position import Position
from plyglass.play.move_tree import Tags, Turn
from plyglass.records.format import Format, Reading
from plyglass.records.sgf import counting, reader, syntax, writer

WINNERS = {"first": "B", "second": "W"}
OPENING = r"\(\s*;\s*[A-Za-z]{1,12}\s*\["
PGN_TAG = r'\[[ \t]*[\w-]{1,80}[ \t]*"[^\n]*"[ \t]*\]'
DECLARED = re.compile(rb"CA\s*\[\s*([\w-]{1,20})\s*\]")
# Files that name one of these often use characters that only its extension has.
EXTENSIONS = {
    "shift_jis": "cp932", "gb2312": "gb18030", "gbk": "gb18030", "euc_kr": "cp949",
    "big5": "big5hkscs", "iso8859-1": "cp1252",
}  # fmt: skip
# As other programs know them.
NAMES = {
    "cp932": "Shift_JIS",
    "cp949": "EUC-KR",
    "big5hkscs": "Big5",
    "iso8859-1": "ISO-8859-1",
} | {f"cp{page}": f"windows-{page}" for page in range(1250, 1259)}


class Sgf(Format):
    suffix = ".sgf"
    game = "go"
    tag_names: ClassVar[Mapping[str, str]] = writer.FROM_PGN

    def claims(self, head: str, suffix: str) -> bool:
        if re.search(PGN_TAG, head) and not re.match(rf"\W*?{OPENING}", head):
            return False
        return suffix == self.suffix or bool(re.search(OPENING, head))

    def split(self, text: str) -> Iterator[tuple[int, int, Tags]]:
        return syntax.split(text)

    def read(self, text: str, tags: Tags) -> Reading:
        return reader.read(text)

    def write(self, root: Turn, tags: Tags) -> str:
        return writer.write(root, tags)

    def new_tags(self, names: Tags, event: str, day: date | None, number: int | None) -> Tags:
        tags = [(self.tag_names[side], name) for side, name in names]
        rest = (
            ("DT", day),
            ("RO", number),
            ("RU", "Chinese"),
        )  # The writer puts Japanese if need be.
        return tags + [(name, str(value)) for name, value in rest if value]

    def result_tag(self, result: Result, margin: float | None, is_forfeit: bool) -> tuple[str, str]:
        if result == "draw":
            return "RE", "0"
        if is_forfeit:
            how = "F"
        elif margin is None:
            how = "R"
        else:
            how = f"{abs(margin):g}"
        return "RE", f"{WINNERS[result]}+{how}"

    def with_count(self, turn: Turn, count: Count) -> Tags:
        return counting.with_territory(turn.extras, count, turn.position.state.size)

    def clock_tags(self, seconds: int, increment: int) -> Tags:
        tags = [("TM", str(seconds))]
        if increment:
            tags.append(("OT", f"{increment} fischer"))
        return tags

    def ending_tags(self, result: Result, is_on_time: bool) -> Tags:
        if is_on_time and result != "draw":
            return [("RE", f"{WINNERS[result]}+T")]
        return []

    def is_fixed_tag(self, name: str, start: Position) -> bool:
        return name in (*reader.STRUCTURE, *reader.COLOURS, "KM", "RU", "C")

    def check_tag_name(self, name: str) -> None:
        if not re.fullmatch("[A-Z]{1,80}", name):
            raise InputError(
                f"A tag in SGF is capital letters, such as PB or EV, not {quoted(name)}."
            )

    def declared_encoding(self, data: bytes) -> str:
        """Where the games differ, Latin-1 will do to find where each one ends."""
        found = {_codec(name.decode()) for name in set(DECLARED.findall(data))} - {""}
        return "latin-1" if len(found) > 1 else "".join(found)

    def stored(self, text: str, encoding: str, old: bytes | None) -> tuple[str, str]:
        if is_unicode(encoding) or old is None:
            return text, encoding if encoding.startswith("utf") else "utf-8"
        # A guess may be wrong. The bytes go back as they came, and claim nothing.
        name = NAMES.get(encoding, encoding.upper())
        claim = f"CA[{name}]" if self.declared_encoding(old) == encoding else ""
        return text.replace("CA[UTF-8]", claim, 1), encoding

    def closing(self, text: str) -> str:
        return syntax.closing(text)


def _codec(name: str) -> str:
    with suppress(LookupError, ValueError):
        name = codecs.lookup(name).name
        if b"(;B[a])\\u".decode(name) == "(;B[a])\\u":  # The declaration itself was legible.
            return EXTENSIONS.get(name, name)
    return ""
