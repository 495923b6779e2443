"""The words for the facts of checkers."""

from collections.abc import Callable

from plyglass.games.facts import Fact, Phrase, listed, number_word

MOST_SHOWN = 4  # Captures of an exchange.

# A verb and its object. {0} is the fact's first cell, and a name is one of its details.
PLAIN = {
    "fork": ("attack", "the pieces on {0} and {1} at once"),
    "no safe move": ("leave", "{enemy} with no safe move"),
    "crown": ("crown", "a king on {0}"),
    "run": ("head", "for a sure king with the man on {0}"),
    "open door": ("let", "the man on {0} through to crown"),
    "stopped runner": ("stop", "the man on {0} from running through to crown"),
    "single corner": ("develop", "the idle man from the single corner"),
    "dog hole": ("put", "a man in the dog hole on {0}, where the man on {1} shuts it in"),
    "centre": ("take", "the centre square {0}"),
    "side": ("put", "a man on the side at {0}, where it covers one square instead of two"),
    "off the side": ("bring", "a man in from the side"),
    "flank": ("advance", "on the flank to {0}"),
    "lone man": ("push", "a man on to {0} with no support behind it"),
    "spared man": ("leave", "the more advanced man on {0} untaken"),
    "support": ("back", "up the man on {0} against a jump from {2}"),
    "lost support": ("leave", "a gap on {1} behind the man on {0}"),
    "central king": ("bring", "the king to the centre"),
    "kept hold": ("keep", "the {piece} on {0} shut in by leaving the {holder} on {1} in place"),
    "attack": ("attack", "the {piece} on {0}"),
    "retreat": ("back", "away from the king on {0}, as the side with fewer pieces"),
    "free king": ("bring", "the king off the edge and into play"),
    "edge king": ("put", "the king on the edge at {0}, where it has fewer ways to go"),
}
# How a piece is won later in a line.
MEANS = {
    "shot": "by a shot that begins with {move}",
    "attack": "once {move} threatens a jump",
    "capture": "in the captures that begin with {move}",
    "gift": "{loser} finds nothing better than {move}, which gives it up",
}


def phrase(fact: Fact) -> Phrase | None:
    if fact.kind in PLAIN:
        verb, rest = PLAIN[fact.kind]
        return Phrase(verb, rest.format(*fact.cells, **fact.details))
    return COMPOSED[fact.kind](fact) if fact.kind in COMPOSED else None


def _captures(fact: Fact) -> str:
    moves = fact.line[fact.ply + 1 :]
    more = " and so on" if len(moves) > MOST_SHOWN else ""
    return f"({', then '.join(moves[:MOST_SHOWN])}{more})"


def _shot(fact: Fact) -> Phrase:
    won = number_word(fact.details["won"])
    given = number_word(fact.details["given"])
    return Phrase("start", f"a {won}-for-{given} shot {_captures(fact)}")


def _winning_exchange(fact: Fact) -> Phrase:
    won = number_word(fact.details["won"])
    given = number_word(fact.details["given"])
    return Phrase("win", f"{won} for {given} once the captures are over {_captures(fact)}")


def _crowning_shot(fact: Fact) -> Phrase:
    return Phrase("break", f"through to crown on {fact.cells[1]} {_captures(fact)}")


def _breakthrough(fact: Fact) -> Phrase:
    if decoy := fact.details.get("decoy"):
        return Phrase("force", f"{decoy} to clear the way for the man on {fact.cells[0]} to crown")
    return Phrase("break", f"through to a sure king with the man on {fact.cells[0]}")


def _multiple_jump(fact: Fact) -> Phrase:
    rest = f"{number_word(len(fact.cells))} pieces ({listed(fact.cells)})"
    if fact.details["crowns"]:
        rest += " on the way to a crown"
    return Phrase("jump", rest)


def _free_piece(fact: Fact) -> Phrase:
    crown = " and is crowned" if fact.details["crowns"] else ""
    return Phrase("take", f"the {fact.details['piece']} on {fact.cells[0]} for nothing{crown}")


def _gift(fact: Fact) -> Phrase:
    pieces = "piece" if len(fact.cells) == 1 else "pieces"
    return Phrase(
        "lose", f"the {pieces} on {listed(fact.cells)} to {fact.line[-1]}, with no jump in return"
    )


def _capture(fact: Fact) -> Phrase:
    victims = zip(fact.details["kinds"], fact.cells, strict=True)
    rest = listed(f"the {kind} on {cell}" for kind, cell in victims)
    if fact.details["is_inward"]:
        rest += " towards the centre"
    won, given = fact.details["won"], fact.details["given"]
    if given > won:
        cost = f"{number_word(given)} for {number_word(won)}"
        return Phrase("take", f"{rest} in an exchange that gives up {cost} {_captures(fact)}")
    if len(fact.line) > fact.ply + 1:
        level = " that leaves the sides level" if fact.details["is_level"] else ""
        return Phrase("take", f"{rest} in an exchange{level} {_captures(fact)}")
    outcome = "which levels the pieces" if fact.details["is_level"] else "with no jump in reply"
    return Phrase("take", f"{rest}, {outcome}")


def _exchange(fact: Fact) -> Phrase:
    count = number_word(fact.details["count"])
    return Phrase("force", f"a {count}-for-{count} exchange {_captures(fact)}")


def _king_won(fact: Fact) -> Phrase:
    return Phrase("trade", f"a man for a king {_captures(fact)}")


def _king_lost(fact: Fact) -> Phrase:
    return Phrase("trade", f"a king for a mere man {_captures(fact)}")


def _drawn_from_home(fact: Fact) -> Phrase:
    man = f"{fact.details['owner']}'s man on {fact.cells[0]}"
    return Phrase("draw", f"{man} off the back rank in an exchange {_captures(fact)}")


def _pieces_left(fact: Fact) -> str:
    counts = fact.details["own"], fact.details["other"]
    return " against ".join(map(number_word if max(counts) <= 10 else str, counts))


def _exchange_when_ahead(fact: Fact) -> Phrase:
    return Phrase("exchange", f"while ahead {_captures(fact)}, down to {_pieces_left(fact)}")


def _exchange_when_behind(fact: Fact) -> Phrase:
    return Phrase("exchange", f"while behind {_captures(fact)}, down to {_pieces_left(fact)}")


def _trapped(fact: Fact) -> Phrase:
    piece = f"the {fact.details['piece']} on {fact.cells[0]}"
    if fact.details["is_attacked"]:
        return Phrase("attack", f"{piece} when it has no safe square to go to")
    if fact.details["is_doomed"]:
        return Phrase("trap", piece)
    return Phrase("leave", f"{piece} no safe move for now")


def _few_safe_moves(fact: Fact) -> Phrase:
    safe = fact.details["safe"]
    count = "one safe move" if len(safe) == 1 else f"{number_word(len(safe))} safe moves"
    if fact.details["is_kept"]:
        return Phrase("wait", f"while {fact.details['enemy']} has only {count} ({listed(safe)})")
    return Phrase("leave", f"{fact.details['enemy']} only {count} ({listed(safe)})")


def _safe_step(fact: Fact) -> Phrase:
    safe = fact.details["safe"]
    which = "the only safe move" if safe == 1 else f"one of only {number_word(safe)} safe moves"
    if fact.details["is_waiting"]:
        which = "a safe waiting move"
    lost = fact.details["lost"]
    pieces = "a piece" if lost == 1 else f"{number_word(lost)} pieces"
    example = f"{fact.details['unsafe']} would lose {pieces} after {fact.details['answer']}"
    return Phrase("be", f"{which} ({example})")


def _level_ending(fact: Fact) -> Phrase:
    count = number_word(fact.details["count"])
    return Phrase("mark", f"time in an ending of {count} against {count} that is normally drawn")


def _back_rank(fact: Fact) -> Phrase:
    opens = f"{fact.cells[0]} open for {fact.details['enemy']} to crown on later"
    if fact.details["is_bridge"]:
        return Phrase("break", f"the bridge on the back rank, leaving {opens}")
    return Phrase("weaken", f"the back rank, leaving {opens}")


def _advance(fact: Fact) -> Phrase:
    steps = fact.details["steps"]
    left = "one step" if steps == 1 else f"{number_word(steps)} steps"
    return Phrase("advance", f"a man to {left} from the king row")


def _development(fact: Fact) -> Phrase:
    if backed := fact.details["backed"]:
        men = "man" if len(backed) == 1 else "men"
        return Phrase("fill", f"the gap on {fact.cells[0]} behind the {men} on {listed(backed)}")
    if fact.details["is_home_kept"]:
        return Phrase("develop", f"a man to {fact.cells[0]} without breaking the back-rank bridge")
    return Phrase("bring", f"a man up from the rear to {fact.cells[0]}")


def _hold(fact: Fact) -> Phrase:
    first, *others = moves = fact.details["moves"][:3]
    answer = fact.details["answer"]
    why = f"{answer} would answer {first}" if others else f"because of {answer}"
    return Phrase("make", f"{listed(moves)} unsafe for {fact.details['enemy']} ({why})")


def _double_corner(fact: Fact) -> Phrase:
    if fact.details["was_there"]:
        return Phrase("keep", "the king in the shelter of the double corner")
    if len(fact.cells) == 1:
        return Phrase("shelter", "the king in the double corner")
    return Phrase("head", f"for the shelter of the double corner at {fact.cells[1]}")


def _closing_in(fact: Fact) -> Phrase:
    behind = " from behind" if fact.details["is_behind"] else ""
    prey = f"the {fact.details['piece']} on {fact.cells[0]}{behind}"
    return Phrase("close", f"in on {prey}") if fact.details["is_near"] else Phrase("approach", prey)


def _moves_later(fact: Fact) -> str:
    moves = (len(fact.line) + 1) // 2
    return f"within {number_word(moves)} moves" if moves > 1 else "at once"


def _later_squeeze(fact: Fact) -> Phrase:
    return Phrase("run", f"{fact.details['loser']} out of safe moves {_moves_later(fact)}")


def _later_piece(fact: Fact) -> Phrase:
    loser = fact.details["loser"]
    means, ply = fact.details["means"]
    how = MEANS[means].format(move=fact.line[ply], loser=loser)
    if means == "shot" and not ply:
        how = f"by a shot: {', then '.join(fact.line[1:])}"
    where = f" on {fact.cells[0]}" if fact.details["is_there"] else ""
    return Phrase("cost", f"{loser} a piece{where} {_moves_later(fact)} ({how})")


def _later_king(fact: Fact) -> Phrase:
    winner = fact.details["winner"]
    return Phrase("give", f"{winner} a first king on {fact.cells[0]} {_moves_later(fact)}")


COMPOSED: dict[str, Callable[[Fact], Phrase]] = {
    "shot": _shot,
    "breakthrough": _breakthrough,
    "winning exchange": _winning_exchange,
    "later squeeze": _later_squeeze,
    "later piece": _later_piece,
    "later king": _later_king,
    "crowning shot": _crowning_shot,
    "multiple jump": _multiple_jump,
    "free piece": _free_piece,
    "gift": _gift,
    "king won": _king_won,
    "king lost": _king_lost,
    "drawn from home": _drawn_from_home,
    "capture": _capture,
    "exchange": _exchange,
    "exchange when ahead": _exchange_when_ahead,
    "exchange when behind": _exchange_when_behind,
    "trapped piece": _trapped,
    "few safe moves": _few_safe_moves,
    "safe step": _safe_step,
    "level ending": _level_ending,
    "back rank": _back_rank,
    "advance": _advance,
    "development": _development,
    "hold": _hold,
    "double corner": _double_corner,
    "closing in": _closing_in,
}
