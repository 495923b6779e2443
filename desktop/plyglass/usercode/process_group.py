"""Child processes that cannot outlive Plyglass, and take their own children with them.

No handler of ours runs when Plyglass is killed, and none in a child that is stuck inside one long
call. So a third party ends each group: on Windows the system, and elsewhere a waiting shell.
"""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

if sys.platform == "win32":
    from plyglass.usercode.job_object import JobObject as ProcessGroup
else:
    import resource

    # It is told a leader's number. It kills the group at the next line, or when its input ends
    # because Plyglass has.
    GUARD = (
        "trap '' HUP INT TERM; read leader && [ $leader ] || exit; "
        "read never; kill -s KILL -- -$leader $leader"
    )

    class ProcessGroup:
        """Start a program with `options`, and then `adopt` it."""

        def __init__(self) -> None:
            self.options: dict[str, Any] = {"start_new_session": True}
            self._guard = subprocess.Popen(
                ["/bin/sh", "-c", GUARD],
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env={},
                start_new_session=True,
            )

        def adopt(self, pid: int, memory: int = 0) -> None:
            assert self._guard.stdin
            self._guard.stdin.write(b"%d\n" % pid)

        def kill(self) -> None:
            if self._guard.returncode is None:
                self._guard.communicate(b"\n")


def limit_memory(most: int) -> None:
    """A child calls this for itself. On Windows it is `adopt` that sets the limit."""
    if sys.platform != "win32":
        with suppress(ValueError):  # The system's own limit is lower.
            resource.setrlimit(resource.RLIMIT_DATA, (most, most))


def kill_tree(pid: int) -> None:
    """Ends it and all below it, even outside its group. Only Linux lists them."""
    if sys.platform == "linux":
        with suppress(OSError):  # It has ended meanwhile.
            os.kill(pid, signal.SIGSTOP)  # So that it starts no more.
            for listing in Path(f"/proc/{pid}/task").glob("*/children"):
                for child in map(int, listing.read_text().split()):
                    kill_tree(child)
            os.kill(pid, signal.SIGKILL)


__all__ = ["ProcessGroup", "kill_tree", "limit_memory"]
