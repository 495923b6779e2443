"""The commands that programs embed in comments: `[%clk 0:03:00]`, `[%cal Ge2e4]`, `[%csl Rd5]`."""

import re
from collections.abc import Mapping
from functools import lru_cache

from plyglass.games.picture import Board
from plyglass.play.markup import COLOURS, Figure, Sign
from plyglass.play.move_tree import Turn

COMMAND = re.compile(r'\[%(\w{1,40})(?!\w)((?>(?:"[^"\]]*+"|[^\[\]])*))\] *')
CLOCK = re.compile(r"(?:(\d{1,5}):)?(\d{1,3}):(\d\d?(?:\.\d{1,9})?)")
FIGURES: dict[str, Figure] = {"csl": "circle", "cal": "arrow"}


def take_commands(turn: Turn, board: Board) -> None:
    """Move them out of its comment. One that is not understood is kept to be written back."""
    for name, argument in COMMAND.findall(turn.comment):
        argument = " ".join(argument.split())
        clock = CLOCK.fullmatch(argument.replace(",", ".")) if name == "clk" else None
        if clock and turn.clock is None:
            turn.clock = clock_seconds(*clock.groups())
        elif name in FIGURES and (signs := _signs(FIGURES[name], argument, _cells(board))):
            turn.markup += signs
        else:
            turn.commands += (f"[%{name} {argument}]" if argument else f"[%{name}]",)
    turn.comment = without_commands(turn.comment)


def clock_seconds(hours: str | None, minutes: str, seconds: str) -> float:
    """From the groups of `CLOCK`."""
    return 3600 * int(hours or 0) + 60 * int(minutes) + float(seconds)


def without_commands(comment: str) -> str:
    """A line that held nothing else goes with them."""
    lines = COMMAND.sub("\0", comment).split("\n")
    kept = (line for line in lines if "\0" not in line or line.strip("\0 "))
    return "\n".join(line.replace("\0", "").rstrip() for line in kept).strip()


def with_commands(turn: Turn) -> str:
    """Its comment, as a file holds it."""
    parts = [turn.comment, *turn.commands]
    if turn.clock is not None:
        minutes, thousandths = divmod(round(1000 * max(0, turn.clock)), 60_000)
        seconds = f"{thousandths / 1000:06.3f}".rstrip("0").rstrip(".")
        parts.append(f"[%clk {minutes // 60}:{minutes % 60:02}:{seconds}]")
    for name, figure in FIGURES.items():
        signs = [sign for sign in turn.markup if sign.figure == figure]
        words = [(sign.colour or "G") + "".join(map(_word, sign.cells)) for sign in signs]
        parts.append(f"[%{name} {','.join(words)}]" if words else "")
    return " ".join(filter(None, parts))


def _word(cell: str) -> str:
    """An arrow's two cells are run together, so a numbered square always has two digits."""
    return cell.zfill(2) if cell.isdecimal() else re.sub(r"\W+", "_", cell.lower())


@lru_cache(maxsize=4)
def _cells(board: Board) -> dict[str, str]:
    return {_word(cell.name): cell.name for cell in board.cells}


def _signs(figure: Figure, argument: str, cells: Mapping[str, str]) -> tuple[Sign, ...]:
    """All of them, or none if one is not understood."""
    signs = []
    for word in re.findall(r"[^\s,]+", argument):
        colour = word[0].upper()
        place = word[1:40].lower()
        cuts = [(place[:at], place[at:]) for at in range(len(place))]
        readings = cuts if figure == "arrow" else [(place,)]
        found = next((each for each in readings if cells.keys() >= set(each)), None)
        if not found or colour not in COLOURS:
            return ()
        ends = tuple(dict.fromkeys(cells[end] for end in found))  # An arrow to itself is a ring.
        signs.append(Sign(figure if len(ends) > 1 else "circle", ends, colour))
    return tuple(signs)
