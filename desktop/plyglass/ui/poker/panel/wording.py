"""What the poker panel says."""

from plyglass.explain.wording import MINUS, counted
from plyglass.poker.betting import Action, Betting
from plyglass.poker.cards import Cards, card_label
from plyglass.poker.showdown import describe
from plyglass.poker.strategy import CLOSE_TO_ODDS, NEGLIGIBLE, Insight
from plyglass.ui.poker.panel.ranges import Range
from plyglass.ui.poker.panel.viewpoint import Viewpoint

IN_THE_MIX = 0.05  # A rarer action is taken for a leftover of training.

MIX = (
    "How often the strategy takes each action at this information set: these cards, this board "
    "and this betting, whatever the opponent holds. It draws one at random with these chances."
)
VALUE = (
    "Expected value: the chips won on average from here on, against the opponent's range, if "
    "both seats follow this strategy afterwards. Chips already in the pot are spent, so a fold "
    "is worth 0. Against a player who plays otherwise, the values differ."
)
SAMPLED = " They are estimated from random deals; ± is the 95% interval."
WHY_MIX = (
    "A player whose actions gave its cards away could be exploited, so it mixes them. In an "
    "equilibrium, the actions in a mix are worth the same: if one were worth more, always taking "
    "it would be better. Gaps remain where training is short and where the strategy seldom goes. "
    "In hold'em, a stored strategy also plays a whole bucket of similar hands alike, and a solve "
    "puts safety before its winnings against this one opponent."
)
EQUITY = (
    "Equity: the share of the pot that this hand wins on average if nobody folds, over all the "
    "cards to come, with a tie as half. "
)
AGAINST_RANGE = EQUITY + "Here the opponent's hands are weighted as below, by the betting."
AGAINST_ANY = EQUITY + "Here all the opponent's hands are equally likely, as if it had not acted."
RANGE = (
    "A range is the chance of each hand that a player may hold. By Bayes' rule, a hand's chance "
    "of being dealt is multiplied by the chance that this strategy would have bet that way with "
    "it. An opponent who plays otherwise has another range."
)
SURPRISED = "This strategy never acts as the opponent did, so that action was left out. "
BAYES = (
    "By Bayes’ rule, a card grows likelier the more often this strategy would have acted that way "
    "with it."
)
WORKING = "Working it out…"
WAITING = "The computer is to act. Its reasons are shown once the hand is over."
PRIVATE = (
    "Two people share this screen, so nothing private is shown. Once the hand is over, click an "
    "action above to see both hands and have it explained."
)


def percent(share: float) -> str:
    """Never rounds a chance to impossible or to certain."""
    if 1e-9 < share < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 - 1e-9 else f"{share:.0%}"


def worth(insight: Insight | None, action: Action, betting: Betting) -> str:
    if not insight:
        return "…"
    value = insight.values[action]
    digits = _digits(betting)
    return f"{value:+.{digits}f}".replace("-", MINUS) if round(value, digits) else "0"


def margin(insight: Insight | None, action: Action, betting: Betting) -> str:
    if not insight or not insight.margin or action == "fold":
        return ""
    digits = _digits(betting)
    return f"±{max(insight.margin, 10**-digits):.{digits}f}"


def chips(amount: float, betting: Betting) -> str:
    return f"{amount:.{_digits(betting)}f} chips"


def _digits(betting: Betting) -> int:
    return 1 if betting.variant.rounds[0].bet >= 10 else 2


def cards(some: Cards) -> str:
    """High card first, as players say them."""
    return " ".join(map(card_label, sorted(some, reverse=True)))


def decision_title(view: Viewpoint) -> str:
    whose = "Your" if view.is_human and not all(view.humans) else f"{view.name}’s"
    return f"{whose} decision"


def range_title(view: Viewpoint | None) -> str:
    is_you = view and not view.is_human and any(view.humans)
    return "What it thinks you hold" if is_you else "What the opponent may hold"


def hand_name(view: Viewpoint) -> str:
    hole = view.seen.hole
    board = view.seen.board
    held = f"{cards(hole)} + board" if board else cards(hole)
    return f"{held}: {describe(hole + board)}"


def supposition(view: Viewpoint) -> str:
    if all(view.humans):
        return "This is how the best computer would play, against itself."
    if view.is_human:
        return "This is how the computer would play in your place."
    return (
        f"It supposes that {'you play' if any(view.humans) else 'its opponent plays'} as it does."
    )


def mix_remark(view: Viewpoint, insight: Insight | None) -> str:
    """Claims that a mix's values are equal only where they are."""
    if not insight:
        return WORKING
    if not view.level.training:
        return "Untrained, it picks at random, whatever the values."
    betting = view.seen.betting
    values = insight.values
    used = [action for action, chance in insight.mix.items() if chance >= IN_THE_MIX]
    best = max(values, key=values.__getitem__)
    worst = min(used, key=values.__getitem__)
    gap = values[best] - values[worst]
    slack = NEGLIGIBLE * betting.pot
    if gap > slack + 2 * insight.margin:
        if max(insight.mix.values()) - min(insight.mix.values()) < 0.01:
            return "It has learnt no preference here, so it picks at random."
        better = betting.verb(best)
        worse = betting.verb(worst)
        return f"Here a {better} is worth more than a {worse}: its play is imperfect."
    if gap > slack:
        return "The samples are too few to tell which action is best."
    if len(used) > 1:
        return "It mixes actions of nearly equal value, to stay hard to read."
    return "It keeps to one action, and no other is worth clearly more."


def pot_odds_remark(view: Viewpoint, insight: Insight) -> str:
    betting = view.seen.betting
    if insight.pot_odds is None:
        return "There is no bet to call, so there are no pot odds."
    if not betting.is_last_round:
        return "More bets may follow, so pot odds alone do not decide."
    lead = insight.equity - insight.pot_odds
    if abs(lead) < CLOSE_TO_ODDS:
        return "Equity about equals the pot odds: a call breaks even."
    if lead > 0:
        return "Equity is above the pot odds: calling beats folding."
    return "Equity is below the pot odds: folding beats calling."


def pot_odds_explained(view: Viewpoint) -> str:
    betting = view.seen.betting
    to_call = betting.to_call if view.is_to_act else 0
    here = f", here {to_call} of {betting.pot + to_call}" if to_call else ""
    return (
        f"Pot odds: a call as a share of the pot after it{here}. "
        "In the last round, a call beats a fold if equity against the range is higher. Earlier, "
        "later bets and folds count too, and the expected values include them."
    )


def holding_explained(shown: Range, name: str) -> str:
    holding = shown.holdings[name]
    is_held = name == shown.held
    shape = {"s": " (suited)", "o": " (offsuit)"}.get(holding.name[-1], "")
    if not holding.possible:
        return f"{holding.name}{shape}: impossible, since the cards in view leave none."
    ways = counted(holding.in_deck, "combination" if len(holding.name) > 1 else "card")
    if holding.possible < holding.in_deck:
        ways = f"{holding.possible} of its {ways} not blocked by cards in view"
    text = (
        f"{holding.name}{shape}, with {ways}: {holding.chance:.2%} given the betting, which is "
        f"{holding.likelihood:.2f} times the {holding.prior:.2%} of a random deal."
    )
    return f"{text} The opponent really held this." if is_held else text


def range_in_brief(shown: Range) -> str:
    likeliest = sorted(shown.holdings.values(), key=lambda each: -each.chance)[:5]
    text = ", ".join(f"{each.name} {percent(each.chance)}" for each in likeliest if each.possible)
    return f"Likeliest: {text}." + (
        f" Held: {cards(shown.held_cards)}." if shown.held_cards else ""
    )
