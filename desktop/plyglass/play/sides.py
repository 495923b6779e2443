"""Seating a human on a chosen side, against the computer."""

from collections.abc import Sequence
from dataclasses import replace

from plyglass.play.seat import Seat
from plyglass.play.seating import Seating


def human_side(seats: Sequence[Seat]) -> int | None:
    """None unless one human plays the computer."""
    return Seating(tuple(seats)).lone_human


def with_human_on(side: int, seats: Sequence[Seat]) -> list[Seat]:
    """The computer takes its strength with it to the other side."""
    if human_side(seats) == 1 - side:
        return list(reversed(seats))
    return [replace(seat, computer=index != side) for index, seat in enumerate(seats)]
