"""What a kind of fact means to a player, without its cells, as resources/ideas.toml says."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import NamedTuple


class Idea(NamedTuple):
    seek: str = ""  # A hint towards a move that has such a fact.
    avoid: str = ""  # A hint away from a move that allows one, or has it as a flaw.
    habit: str = ""  # What a review calls such a mistake, if the kind's own name says too little.


def idea_of(kind: str) -> Idea:
    """It is empty for a kind that teaches nothing without its position."""
    return _ideas().get(kind, Idea())


@cache
def _ideas() -> dict[str, Idea]:
    text = (files("plyglass.resources") / "ideas.toml").read_text("utf-8")
    ideas: dict[str, Idea] = {}
    for table in tomllib.loads(text)["idea"]:
        kinds = table.pop("kinds")
        ideas |= dict.fromkeys(kinds, Idea(**table))
    return ideas
