"""What CFR's numbers and minimax's mean, in words."""

from fractions import Fraction

from plyglass.explain.wording import MINUS, signed
from plyglass.lab.kuhn.clairvoyance import Clairvoyance
from plyglass.lab.kuhn.learning import JACKS, Snapshot, first_bluff, folds_to_bluff
from plyglass.poker.cards import Cards
from plyglass.poker.hand import InformationSet
from plyglass.poker.showdown import RANK_NAMES
from plyglass.poker.solvers.game_tree import GameTree

SETTLED = 0.01  # Chips a hand. An average less exploitable than this is worth reading.
BREAK_EVEN = "A bluff risks 1 chip to win 2, so it pays if over a third of the replies are folds."


def decimals(number: float, places: int = 2) -> str:
    rounded = round(number, places)
    return f"{rounded:+.{places}f}".replace("-", MINUS) if rounded else "0"


def card_name(hole: Cards) -> str:
    return RANK_NAMES[hole[0] // 4]


def situation(seen: InformationSet) -> str:
    """Such as `after check, bet`."""
    verbs = [before.verb(action) for before, action in seen.betting.steps()]
    return f"after {', '.join(verbs)}" if verbs else "to open"


def set_name(seen: InformationSet) -> str:
    return f"Player {seen.seat + 1}’s {card_name(seen.hole)} {situation(seen)}"


def learning_story(snapshots: list[Snapshot], step: int) -> tuple[str, str]:
    """A headline and a paragraph."""
    now = snapshots[step]
    if step == 0:
        return "Nothing learnt yet", (
            "With no regrets, every choice is a coin toss. A jack, which loses every showdown, "
            f"bets {now.bluffs(0):.0%} of the time, but by accident: that is not yet bluffing.\n\n"
            "Each iteration adds to an action’s regret how much more it would have won than "
            "the mix that was played."
        )
    firsts = [first_bluff(snapshots, seat) for seat in (0, 1)]
    if step in firsts:
        seat = firsts.index(step)
        headline = "Bluffing appears" if step == min(firsts) else f"Player {seat + 1} bluffs too"
        return headline, _first_bluff(snapshots[step - 1], now, seat)
    if step < min(firsts):
        words = [_before_bluffing(snapshots[step - 1], now, seat) for seat in (0, 1)]
        has_bets = now.bluffs(0) or now.bluffs(1)
        return "Unlearning the coin tosses" if has_bets else "No jack bets", "\n\n".join(words)
    if now.exploitability < SETTLED:
        return "The average settles", _settled(now)
    return "Bluffing and calling chase each other", _chase(now)


def _faced(before: Snapshot, now: Snapshot, seat: int) -> float | None:
    """Player 2's turn comes second, so it already meets player 1's new strategy."""
    return folds_to_bluff((now if seat else before).current, seat)


def _before_bluffing(before: Snapshot, now: Snapshot, seat: int) -> str:
    jack = f"Player {seat + 1}’s jack"
    folds = _faced(before, now, seat)
    if folds is None:
        return f"{jack} learns nothing, since nobody checks to it."
    if before.iteration == 0 and seat == 0:
        return (
            f"{jack} now bets {now.bluffs(seat):.0%} of the time, but only because it met a coin "
            f"tosser, who folds even a king {before.current['Ks||r']['fold']:.0%} of the time."
        )
    if now.bluffs(seat):
        return (
            f"{jack} met {folds:.0%} folds this time. It still bets {now.bluffs(seat):.0%} of the "
            "time, on the strength of its wins against the coin tosser."
        )
    regret = decimals(now.regret[JACKS[seat]]["raise"])
    return (
        f"{jack} {'has stopped betting' if before.bluffs(seat) else 'does not bet'}: a bet would "
        f"have met {folds:.0%} folds, and its regret stands at {regret}."
    )


def _first_bluff(before: Snapshot, now: Snapshot, seat: int) -> str:
    was, has = (decimals(each.regret[JACKS[seat]]["raise"]) for each in (before, now))
    hands = "the hands that it had checked" if seat else "its hands"
    return (
        f"Player {seat + 1}’s jack had learnt not to bet. But player {2 - seat} has learnt to "
        f"believe a bet, and folded {_faced(before, now, seat) or 0:.0%} of {hands}, "
        "though they all beat a jack.\n\n"
        f"{BREAK_EVEN} The regret for not betting rose from {was} to {has}, so the worst card "
        f"now bets {now.bluffs(seat):.0%} of the time."
    )


def _chase(now: Snapshot) -> str:
    folds = folds_to_bluff(now.current, 1) or 0
    return (
        f"{BREAK_EVEN} Player 1 now folds {folds:.0%} after checking, so a bluff by player 2 "
        f"{'pays' if folds > 1 / 3 else 'does not pay'}. "
        f"Its jack bets {now.bluffs(1):.0%} of the time."
        "\n\nBluffs make a queen regret folding, and calls make a jack regret bluffing. "
        f"The current strategy swings, so watch the average: {now.average[JACKS[1]]['raise']:.0%}."
    )


def _settled(now: Snapshot) -> str:
    average = now.average
    return (
        f"On average player 2 bluffs {average[JACKS[1]]['raise']:.0%} of its jacks, and calls with "
        f"{average['Qs||r']['call']:.0%} of its queens. Each leaves player 1 almost nothing to "
        f"gain by adapting.\n\nPlayer 1 bets {average[JACKS[0]]['raise']:.0%} of its jacks and "
        f"{average['Ks||']['raise']:.0%} of its kings, so a bet does not give the card away. "
        "The current strategy still swings: the average is the answer."
    )


def minimax_story(tree: GameTree, minimax: Clairvoyance, solved: Snapshot) -> tuple[str, str]:
    conflicts = minimax.conflicts()
    seen = conflicts[0]
    orders = " and ".join(
        f"{seen.betting.verb(minimax.best[node][0])} against a "
        f"{card_name(tree.hands[node].holes[1 - seen.seat])}"
        for node in minimax.nodes[seen]
    )
    fraction = str(Fraction(solved.value).limit_denominator(20)).replace("-", MINUS)
    return f"Unplayable in {len(conflicts)} of {len(minimax.nodes)} information sets", (
        f"{set_name(seen)} must {orders}, but cannot see which it faces.\n\n"
        f"Minimax values the game at {signed(minimax.values[0])} for player 1: that is a game "
        "with the cards face up, in which no bluff can work. With them hidden, CFR finds "
        f"{decimals(solved.value, 4)}, or {fraction} of a chip a hand."
    )
