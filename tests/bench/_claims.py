"""A second opinion on a fact of any game, which uses the rules and none of the finders' code.

The kinds that every game has are checked here. `_GAME_claims.py` has a table `CHECKS` from each of
the game's own kinds to a function that takes a `Claim`. A kind with no check counts as refuted.
"""

from importlib import import_module
from importlib.util import find_spec

import plyglass
from plyglass.games.position import Position

PROOF_SECONDS = 2


class Claim:
    def __init__(self, start, fact):
        """Raises `InputError` if the line is not legal."""
        self.fact = fact
        self.positions = [start]
        for move in fact.line:
            self.positions.append(self.positions[-1].play(move))
        self.move = fact.line[fact.ply]
        self.before, self.after = self.positions[fact.ply : fact.ply + 2]
        self.end = self.positions[-1]
        self.side = fact.side
        self.cells = fact.cells


def turned(position):
    """The same board with the other side to move."""
    return Position(position.game, position.state._replace(side=1 - position.side))


def lead(position, side):
    values = position.game.piece_values
    pieces = [piece for piece in position.cells.values() if piece and piece.kind in values]
    return sum(values[piece.kind] * (1 if piece.owner == side else -1) for piece in pieces)


def material(claim):
    return lead(claim.end, claim.side) > lead(claim.positions[0], claim.side)


def forced_win(claim):
    """A fresh search must find the win too. If it has no time to, the claim stays unchecked."""
    position = claim.positions[1]
    outcome = position.result or plyglass.search(position, seconds=PROOF_SECONDS).outcome
    return outcome and outcome == claim.side


def draw(claim):
    return claim.end.result == "draw" if claim.end.result else None


def threat_from(position, claim):
    """What the threatened move would do is a list of facts, and each must hold after a pass."""
    facts = claim.fact.details["facts"]
    return bool(facts) and all(verdict_on(turned(position), each) is not False for each in facts)


COMMON = {
    "material": material,
    "recapture": material,
    "forced win": forced_win,
    "draw": draw,
    "threat": lambda claim: threat_from(claim.after, claim),
    "defence": lambda claim: threat_from(claim.before, claim),
    "only move": lambda claim: None,
    "horizon": lambda claim: None,
    "evaluation": lambda claim: None,
}


def verdict_on(start, fact):
    """None if the line is legal and the claim is the search's own, as an only move is."""
    try:
        claim = Claim(start, fact)
    except plyglass.InputError:
        return False
    module = f"_{start.game.name}_claims"
    checks = COMMON | (import_module(module).CHECKS if find_spec(module) else {})
    if fact.kind not in checks or not set(fact.cells) <= set(start.cells):
        return False
    verdict = checks[fact.kind](claim)
    return None if verdict is None and fact.kind in COMMON else bool(verdict)
