"""Poker players by the names that a command gives them."""

from pathlib import Path

from plyglass.errors import InputError, quoted
from plyglass.poker.betting import Action
from plyglass.poker.hand import InformationSet
from plyglass.poker.holdem.baselines import EquityPlayer, LocalBestResponse
from plyglass.poker.holdem.blueprint import Blueprint
from plyglass.poker.holdem.strategy_file import read_strategy
from plyglass.poker.levels import levels
from plyglass.poker.strategy import Mix, Player
from plyglass.poker.variants import HOLDEM, Variant


class Always(Player):
    def __init__(self, action: Action) -> None:
        self.action = action

    def policy(self, seen: InformationSet) -> Mix:
        return {self.action if self.action in seen.betting.actions() else "call": 1.0}


def find_players(variant: Variant, one: str, other: str) -> tuple[Player, Player]:
    if one == "lbr" and other != "lbr":
        return find_players(variant, other, one)[::-1]
    first = _find(variant, one, None)
    return first, _find(variant, other, first)


def _find(variant: Variant, name: str, opponent: Player | None) -> Player:
    by_name = {f"computer:{number}": level for number, level in enumerate(levels(variant), 1)}
    by_name |= {"computer": levels(variant)[-1], "random": levels(variant)[0]}
    if name in by_name:
        return by_name[name].strategy()
    if name in ("call", "raise"):
        return Always("call" if name == "call" else "raise")
    if name not in ("equity", "lbr") and not name.endswith(".strategy"):
        raise InputError(
            f"There is no poker player {quoted(name)}. Try computer, computer:1 to "
            f"computer:{len(levels(variant))}, random, call or raise; in hold'em also equity, "
            "lbr or a .strategy file."
        )
    if variant is not HOLDEM:
        raise InputError(f"{quoted(name)} plays only hold'em, not {variant.title}.")
    if name == "equity":
        return EquityPlayer()
    if name != "lbr":
        return Blueprint(read_strategy(Path(name)))
    if not isinstance(opponent, Blueprint):
        raise InputError("lbr reads its opponent's strategy, so it needs a computer or a file.")
    return LocalBestResponse(opponent)
