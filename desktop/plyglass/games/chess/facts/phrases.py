"""The words for each kind of fact in chess."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from plyglass.games.facts import TERM, Fact, Phrase, listed, number_word
from plyglass.games.line import line_text

SHOWN_PLIES = 3


class Man(NamedTuple):
    """A piece or a pawn, where it stands."""

    kind: str
    cell: str

    def __str__(self) -> str:
        """A king or queen needs no square to be found."""
        is_plain = self.kind in ("king", "queen")
        return f"the {self.kind}" if is_plain else f"the {self.kind} on {self.cell}"


# The kinds that are always worded alike: a verb, and the rest with the fact's details filled in.
PLAIN = {
    "skewer": ("skewer", "{front} and {back} behind it"),
    "trapped piece": ("trap", "{victim}"),
    "double check": ("give", "double check"),
    "mating net": ("close", "a net round the king on {king.cell}"),
    "stopped pawn": ("take", "the opposition, so the pawn on {pawn} can no longer queen"),
    "escape": ("step", "out of check"),
    "block": ("block", "the check with the {piece.kind}"),
    "self-pin": ("block", "the check but leaves {piece} pinned to the king"),
    "no checks": ("leave", "the enemy queen no safe check"),
    "open to check": ("expose", "the king to {check}"),
    "cover": ("protect", "the loose {ward.kind} on {ward.cell}"),
    "lost cover": ("leave", "{ward} without a defender"),
    "pawn's square": ("keep", "the king inside the square of the passed pawn on {pawn.cell}"),
    "cut-off": ("cut", "{piece} off from {squares}"),
    "sacrifice": ("give", "up a {own} for a {taken}"),
    "abandoned file": ("take", "the rook off the open {file}-file"),
    "lost castling": ("give", "up the right to castle"),
    "passive king": ("take", "the king away from the centre"),
    "king's walk": ("bring", "the king nearer {pawn}"),
    "retreat": ("take", "the {piece.kind} back to the edge of the board"),
    "outpost": ("put", "the knight on an outpost where no pawn can attack it"),
    "rim": ("put", "the knight on the edge of the board"),
    "seventh rank": ("bring", "the rook to the seventh rank"),
    "activity": ("give", "the {piece.kind} more room ({now} squares instead of {was})"),
    "passivity": ("leave", "the {piece.kind} less room ({now} squares instead of {was})"),
    "centralisation": ("bring", "the {piece.kind} to the centre"),
    "tucked king": ("tuck", "the king nearer the corner, behind its pawns"),
    "rook lift": ("lift", "the rook off the back rank, so that it can swing across"),
    "rook behind pawn": ("put", "the rook behind {pawn} to back its advance"),
    "flight": ("move", "the {piece.kind} out of reach of {attacker}"),
    "attack": ("attack", "{victim}"),
    "guard": ("add", "a guard to {ward}"),
    "fianchetto": ("make", "room for the bishop on the long diagonal at {square}"),
    "opened line": ("open", "a line for {piece}"),
    "blocked line": ("shut", "in {piece}"),
    "blockade": ("block", "the passed pawn on {pawn}"),
    "broken shelter": ("break", "up the pawns in front of the king on {king.cell}"),
    "weakened king": ("weaken", "the pawns in front of the king on {king.cell}"),
    "escape square": ("give", "the king an escape square on {square}"),
    "held pawn": ("cover", "{square} to hold back the passed pawn on {pawn}"),
    "escort": ("cover", "{square} to help the passed pawn on {pawn} forward"),
    "protected piece": ("put", "the loose {piece.kind} where {guard} protects it"),
    "doubled rooks": ("double", "the rooks on the {file}-file"),
    "connected rooks": ("connect", "the rooks"),
    "helping king": ("bring", "the king nearer the lone king, as mate needs its help"),
    "boxed king": ("shrink", "the lone king's room from {was} squares to {now}"),
    "fleeing king": ("keep", "the lone king off the edge, where it would be mated"),
    "pawn break": ("challenge", "{pawn}"),
    "restraint": ("keep", "{piece} out of {square}"),
}


def phrase(fact: Fact) -> Phrase | None:
    if fact.kind in PLAIN:
        verb, rest = PLAIN[fact.kind]
        return Phrase(verb, rest.format(**fact.details))
    word = VARIED.get(fact.kind)
    return word(fact, fact.details) if word else None


Details = Mapping[str, Any]


def _is_at_once(fact: Fact) -> bool:
    return len(fact.line) == fact.ply + 1


def _hanging(fact: Fact, details: Details) -> Phrase:
    victim = details["victim"]
    if _is_at_once(fact):
        return Phrase("take", f"the undefended {victim.kind} on {victim.cell}")
    taker = details["taker"]
    is_plain = taker.kind not in ("pawn", victim.kind)
    taken = f"and {f'the {taker.kind}' if is_plain else fact.line[-1]} takes it"
    if details["has_moved"]:
        left = f"the {victim.kind} undefended on {victim.cell}, {taken}"
    else:
        left = f"{victim} undefended, {taken}"
    if details["prize"]:
        return Phrase("take", f"a {details['prize']} but leaves {left}")
    return Phrase("leave", left)


def _fork(fact: Fact, details: Details) -> Phrase:
    targets = listed(map(str, details["targets"]))
    return Phrase("fork", targets) if fact.kind == "fork" else Phrase("attack", f"both {targets}")


def _discovery(fact: Fact, details: Details) -> Phrase:
    if not _is_at_once(fact):
        return Phrase("clear", f"the way for {details['slider']} to take {details['target']}")
    if details["target"].kind == "king":
        return Phrase("uncover", f"a check from {details['slider']}")
    return Phrase("uncover", f"an attack by {details['slider']} on {details['target']}")


def _pin(fact: Fact, details: Details) -> Phrase:
    front = details["front"]
    back = details["back"]
    if details["use"] == "pins":
        return Phrase("pin", f"{front} to {back}")
    if details["use"] == "attacks":
        return Phrase("attack", f"{front} while it is pinned to {back}")
    if details["use"] == "no block":
        return Phrase("be", f"mate, since {front} is pinned")
    return Phrase("use", f"the pin that stops {front} from taking on {details['square']}")


def _defender(fact: Fact, details: Details) -> Phrase:
    defender = details["defender"]
    guarded = details["guarded"] or details["square"]
    if fact.kind == "removing a defender":
        return Phrase("remove", f"the {defender.kind} that guards {guarded}")
    if fact.kind == "overloaded defender":
        both = f"{details['other']} and {details['square']}"
        return Phrase("overload", f"{defender} (it cannot guard both {both})")
    verb = "lure" if details["is_lured"] else "drive"
    return Phrase(verb, f"{defender} away from guarding {guarded}")


def _back_rank_mate(fact: Fact, details: Details) -> Phrase:
    if _is_at_once(fact):
        return Phrase("be", "mate on the back rank")
    rest = fact.line[fact.ply + 1 :]
    line = f" ({line_text(rest)})" if len(rest) <= SHOWN_PLIES else ""
    return Phrase("lead", f"to a back-rank mate in {details['moves']} moves{line}")


def _stalemate(fact: Fact, details: Details) -> Phrase:
    stuck = f"the king on {details['king'].cell} has no move"
    rest = fact.line[fact.ply + 1 :]
    if not rest:
        return Phrase("be", f"stalemate: {stuck}")
    if len(rest) <= SHOWN_PLIES:
        return Phrase("draw", f"by stalemate: after {line_text(rest)} {stuck}")
    return Phrase("lead", "to a draw by stalemate")


def _perpetual_check(fact: Fact, details: Details) -> Phrase:
    return Phrase("draw", f"by perpetual check, with {listed(details['checks'])}")


def _promotion(fact: Fact, details: Details) -> Phrase:
    if _is_at_once(fact):
        return Phrase("promote", f"the pawn to a {details['piece']}")
    pawn = "the pawn" if details["is_pushed"] else f"the pawn on {details['pawn']}"
    if not details["is_clear"]:
        if details["is_escorted"] and details["is_pushed"]:
            return Phrase("push", f"the pawn on for the king to escort to {details['square']}")
        if details["is_escorted"]:
            return Phrase("prepare", f"to escort {pawn} to {details['square']} with the king")
        return Phrase("aim", f"to force {pawn} through to {details['square']}")
    if details["is_pushed"]:
        return Phrase("send", f"{pawn} through to promote on {details['square']}")
    if details["is_let_through"]:
        return Phrase("let", f"{pawn} through to promote on {details['square']}")
    return Phrase("leave", f"{pawn} free to promote on {details['square']}")


def _active_king(fact: Fact, details: Details) -> Phrase:
    if details["was_check"]:
        return Phrase("step", "out of check towards the centre")
    return Phrase("bring", "the king nearer the centre")


def _pressure(fact: Fact, details: Details) -> Phrase:
    victim = details["victim"]
    if details["is_loose"]:
        return Phrase("attack", f"the undefended {victim.kind} on {victim.cell}")
    return Phrase("put", f"pressure on {victim}")


def _check(fact: Fact, details: Details) -> Phrase:
    if details["loses_castling"] and details["taken"]:
        return Phrase("take", f"{details['taken']} with a check that costs the right to castle")
    if details["loses_castling"]:
        return Phrase("make", "the king move and give up castling")
    if details["is_to_edge"]:
        return Phrase("drive", "the king to the edge of the board with check")
    if more := details["more_checks"]:
        return Phrase("keep", f"the opponent busy with checks ({line_text(more)})")
    if answer := details["only_answer"]:
        return Phrase("force", f"{answer} with a check")
    return Phrase("gain", "time with a check")


def _capture(fact: Fact, details: Details) -> Phrase:
    square = details["square"]
    if details["given"]:
        verb = "give" if details["net"] < 0 else "trade"
        pieces = f"{_some(details['given'])} for {_some(details['won'])}"
        rest = f"{pieces} on {square} after {line_text(fact.line[fact.ply + 1 :])}"
    elif details["is_recapture"]:
        return Phrase("recapture", f"the {details['won'][0]} on {square}")
    else:
        verb = "take"
        rest = f"the {'undefended ' if details['is_free'] else ''}{details['won'][0]} on {square}"
    if details["evened_by"]:
        move, kind = details["evened_by"]
        rest += f" ({move} then takes a {kind} in return)"
    return Phrase(verb, rest)


def _some(kinds: list[str]) -> str:
    return listed(
        f"a {kind}" if count == 1 else f"{number_word(count)} {kind}s"
        for kind, count in Counter(kinds).items()
    )


def _trade(fact: Fact, details: Details) -> Phrase:
    own = details["own"]
    pieces = f"{own}s" if own == details["taken"] else f"a {own} for a {details['taken']}"
    ahead = " while ahead in material" if details["is_ahead"] else ""
    return Phrase("trade", f"{pieces} on {details['square']}{ahead}")


def _offered_trade(fact: Fact, details: Details) -> Phrase:
    own, other = details["own"], details["piece"]
    pieces = f"{own.kind}s" if own.kind == other.kind else f"the {own.kind} for {other}"
    return Phrase("offer", f"to trade {pieces}")


def _bishop_pair(fact: Fact, details: Details) -> Phrase:
    if details["is_given"]:
        return Phrase("give", "up the bishop pair for a knight")
    return Phrase("trade", "a knight for one of the bishop pair")


def _castling(fact: Fact, details: Details) -> Phrase:
    if details["is_covered"]:
        return Phrase("castle", f"the king to safety on {details['square']}")
    return Phrase("castle", "to bring the rook into play")


def _opposition(fact: Fact, details: Details) -> Phrase:
    verb, how = ("spend", "a pawn move to gain") if details["is_kept"] else ("take", "")
    return Phrase(verb, f"{how} the opposition (the other king must give way)".lstrip())


def _development(fact: Fact, details: Details) -> Phrase:
    aim = f" to bear on {listed(details['centre'])}" if details["centre"] else ""
    return Phrase("develop", f"the {details['piece'].kind}{aim}")


def _open_file(fact: Fact, details: Details) -> Phrase:
    openness = "open" if details["is_open"] else "half-open"
    return Phrase("take", f"the {openness} {details['file']}-file")


def _king_attack(fact: Fact, details: Details) -> Phrase:
    aim = listed(details["squares"])
    return Phrase("aim", f"the {details['piece'].kind} at {aim} beside the king")


def _passed_pawn(fact: Fact, details: Details) -> Phrase:
    pawn = f"a passed pawn on {details['pawn']}"
    if details["is_given"]:
        return Phrase("give", f"the opponent {pawn}")
    if details["taken"]:
        return Phrase("take", f"{details['taken']} to get {pawn}")
    return Phrase("make", pawn)


def _unstoppable_pawn(fact: Fact, details: Details) -> Phrase:
    why = "the other king helps it through" if details["is_in_square"] else "the king is too far"
    return Phrase("fail", f"to stop {details['pawn']} from promoting ({why})")


def _running_pawn(fact: Fact, details: Details) -> Phrase:
    steps = "one step" if details["steps"] == 1 else f"{number_word(details['steps'])} steps"
    return Phrase("push", f"the passed pawn to {steps} from queening")


def _doubled_pawns(fact: Fact, details: Details) -> Phrase:
    return Phrase("leave", f"the opponent doubled pawns on {listed(details['pawns'])}")


def _centre(fact: Fact, details: Details) -> Phrase:
    squares = listed(details["squares"])
    if fact.kind == "centre":
        return Phrase("put", "a pawn in the centre")
    return Phrase("fight", f"for the central square{'s' if len(fact.cells) > 1 else ''} {squares}")


def _space(fact: Fact, details: Details) -> Phrase:
    return Phrase("gain", f"space on the {'kingside' if details['is_kingside'] else 'queenside'}")


def _term(fact: Fact, details: Details) -> Phrase | None:
    """The commonest terms in a player's words. Any other keeps the words that all games have."""
    term = details["term"]
    is_gain = details["change"] > 0
    pieces = [Man(piece.kind, cell) for cell, piece in details["pieces"]]
    if len(fact.line) > 1 or not pieces or not term.lower().startswith(pieces[0].kind):
        return None
    score = f"({details['change']:+.2f} in “{term}”)".replace("-", "−")
    if term.endswith(" squares"):
        how = "better" if is_gain else "worse"
        return Phrase("put", f"the {pieces[0].kind} on a {how} square, {pieces[0].cell} {score}")
    if term.endswith(" mobility"):
        return Phrase("give", f"{pieces[0]} {'more' if is_gain else 'less'} room {score}")
    return None


VARIED: dict[str, Callable[[Fact, Details], Phrase | None]] = {
    TERM: _term,
    "hanging piece": _hanging,
    "hanging pawn": _hanging,
    "fork": _fork,
    "double attack": _fork,
    "discovered attack": _discovery,
    "pin": _pin,
    "removing a defender": _defender,
    "overloaded defender": _defender,
    "deflection": _defender,
    "back-rank mate": _back_rank_mate,
    "stalemate": _stalemate,
    "perpetual check": _perpetual_check,
    "promotion": _promotion,
    "runaway pawn": _promotion,
    "check": _check,
    "capture": _capture,
    "pressure": _pressure,
    "active king": _active_king,
    "trade": _trade,
    "offered trade": _offered_trade,
    "bishop pair": _bishop_pair,
    "castling": _castling,
    "opposition": _opposition,
    "development": _development,
    "open file": _open_file,
    "king attack": _king_attack,
    "passed pawn": _passed_pawn,
    "unstoppable pawn": _unstoppable_pawn,
    "running pawn": _running_pawn,
    "doubled pawns": _doubled_pawns,
    "centre": _centre,
    "control": _centre,
    "space": _space,
}
