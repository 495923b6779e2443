"""Lists a folder of kept games quickly, by a cache of their entries.

The games are the only truth. An entry is used only while its file has the same size and time, so
the cache may be lost, damaged or overwritten by another window, and only time is lost.
"""

import json
import os
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime
from importlib.resources import files
from operator import attrgetter
from pathlib import Path
from zlib import crc32

from plyglass.engine.limits import Limits
from plyglass.files import write_whole
from plyglass.records.library.describing import describe
from plyglass.records.library.entry import Entry
from plyglass.records.library.names import GAME_SUFFIX, MATCH_SUFFIX

INDEX_NAME = "library.index"
FORMAT = 1
FIRST_REPORT_SECONDS = 0.15
REPORT_SECONDS = 1.0
ENTRIES_A_LINE = 250  # Decoding one line holds the GIL, so each must take less than a frame.

Stamp = tuple[int, int]  # A file's size, and its time in nanoseconds.
Known = dict[str, tuple[Stamp, Entry]]


def list_games(
    folder: Path, limits: Limits, tell: Callable[[list[Entry]], None] = lambda entries: None
) -> list[Entry]:
    """Every kept game, the latest first. A long reading tells of those that it has so far."""
    stamps = _stamps(folder)
    cached = _read_index(folder / INDEX_NAME)
    known = {name: each for name, each in cached.items() if stamps.get(name) == each[0]}
    unread = sorted(stamps.keys() - known.keys(), reverse=True)
    unopened = []  # They may open the next time, so they stay out of the index.
    next_report = time.monotonic() + FIRST_REPORT_SECONDS
    try:
        for name in unread:
            limits.enforce(0)
            changed = datetime.fromtimestamp(stamps[name][1] / 1e9)
            try:
                known[name] = stamps[name], describe(folder / name, changed)
            except FileNotFoundError:
                continue  # Another window has just deleted it.
            except OSError as error:
                cause = f"{error.strerror}."
                entry = Entry(name, changed.isoformat(), "unreadable", opponent=name, ending=cause)
                unopened.append(entry)
            if time.monotonic() > next_report:
                tell(_latest_first(entry for _, entry in known.values()))
                next_report = time.monotonic() + REPORT_SECONDS
        entries = _latest_first([*(entry for _, entry in known.values()), *unopened])
        tell(entries)  # The list need not wait for the index to be written.
        return entries
    finally:
        if unread or len(known) != len(cached):  # Also when stopped, so that no work is lost.
            _write_index(folder / INDEX_NAME, known)


def _latest_first(entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=attrgetter("began"), reverse=True)


def _stamps(folder: Path) -> dict[str, Stamp]:
    stamps = {}
    with suppress(FileNotFoundError), os.scandir(folder) as found:
        for each in found:
            if each.name.endswith((GAME_SUFFIX, MATCH_SUFFIX)) and each.is_file():
                try:
                    status = each.stat()
                except FileNotFoundError:
                    continue
                stamps[each.name] = status.st_size, status.st_mtime_ns
    return stamps


def _heading(body: bytes) -> bytes:
    """Entries name notches by number, so another ladder makes them stale too."""
    ladder = (files("plyglass.resources") / "ladder.toml").read_bytes()
    heading = {"format": FORMAT, "fields": Entry._fields, "check": crc32(body, crc32(ladder))}
    return json.dumps(heading).encode()


def _read_index(path: Path) -> Known:
    try:
        heading, _, body = path.read_bytes().partition(b"\n")
    except OSError:
        return {}
    if heading != _heading(body):
        return {}
    return {
        fields[0]: ((size, changed), Entry._make(fields))
        for line in body.splitlines()
        for (size, changed), fields in json.loads(line)
    }


def _write_index(path: Path, known: Known) -> None:
    rows = list(known.values())
    starts = range(0, len(rows), ENTRIES_A_LINE)
    body = b"\n".join(json.dumps(rows[at : at + ENTRIES_A_LINE]).encode() for at in starts)
    with suppress(OSError):  # Without it, the next listing is only slower.
        write_whole(path, _heading(body) + b"\n" + body)
