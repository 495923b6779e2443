"""A player with a search of its own: minimax. Try adding alpha-beta, and a better estimate.

Save this file, and the next move uses the change. What you print shows in the Lab.
"""

from plyglass import Position

DEPTH = 2
WIN = 1000


def choose_move(position: Position) -> str:
    """Return one of `position.moves()`."""
    me = position.to_move
    return max(position.moves(), key=lambda move: minimax(position.play(move), DEPTH - 1, me))


def minimax(position: Position, depth: int, me: str) -> float:
    if position.result:
        return 0 if position.result == "draw" else WIN if position.result == me else -WIN
    if depth == 0:
        return len(position.moves(me))
    values = [minimax(position.play(move), depth - 1, me) for move in position.moves()]
    return max(values) if position.to_move == me else min(values)
