"""A hint in three steps: the idea, then the piece or the place, then the move."""

from itertools import pairwise
from typing import NamedTuple

from plyglass.engine.limits import Limits
from plyglass.explain.budget import search_nodes, usual_nodes
from plyglass.explain.ideas import idea_of
from plyglass.explain.lines import Variation
from plyglass.explain.stories import Findings
from plyglass.explain.wording import counted
from plyglass.games import facts
from plyglass.games.facts import STRONG, TERM, Fact
from plyglass.games.picture import PASS, Cell, Gesture
from plyglass.games.position import Position
from plyglass.play.markup import Markup, Sign
from plyglass.play.practice.exercise import Exercise

STEPS = 3
FEWEST_RINGS = 4  # The place is narrowed down to this many cells,
SHARE_RINGED = 1 / 8  # or to this share of the legal ones if that is more.
NO_IDEA = "The search can name no idea here. Look for a quiet move that improves your position."
DANGER = "The move in the game had a strong reply. Find that reply, and avoid it."


class Hint(NamedTuple):
    text: str
    markup: Markup = ()


def hints(exercise: Exercise, limits: Limits) -> list[Hint]:
    position = exercise.position
    _, code = next(position.play(exercise.best).steps_back())
    gesture = position.game.notation.gesture(position.state, code)
    report = search_nodes(position, limits, usual_nodes(position), root_moves=frozenset({code}))
    story = Findings(Variation(position, report)).deeds(position.game.evaluations.best)
    own = [fact for fact in story.facts if fact.side == position.to_move]
    return [Hint(_idea(exercise, own)), _place(position, gesture), _move(position, gesture)]


def _idea(exercise: Exercise, told: list[Fact]) -> str:
    """What the best move does, unless the danger that it avoids matters more."""
    mistake = exercise.mistake
    if win := next((fact for fact in told if fact.kind == facts.FORCED_WIN), None):
        return f"You can force a win in {counted(win.details['moves'], 'move')}."
    is_strong = any(fact.weight >= STRONG for fact in told)
    kinds = [fact.kind for fact in told]
    if exercise.is_first_move and mistake.kind and not is_strong:
        if mistake.how == "missed":
            kinds.append(mistake.kind)
        elif danger := idea_of(mistake.kind).avoid:
            return danger
        elif mistake.how == "allowed":
            return DANGER
    if idea := next((seek for kind in kinds if (seek := idea_of(kind).seek)), ""):
        return idea
    if term := next((fact for fact in told if fact.kind == TERM), None):
        return f"Look for a move that does better on “{str(term.details['term']).lower()}”."
    return NO_IDEA


def _place(position: Position, best: Gesture) -> Hint:
    picture = position.game.display.picture(position)
    if best.route:
        return Hint(f"Move the piece on {best.route[0]}.", _rings([best.route[0]]))
    cells = {cell.name: cell for cell in picture.board.cells}
    target = _cell_of(best, cells)
    if not target:
        return Hint("No move on the board helps you." if best.move == PASS else "No piece moves.")
    legal = {_cell_of(gesture, cells) for gesture in position.gestures()}
    area = [cell for cell in picture.board.cells if cell in legal]
    most = max(FEWEST_RINGS, SHARE_RINGED * len(area))
    while len(area) > most:
        area = _half_with(target, area)
    return Hint("Play on one of the ringed places.", _rings([cell.name for cell in area]))


def _half_with(target: Cell, area: list[Cell]) -> list[Cell]:
    """Halving leaves the target anywhere in the area. A circle round it would point at it."""
    width = max(cell.x for cell in area) - min(cell.x for cell in area)
    height = max(cell.y for cell in area) - min(cell.y for cell in area)
    ordered = sorted(area, key=lambda cell: cell.x if width >= height else cell.y)
    first_half = ordered[: len(ordered) // 2]
    return first_half if target in first_half else ordered[len(ordered) // 2 :]


def _move(position: Position, best: Gesture) -> Hint:
    arrows = tuple(Sign("arrow", hop, "B") for hop in pairwise(best.route))
    cells = {cell.name: cell for cell in position.game.display.picture(position).board.cells}
    cell = _cell_of(best, cells)
    return Hint(f"Play {best.move}.", arrows or _rings([cell.name] if cell else []))


def _cell_of(gesture: Gesture, cells: dict[str, Cell]) -> Cell | None:
    """The cell that is clicked, or else the one that is filled, as under a column."""
    names = (*gesture.clicks, *gesture.touched)
    return next((cells[name] for name in names if name in cells), None)


def _rings(cells: list[str]) -> Markup:
    return tuple(Sign("circle", (cell,), "B") for cell in cells)
