"""What a line of play wins or loses in pieces, once its exchanges are over."""

from collections import Counter
from dataclasses import dataclass
from itertools import accumulate

from plyglass.games.node import SIDES
from plyglass.games.position import Position

REACH = 4  # Plies, and as many more for each odds scale won. A pawn won later is not the point,
FARTHEST = 14  # nor is anything won later than this.
MOST = 0.6  # The share of a line's gain that is enough to tell of.
NUMBERS = ("no", "a", "two", "three", "four", "five", "six", "seven", "eight")
Pieces = Counter[str]


@dataclass(frozen=True)
class Trade:
    """Told from the side that comes out ahead. Even exchanges are left out."""

    net: float = 0  # For the side that begins the line.
    plies: int = 0  # How much of the line it takes.
    taken: str = ""  # Such as "the queen and a pawn",
    given: str = ""  # for these,
    made: str = ""  # and what it gets by promotion.


def trade_along(position: Position, line: list[str]) -> Trade:
    if not position.game.piece_values:
        return Trade()
    positions = accumulate(line, lambda at, move: at.play(move, lenient=True), initial=position)
    forces = [_forces(each) for each in positions]
    leads = [_lead(position, each) for each in forces]
    plies = _point_of([round(lead - leads[0], 6) for lead in leads])
    net = round(leads[plies] - leads[0], 6)
    if not net or plies > min(FARTHEST, REACH * (1 + abs(net) / position.game.odds_scale)):
        return Trade(net)
    ahead = position.side if net > 0 else 1 - position.side
    return Trade(net, plies, *_changes(position, forces[0], forces[plies], ahead))


def _point_of(gains: list[float]) -> int:
    """The first pause in the captures at which most of the line's gain is made, and for good."""
    last = len(gains) - 1
    if not gains[last]:
        return 0
    pauses = [ply for ply in range(last) if gains[ply] == gains[ply + 1]] + [last]
    shares = {ply: gains[ply] / gains[last] for ply in pauses}
    return next(
        ply
        for ply in pauses
        if MOST <= shares[ply] <= 1
        and all(shares[later] >= shares[ply] for later in pauses if later > ply)
    )


def just_lost(position: Position) -> bool:
    """Whether the mover is behind in the run of captures that led here."""
    now = before = _forces(position)
    for earlier, _ in position.steps_back():
        forces = _forces(earlier)
        if sum(map(Counter.total, forces)) == sum(map(Counter.total, before)):
            break
        before = forces
    return _lead(position, before) - _lead(position, now) > 0.5


def _forces(position: Position) -> list[Pieces]:
    counted = [each for each in position.cells.values() if each]
    values = position.game.piece_values
    return [
        Counter(each.kind for each in counted if each.owner == side and each.kind in values)
        for side in SIDES
    ]


def _lead(position: Position, forces: list[Pieces]) -> float:
    values = position.game.piece_values
    worth = [sum(values[kind] for kind in side.elements()) for side in forces]
    return round(worth[position.side] - worth[1 - position.side], 6)


def _changes(
    position: Position, before: list[Pieces], after: list[Pieces], ahead: int
) -> tuple[str, str, str]:
    values, behind = position.game.piece_values, 1 - ahead
    least = min(values, key=values.__getitem__)
    made = [now - was for was, now in zip(before, after, strict=True)]
    gone = [
        was - now - Counter({least: new.total()})  # A promoted piece is not a lost one.
        for was, now, new in zip(before, after, made, strict=True)
    ]
    taken, given = gone[behind] - gone[ahead], gone[ahead] - gone[behind]
    for kind in list(taken.elements()):  # A bishop for a knight is even too.
        if twin := next((each for each in +given if values[each] == values[kind]), None):
            taken[kind] -= 1
            given[twin] -= 1

    def named(pieces: Pieces, among: Pieces) -> list[str]:
        kinds = sorted(+pieces, key=lambda kind: -values[kind])
        return [_name(kind, pieces[kind], is_only=among[kind] == 1) for kind in kinds]

    theirs = Counter({f"new {kind}": count for kind, count in (made[behind] - made[ahead]).items()})
    conceded = [_name(kind, count, is_only=False) for kind, count in theirs.items()]
    return (
        _listed(named(taken, before[behind])),
        _listed(named(given, before[ahead]) + conceded),
        _listed(named(made[ahead] - made[behind], Counter())),
    )


def _name(kind: str, count: int, is_only: bool) -> str:
    if count == 1:
        return f"{'the' if is_only else 'a'} {kind}"
    number = NUMBERS[count] if count < len(NUMBERS) else count
    return f"{number} {'men' if kind == 'man' else kind + 's'}"


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))
