"""Writes finished hands as poker hand histories (PHH), a TOML format that pokerkit reads."""

from collections.abc import Iterator, Sequence

from plyglass.errors import InputError
from plyglass.play.poker_match import PokerMatch
from plyglass.poker.cards import cards_text
from plyglass.poker.hand import Hand
from plyglass.poker.variants import HOLDEM, Variant

# PHH numbers the players from the dealer's left. Heads-up, that makes p1 the big blind.
PLAYERS = {1: "p1", 0: "p2"}
STACK = 1000  # The game has no stacks, so any will do that one hand cannot empty.


def can_write(variant: Variant) -> bool:
    """PHH has no code for Kuhn or Leduc."""
    return variant is HOLDEM


# Either may have changed between human and computer during the match.
EXPORTED_NAMES = (("Player 1", "Player 2"), ("Player 2", "Player 1"))


def named_hands(match: PokerMatch) -> list[tuple[Hand, tuple[str, str]]]:
    """The finished hands, as `write_phh` takes them."""
    finished = match.hands[: match.score.hands]
    return [(hand, EXPORTED_NAMES[index % 2]) for index, hand in enumerate(finished)]


def suffix_for(count: int) -> str:
    return ".phh" if count == 1 else ".phhs"


def write_phh(hands: Sequence[tuple[Hand, tuple[str, str]]]) -> str:
    """Each hand comes with the names of the first and second seat."""
    import tomli_w  # Not needed to get the window on screen.

    if not hands:
        raise InputError("There is no finished hand to export.")
    tables = {str(number): _fields(number, *entry) for number, entry in enumerate(hands, 1)}
    return tomli_w.dumps(tables["1"] if len(hands) == 1 else tables)


def _fields(number: int, hand: Hand, names: tuple[str, str]) -> dict[str, object]:
    variant = hand.betting.variant
    payoff = hand.payoff
    if not can_write(variant):
        raise InputError(f"PHH has no code for {variant.title}. Only hold'em can be exported.")
    if payoff is None:
        raise InputError(f"Hand {number} is not over, so it cannot be exported.")
    return {
        "variant": "FT",
        "antes": [0, 0],
        "blinds_or_straddles": list(variant.blinds),
        "small_bet": variant.rounds[0].bet,
        "big_bet": variant.rounds[-1].bet,
        "starting_stacks": [STACK, STACK],
        "actions": [*_deal(hand), *_betting(hand), *_showdown(hand)],
        "hand": number,
        "players": [names[seat] for seat in PLAYERS],
        "finishing_stacks": [STACK - payoff, STACK + payoff],
    }


def _deal(hand: Hand) -> list[str]:
    return [f"d dh {player} {cards_text(hand.holes[seat])}" for seat, player in PLAYERS.items()]


def _betting(hand: Hand) -> Iterator[str]:
    dealt = 0  # Board cards so far.
    earlier = 0  # Each player's chips from earlier rounds.
    for betting, action in hand.betting.steps():
        assert betting.seat is not None
        if betting.board_cards > dealt:
            yield f"d db {cards_text(hand.run_out[dealt : betting.board_cards])}"
            dealt = betting.board_cards
            earlier = betting.put_in[0]
        total = betting.put_in[betting.seat] + betting.cost(action) - earlier
        code = {"fold": "f", "call": "cc", "raise": f"cbr {total}"}[action]
        yield f"{PLAYERS[betting.seat]} {code}"


def _showdown(hand: Hand) -> list[str]:
    """Whoever was called shows first. After two checks, that is whoever checked first."""
    if hand.betting.folded is not None:
        return []
    caller = hand.betting.steps()[-1][0].seat
    assert caller is not None
    return [f"{PLAYERS[seat]} sm {cards_text(hand.holes[seat])}" for seat in (1 - caller, caller)]
