"""Which sound a move makes. It tells only what the board shows, so it suits a fair game."""

from enum import Enum

from plyglass.games.own.picked import is_own
from plyglass.games.position import Position


class Sound(Enum):
    """The values name the files in resources/sounds/."""

    MOVE = "move"
    CAPTURE = "capture"
    CHECK = "check"
    END = "end"
    LOW_TIME = "low-time"


def sound_of_move(before: Position, after: Position) -> Sound:
    if is_own(after.game) or not (gesture := after.last_gesture()):
        return Sound.MOVE
    display = after.game.display
    picture = display.picture(after)
    if any(picture.pieces[cell].shape == "king" for cell in picture.alerts):
        return Sound.CHECK
    stayed = display.picture(before).pieces.keys() - {*gesture.route[:1], *gesture.escort[:1]}
    is_removed = any(cell not in picture.pieces for cell in stayed)
    is_replaced = any(cell in stayed for cell in gesture.route[-1:])
    return Sound.CAPTURE if is_removed or is_replaced else Sound.MOVE
