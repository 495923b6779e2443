"""Whether a side could still win, however badly the other played. If not, a flag only draws."""

from collections import deque

from plyglass.games.node import SIDES
from plyglass.games.position import Position

MOST_POSITIONS = 20_000
# Each position is searched once, whatever its count of plies without progress. That is sound
# while no count that began within the search can reach its limit, which is 80 in checkers.
MOST_PLIES = 75


def is_winnable(start: Position, side: int) -> bool:
    """False only with proof: every legal line ends in a draw or a loss, or comes round again."""
    game = start.game
    if game.runs_python:  # The window must not wait for a user's file.
        return True
    seen = {hash(start)}
    waiting = deque([(start, 0)])
    tried = 0
    while waiting:
        position, plies = waiting.popleft()
        if not game.can_win(position.state, side):
            continue
        if tried > MOST_POSITIONS or plies > MOST_PLIES:
            return True
        for code in position.move_codes():
            child = position.after(code)
            tried += 1
            if child.result == SIDES[side]:
                return True
            if child.result is None and hash(child) not in seen:
                seen.add(hash(child))
                waiting.append((child, plies + 1))
    return False
