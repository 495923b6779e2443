"""The right search of reference.py with one step changed, in each way that students change it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from plyglass.games.picture import PASS
from plyglass.games.position import WIN_VALUE
from plyglass.lab.marking.reference import Answer, Node, Steps
from plyglass.lab.marking.spots import Spot

# Depth.


class KeepsDepth(Steps):
    def depth_below(self, node: Node, child: Spot) -> int:
        return node.depth


class StopsAtOne(Steps):
    def is_leaf(self, node: Node) -> bool:
        return node.depth <= 1 or node.spot.is_over


class TakesTwoPlies(Steps):
    def depth_below(self, node: Node, child: Spot) -> int:
        return node.depth - 2


class LowersDepthInLoop(Steps):
    def depth_below(self, node: Node, child: Spot) -> int:
        node.depth -= 1
        return node.depth


@dataclass
class FixedDepth(Steps):
    plies: int

    def depth_below(self, node: Node, child: Spot) -> int:
        return self.plies - 1


class PassIsFree(Steps):
    def depth_below(self, node: Node, child: Spot) -> int:
        return node.depth if child.move == PASS else node.depth - 1


@dataclass
class NeverPlays(Steps):
    drops_child: bool  # It does call `play`, but takes no notice of what that returns.

    def play(self, node: Node, child: Spot) -> Spot:
        if self.drops_child:
            super().play(node, child)
        return node.spot


# Leaves.


class MissesEnd(Steps):
    def is_leaf(self, node: Node) -> bool:
        return node.depth <= 0


class MissesDraw(Steps):
    def is_leaf(self, node: Node) -> bool:
        return node.depth <= 0 or (node.spot.is_over and node.spot.score != 0)


@dataclass
class ScoresEnd(Steps):
    worth: Callable[[Spot], float]
    at_horizon_too: bool = True

    def score(self, node: Node) -> float:
        if node.spot.is_over and (node.depth > 0 or self.at_horizon_too):
            return self.worth(node.spot)
        return node.spot.score


def scoring_ends(worth: Callable[[Spot], float]) -> list[Steps]:
    return [ScoresEnd(worth), ScoresEnd(worth, at_horizon_too=False)]


def small_win(size: float) -> Callable[[Spot], float]:
    return lambda spot: size * spot.score / WIN_VALUE


class StopsAtPass(Steps):
    def is_leaf(self, node: Node) -> bool:
        return super().is_leaf(node) or node.spot.below[0].move == PASS


class SkipsForcedMove(Steps):
    def search(self, node: Node) -> Answer:
        if self.is_leaf(node) or len(node.spot.below) > 1:
            return super().search(node)
        node.run.scored.add(node.spot)
        return Answer(node.spot.score, node.spot.below[0].move)


@dataclass
class NegatesLeaf(Steps):
    when: Callable[[Node], object]

    def score(self, node: Node) -> float:
        return -super().score(node) if self.when(node) else super().score(node)


class ScoresParent(Steps):
    def search(self, node: Node) -> Answer:
        if node.depth > 0 or not node.parent:
            return super().search(node)
        node.run.scored.add(node.parent.spot)
        return Answer(node.parent.spot.score, None)


class RoundsLeaf(Steps):
    def score(self, node: Node) -> float:
        return int(super().score(node))


# Who chooses, and what is passed up.


@dataclass
class Chooses(Steps):
    maximises: Callable[[Node], bool]

    def is_max(self, node: Node) -> bool:
        return self.maximises(node)


def as_parent(node: Node) -> bool:
    return node.parent.is_max if node.parent else node.spot.is_max


def stays_max(node: Node) -> bool:
    return node.spot.is_max or bool(node.parent and node.parent.ply and node.parent.is_max)


def stays_min(node: Node) -> bool:
    return node.spot.is_max and not (node.parent and node.parent.ply and not node.parent.is_max)


class NegatesChild(Steps):
    def take(self, node: Node) -> bool:
        node.value = -node.value
        return super().take(node)


@dataclass
class StartsAt(Steps):
    size: float

    def worst(self, node: Node) -> float:
        return -self.size if node.is_max else self.size


@dataclass
class SmallInfinity(StartsAt):
    def first_window(self) -> tuple[float, float]:
        return -self.size, self.size

    def worst(self, node: Node) -> float:
        return super().worst(node) if node.run.style.fail == "soft" else Steps.worst(self, node)


class ReturnsLastValue(Steps):
    def answer(self, node: Node) -> Answer:
        return Answer(node.value, node.move)


class ReturnsOtherBound(Steps):
    def answer(self, node: Node) -> Answer:
        return Answer(node.beta if node.is_max else node.alpha, node.move)


# The move.


@dataclass
class TakesReply(Steps):
    or_else_own: bool

    def keep_best(self, node: Node) -> None:
        if self.is_better(node):
            node.best = node.value
            node.move = node.reply or (node.tried if self.or_else_own else None)


class SharesBestMove(Steps):
    def keep_best(self, node: Node) -> None:
        if self.is_better(node):
            node.best = node.value
            node.run.shared["move"] = Answer(node.value, node.tried)

    def answer(self, node: Node) -> Answer:
        latest = node.run.shared.get("move")
        return Answer(super().answer(node).value, latest.move if latest else None)


class ReturnsLastMove(Steps):
    def answer(self, node: Node) -> Answer:
        return Answer(super().answer(node).value, node.tried)


class ReturnsFirstMove(Steps):
    def answer(self, node: Node) -> Answer:
        return Answer(super().answer(node).value, self.children(node)[0].move)


class TakesTies(Steps):
    def is_better(self, node: Node) -> bool:
        return node.value == node.best or super().is_better(node)


class ForgetsBestValue(Steps):
    def keep_best(self, node: Node) -> None:
        if self.is_better(node):
            node.move = node.tried


@dataclass
class TriesOnly(Steps):
    part: slice
    or_else_all: bool = False

    def children(self, node: Node) -> list[Spot]:
        every = super().children(node)
        return every[self.part] or (every if self.or_else_all else [])


# Pruning.


class Prunes(Steps):
    def cuts(self, node: Node) -> bool:
        return node.alpha >= node.beta


class NeverCuts(Steps):
    def cuts(self, node: Node) -> bool:
        return False


class NeverNarrows(Steps):
    def narrow(self, node: Node) -> None:
        pass


class NoCutAtLastPly(Steps):
    def cuts(self, node: Node) -> bool:
        return node.depth > 1 and super().cuts(node)


class CutsWhenEqual(Steps):
    def cuts(self, node: Node) -> bool:
        return node.alpha == node.beta


@dataclass
class CutsLate(Steps):
    keeps_value: bool

    def take(self, node: Node) -> bool:
        is_over = node.alpha >= node.beta
        if self.keeps_value or not is_over:
            self.keep_best(node)
            self.narrow(node)
        return is_over


@dataclass
class CutLosesValue(Steps):
    loses_move: bool

    def take(self, node: Node) -> bool:
        before = Answer(node.best, node.move)
        if cuts := super().take(node):
            node.best = before.value
            if self.loses_move:
                node.move = before.move
        return cuts


@dataclass
class CutsWhen(Steps):
    test: Callable[[Node], bool]

    def cuts(self, node: Node) -> bool:
        return self.test(node)


class CutsOnOwnBound(Steps):
    def take(self, node: Node) -> bool:
        self.keep_best(node)
        cuts = node.best <= node.alpha if node.is_max else node.best >= node.beta
        self.narrow(node)
        return cuts


@dataclass
class Passes(Steps):
    bounds: Callable[[Node], tuple[float, float]]

    def window(self, node: Node) -> tuple[float, float]:
        return self.bounds(node)


@dataclass
class StartsWindow(Steps):
    alpha: float
    beta: float

    def first_window(self) -> tuple[float, float]:
        return self.alpha, self.beta


class NarrowsOtherBound(Steps):
    def narrow(self, node: Node) -> None:
        if node.is_max:
            node.beta = min(node.beta, node.best)
        else:
            node.alpha = max(node.alpha, node.best)


class NarrowsFromOtherBound(Steps):
    def narrow(self, node: Node) -> None:
        if node.is_max:
            node.alpha = max(node.beta, node.best)
        else:
            node.beta = min(node.alpha, node.best)


@dataclass
class OverwritesBound(Steps):
    with_best: bool

    def narrow(self, node: Node) -> None:
        bound = node.best if self.with_best else node.value
        if node.is_max:
            node.alpha = bound
        else:
            node.beta = bound


class SharesWindow(Steps):
    def answer(self, node: Node) -> Answer:
        if node.parent:
            node.parent.alpha = node.alpha
            node.parent.beta = node.beta
        return super().answer(node)


class SharesWindowAndTestsFirst(SharesWindow):
    """A node that cuts off has not narrowed the window, as in Russell and Norvig's pseudocode."""

    def take(self, node: Node) -> bool:
        self.keep_best(node)
        cuts = node.best >= node.beta if node.is_max else node.best <= node.alpha
        if not cuts:
            self.narrow(node)
        return cuts


# Tables.


@dataclass
class Remembers(Steps):
    """It stores each answer, and uses it again whatever the window."""

    by_depth: bool
    is_kept: bool  # From one search to the next.
    stores_leaves: bool = False

    def search(self, node: Node) -> Answer:
        if self.is_leaf(node) and not self.stores_leaves:
            return super().search(node)
        table = node.run.kept if self.is_kept else node.run.shared
        key: Hashable = node.spot.position, node.depth if self.by_depth else 0
        if key not in table:
            table[key] = super().search(node)
        return table[key]


def remembering(by_depth: bool) -> list[Steps]:
    flags = (False, True)
    return [Remembers(by_depth, is_kept, leaves) for is_kept in flags for leaves in flags]
