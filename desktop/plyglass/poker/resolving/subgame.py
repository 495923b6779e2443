"""The rest of a hand, walked for every holding at once.

`solvers/cfr.py` walks one deal at a time. Here a walk carries the opponent's whole range down the
betting, and brings a value for each of the player's holdings back up. The values are
counterfactual: they are weighted by the opponent's range, and not by the player's own.

A subgame is one round of betting on one board. If a card is still to come, it has a further
subgame for each card.
"""

from array import array
from collections.abc import Callable, Sequence

import cython

from plyglass.poker.betting import ACTIONS, Action, Betting
from plyglass.poker.cards import Card, Cards
from plyglass.poker.ranges import Range, zeros
from plyglass.poker.resolving.groups import floats, groups_on, merged_suits

if not cython.compiled:
    from plyglass.poker.resolving.groups import Groups
    from plyglass.poker.resolving.round_tree import NONE, RoundTree
    from plyglass.poker.resolving.walk import FOLLOW, LEARN, RESPOND, Walk

    FOLD, CALL, RAISE = range(3)

TINY = 1e-30  # Saves a division by 0.
LEAST_REACH = 1e-4  # So that the average has a mix even where a holding never comes.


def subgame_from(betting: Betting, board: Cards, merges_suits: bool = False) -> "Subgame":
    """From one of the last two rounds. Merging suits makes the cards to come much less work."""
    variant = betting.variant
    first = Subgame(RoundTree([betting]), groups_on(variant, board), board)
    if not first.tree.endings:
        return first
    tree = RoundTree(first.tree.endings)
    boards = [(*board, card) for card in variant.deck if card not in board]
    later = []
    for full in boards:
        if merges_suits:
            groups = Groups(variant, full, merged_suits(variant, full))
        else:
            groups = groups_on(variant, full)
        later.append(Subgame(tree, groups, full))
    first.lead_to(later, len(boards) - 2 * variant.hole_cards)
    return first


class Subgame:
    """A table has a row for each node. A strategy's row belongs to the action that leads there."""

    if not cython.compiled:
        is_averaged: list[bool]

    def __init__(self, tree: RoundTree, groups: Groups, board: Cards) -> None:
        self.tree = tree
        self.groups = groups
        self.board = board
        self.size = groups.count * tree.lines
        self.after_card: dict[Card, Subgame] = {}
        self.following: Subgame | None = None  # The same subgames, chained for use without the GIL.
        self.sibling: Subgame | None = None
        self.average = floats(tree.count * self.size)
        if tree.lines == 1:
            self.make_room(self.size)

    def make_room(self, size: int) -> None:
        self.reach = floats(self.tree.count * size)
        self.value = floats(self.tree.count * size)
        self.shares = floats(3 * size)
        self.nothing = floats(size)

    def lead_to(self, later: list["Subgame"], unseen: int) -> None:
        """`unseen` counts the cards that may come, once both holdings are known."""
        self.chance = 1.0 / unseen
        self.entering = floats(self.groups.holdings * self.tree.ending_count)
        self.leaving = floats(self.groups.holdings * self.tree.ending_count)
        roomiest: Subgame = cython.cast(Subgame, max(later, key=_group_count))
        roomiest.make_room(roomiest.size)
        for each in later:
            subgame: Subgame = cython.cast(Subgame, each)
            # They are walked in turn, so they share one working space, which stays in the cache.
            subgame.reach = roomiest.reach
            subgame.value = roomiest.value
            subgame.shares = roomiest.shares
            subgame.nothing = roomiest.nothing
            subgame.sibling = self.following
            self.following = subgame
            self.after_card[subgame.board[len(self.board)]] = subgame

    def work(self) -> int:
        """A walk takes time in proportion to this."""
        return self.size + sum([subgame.work() for subgame in self.after_card.values()])

    def start_learning(self, seat: int, averages_both: bool = True) -> None:
        """Forgets the strategy that it held. The other seat's is kept only for the first round."""
        self.is_averaged[seat] = True
        self.is_averaged[1 - seat] = averages_both
        self.regret = floats(self.tree.count * self.size)
        self.average = floats(self.tree.count * self.size)
        for subgame in self.after_card.values():
            subgame.start_learning(seat, averages_both=False)

    def stop_learning(self) -> None:
        """Frees the regrets."""
        self.regret = self.nothing
        for subgame in self.after_card.values():
            subgame.stop_learning()

    def walk(self, how: Walk, opposing: list[float], values: list[float]) -> None:
        """Add to `values` what each holding wins from the `opposing` range."""
        self.groups.collect(opposing, cython.address(self.reach[0]), self.tree.lines)
        for node in range(self.tree.count):
            if self.tree.seat[node] == 1 - how.player:
                self.go_down(node, how)
        if self.following is not None:
            self.deal(how)
        for node in range(self.tree.count - 1, -1, -1):
            if self.tree.seat[node] == NONE:
                self.settle(node, how.player)
            elif self.tree.seat[node] != how.player:
                self.add_children(node)
            elif how.mode == RESPOND:
                self.take_best(node)
            else:
                self.decide(node, how)
        self.groups.hand_out(cython.address(self.value[0]), values, self.tree.lines)

    def go_down(self, node: int, how: Walk) -> None:
        """Split the opponent's range among its actions."""
        self.find_shares(node, how.mode)
        reach = self.reach_at(node, how.player)
        weight = how.weight
        least = LEAST_REACH
        for action in range(3):
            child = self.tree.children[node][action]
            if child == NONE:
                continue
            share = self.row(cython.address(self.shares[0]), action)
            after = self.reach_at(child, how.player)
            for index in range(self.size):
                after[index] = reach[index] * share[index]
            if how.mode == LEARN and self.is_averaged[1 - how.player]:
                average = self.row(cython.address(self.average[0]), child)
                for index in range(self.size):
                    average[index] += weight * (reach[index] + least) * share[index]

    def deal(self, how: Walk) -> None:
        """Value each call that ends the round, as the mean over the cards that may come."""
        lines = self.tree.ending_count
        for line in range(lines):
            reach = self.reach_at(self.tree.ending_nodes[line], how.player)
            for group in range(self.groups.count):
                self.entering[self.groups.member[group] * lines + line] = reach[group]
                self.leaving[self.groups.member[group] * lines + line] = 0
        if self.following is not None:
            self.following.walk_with_siblings(
                how, cython.address(self.entering[0]), cython.address(self.leaving[0])
            )
        for line in range(lines):
            value = self.row(cython.address(self.value[0]), self.tree.ending_nodes[line])
            for group in range(self.groups.count):
                value[group] = self.chance * self.leaving[self.groups.member[group] * lines + line]

    def walk_with_siblings(self, how: Walk, opposing: list[float], values: list[float]) -> None:
        self.walk(how, opposing, values)
        if self.sibling is not None:
            self.sibling.walk_with_siblings(how, opposing, values)

    def settle(self, node: int, player: int) -> None:
        lines = self.tree.lines
        reach = self.reach_at(node, player)
        value = self.row(cython.address(self.value[0]), node)
        stakes = cython.address(self.tree.stakes[(player * self.tree.count + node) * lines])
        if self.tree.folded[node] != NONE:
            self.groups.fold(reach, stakes, value, lines)
        elif self.following is None:
            self.groups.showdown(reach, stakes, value, lines)

    def add_children(self, node: int) -> None:
        """At the opponent's decision. Its strategy is already in the children's weights."""
        values = cython.address(self.value[0])
        value = self.row(values, node)
        fold = self.row(values, self.tree.children[node][FOLD])
        call = self.row(values, self.tree.children[node][CALL])
        raise_ = self.row(values, self.tree.children[node][RAISE])
        for index in range(self.size):
            value[index] = fold[index] + call[index] + raise_[index]

    def take_best(self, node: int) -> None:
        values = cython.address(self.value[0])
        value = self.row(values, node)
        call = self.row(values, self.tree.children[node][CALL])
        for index in range(self.size):
            value[index] = call[index]
        for action in range(3):
            if action != CALL and self.tree.children[node][action] != NONE:
                other = self.row(values, self.tree.children[node][action])
                for index in range(self.size):
                    value[index] = max(value[index], other[index])

    def decide(self, node: int, how: Walk) -> None:
        """At the player's decision. As in CFR+, no regret stays below 0."""
        self.find_shares(node, how.mode)
        values = cython.address(self.value[0])
        value = self.row(values, node)
        fold = self.row(values, self.tree.children[node][FOLD])
        call = self.row(values, self.tree.children[node][CALL])
        raise_ = self.row(values, self.tree.children[node][RAISE])
        folds = self.row(cython.address(self.shares[0]), FOLD)
        calls = self.row(cython.address(self.shares[0]), CALL)
        raises = self.row(cython.address(self.shares[0]), RAISE)
        for index in range(self.size):
            value[index] = (
                folds[index] * fold[index]
                + calls[index] * call[index]
                + raises[index] * raise_[index]
            )
        if how.mode != LEARN:
            return
        discount = how.discount
        for action in range(3):
            child = self.tree.children[node][action]
            if child != NONE:
                regrets = self.row(cython.address(self.regret[0]), child)
                gained = self.row(values, child)
                for index in range(self.size):
                    regret = discount * regrets[index] + gained[index] - value[index]
                    regrets[index] = regret if regret > 0 else 0

    def find_shares(self, node: int, mode: int) -> None:
        """Each action's share of the regrets or of the average. Without any, the player calls."""
        table = cython.address(self.regret[0]) if mode == LEARN else cython.address(self.average[0])
        fold = self.row(table, self.tree.children[node][FOLD])
        call = self.row(table, self.tree.children[node][CALL])
        raise_ = self.row(table, self.tree.children[node][RAISE])
        folds = self.row(cython.address(self.shares[0]), FOLD)
        calls = self.row(cython.address(self.shares[0]), CALL)
        raises = self.row(cython.address(self.shares[0]), RAISE)
        one = 1
        tiny = TINY
        for index in range(self.size):
            total = fold[index] + call[index] + raise_[index] + tiny
            raises[index] = raise_[index] / total
            folds[index] = fold[index] / total
        for index in range(self.size):
            calls[index] = one - folds[index] - raises[index]

    def row(self, table: list[float], node: int) -> list[float]:
        """An illegal action gets a row of zeros."""
        row: list[float] = cython.address(self.nothing[0])
        if node != NONE:
            row = cython.address(table[node * self.size])
        return row

    def reach_at(self, node: int, player: int) -> list[float]:
        return self.row(cython.address(self.reach[0]), self.tree.origin[player][node])

    def copy_strategy(
        self, source: Callable[[Betting, Cards], dict[Action, Range]], seat: int
    ) -> None:
        """Make the seat's average strategy the one whose mixes `source` gives."""
        for line in range(self.tree.lines):
            for node in range(self.tree.count):
                if self.tree.seat[node] != seat:
                    continue
                for name, mix in source(self.tree.bettings[line][node], self.board).items():
                    action = ACTIONS.index(name)
                    child = self.tree.children[node][action]
                    average = self.row(cython.address(self.average[0]), child)
                    for group in range(self.groups.count):
                        average[group * self.tree.lines + line] = mix[self.groups.member[group]]
        for subgame in self.after_card.values():
            subgame.copy_strategy(source, seat)

    def mixes(self, betting: Betting, board: Cards) -> dict[Action, Range]:
        """How often each holding takes each action, by the average strategy."""
        if len(board) > len(self.board):
            return self.after_card[board[len(self.board)]].mixes(betting, board)
        line, node = self.tree.places[betting.rounds]
        table = cython.address(self.average[0])
        fold = self.row(table, self.tree.children[node][FOLD])
        call = self.row(table, self.tree.children[node][CALL])
        raise_ = self.row(table, self.tree.children[node][RAISE])
        mixes = {name: zeros(betting.variant) for name in betting.actions()}
        for name, mix in mixes.items():
            action = ACTIONS.index(name)
            taken = self.row(table, self.tree.children[node][action])
            for holding in range(self.groups.holdings):
                group = self.groups.group_of[holding]
                if group >= 0:
                    at = group * self.tree.lines + line
                    total = fold[at] + max(call[at], 0) + raise_[at]  # Rounding may go below 0.
                    mix[holding] = max(taken[at], 0) / total if total else action == CALL
        return mixes

    def values(self, player: int, opposing: Sequence[float], responds: bool) -> Range:
        """What each holding wins from the range: by a best response, or else by its strategy."""
        how = cython.declare(Walk)
        how.player = player
        how.mode = RESPOND if responds else FOLLOW
        how.weight = 0
        reach = array("f", opposing)
        found = floats(len(reach))
        with cython.nogil:
            self.walk(cython.address(how), cython.address(reach[0]), cython.address(found[0]))
        return array("d", found)

    def action_values(self, holding: int) -> dict[Action, float]:
        """After `values`: what each action at the start is worth to one holding."""
        group = self.groups.group_of[holding]
        values = {}
        for action in range(3):
            child = self.tree.children[0][action]
            if child != NONE:
                values[ACTIONS[action]] = self.value[child * self.size + group]
        return values


def _group_count(subgame: Subgame) -> int:
    return subgame.groups.count
