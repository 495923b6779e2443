"""Turning clicks into a move, the same way for every game."""

from collections.abc import Sequence
from dataclasses import dataclass

from plyglass.games.picture import Gesture, Piece
from plyglass.games.position import Position


@dataclass(frozen=True)
class ClickResult:
    """What a click led to: a whole move, a refusal, or neither while the move is half entered."""

    move: str | None = None
    refusal: str = ""


class Selector:
    """Matches the clicks so far against the legal moves. The position itself never changes."""

    def __init__(self, position: Position, gestures: Sequence[Gesture] | None = None) -> None:
        self.position = position
        self.clicks: tuple[str, ...] = ()
        self._gestures = position.gestures() if gestures is None else gestures

    def candidates(self) -> list[Gesture]:
        """The moves that the clicks so far could still become."""
        return self._starting_with(self.clicks)

    def next_targets(self) -> set[str]:
        return {gesture.clicks[len(self.clicks)] for gesture in self.candidates()}

    def choices(self) -> dict[str, Piece]:
        """The pieces to pick from, when that is all that the move still lacks."""
        length = len(self.clicks) + 1
        return {
            gesture.clicks[-1]: gesture.choice
            for gesture in self.candidates()
            if gesture.choice and len(gesture.clicks) == length
        }

    def far_ends(self) -> set[str]:
        """Where the moves of several hops finish."""
        ends = {gesture.clicks[-1] for gesture in self.candidates() if gesture.shortcut}
        return ends - self.next_targets()

    def completed_by(self, target: str) -> Gesture | None:
        """The move that clicking `target` would finish."""
        if target in self.next_targets():
            clicks = (*self.clicks, target)
            return next((each for each in self._gestures if each.clicks == clicks), None)
        routes = self._routes_to(target)
        return routes[0] if len(routes) == 1 else None

    def _routes_to(self, target: str) -> list[Gesture]:
        return [each for each in self.candidates() if each.shortcut and each.clicks[-1] == target]

    def starts_journey(self, target: str) -> bool:
        """Whether the piece on `target` can move to another cell."""
        return any(gesture.route for gesture in self._starting_with((target,)))

    def click(self, target: str) -> ClickResult:
        if gesture := self.completed_by(target):
            self.cancel()
            return ClickResult(gesture.move)
        if target in self.next_targets():
            self.clicks += (target,)
        elif self.choices():
            self.cancel()  # A click beside the pieces on offer withdraws the move.
        elif self._routes_to(target):
            return ClickResult(refusal=f"More than one jump ends on {target}: go square by square.")
        elif self.clicks[-1:] == (target,):
            self.clicks = self.clicks[:-1]  # A second click on a cell takes back the first.
        elif self.clicks and self._starting_with((target,)):
            self.clicks = (target,)  # A change of mind about which piece to move.
        else:
            return ClickResult(
                refusal=self.position.game.notation.refusal(self.position, (*self.clicks, target))
            )
        return ClickResult()

    def cancel(self) -> None:
        self.clicks = ()

    def _starting_with(self, clicks: tuple[str, ...]) -> list[Gesture]:
        return [gesture for gesture in self._gestures if gesture.clicks[: len(clicks)] == clicks]
