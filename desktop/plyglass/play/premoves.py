"""Premoves: a move that the human enters while the computer thinks, to be played if it is legal."""

from dataclasses import replace

from plyglass.games.picture import Gesture
from plyglass.games.position import Position
from plyglass.play.selector import ClickResult, Selector


class PremoveSelector(Selector):
    """Matches clicks against the moves that the waiting side's pieces might have next turn."""

    def __init__(self, position: Position) -> None:
        super().__init__(position, position.game.notation.premoves(position.state))

    def far_ends(self) -> set[str]:
        return set()  # A jump may be aimed at one, but marking them all would fill the board.

    def click(self, target: str) -> ClickResult:
        """The rules can refuse nothing yet, so a click that leads nowhere only cancels."""
        if target in self.next_targets() and not self.completed_by(target):
            self.clicks += (target,)
        elif self.starts_journey(target) and target not in self.clicks and not self.choices():
            self.clicks = (target,)
        else:
            self.cancel()
        return ClickResult()

    def premove_to(self, target: str, earlier: Gesture | None) -> Gesture | None:
        """The premove that a click on `target` makes, which may carry an earlier jump further."""
        if gesture := self.completed_by(target):
            self.cancel()
            return replace(gesture, clicks=gesture.route) if gesture.shortcut else gesture
        if not earlier or not earlier.shortcut or self.clicks or target in earlier.route:
            return None
        jumps = self._starting_with(earlier.clicks[:1])
        if not any(len(jump.clicks) > 2 and jump.clicks[-1] == target for jump in jumps):
            return None
        route = (*earlier.route, target)
        return replace(earlier, move="x".join(route), clicks=route, route=route)


def legal_move(premove: Gesture, position: Position) -> str | None:
    """The one legal move that the premove names. A jump need not name every square."""
    gestures = position.gestures()
    fitting = [each for each in gestures if each.clicks == premove.clicks]
    if premove.shortcut and not fitting:
        fitting = [each for each in gestures if _passes_through(each.clicks, premove.clicks)]
    return fitting[0].move if len(fitting) == 1 else None


def _passes_through(route: tuple[str, ...], cells: tuple[str, ...]) -> bool:
    return route[0] == cells[0] and tuple(cell for cell in route if cell in cells) == cells
