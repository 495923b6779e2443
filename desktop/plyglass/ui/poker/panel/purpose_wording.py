"""What an action is, and what it cost, in a player's words."""

from plyglass.poker.betting import Action
from plyglass.poker.costs import Cost
from plyglass.poker.strategy import Insight, Kind
from plyglass.ui.poker.panel.viewpoint import Viewpoint
from plyglass.ui.poker.panel.wording import chips, percent

SENTENCES: dict[Kind, str] = {
    "value bet": "A value {verb}: it has {equity} equity when called.",
    "thin bet": "A thin {verb}: it has only {equity} equity when called.",
    "light bet": "A light {verb}: it has only {equity} equity when called.",
    "bluff": "A bluff: {folds} of hands fold; {equity} equity if called.",
    "semi-bluff": "A semi-bluff: {folds} of hands fold; {equity} equity if called.",
    "bet on a draw": "A {verb} on a draw: {equity} equity, and few hands fold.",
    "protection": "A protection {verb}: it leads now, and denies free cards.",
    "bet from behind": "A {verb} from behind: {equity} equity, and few hands fold.",
    "neither value nor bluff": "Neither value nor bluff: few better hands fold to it.",
    "uncalled bet": "A {verb} that takes the pot: every hand folds to it.",
    "close decision": "A close {verb}: its {equity} equity is about the pot odds.",
    "call by the odds": "A call by the pot odds: it has {equity} equity and needs {odds}.",
    "call against the odds": "A call against the pot odds: {equity} equity, but it needs {odds}.",
    "implied odds": "A call by implied odds: {equity} equity, but later bets pay.",
    "fold by the odds": "A fold by the pot odds: it has {equity} equity but needs {odds}.",
    "fold despite the odds": "A fold despite the pot odds: {equity} equity, and it needs {odds}.",
    "fold before more bets": "A fold that gives up {equity} equity, with bets still to come.",
    "slow play": "A slow play: only a {verb}, with {equity} equity.",
    "check to showdown": "A check that goes to the showdown, with {equity} equity.",
    "free card": "A check that sees the next round free, with {equity} equity.",
    "check with a draw": "A check with a draw: {equity} equity.",
    "weak check": "A check with a weak hand: {equity} equity.",
    "medium check": "A check with a fair hand: {equity} equity.",
}
PURPOSE = (
    "This describes the action taken, or else the most frequent one. A value bet is ahead of the "
    "hands that do not fold. A bluff is behind them, and wins by making hands fold. A semi-bluff "
    "is behind too, but has a draw to a straight or a flush. A call by the pot odds has at least "
    "the equity that the price asks for. A seat's range is all the hands with which the computer "
    "would have played this way so far."
)
COST = (
    "The expected chips of the best action, less those of yours. They are averages over the hands "
    "that this computer could have held and the cards to come, so the luck of this deal plays no "
    "part. They suppose that you would have played on as the computer does at its level, so "
    "a weak level judges only an action that ends the hand."
)


def purpose_lines(view: Viewpoint, insight: Insight | None) -> tuple[str, str]:
    if not insight or not insight.purposes:
        return "", ""
    action: Action = view.taken or max(insight.mix, key=insight.mix.__getitem__)
    purpose = insight.purposes[action]
    verb = view.seen.betting.verb(action)
    sentence = SENTENCES[purpose.kind].format(
        verb=verb,
        equity=percent(purpose.equity),
        folds=percent(purpose.folds),
        odds=percent(insight.pot_odds or 0),
    )
    share = f"This seat {verb}s {percent(purpose.range_share)} of its range"
    if purpose.bluffs is None:
        return sentence, f"{share} here."
    return sentence, f"{share}; {percent(purpose.bluffs)} of those are bluffs."


def cost_line(cost: Cost | None, is_weak: bool) -> str:
    if not cost and is_weak:
        return "No mistake was found, but this level is too weak to judge most decisions."
    if not cost:
        return "None of your decisions clearly cost you chips."
    betting = cost.betting
    rounds = betting.variant.rounds
    name = rounds[betting.round].name
    if len(rounds) == 1:
        when = ""
    elif name == "pre-flop":
        when = " before the flop"
    else:
        when = f" in the {name}" if name.endswith("round") else f" on the {name}"
    amount = f"{'about ' if cost.is_sampled else ''}{chips(cost.chips, betting)}"
    return (
        f"Your costliest decision was the {betting.verb(cost.taken)}{when}: "
        f"on average, a {betting.verb(cost.best)} was worth {amount} more."
    )
