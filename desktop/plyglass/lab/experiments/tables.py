"""Rows of results as CSV, and as columns of text."""

import csv
import io
from collections.abc import Sequence
from unicodedata import combining, east_asian_width

Rows = Sequence[Sequence[object]]
FORMULA_SIGNS = ("=", "+", "-", "@")


def csv_text(rows: Rows) -> str:
    output = io.StringIO()
    csv.writer(output).writerows([_harmless(cell) for cell in row] for row in rows)
    text = output.getvalue()
    return text if text.isascii() else f"\ufeff{text}"  # Without the mark, Excel garbles UTF-8.


def _harmless(cell: object) -> object:
    """A spreadsheet would run a name such as `=1+1`. It may also split a cell at a semicolon."""
    if not isinstance(cell, str):
        return cell
    parts = " ".join(cell.split()).split(";")
    return ";".join(f"'{part}" if _is_formula(part) else part for part in parts)


def _is_formula(text: str) -> bool:
    return text.lstrip(' "').startswith(FORMULA_SIGNS)


def cell_text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:,.4f}".rstrip("0").rstrip(".")
    return f"{cell:,}" if isinstance(cell, int) else str(cell)


def column_text(rows: Rows, wordy: int = 1) -> str:
    """The first `wordy` columns hold words, and the rest figures."""
    texts = [[cell_text(cell) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*texts, strict=True)]

    def padded(column: int, text: str) -> str:
        gap = " " * (widths[column] - _width(text))
        return text + gap if column < wordy else gap + text

    return "\n".join("  ".join(map(padded, range(len(row)), row)).rstrip() for row in texts)


def _width(text: str) -> int:
    """In a terminal, where a Chinese character takes two cells and an accent none."""
    return sum(1 + (east_asian_width(each) in "WF") for each in text if not combining(each))
