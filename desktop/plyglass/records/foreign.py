"""Formats that people try to open and that Plyglass does not read, so that it can name them."""

from typing import NamedTuple

from plyglass.errors import InputError

UNPACK = "Unpack it first."
EXPORT = "Export its games as PGN first."
AS_TEXT = "Copy the game and paste it, or save it as plain text."
AS_SGF = "Save it as SGF in a Go program first."


class Foreign(NamedTuple):
    name: str
    advice: str = ""
    suffixes: tuple[str, ...] = ()
    beginnings: tuple[bytes, ...] = ()


FOREIGN = (
    Foreign("a ChessBase database", EXPORT, (".cbh", ".cbg", ".cbv", ".cbz", ".cbf", ".2cbh")),
    Foreign("a Scid database", EXPORT, (".si4", ".sg4", ".sn4", ".si5", ".sg5", ".sn5")),
    Foreign("a WTHOR database of Othello", EXPORT, (".wtb",)),
    Foreign("a game of Go in PandaNet’s UGF", AS_SGF, (".ugf", ".ugi")),
    Foreign("a game of shogi", suffixes=(".kif", ".kifu", ".ki2", ".csa")),
    Foreign("a game of xiangqi", suffixes=(".xqf",)),
    Foreign("a poker hand history (PHH)", suffixes=(".phh", ".phhs")),
    Foreign("a word processor’s document", AS_TEXT, (".doc", ".docx", ".odt"), (b"{\\rtf",)),
    Foreign("a PDF document", AS_TEXT, beginnings=(b"%PDF-",)),
    Foreign("a picture", beginnings=(b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a")),
    Foreign("a ZIP archive", UNPACK, beginnings=(b"PK\x03\x04",)),
    Foreign("a 7-Zip archive", UNPACK, beginnings=(b"7z\xbc\xaf",)),
    Foreign("a RAR archive", UNPACK, beginnings=(b"Rar!\x1a",)),
    Foreign("a gzip archive", UNPACK, beginnings=(b"\x1f\x8b",)),
    Foreign("a bzip2 archive", UNPACK, beginnings=(b"BZh",)),
    Foreign("an xz archive", UNPACK, beginnings=(b"\xfd7zXZ",)),
    Foreign("a Zstandard archive", UNPACK, (".zst",), (b"\x28\xb5\x2f\xfd",)),
)


def refuse_foreign(data: bytes, suffix: str) -> None:
    """Raises `InputError` if the file is in one of these formats."""
    for foreign in FOREIGN:
        if suffix in foreign.suffixes or data.startswith(foreign.beginnings):
            refusal = f"It is {foreign.name}, which Plyglass does not read. {foreign.advice}"
            raise InputError(refusal.strip())
