"""The two seats together: who plays whom."""

from dataclasses import dataclass

from plyglass.play.seat import Seat
from plyglass.players.player import Player


@dataclass(frozen=True)
class Seating:
    seats: tuple[Seat, ...]
    is_studied: bool = False  # Then the computer is held, and the user moves for both sides.

    def is_human(self, side: int) -> bool:
        return self.is_studied or not self.seats[side].computer

    @property
    def lone_human(self) -> int | None:
        """The human's side, when a human plays the computer."""
        humans = [side for side in range(len(self.seats)) if self.is_human(side)]
        return humans[0] if len(humans) == 1 else None

    @property
    def is_watched(self) -> bool:
        """Whether two computers play."""
        return all(seat.computer for seat in self.seats) and not self.is_studied

    @property
    def max_side(self) -> int:
        """Lectures call the computer MAX; with two or none it is the first player."""
        return 0 if self.lone_human is None else 1 - self.lone_human

    @property
    def hidden_thinker(self) -> Player | None:
        """A seated player whose thinking is its own, so that there is no search to show."""
        players = (seat.player(side) for side, seat in enumerate(self.seats) if seat.computer)
        return next((player for player in players if not player.shows_search), None)
