"""A mix of fold, call and raise in one byte. Eighteenths keep halves and thirds exact."""

from array import array

import cython

MIXES = [
    ((passive - calls) / 18, calls / 18, (18 - passive) / 18)
    for passive in range(19)
    for calls in range(passive + 1)
]
SHARES = MIXES + [(0.0, 1.0, 0.0)] * (256 - len(MIXES))


def encode(mix: list[float]) -> int:
    raises = cython.cast(cython.int, 18 * mix[2] + 0.5)
    passive = 18 - raises
    folds = min(passive, cython.cast(cython.int, 18 * mix[0] + 0.5))
    code: int = passive * (passive + 1) // 2 + passive - folds
    return code


def chances_of(
    action: int, codes: bytes, start: int, width: int, buckets: "array[int]"
) -> "array[float]":
    """How often each holding takes the action. A bucket's code is at `start + width × bucket`."""
    chances = array("d", [0.0]) * len(buckets)
    found = chances
    for holding in range(len(buckets)):
        found[holding] = SHARES[codes[start + width * buckets[holding]]][action]
    return chances
