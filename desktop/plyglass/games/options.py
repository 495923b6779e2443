"""Game options as people type them."""

import re

from plyglass.errors import InputError, quoted


def read_numbers(text: str) -> tuple[int, ...]:
    """Whole numbers parted by commas or spaces, with or without brackets round them."""
    words = re.split(r"[,;\s]+", text.strip().strip("[](), "))
    if not all(re.fullmatch(r"-?[0-9]{1,18}", word) for word in words):
        raise InputError(f"Expected whole numbers such as 3, 5, 7, not {quoted(text)}.")
    return tuple(int(word) for word in words)
