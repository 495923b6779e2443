"""The words at the poker table."""

import math

from plyglass.explain.wording import counted, figure
from plyglass.play.poker_match import PokerMatch, Score
from plyglass.poker.betting import Action, Betting
from plyglass.poker.hand import Hand
from plyglass.poker.levels import Level
from plyglass.poker.showdown import category, describe, showdown_rank

YOU = "You"


def player_names(match: PokerMatch) -> tuple[str, str]:
    if len(match.humans) == 1:
        return ("Computer", YOU) if match.humans == [1] else (YOU, "Computer")
    kind = "Player" if match.humans else "Computer"
    return f"{kind} 1", f"{kind} 2"


def seat_names(match: PokerMatch) -> tuple[str, str]:
    names = player_names(match)
    return names[match.player_in(0)], names[match.player_in(1)]


def staked(betting: Betting, seat: int) -> int:
    """The chips in front of a seat: its bets in this round. A blind is one, and an ante is not."""
    if betting.round:
        opening = next((b for b, _ in betting.steps() if b.round == betting.round), betting)
        return betting.put_in[seat] - opening.put_in[seat]
    small, big = betting.variant.blinds
    return betting.put_in[seat] - (big if small == big else 0)


def action_text(betting: Betting, action: Action) -> str:
    """Such as `Check`, `Call 10` or `Raise to 20`."""
    verb = betting.verb(action).capitalize()
    cost = betting.cost(action)
    if verb == "Raise" and betting.seat is not None:
        return f"Raise to {staked(betting, betting.seat) + cost}"
    return f"{verb} {cost}" if cost else verb


def outcome(hand: Hand, names: tuple[str, str]) -> str:
    if not (payoff := hand.payoff):
        return "The hands are equal, so the pot is split."
    winner = int(payoff < 0)
    wins = f"{_does(names[winner], 'win')} {counted(abs(payoff), 'chip')}"
    if hand.betting.folded is not None:
        return f"{_does(names[1 - winner], 'fold')}. {wins}."
    best, other = (hand.holes[seat] + hand.face_up for seat in (winner, 1 - winner))
    is_close = describe(best) == describe(other) and showdown_rank(best) > showdown_rank(other)
    edge = "better cards below it" if category(best) == "flush" else "a better kicker"
    return f"{wins} with {describe(best)}{f', and {edge}' if is_close else ''}."


def turn(hand: Hand, names: tuple[str, str]) -> str:
    name = names[hand.betting.seat or 0]
    return "Your turn" if name == YOU else f"{name} to act"


def score_line(score: Score, names: tuple[str, str]) -> str:
    """A lead is never given without what luck could have done."""
    if not score.hands:
        return "The players change seats after every hand."
    leader = names[1] if score.chips < 0 else names[0]
    lead = abs(score.chips)
    standing = f"{_does(leader, 'lead')} by {lead:,}" if lead else "Level"
    standing += f" after {counted(score.hands, 'hand')}"
    if score.luck is None:
        return f"{standing}: too few to tell skill from luck."
    if lead <= score.luck:
        return f"{standing}. Luck alone could make it {score.luck:,.0f} either way."
    return f"{standing}. Luck alone seldom makes it more than {score.luck:,.0f}."


def training(level: Level) -> str:
    if not level.training:
        return "Untrained: acts at random"
    if level.resolves:
        return "Solves the turn and the river"
    millions, rest = divmod(level.training, 10**6)
    if millions and not rest:
        return f"Trained for {millions} million {level.unit}"
    return f"Trained for {counted(level.training, level.unit.removesuffix('s'))}"


def weakness(exploitability: float | None) -> str:
    if exploitability is None:
        return "How beatable is not known exactly"
    digits = 1 - math.floor(math.log10(max(exploitability, 1e-5)))
    return f"Beatable by {figure(round(exploitability, digits))} chips a hand"


def _does(name: str, verb: str) -> str:
    return f"{name} {verb}" if name == YOU else f"{name} {verb}s"
