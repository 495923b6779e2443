"""What can be said of the computer's move in a fair game, without giving anything away.

It uses no search, so even its silence tells nothing of what the computer has seen.
"""

from plyglass.explain.clauses import deeds_clause
from plyglass.explain.lines import Variation
from plyglass.explain.reasons import Explanation
from plyglass.explain.stories import story_of
from plyglass.games.facts import LASTING
from plyglass.games.position import Position
from plyglass.search.report import Report


def harmless_reason(position: Position, move: str) -> Explanation:
    """Only quiet facts that point at no target, which is an enemy piece or a cell to be filled."""
    game = position.game
    variation = Variation(position, Report(move=move, pv=[move]))
    picture = game.display.picture(variation.positions[1])
    own = {cell for cell, piece in picture.pieces.items() if piece.side == position.side}
    targets = {cell.name for cell in picture.board.cells} - own
    route = variation.line.steps[0].gesture.route
    is_placed = not route
    if not is_placed:  # Where pieces travel, an empty cell is only room.
        targets &= picture.pieces.keys()
    # What a placed piece has done, such as taking a corner, is there for all to see.
    seen = own if is_placed else set()
    story = story_of(
        fact
        for fact in game.facts.find(variation.line)
        if fact.side == position.to_move
        and (fact.weight < LASTING or not seen.isdisjoint(fact.cells))
        and targets.isdisjoint(fact.cells)
        # An arrow to an empty cell is a move to come, such as a jump in Konane.
        and all(end in own or end in route for _, end in fact.arrows)
    )
    if not story:
        return Explanation(f"The reason for {move} is hidden until the game ends.", [])
    deeds = deeds_clause(game, story)
    return Explanation(f"{move} {deeds}. Any more is hidden until the game ends.", story.facts)
