"""The words for the facts that every game has, and for a cause with its result."""

import re
from collections import Counter
from itertools import groupby
from typing import Any

from plyglass.explain.material import Trade, Victim
from plyglass.explain.results import SHOWN_EXCHANGE
from plyglass.explain.stories import Story, story_of
from plyglass.explain.wording import counted, figure
from plyglass.games.facts import (
    DEFENCE,
    DRAW,
    FORCED_WIN,
    HORIZON,
    MATERIAL,
    RECAPTURE,
    TACTIC,
    TERM,
    THREAT,
    Fact,
    Phrase,
    listed,
    number_word,
)
from plyglass.games.game import Game
from plyglass.games.line import line_text
from plyglass.games.node import SIDES

SHOWN_PLIES = 3  # After the move that a phrase is about.
MOST_NAMED = 2  # Pieces. More are only counted, or only lit.
MOST_CELLS = 3
MUCH_MORE = 2  # Times the material that is named.
CLEAR_CAUSE = TACTIC - 0.05  # A threat with a subtler cause is told by its result alone.


def present(phrase: Phrase) -> str:
    """
    >>> [present(Phrase(verb, "it")) for verb in ("be", "miss", "carry", "play")]
    ['is it', 'misses it', 'carries it', 'plays it']
    """
    verb = phrase.verb
    if verb in ("be", "have"):
        verb = "is" if verb == "be" else "has"
    elif verb.endswith(("s", "sh", "ch", "x", "o")):
        verb += "es"
    elif verb.endswith("y") and verb[-2] not in "aeiou":
        verb = verb[:-1] + "ies"
    else:
        verb += "s"
    return f"{verb} {phrase.rest}".rstrip()


def plain(phrase: Phrase) -> str:
    return f"{phrase.verb} {phrase.rest}".rstrip()


def phrase_of(
    game: Game[Any], fact: Fact, is_brief: bool = False, cause: Fact | None = None
) -> Phrase:
    """A brief phrase has no line and no clause of its own, so that more can follow it.

    `cause` is the fact that is told beside this one, as what brings it about.
    """
    if own := game.facts.phrase(fact):
        return own
    if fact.kind == FORCED_WIN:
        return _forced_win(game, fact, is_brief)
    if fact.kind in (MATERIAL, RECAPTURE):
        return _material(game, fact, is_brief, cause)
    if fact.kind == DRAW:
        return _draw(fact)
    if fact.kind in (THREAT, DEFENCE):
        return _threat(game, fact, is_brief)
    if fact.kind == TERM:
        return _term(game, fact)
    if fact.kind == HORIZON:
        reply = fact.details["reply"]
        gain = "material" if len(fact.line) == 2 else f"material with {fact.details['capture']}"
        return Phrase("seem", f"to win {gain}, but the search stops before the reply {reply}")
    raise ValueError(f"{game.title} has no phrase for its fact {fact.kind!r}.")


def spoken_result(story: Story) -> Fact | None:
    """The result, unless the cause's phrase tells of it already."""
    if story.cause and story.result and story.result.kind in story.cause.replaces:
        return None
    return story.result


def predicate(game: Game[Any], story: Story, ply: int, is_threatened: bool = False) -> str:
    """What the move at that ply does: "forks the king and the rook, and wins the rook"."""
    tense = plain if is_threatened else present
    cause = story.cause
    result = spoken_result(story)
    if cause and cause.ply == ply and result:
        how = tense(phrase_of(game, cause, is_brief=True))
        return f"{how}, and {tense(phrase_of(game, result, True, cause))}"
    if cause and cause.ply == ply:
        return tense(phrase_of(game, cause, is_brief=bool(ply) or is_threatened))
    if cause and not is_threatened:
        later = later_clause(game, cause, ply + 1)
        if result:
            return f"{present(phrase_of(game, result, True, cause))}: {later}"
        return f"leads to a line in which{',' if cause.ply > ply + 1 else ''} {later}"
    return tense(phrase_of(game, story.result or story.facts[0], is_threatened))


def later_clause(game: Game[Any], fact: Fact, first: int) -> str:
    """Such as "after Kxe8, Nc7+ forks the king and the rook", from the move at ply `first`."""
    deed = f"{fact.line[fact.ply]} {present(phrase_of(game, fact, is_brief=True))}"
    between = fact.line[first : fact.ply]
    return f"after {line_text(between)}, {deed}" if between else deed


def lost_material(game: Game[Any], fact: Fact) -> str:
    """For the side that loses it: "the queen for a pawn"."""
    return _haul(game, fact, None)


def pieces_counted(kinds: Counter[str]) -> str:
    """
    >>> pieces_counted(Counter(["king", "man", "man"]))
    'a king and two men'
    """
    return listed(
        f"a {kind}" if count == 1 else f"{number_word(count)} {_plural(kind)}"
        for kind, count in kinds.items()
    )


def _plural(kind: str) -> str:
    return "men" if kind == "man" else f"{kind}s"


def _forced_win(game: Game[Any], fact: Fact, is_brief: bool) -> Phrase:
    moves = fact.details["moves"]
    if not moves:
        return Phrase("lose", "at once" if fact.details["is_at_once"] else "by force")
    winner = game.sides[SIDES.index(fact.side)]
    if margin := fact.details["margin"]:
        return Phrase("win", f"for {winner} by {counted(margin, game.margin_unit)} with best play")
    if fact.details["is_at_once"]:
        return game.facts.win_phrase
    rest = fact.line[fact.ply + 1 :]
    line = "" if is_brief or not 0 < len(rest) <= SHOWN_PLIES else f" ({line_text(rest)})"
    whose = f" for {winner}" if fact.ply else ""  # After a reply, it could be read as either's.
    return Phrase("lead", f"to {game.win_name}{whose} in {counted(moves, 'move')}{line}")


def _draw(fact: Fact) -> Phrase:
    rule = fact.details["rule"]
    if len(fact.line) == fact.ply + 1 and rule:
        return Phrase("draw", f"at once ({rule})")
    if fact.details["is_proven"]:
        return Phrase("draw", "with best play")
    return Phrase("head", f"for a draw ({rule})")


def _material(game: Game[Any], fact: Fact, is_brief: bool, cause: Fact | None) -> Phrase:
    trade: Trade = fact.details["trade"]
    if fact.kind == RECAPTURE:
        victims = zip(fact.details["victims"], fact.details["taken_on"], strict=True)
        taken = listed(f"the {kind} on {cell}" for kind, cell in victims)
        return Phrase("recapture", taken)
    verb = "win" if trade.taken else "get"
    outright: Trade | None = fact.details["outright"]
    haul = _haul(game, fact, cause)
    rest = fact.line[fact.ply + 1 :]
    if is_brief or outright or not rest or (len(rest) == 1 and trade.given):
        return Phrase(verb, haul)
    when = f"after {line_text(rest)}"
    if len(rest) > SHOWN_EXCHANGE:
        if len(trade.taken) + len(trade.given) > MOST_NAMED + 1:
            haul = "material"  # Nobody could follow so many captures without their line.
        when = f"in a longer line that begins {line_text(rest[:SHOWN_PLIES])}"
    more = ", with more to follow" if trade.total / trade.net >= MUCH_MORE else ""
    evened = fact.details["evened"]
    if evened and trade.taken and len(rest) <= SHOWN_EXCHANGE:
        first = listed(f"the {kind} on {cell}" for kind, cell in evened)
        return Phrase("take", f"{first} in an exchange that wins {haul} {when}{more}")
    return Phrase(verb, f"{haul} {when}{more}")


def _haul(game: Game[Any], fact: Fact, cause: Fact | None) -> str:
    trade: Trade = fact.details["outright"] or fact.details["trade"]
    gains = _pieces_won(game, fact, trade, cause) if trade.taken else _new(trade.made)
    haul = listed(gains)
    if trade.given:
        haul += f" for {listed(_named(trade.given, has_cells=False, is_known=False))}"
    winner = SIDES.index(fact.side)
    if trade.taken and trade.made:
        haul += f" ({game.sides[winner]} also gets {listed(_new(trade.made))})"
    if trade.conceded:
        haul += f" (though {game.sides[1 - winner]} gets {listed(_new(trade.conceded))})"
    return haul


def _pieces_won(game: Game[Any], fact: Fact, trade: Trade, cause: Fact | None) -> list[str]:
    """By their cells, unless the cause has named the piece, or another could go in its place."""
    is_known = False
    is_exchange = bool(fact.details["evened"]) and not fact.details["outright"]
    has_cells = len(trade.taken) <= MOST_NAMED and not (trade.is_ambiguous or is_exchange)
    if cause and len(trade.taken) == 1 and trade.taken[0].cell in cause.cells:
        words = re.findall(r"\w+", phrase_of(game, cause, is_brief=True).rest)
        is_known = cause.ply <= 1 and trade.taken[0].cell in words
        has_cells = False
    return _named(trade.taken, has_cells, is_known)


def _new(kinds: tuple[str, ...]) -> list[str]:
    return [
        f"a new {kind}" if count == 1 else f"{number_word(count)} new {kind}s"
        for kind, count in Counter(kinds).items()
    ]


def _named(victims: tuple[Victim, ...], has_cells: bool, is_known: bool) -> list[str]:
    """A piece is known when the cause has just named it."""
    names = []
    for kind, group in groupby(victims, key=lambda each: each.kind):
        alike = list(group)
        plural = _plural(kind)
        if len(alike) > 1:
            cells = listed(each.cell for each in alike)
            names.append(
                f"the {plural} on {cells}" if has_cells else f"{number_word(len(alike))} {plural}"
            )
        elif alike[0].is_only:
            names.append(f"the {kind}")
        elif has_cells:
            names.append(f"the {kind} on {alike[0].cell}")
        else:
            names.append(f"the {kind}" if is_known else f"a {kind}")
    return names


def _threat(game: Game[Any], fact: Fact, is_brief: bool) -> Phrase:
    move = fact.details["move"].removesuffix(game.facts.win_mark)
    verb = "threaten" if fact.kind == THREAT else "stop"
    if fact.details.get("is_standing"):
        verb = "still threaten"
    story = story_of(fact.details["facts"])
    if story.cause and story.result and story.cause.weight < CLEAR_CAUSE:
        story = Story(story.facts, None, story.result)
    if rescued := fact.details.get("rescued"):
        return Phrase("save", f"the {rescued} from {move}")
    if anyway := fact.details.get("played_anyway"):
        though = "" if is_brief else f", though {anyway} still comes"
        return Phrase(verb, f"the threat of {game.win_name}{though}")
    if not is_brief:
        return Phrase(verb, f"{move}, which would {predicate(game, story, 0, is_threatened=True)}")
    if story.result and story.result.kind == FORCED_WIN:
        return Phrase(verb, f"{game.win_name} with {move}")
    return Phrase(verb, move if fact.kind == THREAT else f"the threat of {move}")


def _term(game: Game[Any], fact: Fact) -> Phrase:
    words = game.facts.cell_words
    change = fact.details["change"]
    amount = f"{figure(round(abs(change), 2))} in “{fact.details['term']}”"
    if len(fact.line) > 1:
        return Phrase("cost", f"{amount} later on")
    pieces = fact.details["pieces"]
    if pieces and (len(pieces) <= MOST_NAMED or pieces[0][0] == fact.cells[0]):
        named = pieces if len(pieces) <= MOST_NAMED else pieces[:1]
        where = f", with {listed(f'the {piece.kind} on {words(cell)}' for cell, piece in named)}"
    elif fact.cells and game.facts.has_named_cells:
        more = ["more"] if len(fact.cells) > MOST_CELLS else []
        where = f", at {listed([*map(words, fact.cells[:MOST_CELLS]), *more])}"
    else:
        where = ""
    return Phrase("gain" if change > 0 else "cost", f"{amount}{where}")
