"""PGN and PDN as formats."""

import re
from collections.abc import Iterator
from datetime import date

from plyglass.errors import InputError, quoted
from plyglass.games.node import Result
from plyglass.games.position import Position
from plyglass.play.move_tree import Tags, Turn
from plyglass.records.format import Format, Reading
from plyglass.records.pgn import reader, splitting, writer
from plyglass.records.pgn.grammar import COMMENT, TAG
from plyglass.records.pgn.tags import is_about_start

RESULTS = {"first": "1-0", "second": "0-1", "draw": "1/2-1/2"}


class Pgn(Format):
    suffix = ".pgn"
    game = "chess"

    def claims(self, head: str, suffix: str) -> bool:
        return True

    def split(self, text: str) -> Iterator[tuple[int, int, Tags]]:
        return splitting.split(text)

    def read(self, text: str, tags: Tags) -> Reading:
        reading = reader.read(text, tags, self.game)
        # Any words in brackets can pass for a tag without quotes.
        has_tags = tags and re.search('["“”„]|FEN', text)
        if not has_tags and not reading.root.branches:
            cause = "".join(f" At {problem}" for problem in reading.problems[:1])
            raise InputError(f"It holds no {reading.root.position.game.name} game.{cause}")
        return reading

    def write(self, root: Turn, tags: Tags) -> str:
        return writer.write(root, tags)

    def new_tags(self, names: Tags, event: str, day: date | None, number: int | None) -> Tags:
        when = [("Date", f"{day:%Y.%m.%d}")] if day else []
        head = [("Event", event), ("Site", "Plyglass"), *when, ("Round", str(number or "-"))]
        return [*head, *names, ("Result", "*")]

    def result_tag(self, result: Result, margin: float | None, is_forfeit: bool) -> tuple[str, str]:
        return "Result", RESULTS[result]

    def clock_tags(self, seconds: int, increment: int) -> Tags:
        return [("TimeControl", f"{seconds}+{increment}")]

    def ending_tags(self, result: Result, is_on_time: bool) -> Tags:
        return [("Termination", "time forfeit" if is_on_time else "normal")]

    def is_fixed_tag(self, name: str, start: Position) -> bool:
        return is_about_start(name, start) or name.lower() in ("game", "gametype", "variant")

    def check_tag_name(self, name: str) -> None:
        if not re.fullmatch(r"[\w-]{1,80}", name):
            raise InputError(f"A tag is one word of letters and digits, not {quoted(name)}.")

    def closing(self, text: str) -> str:
        found = list(re.finditer(f"{TAG}|{COMMENT}", text, re.M))
        is_open = found and found[-1]["comment"] is not None and not found[-1][0].endswith("}")
        return "} *" if is_open else ""


class Pdn(Pgn):
    suffix = ".pdn"
    game = "checkers"

    def claims(self, head: str, suffix: str) -> bool:
        return suffix == self.suffix
