"""Keeps a user's edits to a game when its file is read again in another encoding."""

import re

from plyglass.files import decode, encode
from plyglass.records.record import Record

WORD = re.compile(r'[^\s"\[\]{}]+', re.ASCII)


def respelt(edited: str, old: Record, new: Record) -> str | None:
    """The edited text of `old`, with the words that came from the file as `new` has them.

    None if the two readings differ in more than the spelling of their words.
    """
    spellings = {
        word: decode(encode(word, old.encoding.name), new.encoding.name)
        for word in WORD.findall(old.text)
        if not word.isascii()
    }
    if not spellings:
        return edited
    # The user may have typed right beside a word, so it need not stand alone any more.
    words = re.compile("|".join(map(re.escape, sorted(spellings, key=len, reverse=True))))

    def respell(text: str) -> str:
        return words.sub(lambda found: spellings[found[0]], text)

    return respell(edited) if respell(old.text) == new.text else None
