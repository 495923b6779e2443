"""The part of Go that `explain/` asks."""

from collections.abc import Iterator
from dataclasses import replace

from plyglass.games.facts import LASTING, SLIGHT, TACTIC, Fact, FactsWithoutPass, Line, Phrase
from plyglass.games.go.display import SIDES as COLOURS
from plyglass.games.go.facts import fights, shapes
from plyglass.games.go.facts.area import Swing, swing_between
from plyglass.games.go.facts.board import Board, names
from plyglass.games.go.facts.turn import Turn, hold
from plyglass.games.go.rules import GoState
from plyglass.games.node import SIDES
from plyglass.games.picture import PASS


class GoFacts(FactsWithoutPass[GoState]):
    """An atari is the threat that the rules can show, and it has facts of its own."""

    def find(self, line: Line) -> Iterator[Fact]:
        yield from _first_move(line)
        for reply in line.steps[1:2]:
            if reply.move != PASS:
                # Any reply does something. Only a lasting gain is the fault of the move before.
                for fact in fights.find(Turn(reply, line)):
                    if fact.weight >= LASTING and fact.side == SIDES[reply.mover]:
                        yield fact

    def contrast(self, better: Line, worse: Line) -> Iterator[Fact]:
        """The area is told after what the move does, which is how it comes to change hands."""
        swing = swing_between(better, worse)
        if swing is None:
            return
        moves = (better.steps[0].move, worse.steps[0].move)
        more = {"moves": moves, "size": swing.size, "place": swing.place}
        for fact in _area_facts(better, worse, swing):
            yield replace(fact, details={**fact.details, **more})


def _area_facts(better: Line, worse: Line, swing: Swing) -> Iterator[Fact]:
    deed = _weightiest(better, better.mover)
    is_local = swing.is_near(better.steps[0].move)
    if is_local:
        yield _area_gained(better, deed, swing)
    if swing.saved:
        yield _group_lost(worse, swing)
    elif flaw := _weightiest(worse, 1 - worse.mover):
        yield _area_given_up(worse, flaw, swing)
    elif not (is_local and deed and deed.weight > SLIGHT):
        yield from _area_left_open(worse, swing)


def _first_move(line: Line) -> list[Fact]:
    if line.steps[0].move == PASS:
        return list(_pass(line))
    turn = Turn(line.steps[0], line)
    return list(fights.find(turn)) or list(shapes.find(turn))


def _pass(line: Line) -> Iterator[Fact]:
    """A pass is content with the board as it stands, so it is told by the count."""
    step = line.steps[0]
    if not line.ownership:
        return
    board = Board.of(step.before.state)
    shares = {p: hold(line, frozenset({p}), step.mover) for p in board.empty | board.occupied}
    own = [point for point, share in shares.items() if share > shapes.SURE]
    enemy = [point for point, share in shares.items() if share < -shapes.SURE]
    if 2 * (len(own) + len(enemy)) < len(shares):
        verb, what = ("end", "the game") if step.after.result else ("waste", "a turn")
        phrase = Phrase(verb, f"{what} while most of the board is undecided")
        undecided = names(shares.keys() - {*own, *enemy})
        yield step.fact("early pass", LASTING, undecided, is_flaw=True, phrase=phrase)
        return
    count = f"{len(own)} points safe for {COLOURS[step.mover]}"
    rival = f"{len(enemy)} for {COLOURS[1 - step.mover]}"
    phrase = Phrase("leave", f"the board as it is (with about {count} and {rival})")
    yield step.fact("count", SLIGHT, names(own or enemy), phrase=phrase)


def _weightiest(line: Line, side: int) -> Fact | None:
    facts = [fact for fact in _first_move(line) if fact.side == SIDES[side]]
    return max(facts, key=lambda fact: fact.weight, default=None)


def _group_lost(line: Line, swing: Swing) -> Fact:
    phrase = Phrase("lose", f"about {round(swing.gap)} points: {swing.saved} is likely to die")
    cells = names(swing.area)
    return line.steps[0].fact("group dies", TACTIC, cells, is_flaw=True, phrase=phrase)


def _area_given_up(line: Line, flaw: Fact, swing: Swing) -> Fact:
    verb, rest = flaw.details["phrase"]
    return line.steps[0].fact(
        "area",
        max(swing.weight, flaw.weight),
        [*flaw.cells, *names(swing.area)],
        is_flaw=True,
        replaces=(flaw.kind,),
        phrase=Phrase(verb, f"{rest}, and gives up {swing.size}"),
    )


def _area_left_open(line: Line, swing: Swing) -> Iterator[Fact]:
    """The opponent is the first to play there."""
    step, *later = line.steps
    if later and swing.is_near(later[0].move) and not swing.is_near(step.move):
        reply = later[0]
        phrase = Phrase("let", f"{COLOURS[reply.mover]} play {reply.move} and gain {swing.size}")
        cells = [reply.move, *names(swing.area)]
        yield step.fact("area", swing.weight, cells, is_flaw=True, until=reply, phrase=phrase)


def _area_gained(line: Line, deed: Fact | None, swing: Swing) -> Fact:
    step = line.steps[0]
    cells = names(swing.area)
    if deed is None:
        return step.fact("area", swing.weight, cells, phrase=Phrase("gain", swing.size))
    verb, rest = deed.details["phrase"]
    rest = deed.details.get("plain", rest)  # The area says what a quiet move is for.
    outcome = f"gaining {swing.size}"
    if swing.saved:
        outcome = f"probably saving {swing.saved}"
    elif swing.killed:
        outcome = f"probably killing {swing.killed}"
    return step.fact(
        "area",
        max(swing.weight, deed.weight),
        [*deed.cells, *cells],
        replaces=(deed.kind,),
        phrase=Phrase(verb, f"{rest}, {outcome}"),
    )
