"""A trained strategy on disk: xz, holding a line of JSON and then one byte for each row."""

import json
import lzma
from importlib.resources.abc import Traversable
from typing import NamedTuple

from plyglass.errors import InputError
from plyglass.poker.betting import ACTIONS
from plyglass.poker.holdem.buckets import BUCKETS
from plyglass.poker.holdem.layout import DECISIONS, FIRST_ROWS, ROWS, WIDTHS
from plyglass.poker.holdem.mixes import MIXES

FORMAT = 1
LARGEST = 2 * ROWS  # Bytes, packed or unpacked.
OPENINGS = 3 * FIRST_ROWS[1]


class Trained(NamedTuple):
    deals: int
    codes: bytes  # See mixes.py.
    # By row and action before the flop, where working them out on demand would take a minute.
    values: list[float]
    margins: list[float]


def strategy_name(deals: int) -> str:
    return f"holdem-{deals}.strategy"


def packed(trained: Trained) -> bytes:
    header = {"format": FORMAT, **trained._asdict()}
    del header["codes"]
    return lzma.compress(json.dumps(header).encode() + b"\n" + trained.codes)


def read_strategy(path: Traversable) -> Trained:
    try:
        with path.open("rb") as file:
            return _unpacked(file.read(LARGEST))
    except OSError as error:
        raise InputError(f"The strategy {path} cannot be read: {error.strerror}.") from None
    except (lzma.LZMAError, ValueError, LookupError, TypeError, RecursionError) as error:
        cause = error if isinstance(error, InputError) else "it is damaged, or is not a strategy"
        raise InputError(f"The strategy {path} cannot be used: {cause}.") from None


def _unpacked(data: bytes) -> Trained:
    unpacker = lzma.LZMADecompressor(lzma.FORMAT_XZ, memlimit=1 << 27)
    line, _, codes = unpacker.decompress(data, LARGEST).partition(b"\n")
    if not unpacker.eof:  # Its checksum comes last.
        raise InputError("it is damaged, for it does not end where it should")
    header = json.loads(line)
    if header["format"] != FORMAT:
        raise InputError("another version of Plyglass made it")
    values, margins = ([*map(float, header[key])] for key in ("values", "margins"))
    if (len(codes), len(values), len(margins)) != (ROWS, OPENINGS, OPENINGS):
        raise InputError("it is damaged, for it does not cover the whole game")
    if not _is_legal(codes):
        raise InputError("it is damaged, for it holds actions that the rules forbid")
    return Trained(int(header["deals"]), codes, values, margins)


def _is_legal(codes: bytes) -> bool:
    for round_, first in enumerate(FIRST_ROWS):
        rows = codes[first : first + WIDTHS[round_] * BUCKETS[round_]]
        decisions = DECISIONS[round_]
        for place, betting in enumerate(decisions):
            legal = [ACTIONS.index(action) for action in betting.actions()]
            allowed = [c for c, mix in enumerate(MIXES) if sum(mix[at] for at in legal) > 0.99]
            if rows[place :: len(decisions)].translate(None, bytes(allowed)):
                return False
    return True
