"""What reading one recorded game gives, whatever its format."""

from dataclasses import dataclass

from plyglass.play.move_tree import Tags, Turn


@dataclass(frozen=True)
class Reading:
    root: Turn
    tags: Tags
    problems: list[str]  # Each begins in lower case, to follow the game's name.
    tail: str = ""  # Text after the game's end, such as the title of the next.
