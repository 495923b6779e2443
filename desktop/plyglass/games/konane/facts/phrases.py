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
            return Phrase("keep", f"{_named(jumps)} in reserve")
        case "new jumps":
            return Phrase("open", f"{_named(jumps)} for {own}")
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
            here, there = details["counts"]
            only = "only " if 0 < here < there else ""
            stones = f"{only}{number_word(here)} {'stone' if here == 1 else 'stones'}"
            named = f" ({listed(fact.cells)})" if 0 < here <= MOST_NAMED else ""
            return Phrase(
                "leave",
                f"{details['owner']} {stones} that can jump but cannot be jumped{named}, "
                f"where {details['other']} leaves {number_word(there) if there else 'none'}",
            )
        case "exposed stone":
            return Phrase("put", f"a stone on {details['stone']} for {enemy} to jump ({jumps[0]})")
        case "corner":
            return Phrase("put", f"a stone beyond capture in the corner {fact.cells[0]}")
        case "escape":
            return Phrase("move", f"its stone out of the way of {enemy}'s {listed(jumps)}")
        case "removal" if jumps:
            return Phrase("leave", f"{SIDES[0]} {_named(jumps)}")
        case "removal":
            return Phrase("open", f"the board at {fact.cells[0]}")
    return _forced_win(fact) if fact.kind == FORCED_WIN and details["moves"] else None


def _forced_win(fact: Fact) -> Phrase:
    loser = SIDES[1 - ROLES.index(fact.side)]
    moves = fact.details["moves"]
    if moves == 1:
        return Phrase("win", f"by leaving {loser} with no jump")
    return Phrase("win", f"in {moves} moves, as {loser} runs out of jumps first")


def _named(jumps: Sequence[str], adjective: str = "") -> str:
    if len(jumps) > MOST_NAMED:
        return f"{number_word(len(jumps))} {adjective}jumps (such as {listed(jumps[:2])})"
    return f"the {adjective}{'jump' if len(jumps) == 1 else 'jumps'} {listed(jumps)}"


def _stones(count: int) -> str:
    return f"{count} movable {'stone' if count == 1 else 'stones'}"


def _when(fact: Fact) -> str:
    rest = fact.line[1:]
    if len(rest) > MOST_NAMED:
        return f" after {number_word((len(rest) + 1) // 2)} more moves"
    return f" after {' '.join(rest)}" if rest else ""
