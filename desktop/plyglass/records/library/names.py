"""The names of kept games' files. A name holds the time at which its game began."""

from datetime import datetime

GAME_SUFFIX = ".json"
MATCH_SUFFIX = ".poker"  # A release without poker never lists these, nor sets them aside.
STAMP = "%Y-%m-%d-%H%M%S"
STAMP_LENGTH = len("2026-01-31-235959")


def kept_name(began: datetime, unique: str, suffix: str) -> str:
    return f"{began:{STAMP}}-{unique}{suffix}"


def time_in(name: str) -> datetime | None:
    """None for a file that someone has renamed."""
    try:
        return datetime.strptime(name[:STAMP_LENGTH], STAMP)
    except ValueError:
        return None
