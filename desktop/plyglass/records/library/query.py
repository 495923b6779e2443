"""Searching and filtering the library."""

from collections.abc import Callable
from dataclasses import dataclass

from plyglass.records.library.entry import Entry

FILTERS: dict[str, Callable[[Entry], bool]] = {
    "won": lambda entry: entry.outcome == "won",
    "drawn": lambda entry: entry.outcome == "drawn",
    "lost": lambda entry: entry.outcome == "lost",
    "unfinished": lambda entry: entry.outcome == "unfinished",
    "unhelped": lambda entry: entry.is_unhelped,
    "reviewed": lambda entry: entry.accuracy is not None or bool(entry.accuracies),
}


@dataclass(frozen=True)
class Query:
    """A part that is empty lets every game through."""

    text: str = ""
    game: str = ""
    only: str = ""  # A key of `FILTERS`.

    def apply(self, entries: list[Entry]) -> list[Entry]:
        if self.game:
            entries = [entry for entry in entries if entry.game == self.game]
        if self.only:
            entries = list(filter(FILTERS[self.only], entries))
        for term in _terms(self.text):
            entries = [entry for entry in entries if term in entry.words]
        return entries


def _terms(text: str) -> list[str]:
    """A notch stays with its number, or the number would be found in nearly every date.

    >>> _terms("Notch 3 lost")
    ['notch 3:', 'lost']
    """
    terms: list[str] = []
    for word in text.casefold().split():
        if terms[-1:] == ["notch"] and word.isdecimal():
            terms[-1] = f"notch {word}:"
        else:
            terms.append(word)
    return terms
