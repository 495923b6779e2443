"""The facts along a line that a test spells out, with no search."""

import plyglass
from plyglass.explain.phrases import present
from plyglass.games.facts import Line, Step


def line_of(position, moves, gain=0, winner=None):
    steps = []
    played = ()
    for move in moves.split():
        code = position.game.notation.read_move(position, move)
        gesture = position.game.notation.gesture(position.state, code)
        played = (*played, move)
        steps.append(Step(position, position.after(code), code, gesture, played))
        position = steps[-1].after
    return Line(tuple(steps), winner, gain)


def _worded(position, facts, kind):
    found = [fact for fact in facts if fact.kind == kind]
    assert all(fact.cells for fact in found)
    return [present(position.game.facts.phrase(fact)) for fact in found]


def found(game, text, kind, moves, **result):
    """The phrases of that kind along a line. `result` is its `gain` or its `winner`."""
    position = plyglass.position(game, text)
    return _worded(position, position.game.facts.find(line_of(position, moves, **result)), kind)


def contrasted(game, text, kind, better, worse):
    position = plyglass.position(game, text)
    facts = position.game.facts.contrast(line_of(position, better), line_of(position, worse))
    return _worded(position, facts, kind)
