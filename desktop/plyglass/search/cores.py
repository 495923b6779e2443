"""How many cores this process may use."""

import os

MOST_THREADS = 60  # Windows waits on no more processes than this.


def cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return min(MOST_THREADS, len(allowed(0)) if allowed else os.cpu_count() or 1)


def usual_threads() -> int:
    """One core is left free for the window."""
    return max(1, cores() - 1)
