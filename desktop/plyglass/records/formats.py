"""Every file format, in the order in which they are tried on a text."""

from plyglass.play.move_tree import Tags, Turn, tag
from plyglass.records.format import Format
from plyglass.records.go_servers import Gib, Ngf
from plyglass.records.pgn.format import Pdn, Pgn
from plyglass.records.sgf.format import Sgf
from plyglass.records.transcripts import Transcripts

FORMATS: tuple[Format, ...] = (Gib(), Ngf(), Sgf(), Pdn(), Transcripts(), Pgn())
USUAL = FORMATS[-1]  # It takes any text, and the games that have no format of their own.


def format_of_game(game: str) -> Format:
    return next((each for each in FORMATS if each.is_written and each.game == game), USUAL)


def format_of_text(head: str, suffix: str = "") -> Format:
    return next(each for each in FORMATS if each.claims(head, suffix))


def is_written(suffix: str) -> bool:
    """False for the files that are only read. Their games are saved in new files."""
    return not any(each.suffix == suffix.lower() for each in FORMATS if not each.is_written)


def game_text(root: Turn, tags: Tags) -> str:
    return format_of_game(root.position.game.name).write(root, tags)


def common_tag(tags: Tags, name: str) -> str:
    """A tag that every format has, by its name in PGN. An unknown value is empty."""
    values = (tag(tags, each.tag_names.get(name, name)) for each in reversed(FORMATS))
    value = " ".join(next(filter(None, values), "").split())
    return value.replace(".??", "") if value.strip("?.*") else ""
