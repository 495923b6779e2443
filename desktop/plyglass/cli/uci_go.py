"""UCI's `go` command: its limits, and how much of the clock to spend."""

import re
from dataclasses import dataclass

from plyglass.errors import InputError, quoted
from plyglass.games.position import Position
from plyglass.play.budget import MOVES_AHEAD, budget
from plyglass.search.plan import MAX_DEPTH

NUMBERS = ("depth", "nodes", "mate", "movetime", "wtime", "btime", "winc", "binc", "movestogo")
ENDLESS = {"infinite", "ponder"}
OVERHEAD = 0.03  # Seconds that pass in the pipe and the GUI.


@dataclass(frozen=True)
class Go:
    depth: int | None
    nodes: int | None
    seconds: float | None
    last_start: float | None  # No new pass begins after this many seconds; it would not finish.
    root_moves: frozenset[int]
    is_infinite: bool
    is_pondering: bool
    seeks_mate: bool
    faults: list[str]  # Of the words that were passed over.


def read_go(words: list[str], position: Position, spent: float = 0) -> Go:
    """`spent` is the seconds of this move that have gone already."""
    numbers: dict[str, int] = {}
    root_moves: set[int] = set()
    faults = []
    remaining = iter(words)
    lists_moves = False
    for word in remaining:
        if word in NUMBERS:
            text = next(remaining, "")
            if not re.fullmatch(r"-?[0-9]{1,18}", text):
                raise InputError(f"{word} needs a whole number, not {quoted(text)}.")
            numbers[word] = max(0, int(text))  # A clock can have run below zero.
        elif word == "searchmoves":
            lists_moves = True
        elif word in ENDLESS:
            continue
        elif lists_moves:
            try:
                root_moves.add(position.game.notation.read_move(position, word))
            except InputError as error:
                faults.append(f"searchmoves: {error}")
        else:
            faults.append(f"go does not know {quoted(word)}.")

    depth = 2 * numbers["mate"] if "mate" in numbers else numbers.get("depth")
    seconds, last_start = _time_for_move(numbers, "bw" if position.side else "wb", spent)
    return Go(
        depth=None if depth is None else min(max(depth, 1), MAX_DEPTH),
        nodes=numbers.get("nodes"),
        seconds=seconds,
        last_start=last_start,
        root_moves=frozenset(root_moves),
        faults=faults,
        is_pondering="ponder" in words,
        seeks_mate="mate" in numbers,
        is_infinite=not ENDLESS.isdisjoint(words)
        or (depth is None and seconds is None and "nodes" not in numbers),
    )


def _time_for_move(
    numbers: dict[str, int], colours: str, spent: float
) -> tuple[float | None, float | None]:
    """`colours` has the mover's first. The other's clock is better than none."""
    fixed = max(0.0, numbers["movetime"] / 1000 - spent) if "movetime" in numbers else None
    known = colours if fixed is None else colours[:1]
    if not (colour := next((each for each in known if f"{each}time" in numbers), "")):
        return fixed, None
    clock = max(0.0, numbers[f"{colour}time"] / 1000 - OVERHEAD - spent)
    increment = numbers.get(f"{colour}inc", 0) / 1000
    allowed = budget(clock, increment, numbers.get("movestogo") or MOVES_AHEAD)
    if fixed is None:
        return allowed.most, allowed.last_start
    return min(fixed, allowed.most), None
