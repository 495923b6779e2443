"""From the bytes of a file to its games, each with the encoding that it was read in."""

import codecs
from collections.abc import Callable
from dataclasses import dataclass

from plyglass.errors import InputError, quoted
from plyglass.files import Encoding, decode, encode, encoding_of
from plyglass.records.format import Format
from plyglass.records.formats import format_of_text
from plyglass.records.record import Record

HEAD = 2000  # Characters, by which a text's format is told.
TELL_EVERY = 500  # Games.


@dataclass(frozen=True)
class Collection:
    data: bytes
    text: str
    encoding: Encoding
    format: Format
    spans: list[tuple[int, int]]  # Where each game stands in the text.
    records: list[Record]

    def bytes_before(self, place: int) -> int:
        return len(encode(self.text[:place], self.encoding.name))


def parse(
    data: bytes, suffix: str, chosen: str = "", tell: Callable[[float], None] | None = None
) -> Collection:
    """`chosen` is an encoding to read it in, whatever it declares. Raises `InputError`.

    Now and then, `tell` is given the share that has been read.
    """
    likely_format = format_of_text(data[:HEAD].decode("latin-1"), suffix)
    if chosen:
        encoding = Encoding(_codec(chosen), "chosen")
    else:
        encoding = encoding_of(data, _declared(data, likely_format))
    try:
        text = decode(data, encoding.name)
    except UnicodeError:
        raise InputError(f"It cannot be read as {encoding.name}.") from None
    form = format_of_text(text[:HEAD], suffix)
    spans = []
    records: list[Record] = []
    for begin, end, tags in form.split(text):
        spans.append((begin, end))
        records.append(Record(text[begin:end], tags, len(records) + 1, form, encoding))
        if tell and len(records) % TELL_EVERY == 0:
            tell(end / len(text))
    is_settled = chosen or text.startswith("\ufeff")
    if len(records) > 1 and not is_settled and form.declared_encoding(data):
        records = _each_as_it_declares(records, form)
    return Collection(data, text, encoding, form, spans, records)


def _codec(name: str) -> str:
    try:
        b"a".decode(name, "ignore")  # Some codecs, such as base64, are not for text.
        codec = codecs.lookup(name).name
    except (LookupError, TypeError, ValueError):
        raise InputError(f"There is no encoding called {quoted(name)}.") from None
    return codec


def _declared(data: bytes, form: Format) -> str:
    """Many programs write that a game is UTF-8 whatever it is, and then that says nothing."""
    declared = form.declared_encoding(data)
    if declared == "utf-8":
        try:
            data.decode("utf-8")
        except UnicodeError:
            return ""
    return declared


def _each_as_it_declares(records: list[Record], form: Format) -> list[Record]:
    """In SGF each game declares its own encoding. Those that do not say share one guess."""
    games = [encode(record.text, record.encoding.name) for record in records]
    declared = [_declared(game, form) for game in games]
    undeclared = (game for game, name in zip(games, declared, strict=True) if not name)
    guess = encoding_of(b"".join(undeclared))
    decoded = []
    for record, game, name in zip(records, games, declared, strict=True):
        encoding = Encoding(name, "declared") if name else guess
        text = decode(game, encoding.name)
        tags = record.tags
        if text != record.text:
            tags = next((found for _, _, found in form.split(text)), tags)
        decoded.append(Record(text, tags, record.number, form, encoding))
    return decoded
