"""The kinds of help that a human can have in a game against the computer."""

from collections.abc import Collection
from typing import Literal

from plyglass.games.facts import listed

Help = Literal["hint", "undo", "look", "coach", "seats"]

HELP_NAMES: dict[Help, str] = {
    "hint": "a hint",
    "undo": "an undo",
    "look": "a look at the search",  # On the panel, in Study or in the tree.
    "coach": "the coach",
    "seats": "a change of player or level",
}


def help_words(helps: Collection[str]) -> str:
    """
    >>> help_words({"undo", "hint"})
    'a hint and an undo'
    """
    return listed(name for kind, name in HELP_NAMES.items() if kind in helps)
