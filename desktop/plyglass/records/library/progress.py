"""When each practised position is due again. Each has a small file of its own."""

import json
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

from plyglass.errors import whole_number
from plyglass.files import write_whole
from plyglass.records.library.mistakes import Mistake
from plyglass.records.saved_game import TooNew

FORMAT = 1
WAITS = (0, 1, 3, 7, 21, 60)  # Days, by the number of times in a row that it has been solved.


class Progress(NamedTuple):
    streak: int
    due: date


def note_result(folder: Path, key: str, is_solved: bool, today: date) -> None:
    """Raises `OSError`."""
    try:
        before = _read(folder, key)
    except TooNew:
        return
    if is_solved and before and before.due > today:
        return  # Solving it again before it is due shows nothing new.
    streak = (before.streak if before else 0) + 1 if is_solved else 0
    due = today + timedelta(days=WAITS[min(streak, len(WAITS) - 1)])
    stored = {"format": FORMAT, "streak": streak, "due": due.isoformat()}
    write_whole(_path(folder, key), json.dumps(stored))


def due_mistakes(folder: Path, mistakes: list[Mistake], today: date) -> list[Mistake]:
    """The failed ones, then those whose wait is over, and then the new ones."""
    practised = []
    new = []
    for mistake in mistakes:
        try:
            progress = _read(folder, mistake.key)
        except TooNew:
            progress = None
        if not progress:
            new.append(mistake)
        elif progress.due <= today:
            practised.append((progress, mistake))
    practised.sort(key=lambda each: each[0])
    return [mistake for _, mistake in practised] + new


def _path(folder: Path, key: str) -> Path:
    return folder / "practice" / f"{key}.json"


def _read(folder: Path, key: str) -> Progress | None:
    """A position whose file is missing or damaged counts as new."""
    try:
        stored = json.loads(_path(folder, key).read_bytes())
        if whole_number(stored["format"], "Its format", 1, 10**6) > FORMAT:
            raise TooNew
        streak = whole_number(stored["streak"], "The streak", 0, 10**6)
        return Progress(streak, date.fromisoformat(stored["due"]))
    except (OSError, ValueError, TypeError, KeyError, RecursionError):
        return None
