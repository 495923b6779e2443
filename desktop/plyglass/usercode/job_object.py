"""Windows's form of a process group: a job, whose members end when its last handle closes."""

import ctypes
import subprocess
import sys
from typing import Any

assert sys.platform == "win32"

EXTENDED_LIMIT_INFORMATION = 9
KILL_ON_JOB_CLOSE = 0x2000
LIMIT_PROCESS_MEMORY = 0x100
CREATE_SUSPENDED = 0x4
PROCESS_ALL_ACCESS = 0x1FFFFF
kernel = ctypes.WinDLL("kernel32", use_last_error=True)
kernel.CreateJobObjectW.restype = ctypes.c_void_p
kernel.OpenProcess.restype = ctypes.c_void_p


class ExtendedLimits(ctypes.Structure):
    _fields_ = (
        ("time_limits", ctypes.c_int64 * 2),
        ("flags", ctypes.c_uint32),
        ("working_set", ctypes.c_size_t * 2),
        ("active_processes", ctypes.c_uint32),
        ("affinity", ctypes.c_size_t),
        ("priority_and_scheduling", ctypes.c_uint32 * 2),
        ("io_counters", ctypes.c_uint64 * 6),
        ("process_memory", ctypes.c_size_t),
        ("job_memory_and_peaks", ctypes.c_size_t * 3),
    )


def _checked(result: int | None) -> ctypes.c_void_p:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return ctypes.c_void_p(result)


class JobObject:
    def __init__(self) -> None:
        # A program waits until it is adopted, or it could start a child outside the job.
        flags = subprocess.CREATE_NO_WINDOW | CREATE_SUSPENDED
        self.options: dict[str, Any] = {"creationflags": flags}
        self._job: ctypes.c_void_p | None = _checked(kernel.CreateJobObjectW(None, None))

    def adopt(self, pid: int, memory: int = 0) -> None:
        flags = KILL_ON_JOB_CLOSE | (LIMIT_PROCESS_MEMORY if memory else 0)
        limits = ExtendedLimits(flags=flags, process_memory=memory)
        _checked(
            kernel.SetInformationJobObject(
                self._job, EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits)
            )
        )
        process = _checked(kernel.OpenProcess(PROCESS_ALL_ACCESS, False, pid))
        try:
            _checked(kernel.AssignProcessToJobObject(self._job, process))
        finally:
            ctypes.WinDLL("ntdll").NtResumeProcess(process)
            kernel.CloseHandle(process)

    def kill(self) -> None:
        job = self._job
        self._job = None
        if job:
            kernel.TerminateJobObject(job, 1)
            kernel.CloseHandle(job)
