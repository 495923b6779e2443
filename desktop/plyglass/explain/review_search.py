"""Searching a game for its review, by minimax along the moves that were played.

In each position only the moves that were not played are searched. The played move is worth what
the next position is worth, and so on from the end of the game backwards. So whatever the game or a
later search reveals corrects the earlier verdicts. After a first look at every position, the rest
of the budget goes to those where the game turns.

Every search has a budget of nodes, one thread, a table of its own and no database, so a review is
the same on every run.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from plyglass.engine.limits import Limits
from plyglass.explain.budget import search_nodes, usual_nodes
from plyglass.explain.chance import chance_worth, point_cost
from plyglass.explain.review import LEAST_LOSS, Judgement, deep_swing
from plyglass.explain.review_praise import praise_for
from plyglass.explain.review_repeats import without_repeats
from plyglass.games.count import Count
from plyglass.games.position import Position
from plyglass.search.report import Report

EFFORTS = (0.5, 2, 8)  # The nodes for a first, second and third look, as multiples of the budget.
EXTRA_EFFORT = 1.5  # For each move, to be spent on second and third looks wherever they help most.
FEWEST_MOVES = 40  # A shorter line gets the extra effort of one this long.
ROUNDS = 10  # After each, the values are backed up again, and the doubts may move.
FADING = 3  # Each look leaves this many times less doubt.
LEAST_DOUBT = 0.015
OPEN_GAME_DOUBT = 0.03  # A level position may hide something, though nothing has shown yet.
EARLIER_SHARE = 0.5  # Of a mistake's doubt, for the two moves before: the fault may lie there.
SMALL_SWING = 0.015  # Of winning chance.
SAME_CHANCE = 0.005  # Too little to show in a percentage.
VISIT_FACTOR = 2  # A network's visits get this many times the budget, which is small for them.
WORDING_SHARE = 0.1  # Of the work.


class Progress(NamedTuple):
    share: float  # Of the work, from 0 to 1.
    chances: dict[int, float]  # The first player's after each move, by its index, as known so far.


class Look(NamedTuple):
    """The searches that bear on one move of the game."""

    rival: Report | None  # The best of the other moves, if there are any.
    reply: Report | None  # The search of the position after it, if no move of the game follows.


Looks = dict[tuple[int, int], Look]  # By the move's index, and how many looks it had before.


@dataclass
class _Move:
    """A move of the game, and the searches that bear on it."""

    index: int
    before: Position
    after: Position
    is_last: bool  # The next move does not follow from it, so `after` needs a search of its own.
    agreed: Count | None = None  # The players' own count of `after`.
    looks: int = 0
    rival: Report | None = None  # These two are from its latest `Look`.
    reply: Report | None = None
    source: int = 0  # The index of the move whose search gives the played move its value.


def judge_moves(
    positions: Sequence[Position],
    limits: Limits,
    tell: Callable[[Progress], None] = lambda progress: None,
    nodes: int | None = None,
    counts: Mapping[int, Count | None] | None = None,
    looks: Looks | None = None,
) -> list[Judgement]:
    """Judges the move that led to each position. Raises `Stopped`.

    `counts` holds, by a position's index, any final count that the players have corrected.
    Each search is added to `looks`, so that a review that was stopped can go on from there.
    """
    if not positions:
        return []
    nodes = nodes or usual_nodes(positions[0])
    if positions[0].game.algorithm == "montecarlo":
        nodes *= VISIT_FACTOR
    review = _Review(positions, limits, tell, nodes, {} if looks is None else looks)
    for index, count in (counts or {}).items():
        review.moves[index].agreed = count
    review.look_at_every_move()
    review.look_where_the_game_turns()
    return review.conclude()


class _Review:
    def __init__(
        self,
        positions: Sequence[Position],
        limits: Limits,
        tell: Callable[[Progress], None],
        nodes: int,
        looks: Looks,
    ) -> None:
        self.limits = limits
        self.tell = tell
        self.nodes = nodes
        self.looks = looks
        self.moves: list[_Move] = []
        for after, later in zip(positions, [*positions[1:], None], strict=True):
            before, _ = next(after.steps_back())
            is_last = bool(after.result) or later is None or not later.follows(after)
            self.moves.append(_Move(len(self.moves), before, after, is_last))
        self.judgements: dict[int, Judgement] = {}
        self.chances: dict[int, float] = {}
        self.extra_effort = EXTRA_EFFORT * max(len(positions), FEWEST_MOVES)
        self.whole_effort = EFFORTS[0] * len(positions) + self.extra_effort
        self.spent = 0.0

    def look_at_every_move(self) -> None:
        for index in reversed(range(len(self.moves))):
            self._look_at(self.moves[index])
            self._back_up(index)

    def look_where_the_game_turns(self) -> None:
        budget = self.spent
        for _ in range(ROUNDS):
            budget += self.extra_effort / ROUNDS
            for move in self._doubtful_moves():
                if self.spent >= budget:
                    break
                self._look_at(move)
            for index in reversed(range(len(self.moves))):
                self._back_up(index)

    def conclude(self) -> list[Judgement]:
        evaluation = self.moves[0].before.game.evaluations.best
        judgements = []
        for index, move in enumerate(self.moves):
            self.limits.enforce(0)
            judgement = self.judgements[index]
            answer = None if move.is_last else self.judgements[index + 1]
            praise = praise_for(judgement, move.rival, answer.played if answer else None)
            if answer:
                judgement = _as_punished(judgement, answer)
            judgements.append(replace(judgement, evaluation=evaluation, praise=praise))
        judgements = without_repeats(judgements)
        for index, judgement in enumerate(judgements):
            self.limits.enforce(0)
            _ = judgement.why, judgement.flaw  # They search, so this must not fall to the window.
            left = 1 - (index + 1) / len(judgements)
            self.tell(Progress(1 - WORDING_SHARE * left, self.chances))
        return judgements

    def _look_at(self, move: _Move) -> None:
        effort = EFFORTS[move.looks]
        key = move.index, move.looks
        if key not in self.looks:
            self.looks[key] = _look(move, self.limits, max(1, round(effort * self.nodes)))
        move.rival, move.reply = self.looks[key]
        move.looks += 1
        self.spent += effort
        share = (1 - WORDING_SHARE) * min(1, self.spent / self.whole_effort)
        self.tell(Progress(share, dict(self.chances)))

    def _back_up(self, index: int) -> None:
        """One step of minimax. The moves after this one must have been backed up already."""
        move = self.moves[index]
        if move.reply:
            reply = move.reply
            move.source = index
        else:
            following = self.judgements[index + 1]
            reply = following.best
            is_followed = following.best is following.played
            move.source = self.moves[index + 1].source if is_followed else index + 1
        played = _begun_with(move.after.last_move(), reply)
        judgement = Judgement(move.before, _better(move.before, played, move.rival), played)
        self.judgements[index] = judgement
        self.chances[index] = judgement.first_chance(played)

    def _doubtful_moves(self) -> list[_Move]:
        """Those that another look could help, the most doubtful first."""
        doubts = [OPEN_GAME_DOUBT * 4 * c * (1 - c) for _, c in sorted(self.chances.items())]
        for index, move in enumerate(self.moves):
            judgement = self.judgements[index]
            doubt = max(judgement.cost, LEAST_LOSS["inaccuracy"] if judgement.mark else 0)
            doubt = min(doubt, LEAST_LOSS["mistake"])
            # A loss rests on the best rival, the best reply, and the search that ends the line.
            for each in {index, min(index + 1, move.source), move.source}:
                doubts[each] = max(doubts[each], doubt)
            for each in range(max(0, index - 2), index):
                doubts[each] = max(doubts[each], EARLIER_SHARE * doubt)
        left = [
            (doubt / FADING ** (move.looks - 1), move)
            for doubt, move in zip(doubts, self.moves, strict=True)
            if move.looks < len(EFFORTS) and not _is_settled(move)
        ]
        left.sort(key=lambda each: -each[0])
        return [move for doubt, move in left if doubt >= LEAST_DOUBT]


def _look(move: _Move, limits: Limits, nodes: int) -> Look:
    _, code = next(move.after.steps_back())
    others = frozenset(move.before.move_codes()) - {code}
    rival = _search(move.before, limits, nodes, others) if others else None
    if not move.is_last:
        return Look(rival, None)
    return Look(rival, _ending(move.after, move.agreed) or _search(move.after, limits, nodes))


def _as_punished(judgement: Judgement, answer: Judgement) -> Judgement:
    """A mistake is explained by the reply that the player saw, if no other is clearly better."""
    if not judgement.mark or answer.is_sampled or answer.best.outcome or answer.cost > SAME_CHANCE:
        return judgement
    punished = replace(judgement, other=_begun_with(judgement.played.pv[0], answer.played))
    return punished if punished.mark == judgement.mark else judgement


def _is_settled(move: _Move) -> bool:
    return all(report.stopped_by != "nodes" for report in (move.rival, move.reply) if report)


def _search(
    position: Position, limits: Limits, nodes: int, root_moves: frozenset[int] | None = None
) -> Report:
    """Where scores swing with the depth, every search ends on the first player's turn."""
    if not _swings(position):
        return search_nodes(position, limits, nodes, root_moves=root_moves)
    passes: list[Report] = []
    last = search_nodes(position, limits, nodes, root_moves=root_moves, on_progress=passes.append)
    if last.outcome or last.stopped_by != "nodes":
        return last
    # Only finished passes will do: `last` may hold the score of one that was cut short.
    for report in reversed(passes):
        if report.pv and report.depth % 2 == position.side:
            return replace(report, stopped_by=last.stopped_by)
    return last


def _swings(position: Position) -> bool:
    if position.game.algorithm == "montecarlo":
        return False
    swing = deep_swing(position, 1)
    return swing is None or chance_worth(position, 2 * abs(swing)) > SMALL_SWING


def _better(position: Position, played: Report, rival: Report | None) -> Report:
    """The game's own move wins a tie."""
    if not rival:
        return played
    if position.side:
        best = min(played, rival, key=lambda report: _worth(position, report))
    else:
        best = max(played, rival, key=lambda report: _worth(position, report))
    if best.outcome == "draw" and not (played.outcome and rival.outcome):
        best = replace(best, outcome=None, score=0)  # The other move might yet win.
    return best


def _worth(position: Position, report: Report) -> tuple[int, float]:
    """To the first player."""
    if report.win_rate is None:
        return report.rank()
    return 0, report.win_rate + (report.score or 0) * point_cost(position)


def _ending(end: Position, agreed: Count | None) -> Report | None:
    """None if the game goes on, or if the size of the win matters, which a search gives."""
    if not end.result:
        return None
    if count := agreed or end.game.count(end.state):
        won = 0.5 if not count.margin else float(count.margin > 0)
        return Report(score=count.margin, win_rate=won, line_end="network")
    if end.game.margin_unit:
        return None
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
