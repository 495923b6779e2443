"""Reviewing a game: how much winning chance each move gave away.

Every search has a budget of nodes, one thread and no database, and no table outlives the judging of
one move. So a move is judged the same on each run, whatever else was reviewed with it.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from plyglass.engine.full.table import Table
from plyglass.engine.limits import Limits
from plyglass.explain.comparison import Comparison
from plyglass.explain.wording import counted
from plyglass.games.position import Position
from plyglass.search.deepening import TABLE_MEGABYTES, think
from plyglass.search.memory import Memory
from plyglass.search.plan import MAX_DEPTH, Plan
from plyglass.search.report import Report

Mark = Literal["inaccuracy", "mistake", "blunder"]

NODES = 100_000  # For the first look at each position.
SLOW_NODES = 3_000  # The same, for rules that are written in Python.
DEEPER = 3  # Times as many, for the move played and again for its rivals, before it is marked.
PLAYOUT_FACTOR = 4  # Monte Carlo counts each move of a playout as a node, and needs more of them.
SUSPECT = 0.05  # The loss at the first look that earns a second.
LEAST_LOSS: dict[Mark, float] = {"blunder": 0.2, "mistake": 0.14, "inaccuracy": 0.08}
GRADES: dict[Mark, str] = {"blunder": "??", "mistake": "?", "inaccuracy": "?!"}
SHORT_WIN = 3  # Moves. To miss or allow so short a win is marked, however the game stands.
NODES_PER_MEGABYTE = 50_000


@dataclass(frozen=True)
class Judgement(Comparison):
    """`other` is the move that was played."""

    @property
    def played(self) -> Report:
        return self.other

    @property
    def mark(self) -> Mark | None:
        if self._is_sampled and self._gap <= 0:
            return None  # Too few playouts to tell the moves apart.
        slight: Mark | None = "inaccuracy" if self._overlooks_a_short_win() else None
        return next((mark for mark, least in LEAST_LOSS.items() if self.loss >= least), slight)

    @property
    def grade(self) -> str:
        return GRADES[self.mark] if self.mark else ""

    @property
    def remark(self) -> str:
        """The reason for a mark. An unmarked move has had too short a look to be faulted."""
        if self.mark or self.best.move == self.played.move:
            return self.reason
        return f"{self.played.move} gives little or nothing away against {self.best.move}."

    def _overlooks_a_short_win(self) -> bool:
        missed = self.wins_in(self.best), self.wins_in(self.played)
        allowed = self.loses_in(self.played), self.loses_in(self.best)
        if missed[0] == 1 and missed[1] != 1:
            return True
        return any(
            short is not None and short <= SHORT_WIN and (long is None or long >= short + SHORT_WIN)
            for short, long in (missed, allowed)
        )


def tally(marks: Iterable[Mark | None]) -> str:
    counts = Counter(marks)
    plural = {"inaccuracy": "inaccuracies"}
    found = (counted(counts[mark], mark, plural.get(mark, "")) for mark in GRADES if counts[mark])
    return ", ".join(found) or "no mistakes"


def can_be_judged(before: Position, after: Position) -> bool:
    """Whether one legal move leads from one to the other. A null move or a set-up does not."""
    return after.follows(before) and next(after.steps_back())[1] in before.move_codes()


def judge_moves(
    positions: Sequence[Position],
    limits: Limits,
    tell: Callable[[tuple[int, Judgement]], None],
    nodes: int | None = None,
) -> None:
    """Judges the move that led to each position, and tells of it by its index. Raises `Stopped`."""
    last: tuple[Position, Report] | None = None
    for index, after in enumerate(positions):
        position, code = next(after.steps_back())
        nodes = nodes or (SLOW_NODES if position.rules().is_slow() else NODES)
        # One search serves twice: for what this move leads to, and for the next move's rivals.
        best = last[1] if last and last[0] is position else _search(position, limits, nodes)
        last = after, _search(after, limits, nodes)
        reply = _ending(after) if after.result else last[1]
        judgement = Judgement(position, best, _begun_with(after.last_move(), reply))
        if len(position.move_codes()) > 1 and (judgement.loss >= SUSPECT or judgement.mark):
            judgement = _look_again(judgement, code, limits, DEEPER * nodes)
        elif best.move == judgement.played.move:
            judgement = replace(judgement, best=judgement.played)
        tell((index, judgement))


def _look_again(first: Judgement, code: int, limits: Limits, nodes: int) -> Judgement:
    position, table = first.position, _table(nodes)
    others = frozenset(position.move_codes()) - {code}
    rival = _search(position, limits, nodes, table, root_moves=others)
    depth = None
    if rival.stopped_by == "nodes" and rival.win_rate is None:
        # No less deep than the first look, and ending on the same side's move as the rival does.
        depth = max(rival.depth, first.played.depth)
        depth = min(MAX_DEPTH, depth + (depth - rival.depth) % 2)
    played, budget = first.played, nodes * (2 if depth else 1)
    if not position.after(code).result:
        played = _search(position, limits, budget, table, depth, frozenset({code}))
    again = Judgement(position, rival, played)
    return again if again.loss or again.mark else Judgement(position, played, played)


def _search(
    position: Position,
    limits: Limits,
    nodes: int,
    table: Table | None = None,
    depth: int | None = None,
    root_moves: frozenset[int] | None = None,
) -> Report:
    game = position.game
    plan = Plan(
        game.algorithm,
        game.evaluations.strongest,
        depth,
        lenient=True,
        root_moves=root_moves,
        uses_databases=False,
    )
    budget = nodes * (PLAYOUT_FACTOR if plan.algorithm == "montecarlo" else 1)
    report = think(position, plan, limits.share(budget), memory=Memory(table or _table(nodes)))
    limits.enforce(0)
    return report


def _ending(end: Position) -> Report:
    if count := end.game.count(end.state):  # The rules alone would count dead stones as alive.
        won = 0.5 if not count.margin else float(count.margin > 0)
        return Report(score=count.margin, win_rate=won, line_end="playouts")
    if end.result == "draw":
        return Report(outcome="draw", line_end="draw")
    return Report(outcome=end.result, plies_to_end=0, line_end="win")


def _table(nodes: int) -> Table:
    return Table(min(TABLE_MEGABYTES, 1 + nodes // NODES_PER_MEGABYTE))


def _begun_with(move: str, reply: Report) -> Report:
    """A search of the position after a move, as if it had been made from the one before."""
    plies = reply.plies_to_end
    return replace(
        reply,
        move=move,
        pv=[move, *reply.pv],
        plies_to_end=None if plies is None else plies + 1,
        depth=reply.depth + 1,
        candidates=[],
    )
