"""The words for the facts of Konane."""

from collections.abc import Sequence

from plyglass.games.facts import FORCED_WIN, Fact, Phrase, listed, number_word
from plyglass.games.konane.display import SIDES
from plyglass.games.node import SIDES as ROLES

MOST_NAMED = 3  # Jumps, or moves of a line.


def phrase(fact: Fact) -> Phrase | None:
    details = fact.details
    own = details.get("own")
    enemy = details.get("enemy")
    jumps = details.get("jumps", [])
    match fact.kind:
        case "jump taken away":
            opened = details["opened"]
            cost = f" while opening {number_word(opened)}" if opened else ""
            return Phrase("take", f"away {_named(jumps)} from {enemy}{cost}")
        case "reserve":
            return Phrase("gain", f"{_named(jumps, 'reserve ')} (safe from any reply)")
        case "reserve kept":
            return _reserve_kept(fact)
        case "new jumps":
            mine, theirs = details["counts"]
            lead = f" ({_stones(mine)} to {enemy}'s {theirs})" if mine > theirs else ""
            return Phrase("open", f"{_named(jumps)} for {own}{lead}")
        case "jumps given":
            return Phrase("give", f"{enemy} {_named(jumps, 'new ')}")
        case "reserve given":
            return Phrase("give", f"{enemy} {_named(jumps, 'new ')} to keep in reserve")
        case "own jump lost":
            return Phrase("spoil", f"{_named(jumps)} that {own} had")
        case "reserve spent":
            return Phrase("spend", f"a jump that {details['other']} would keep in reserve")
        case "multiple jump":
            count = number_word(len(fact.cells))
            return Phrase("take", f"{count} stones at once ({listed(fact.cells)})")
        case "running out":
            mine, theirs = details["counts"]
            return Phrase("leave", f"{enemy} only {_stones(theirs)} against {own}'s {mine}")
        case "mobility" | "count":
            mine, theirs = details["counts"]
            only = "only " if mine < theirs else ""
            return Phrase(
                "leave", f"{own} {only}{_stones(mine)} against {enemy}'s {theirs}{_when(fact)}"
            )
        case "safe jumpers":
            stones = "a stone" if len(jumps) == 1 else "stones"
            hunter = own if details["owner"] == enemy else enemy
            safe = f"{_named(jumps)} from {stones} that {hunter} cannot capture"
            return Phrase("leave", f"{details['owner']} {safe}")
        case "exposed stone":
            return Phrase("put", f"a stone on {details['stone']} for {enemy} to jump ({jumps[0]})")
        case "corner":
            return Phrase("put", f"a stone beyond capture in the corner {fact.cells[0]}")
        case "escape":
            return Phrase("capture", f"with a stone that {enemy} threatened to jump ({jumps[0]})")
        case "removal" if jumps:
            return Phrase("leave", f"{SIDES[0]} {_named(jumps)}")
        case "removal":
            return Phrase("open", f"the board at {fact.cells[0]}")
    return _forced_win(fact) if fact.kind == FORCED_WIN and details["moves"] else None


def _reserve_kept(fact: Fact) -> Phrase:
    own, enemy, against = (fact.details[name] for name in ("own", "enemy", "against"))
    jumps = _named(fact.details["jumps"])
    if against is None:
        return Phrase("leave", f"{own} {jumps} safely in reserve")
    few = number_word(against) if against else "none"
    leader, other = (own, enemy) if SIDES[ROLES.index(fact.side)] == own else (enemy, own)
    return Phrase("leave", f"{leader} {jumps} in reserve against {few} for {other}")


def _forced_win(fact: Fact) -> Phrase:
    loser = SIDES[1 - ROLES.index(fact.side)]
    moves = fact.details["moves"]
    if moves == 1:
        return Phrase("win", f"by leaving {loser} with no jump")
    rest = fact.line[fact.ply + 1 :]
    line = f" ({' '.join(rest)})" if len(rest) == 2 * moves - 2 <= MOST_NAMED + 1 else ""
    return Phrase("win", f"in {moves} moves{line}, as {loser} runs out of jumps first")


def _named(jumps: Sequence[str], adjective: str = "") -> str:
    if len(jumps) > MOST_NAMED:
        return f"{number_word(len(jumps))} {adjective}jumps (such as {listed(jumps[:2])})"
    return f"the {adjective}{'jump' if len(jumps) == 1 else 'jumps'} {listed(jumps)}"


def _stones(count: int) -> str:
    return f"{count} movable {'stone' if count == 1 else 'stones'}"


def _when(fact: Fact) -> str:
    rest = fact.line[1:]
    return f" after {' '.join(rest)}" if rest else ""
