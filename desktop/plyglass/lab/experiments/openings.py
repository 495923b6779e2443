"""Seeded random openings, so that two players who never vary still play different games."""

import random
import zlib

from plyglass.games.position import Position

TRIES = 60


def opening(start: Position, plies: int, seed: object, is_held_out: bool | None = None) -> Position:
    """A fifth of all openings are held out: learning is tested on them, and trains on the rest."""
    dice = random.Random(str(seed))
    fallback = start
    for _ in range(TRIES):
        position = start
        for _ in range(plies):
            if not position.result:
                position = position.after(dice.choice(position.move_codes()))
        if not position.result:
            fallback = position
            if is_held_out is None or is_held_out == _is_held_out(position):
                break
    return fallback


def _is_held_out(position: Position) -> bool:
    return zlib.crc32(str(position).encode()) % 5 == 0


def different_openings(
    start: Position, plies: int, seed: object, count: int, is_held_out: bool | None = None
) -> list[Position]:
    """An opening is repeated only if the game has fewer than `count`."""
    found: dict[str, Position] = {}
    for number in range(4 * count + TRIES):
        position = opening(start, plies, (seed, number), is_held_out)
        found.setdefault(str(position), position)
        if len(found) == count:
            break
    distinct = list(found.values())
    return [distinct[number % len(distinct)] for number in range(count)]
