"""Child processes that cannot outlive Plyglass, and take their own children with them.

No handler of ours runs when Plyglass is killed, and none in a child that is stuck inside one long
call. So a third party ends each group: on Windows the system, and elsewhere a waiting shell.
"""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from typing import Any

if sys.platform == "win32":
    from plyglass.play.job_object import JobObject as ProcessGroup
else:
    # Its input ends when Plyglass does, and then it kills the group that it leads.
    GUARD = ("/bin/sh", "-c", "trap '' HUP INT TERM; read never; kill -s KILL 0")

    class ProcessGroup:
        """Start a program with `options`, and then `adopt` it. A Python child can `join` itself."""

        def __init__(self) -> None:
            self._guard = subprocess.Popen(
                GUARD,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env={},
                process_group=0,
            )
            self.id = self._guard.pid
            self.options: dict[str, Any] = {"process_group": self.id}

        @staticmethod
        def join(group_id: int) -> None:
            os.setpgid(0, group_id)

        def adopt(self, pid: int) -> None:
            """Only Windows needs this."""

        def kill(self) -> None:
            if self._guard.returncode is None:  # Once it is reaped, the number may be another's.
                with suppress(OSError):
                    os.killpg(self.id, signal.SIGKILL)
                self._guard.communicate()


__all__ = ["ProcessGroup"]
