"""Games of Go from two servers: Tygem's GIB and WBaduk's NGF.

Neither has a published standard. Each is turned into SGF to be read, and is saved as SGF.
"""

import re
from abc import abstractmethod
from collections.abc import Iterator
from string import ascii_lowercase

from plyglass.errors import InputError, quoted
from plyglass.play.move_tree import Tags
from plyglass.records.format import Problem, Reading
from plyglass.records.sgf.format import Sgf
from plyglass.records.sgf.syntax import node_text

Move = tuple[str, str]  # The colour, B or W, and the point as SGF writes it. A pass has none.

GIB_FIELD = re.compile(r"^\\\[(\w{1,40})=(.*)\\\]\s*$", re.M)
GIB_STONE = re.compile(r"STO\s+\d+\s+\d+\s+([12])\s+(\d\d?)\s+(\d\d?)\b")
GIB_RESULTS = {"3": "B+R", "4": "W+R", "7": "B+T", "8": "W+T"}
GIB_WINNERS_BY_COUNT = {"0": "B", "1": "W"}

# The move's number, the colour, and then the column and the row, counted from B. AA is a pass.
NGF_STONE = re.compile(r"PM[A-Z]{2}([BW])([A-Z])([A-Z])")
# What each line of the header holds.
NGF_HEADER = (
    "event", "size", "white", "black", "place", "handicap", "", "komi", "date", "", "result",
)  # fmt: skip


class ServerFormat(Sgf):
    is_written = False

    @abstractmethod
    def header(self, text: str) -> Tags:
        """The properties of SGF's first node, but for the handicap stones."""

    @abstractmethod
    def moves(self, text: str, size: int) -> Iterator[Move]:
        """Raises `InputError` at a move that is not understood."""

    def split(self, text: str) -> Iterator[tuple[int, int, Tags]]:
        if text.strip():
            yield 0, len(text), [pair for pair in self.header(_tidied(text)) if pair[1]]

    def read(self, text: str, tags: Tags) -> Reading:
        size = dict(tags).get("SZ", "")
        if not re.fullmatch(r"\d\d?", size):
            raise InputError(f"It is not laid out as {self.suffix[1:].upper()} files are.")
        stones = _handicap_stones(dict(tags).get("HA", "0"), int(size))
        root = [("GM", "1"), *tags, *(("AB", stone) for stone in stones)]
        moves = "".join(node_text([move]) for move in self.moves(_tidied(text), int(size)))
        return super().read(f"({node_text(root)}{moves})", tags)

    def declared_encoding(self, data: bytes) -> str:
        return ""


class Gib(ServerFormat):
    suffix = ".gib"

    def claims(self, head: str, suffix: str) -> bool:
        return suffix == self.suffix or _tidied(head).startswith("\\HS")

    def header(self, text: str) -> Tags:
        fields = dict(GIB_FIELD.findall(text))
        details = dict(re.findall(r"([A-Z]{1,12}):(-?\d{1,6})\b", fields.get("GAMEINFOMAIN", "")))
        if not fields:
            return []
        tags = [("SZ", "19"), ("RU", "Korean"), ("EV", fields.get("GAMENAME", ""))]
        for colour, name in (("B", "GAMEBLACKNAME"), ("W", "GAMEWHITENAME")):
            player, _, rank = fields.get(name, "").partition("(")
            tags += [(f"P{colour}", player.strip()), (f"{colour}R", rank.strip(") "))]
        # Komi and margin are in tenths of a point. Older files have them only in GAMETAG.
        short = dict(re.findall(r",\s*([GWZ])(-?\d{1,6})(?=,)", fields.get("GAMETAG", "")))
        komi = int(details.get("GONGJE", short.get("G", "0"))) / 10
        margin = int(details.get("ZIPSU", short.get("Z", "0"))) / 10
        ending = details.get("GRLT", short.get("W", ""))
        result = GIB_RESULTS.get(ending, "")
        if ending in GIB_WINNERS_BY_COUNT and margin:
            result = f"{GIB_WINNERS_BY_COUNT[ending]}+{margin:g}"
        handicap = re.search(r"^INI \d+ \d+ (\d+)", text, re.M)
        return [
            *tags,
            ("HA", _handicap(handicap[1]) if handicap else ""),
            ("KM", f"{komi:.1f}"),
            ("RE", result),
            ("DT", _date(fields.get("GAMEDATE", ""))),
            ("PC", fields.get("GAMEPLACE", "")),
        ]

    def moves(self, text: str, size: int) -> Iterator[Move]:
        colour = "W"
        for line in re.findall(r"^(?:STO|SKI)\b.*", text, re.M):
            if line.startswith("SKI"):  # A pass, which does not say whose it is.
                colour = "B" if colour == "W" else "W"
                yield colour, ""
                continue
            stone = GIB_STONE.match(line)
            if not stone or max(int(stone[2]), int(stone[3])) >= size:
                raise InputError(f"The line {quoted(line)} is not a move of GIB.")
            colour = "B" if stone[1] == "1" else "W"
            yield colour, _point(int(stone[2]), int(stone[3]))


class Ngf(ServerFormat):
    suffix = ".ngf"

    def claims(self, head: str, suffix: str) -> bool:
        return bool(re.search(r"^PMAB[BW][A-Z]{4}\s*$", _tidied(head), re.M)) or (
            suffix == self.suffix and "[" not in head[:20]
        )

    def read(self, text: str, tags: Tags) -> Reading:
        reading = super().read(text, tags)
        if ("HA", "3") in tags:  # Programs that read NGF disagree.
            what = "NGF does not say where they stand. The third is put at the upper left."
            reading.problems.append(Problem("its handicap stones", what))
        return reading

    def header(self, text: str) -> Tags:
        lines = [line.strip() for line in text.split("\n", len(NGF_HEADER))]
        if all(line.startswith("GI") for line in lines[:3]):
            raise InputError("It is in the older kind of WBaduk’s NGF, which is not read.")
        fields = dict(zip(NGF_HEADER, lines, strict=False))
        tags = [("SZ", fields.get("size", "")), ("RU", "Korean"), ("EV", fields.get("event", ""))]
        for colour, name in (("B", "black"), ("W", "white")):
            player, _, rank = fields.get(name, "").partition(" ")
            tags += [(f"P{colour}", player), (f"{colour}R", rank.strip())]
        handicap = _handicap(fields.get("handicap", ""))
        komi = fields.get("komi", "")
        if komi.isdecimal() and fields.get("handicap") == "0":
            komi += ".5"  # In an even game the half point goes without saying.
        return [
            *tags,
            ("HA", handicap),
            ("KM", komi),
            ("RE", _ngf_result(fields.get("result", ""))),
            ("DT", _date(fields.get("date", ""))),
            ("PC", fields.get("place", "")),
        ]

    def moves(self, text: str, size: int) -> Iterator[Move]:
        for line in re.findall(r"^PM[A-Z]{2}[BW]\S*(?=\s*$)", text, re.M):
            stone = NGF_STONE.match(line)
            if stone and stone[2] == stone[3] == "A":
                yield stone[1], ""
                continue
            point = [ord(letter) - ord("B") for letter in stone.group(2, 3)] if stone else [size]
            if not stone or min(point) < 0 or max(point) >= size:
                raise InputError(f"The line {quoted(line)} is not a move of NGF.")
            yield stone[1], _point(*point)


def _tidied(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text).removeprefix("\ufeff")


def _point(column: int, row: int) -> str:
    return ascii_lowercase[column] + ascii_lowercase[row]


def _handicap(number: str) -> str:
    """A handicap of one is only the first move with no komi."""
    return "" if number in ("", "0", "1") else number


def _handicap_stones(handicap: str, size: int) -> list[str]:
    """As GTP places them, but that the third goes to the upper left."""
    if not re.fullmatch("[02-9]", handicap) or not 2 <= size <= 25:
        raise InputError(f"Its size, {size}, or its handicap, {quoted(handicap)}, is out of range.")
    count = int(handicap)
    near = 3 if size >= 13 else 2
    far = size - 1 - near
    middle = size // 2
    points = [(near, far), (far, near), (near, near), (far, far)]
    points += [(near, middle), (far, middle), (middle, near), (middle, far)]
    points = points[:count]
    if count in (5, 7, 9):
        points = [*points[: count - 1], (middle, middle)]
    return [_point(*point) for point in points]


def _date(text: str) -> str:
    """From `20170316 [09:37]` or `2016- 3-26-17-29-25`."""
    found = re.match(r"(\d{4})(\d\d)(\d\d)", text) or re.match(r"(\d{4})- ?(\d\d?)- ?(\d\d?)", text)
    return f"{found[1]}-{found[2]:0>2}-{found[3]:0>2}" if found else ""


def _ngf_result(words: str) -> str:
    """From `White wins by resign!`. Words that are not understood are kept as they are."""
    found = re.match(r"(black|white) (win|lose)", words.lower())
    if not found:
        return words
    has_black_won = (found[1] == "black") == (found[2] == "win")
    winner = "B" if has_black_won else "W"
    if "resign" in words.lower():
        return f"{winner}+R"
    if "time" in words.lower():
        return f"{winner}+T"
    margin = re.search(r"\d+(?:\.\d+)?", words)
    return f"{winner}+{margin[0] if margin else ''}"
