"""Ready scenes for the lecture hall, kept in resources/lessons.toml."""

import tomllib
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any

# Each names a module of lab/demonstrations/.
DEMONSTRATIONS = (
    "sizes",
    "horizon",
    "samuel",
    "chinook",
    "deep-blue",
    "network",
    "life-and-death",
)


@dataclass(frozen=True)
class Lesson:
    """It shows a made-up `tree`, a `game`, or a `demonstration`: a page of searches run afresh.

    The game "kuhn" is Kuhn poker's whole tree, and its `algorithm` is "minimax" or "cfr".
    """

    title: str
    text: str
    algorithm: str = "alphabeta"
    tree: str = ""
    game: str = ""
    position: str | None = None
    depth: int = 2
    folded: bool = False
    from_the_start: bool = False
    ordering: bool = False
    strict: bool = False  # Cut off on α > β, and not yet on α = β.
    min_root: bool = False  # Of a made-up tree, as is `right_to_left`.
    right_to_left: bool = False
    evaluation: str = "classic"
    max_side: int = 0
    fast_wins: bool = False
    options: dict[str, Any] = field(default_factory=dict, hash=False)  # Of the game.
    demonstration: str = ""  # One of DEMONSTRATIONS.
    quiz: bool = False  # The tree opens blank, and `text` waits for the worked answer.
    board_only: bool = False  # The game's position is shown, and is not searched.


@cache
def lessons() -> list[Lesson]:
    """A demonstration that the file does not mention comes last, under its own name."""
    text = (files("plyglass.resources") / "lessons.toml").read_text("utf-8")
    found = [Lesson(**lesson) for lesson in tomllib.loads(text)["lesson"]]
    mentioned = {lesson.demonstration for lesson in found}
    for name in DEMONSTRATIONS:
        if name not in mentioned:
            found.append(Lesson(name.replace("-", " ").capitalize(), "", demonstration=name))
    return found
