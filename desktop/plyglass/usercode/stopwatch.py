"""Times the calls of a user's code, and leaves out the time that imports take."""

from time import monotonic


class Stopwatch:
    def __init__(self) -> None:
        self.call_started: float | None = None  # Each import moves it forward.
        self.import_started: float | None = None
        self._finished_imports = 0.0

    @property
    def call_seconds(self) -> float:
        now = self.import_started or monotonic()
        return now - (self.call_started or now)

    @property
    def import_seconds(self) -> float:
        """Since the last `reset`."""
        now = monotonic()
        return self._finished_imports + now - (self.import_started or now)

    def reset(self) -> None:
        self.call_started = None
        self._finished_imports = 0.0

    def start_import(self) -> None:
        self.import_started = monotonic()

    def end_import(self) -> float:
        """Gives the seconds that it took."""
        now = monotonic()
        seconds = now - (self.import_started or now)
        if self.call_started:
            self.call_started += seconds
        self._finished_imports += seconds
        self.import_started = None
        return seconds
