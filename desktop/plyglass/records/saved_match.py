"""The form in which a poker match is kept between runs: JSON, in a file with its own suffix."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from plyglass.errors import InputError, quoted, whole_number
from plyglass.play.poker_match import Entrant, PokerMatch, default_entrants
from plyglass.play.session import SEED_LIMIT
from plyglass.poker.betting import ACTIONS
from plyglass.poker.cards import cards_text, read_cards
from plyglass.poker.hand import Hand, hand_from
from plyglass.poker.levels import Level, levels
from plyglass.poker.variants import Variant, find_variant
from plyglass.records.saved_game import Damaged, TooNew

KIND = "poker match"
FORMAT = 1
BY_LETTER = {action[0]: action for action in ACTIONS}


@dataclass(frozen=True)
class SavedMatch:
    """A snapshot, which another thread may turn into text."""

    variant: Variant
    seed: int
    entrants: tuple[Entrant, ...]
    hand_levels: tuple[Level, ...]
    hands: tuple[Hand, ...]

    @classmethod
    def of(cls, match: PokerMatch) -> "SavedMatch":
        return cls(
            variant=match.variant,
            seed=match.seed,
            entrants=tuple(match.entrants),
            hand_levels=tuple(match.hand_levels),
            hands=tuple(match.hands),
        )

    @property
    def title(self) -> str:
        return f"{self.variant.title}, hand {len(self.hands):,}"

    def restore(self) -> PokerMatch:
        match = PokerMatch(self.variant, self.entrants, self.seed, self.hands)
        match.hand_levels = list(self.hand_levels)
        return match

    def text(self) -> str:
        return json.dumps(
            {
                "kind": KIND,
                "format": FORMAT,
                "title": self.title,
                "game": self.variant.name,
                "seed": self.seed,
                "players": stored_entrants(self.entrants),
                "training_in_last_hand": [level.training for level in self.hand_levels],
                "resolves_in_last_hand": [level.resolves for level in self.hand_levels],
                "hands": [_hand_text(hand) for hand in self.hands],
            }
        )


def match_title(path: Path) -> str:
    """For lists, which should not have to replay the hands. Raises as `read_match` does."""
    return str(_stored(path).get("title"))


def read_match(path: Path) -> PokerMatch:
    """Raises `OSError`, `Damaged` or `TooNew`."""
    stored = _stored(path)
    try:
        variant = find_variant(stored["game"])
        seed = whole_number(stored["seed"], "The seed", 0, SEED_LIMIT)
        hands = [_read_hand(variant, text) for text in stored["hands"]]
        if not hands or any(hand.to_move for hand in hands[:-1]):
            raise InputError("Its hands are missing or unfinished.")
        match = PokerMatch(variant, read_entrants(variant, stored["players"]), seed, hands)
        resolving = stored.get("resolves_in_last_hand", [False, False])
        by_player = zip(stored["training_in_last_hand"], resolving, match.hand_levels, strict=True)
        match.hand_levels = [_nearest_level(*each) for each in by_player]
    except InputError as error:
        raise Damaged(error) from None
    except (ValueError, TypeError, KeyError) as error:
        raise Damaged(f"A part of it is missing or wrong: {error}.") from None
    return match


def stored_entrants(entrants: Sequence[Entrant]) -> list[dict[str, Any]]:
    return [
        {
            "computer": each.computer,
            "training": each.level.training,
            "resolves": each.level.resolves,
        }
        for each in entrants
    ]


def read_entrants(variant: Variant, stored: object) -> list[Entrant]:
    """A missing or unusable value takes its default."""
    entrants = default_entrants(variant)
    for player, fields in enumerate(stored[:2] if isinstance(stored, list) else []):
        if isinstance(fields, dict):
            usual = entrants[player]
            computer = fields.get("computer")
            entrants[player] = Entrant(
                computer if isinstance(computer, bool) else usual.computer,
                _nearest_level(fields.get("training"), fields.get("resolves"), usual.level),
            )
    return entrants


def _nearest_level(training: object, resolves: object, usual: Level) -> Level:
    """Another release may offer other amounts."""
    if not isinstance(training, int):
        return usual
    return min(
        levels(usual.variant),
        key=lambda level: (abs(level.training - training), level.resolves != (resolves is True)),
    )


def _stored(path: Path) -> dict[str, Any]:
    try:
        stored: dict[str, Any] = json.loads(path.read_bytes())
        if stored["kind"] != KIND:
            raise ValueError(f"it holds {quoted(stored['kind'])}")
        if whole_number(stored["format"], "Its format", 1, 10**6) > FORMAT:
            raise TooNew
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise Damaged(f"It is not a saved poker match: {error}.") from None
    return stored


def _hand_text(hand: Hand) -> str:
    """The first seat's cards, the second's and the whole board, then the betting."""
    return f"{cards_text((*hand.holes[0], *hand.holes[1], *hand.run_out))}:{hand.betting.text}"


def _read_hand(variant: Variant, text: object) -> Hand:
    dealt, _, betting = str(text).partition(":")
    cards = read_cards(dealt, variant.deck)
    if len(cards) != 2 * variant.hole_cards + variant.board_cards:
        raise InputError(f"The hand {quoted(text)} has the wrong number of cards.")
    hand = hand_from(variant, cards)
    for letter in betting.replace("/", ""):
        hand = hand.play(BY_LETTER.get(letter, letter))
    return hand
