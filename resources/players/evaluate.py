"""An evaluation. Plyglass searches, and calls `evaluate` on the positions at the depth limit.

Save this file, and the next search uses the change. What you print shows in the Lab.
"""

from plyglass import Position


def evaluate(position: Position, me: str) -> dict[str, float]:
    """Return a number, or named terms that add up to one. More is better for `me`.

    `me` is "first" or "second": the side that is searching, which need not be `position.to_move`.
    Finished games never come here.
    """
    opponent = "second" if me == "first" else "first"
    owners = [piece.owner for piece in position.cells.values() if piece]
    return {
        "Moves": len(position.moves(me)) - len(position.moves(opponent)),
        "Pieces": 0.5 * (owners.count(me) - owners.count(opponent)),
    }
