"""Reviewing a game: how much winning chance each move gave away.

Every search has a budget of nodes, one thread and no database, and no table outlives the judging of
one move. So a move is judged the same on each run, whatever else was reviewed with it.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from plyglass.engine.limits import Limits
from plyglass.explain.budget import search_nodes, table_for, usual_nodes
from plyglass.explain.comparison import Comparison
from plyglass.explain.reasons import Explanation, describe, fault
from plyglass.explain.wording import counted
from plyglass.games.count import Count
from plyglass.games.position import Position
from plyglass.search.plan import MAX_DEPTH
from plyglass.search.report import Report

Mark = Literal["inaccuracy", "mistake", "blunder"]
Praise = Literal["only move", "sacrifice"]

DEEPER = 3  # Times as many, for the move played and again for its rivals, before it is marked.
SUSPECT = 0.05  # The loss at the first look that earns a second.
LEAST_LOSS: dict[Mark, float] = {"blunder": 0.2, "mistake": 0.14, "inaccuracy": 0.08}
GRADES: dict[Mark, str] = {"blunder": "??", "mistake": "?", "inaccuracy": "?!"}
PRAISES: dict[Praise, str] = {"only move": "!", "sacrifice": "!!"}
SHORT_WIN = 3  # Moves. To miss or allow so short a win is marked, however the game stands.


@dataclass(frozen=True)
class Judgement(Comparison):
    """`other` is the move that was played."""

    praise: Praise | None = None

    @property
    def points_lost(self) -> float:
        """In a game that is judged by playouts, and ends in a count."""
        if not self.is_sampled:
            return 0
        return max(0, self.sign * ((self.best.score or 0) - (self.played.score or 0)))

    @property
    def cost(self) -> float:
        return self.loss

    @property
    def played(self) -> Report:
        return self.other

    @property
    def mark(self) -> Mark | None:
        if self.is_sampled and not self.is_best_better:
            return None  # Too few playouts to tell the moves apart.
        slight: Mark | None = "inaccuracy" if self._overlooks_a_short_win() else None
        return next((mark for mark, least in LEAST_LOSS.items() if self.loss >= least), slight)

    @property
    def grade(self) -> str:
        return GRADES[self.mark] if self.mark else ""

    @cached_property
    def why(self) -> Explanation:
        """The reason for a mark. An unmarked move has had too short a look to be faulted."""
        if self.mark:
            return fault(self)
        is_best = self.best.move == self.played.move or not self.is_best_better
        remark = "" if is_best else f"the search slightly prefers {self.best.move}"
        return describe(self.position, self.played, self.evaluation, remark)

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
    counts: Mapping[int, Count | None] | None = None,
) -> None:
    """Judges the move that led to each position, and tells of it by its index. Raises `Stopped`.

    `counts` holds, by the same index, any final count that the players have corrected.
    """
    last: tuple[Position, Report] | None = None
    for index, after in enumerate(positions):
        position, code = next(after.steps_back())
        nodes = nodes or usual_nodes(position)
        # One search serves twice: for what this move leads to, and for the next move's rivals.
        best = last[1] if last and last[0] is position else search_nodes(position, limits, nodes)
        last = after, search_nodes(after, limits, nodes)
        reply = _ending(after, (counts or {}).get(index)) if after.result else last[1]
        judgement = Judgement(position, best, _begun_with(after.last_move(), reply))
        if len(position.move_codes()) > 1 and (judgement.loss >= SUSPECT or judgement.mark):
            judgement = _look_again(judgement, code, limits, DEEPER * nodes)
        elif best.move == judgement.played.move:
            judgement = replace(judgement, best=judgement.played)
        judgement = replace(judgement, evaluation=position.game.evaluations.strongest)
        _ = judgement.why  # It searches, so it is worked out here and not on the window's thread.
        tell((index, judgement))


def _look_again(first: Judgement, code: int, limits: Limits, nodes: int) -> Judgement:
    position, table = first.position, table_for(nodes)
    others = frozenset(position.move_codes()) - {code}
    rival = search_nodes(position, limits, nodes, table, root_moves=others)
    depth = None
    if rival.stopped_by == "nodes" and rival.win_rate is None:
        # No less deep than the first look, and ending on the same side's move as the rival does.
        depth = max(rival.depth, first.played.depth)
        depth = min(MAX_DEPTH, depth + (depth - rival.depth) % 2)
    played, budget = first.played, nodes * (2 if depth else 1)
    if not position.after(code).result:
        played = search_nodes(position, limits, budget, table, depth, frozenset({code}))
    again = Judgement(position, rival, played)
    return again if again.loss or again.mark else Judgement(position, played, played)


def _ending(end: Position, agreed: Count | None) -> Report:
    if count := agreed or end.game.count(end.state):
        won = 0.5 if not count.margin else float(count.margin > 0)
        return Report(score=count.margin, win_rate=won, line_end="playouts")
    if end.result == "draw":
        return Report(outcome="draw", line_end="draw")
    return Report(outcome=end.result, plies_to_end=0, line_end="win")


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
