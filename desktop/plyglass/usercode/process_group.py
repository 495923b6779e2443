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
    # because Plyglass has. In that case it first does the work of `kill_tree`.
    GUARD = """
        kill_tree() {
            kill -s STOP $1
            for round in 1 2; do
                for child in $(/bin/cat /proc/$1/task/*/children); do kill_tree $child; done
            done
            kill -s KILL $1
        }
        trap '' HUP INT TERM
        read leader && [ $leader ] || exit
        read never || kill_tree $leader
        kill -s KILL -- -$leader $leader
    """
    PR_SET_CHILD_SUBREAPER = 36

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
            _kill_children(pid)
            os.kill(pid, signal.SIGKILL)


def _kill_children(pid: int) -> None:
    for _ in range(2):  # A child that ends by itself in the first round hands its own to `pid`.
        for listing in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in map(int, listing.read_text().split()):
                kill_tree(child)


def fork_under_reaper() -> None:
    """On Linux the caller goes on in a fork, and the original process only waits for it.

    A program that leaves the group, as a daemon does, is handed to that process when its parent
    ends. So `kill_tree` still finds it, and it is ended even if the fork crashes.
    """
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
        if worker := os.fork():
            while os.wait()[0] != worker:
                pass
            _kill_children(os.getpid())
            os._exit(0)


__all__ = ["ProcessGroup", "fork_under_reaper", "kill_tree", "limit_memory"]
