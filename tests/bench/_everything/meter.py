"""Measuring time and memory from inside the process that does the work."""

import os
import re
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple


class Measure(NamedTuple):
    processor: float
    wall: float
    megabytes: float
    pause: float = 0
    own_pause: float = 0  # In processor time, which a busy machine does not stretch.
    offers: str = ""


def processor_seconds():
    """Of this process, and of its children both living and ended."""
    ended = os.times()
    return time.process_time() + ended.children_user + ended.children_system + _living("self")


def _living(parent):
    seconds = 0
    for listing in Path(f"/proc/{parent}/task").glob("*/children"):
        with suppress(OSError):  # It may end at any moment.
            for child in listing.read_text().split():
                fields = Path(f"/proc/{child}/stat").read_text().rpartition(")")[2].split()
                seconds += sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK") + _living(child)
    return seconds


def peak_megabytes():
    return int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def timed(work):
    processor = processor_seconds()
    wall = time.perf_counter()
    work()
    wall = time.perf_counter() - wall
    return Measure(processor_seconds() - processor, wall, peak_megabytes())


class Pauses:
    """The longest gap between two calls of `note`, by the wall's clock and by another."""

    def __init__(self, own_clock):
        self.clocks = (time.perf_counter, own_clock)
        self.longest = [0, 0]
        self.restart()

    def restart(self):
        self.last = [clock() for clock in self.clocks]

    def note(self):
        before = self.last
        self.restart()
        for index in (0, 1):
            self.longest[index] = max(self.longest[index], self.last[index] - before[index])
