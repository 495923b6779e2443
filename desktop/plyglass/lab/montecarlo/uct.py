"""Plain UCT: select, expand, simulate, back up. Every step is kept, to be shown in any order.

The search that plays is in engine/montecarlo/. It adds RAVE, and keeps no history.
"""

from __future__ import annotations

from bisect import bisect_left
from dataclasses import dataclass, field
from enum import Enum
from math import log, sqrt
from random import Random
from typing import NamedTuple

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.games.node import SIDES, Result
from plyglass.games.position import Position

EXPLORATION = 1.41  # √2, as in UCB1.
LONGEST_PLAYOUT = 2000  # Plies. A game that is not over by then counts as a draw.
LONGEST_LINE = 200  # Compiled rules have room for only so many moves.
ONGOING = 3  # As the engine counts results.

Phase = Enum("Phase", "SELECT EXPAND SIMULATE BACK_UP CHOOSE")


class Ucb(NamedTuple):
    mean: float
    exploration: float

    @property
    def total(self) -> float:
        return self.mean + self.exploration


@dataclass(eq=False)
class Node:
    """Its wins are those of the side that moved into it, since that side chooses by them.

    Figures are asked for as they stood after `done` playouts.
    """

    position: Position
    parent: Node | None = None
    move: str = ""
    children: list[Node] = field(default_factory=list)
    playouts: list[int] = field(default_factory=list)  # The numbers, from 0, of those through it.
    running_wins: list[float] = field(default_factory=lambda: [0.0])

    @property
    def move_count(self) -> int:
        return 0 if self.position.result else len(self.position.move_codes())

    @property
    def chooser(self) -> str:
        return self.position.game.sides[self.position.side]

    def visits(self, done: int) -> int:
        return bisect_left(self.playouts, done)

    def wins(self, done: int) -> float:
        return self.running_wins[self.visits(done)]

    def ucb(self, done: int, c: float) -> Ucb:
        assert self.parent
        n = self.visits(done)
        return Ucb(self.wins(done) / n, c * sqrt(log(self.parent.visits(done)) / n))

    def reward(self, result: Result | None) -> float:
        if result in (None, "draw"):
            return 0.5
        return float(self.parent is not None and result == SIDES[self.parent.position.side])

    def lineage(self) -> list[Node]:
        line = [self]
        while parent := line[-1].parent:
            line.append(parent)
        return line[::-1]


class Playout(NamedTuple):
    end: Position
    plies: int


class Step(NamedTuple):
    phase: Phase
    number: int  # Of its playout, from 0.
    node: Node  # The one that is picked, added, played out from, or chosen.
    playout: Playout | None = None

    @property
    def done(self) -> int:
        """How many playouts have been backed up."""
        return self.number + (self.phase in (Phase.BACK_UP, Phase.CHOOSE))

    @property
    def is_by_ucb(self) -> bool:
        return self.phase is Phase.SELECT and self.node.parent is not None

    @property
    def fork(self) -> Node:
        """The node whose children matter now."""
        is_finished = self.phase in (Phase.BACK_UP, Phase.CHOOSE)
        return self.node.lineage()[0] if is_finished else self.node.parent or self.node

    def children(self, node: Node) -> list[Node]:
        """Those that are in the tree by now."""
        added = self.number + (self.phase is not Phase.SELECT)
        return [child for child in node.children if child.playouts[0] < added]


class Search:
    def __init__(
        self,
        position: Position,
        playouts: int,
        seed: int,
        c: float = EXPLORATION,
        limits: Limits | None = None,
    ) -> None:
        """Raises `InputError` if the game is over, and `Stopped` if `limits` say so."""
        if position.result:
            raise InputError("The game is over, so there is nothing to search.")
        self.root = Node(position)
        self.playouts = playouts
        self.c = c
        self.steps: list[Step] = []
        self._dice = Random(seed)
        self._limits = limits or Limits()
        for number in range(playouts):
            leaf = self._expand(self._select(number), number)
            self._back_up(leaf, self._simulate(leaf, number), number)
        best = max(self.root.children, key=lambda n: (n.visits(playouts), n.wins(playouts)))
        self.steps.append(Step(Phase.CHOOSE, playouts - 1, best))

    def _select(self, number: int) -> Node:
        """Down by the largest UCB, until a node has an untried move or the game is over."""
        node = self.root
        while node.children and len(node.children) == node.move_count:
            node = max(node.children, key=lambda child: child.ucb(number, self.c).total)
            self.steps.append(Step(Phase.SELECT, number, node))
        if node is self.root:
            self.steps.append(Step(Phase.SELECT, number, node))
        return node

    def _expand(self, node: Node, number: int) -> Node:
        position = node.position
        if position.result:
            return node
        tried = {next(child.position.steps_back())[1] for child in node.children}
        code = self._dice.choice([code for code in position.move_codes() if code not in tried])
        after = position.after(code)
        node.children.append(child := Node(after, node, after.last_move()))
        self.steps.append(Step(Phase.EXPAND, number, child))
        return child

    def _simulate(self, node: Node, number: int) -> Playout:
        game = node.position.game
        rules = node.position.rules()
        plies = 0
        self._limits.enforce(0)
        while rules.outcome() == ONGOING and plies < LONGEST_PLAYOUT:
            rules.play(self._dice.choice(rules.legal_moves()))
            plies += 1
            if plies % LONGEST_LINE == 0:
                self._limits.enforce(0)
                rules = game.rules(rules.state())
        playout = Playout(Position(game, rules.state()), plies)
        self.steps.append(Step(Phase.SIMULATE, number, node, playout))
        return playout

    def _back_up(self, leaf: Node, playout: Playout, number: int) -> None:
        for node in leaf.lineage():
            node.playouts.append(number)
            node.running_wins.append(node.running_wins[-1] + node.reward(playout.end.result))
        self.steps.append(Step(Phase.BACK_UP, number, leaf, playout))

    def next_choice(self, after: int) -> int | None:
        """The next step at which the root chooses by UCB. After the last it goes round."""
        choices = [
            index
            for index, step in enumerate(self.steps)
            if step.is_by_ucb and step.fork is self.root
        ]
        return next((index for index in choices if index > after), choices[0] if choices else None)
