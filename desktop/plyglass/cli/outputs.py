"""Tells the user where a command's files went, if that is not where they were asked for."""

import sys

from plyglass.errors import InputError
from plyglass.lab.experiments.outputs import Output


def report(*outputs: Output | None) -> None:
    """Call it once the results are shown. Raises `InputError` if a file was written nowhere."""
    moved = [output for output in outputs if output and output.notice]
    for output in moved:
        if output.is_written:
            print(f"plyglass: {output.notice}", file=sys.stderr)
    if lost := [output.notice for output in moved if not output.is_written]:
        raise InputError(" ".join(lost))
