"""A search's principal variation, played out so that facts can be found along it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from plyglass.explain.budget import glance
from plyglass.explain.material import (
    ENOUGH,
    MOST,
    WHOLE_PIECE,
    Trade,
    is_capture,
    takes_back,
    trade_along,
)
from plyglass.games.facts import Arrow, Line, Step
from plyglass.games.node import SIDES
from plyglass.games.position import Position
from plyglass.search.report import Report

SURE_DEPTH = 4


@dataclass(frozen=True)
class Variation:
    position: Position
    report: Report
    is_glance: bool = False  # The report is itself a second look.

    @cached_property
    def positions(self) -> list[Position]:
        """A line that stops in the middle of an exchange is played on until it is quiet."""
        positions = [self.position]
        for move in self.report.pv:
            positions.append(positions[-1].play(move, lenient=True))
        if self.report.line_end == "evaluation" and is_capture(*positions[-2:]):
            for move in glance(positions[-1], 1).pv:
                after = positions[-1].play(move)
                if not _goes_on_exchanging(positions[-1], after):
                    break
                positions.append(after)
        return positions

    @cached_property
    def trade(self) -> Trade:
        """A line that ends the game gives up pieces freely, so its count means nothing."""
        if self.report.outcome in SIDES or self.positions[-1].result:
            return Trade()
        trade = trade_along(self.positions)
        is_small = 0 < abs(trade.net) <= ENOUGH
        if is_small and (self._is_barren(trade) or self._can_be_taken_back(trade)):
            return Trade()
        trade = self._without_gift(trade)
        return trade if not trade.net or self._is_borne_out(trade) else Trade()

    def _gainer(self, trade: Trade) -> int:
        return self.position.side if trade.net > 0 else 1 - self.position.side

    def _is_barren(self, trade: Trade) -> bool:
        """Whether the gain costs what was needed to win, as a knight for the last pawn does."""
        before, after = (
            self.position.game.facts.has_enough_to_win(each.state, self._gainer(trade))
            for each in (self.position, self.positions[trade.plies])
        )
        return before and not after

    def _can_be_taken_back(self, trade: Trade) -> bool:
        """Whether the line only passes over a recapture that would undo the gain."""
        end = self.positions[trade.plies]
        if end.side == self._gainer(trade) or not is_capture(self.positions[trade.plies - 1], end):
            return False
        last = end.last_gesture()
        square = last.route[-1:] if last else ()
        gestures = zip(end.move_codes(), end.gestures(), strict=True)
        recaptures = [code for code, gesture in gestures if gesture.route[-1:] == square]
        report = glance(end, SURE_DEPTH, recaptures) if recaptures else None
        if not report or not report.pv or report.outcome in SIDES:
            return False
        instead = Variation(end, report, is_glance=True).positions
        return trade_along([*self.positions[: trade.plies], *instead]).total / trade.net < MOST

    def _without_gift(self, trade: Trade) -> Trade:
        """What is won apart from a piece that the loser need not give up."""
        if self.is_glance:
            return trade
        for ply in range(1, trade.plies - 1):
            before, after = self.positions[ply : ply + 2]
            others = set(before.move_codes()) - {next(after.steps_back())[1]}
            if before.side == self._gainer(trade) or not others or not self._gives_up(ply, trade):
                continue
            instead = Variation(before, glance(before, SURE_DEPTH, others), is_glance=True)
            if instead.report.outcome in SIDES:
                return Trade() if instead.report.outcome == before.to_move else trade
            kept = trade_along([*self.positions[:ply], *instead.positions]).total
            if kept / trade.net < MOST:
                so_far = trade_along(self.positions[: ply + 1])
                return so_far if so_far.net and kept / so_far.net >= MOST else Trade()
        return trade

    def _gives_up(self, ply: int, trade: Trade) -> bool:
        """Whether that move is a sacrifice, or a quiet move that leaves a piece to be taken."""
        before, after, taken = exchange = self.positions[ply : ply + 3]
        if is_capture(before, after):
            is_offer = ply > 1 and not takes_back(before, after) and takes_back(after, taken)
            return is_offer and trade_along(exchange).total <= -ENOUGH
        # A shallow look would seem to save a piece that a deep tactic wins, so it must be cheap.
        is_small = abs(trade.net) <= ENOUGH and trade_along(exchange).total <= -WHOLE_PIECE
        return is_small and is_capture(after, taken)

    def _is_borne_out(self, trade: Trade) -> bool:
        """A very shallow search gives both sides poor moves, so its gain gets a second look."""
        if self.is_glance or self.report.depth >= SURE_DEPTH:
            return True
        _, code = next(self.positions[1].steps_back())
        report = glance(self.position, SURE_DEPTH, [code])
        if report.outcome in SIDES:
            return (report.outcome == self.position.to_move) == (trade.net > 0)
        surer = Variation(self.position, report, is_glance=True).trade.net
        return surer / trade.net >= MOST

    @cached_property
    def line(self) -> Line:
        steps: list[Step] = []
        moves: tuple[str, ...] = ()
        for before, after in pairwise(self.positions):
            _, code = next(after.steps_back())
            gesture = before.game.notation.gesture(before.state, code)
            moves = (*moves, gesture.move)
            steps.append(Step(before, after, code, gesture, moves))
        outcome = self.report.outcome
        winner = SIDES.index(outcome) if outcome in SIDES else None
        ownership, score = self.report.ownership, self.report.score or 0
        return Line(tuple(steps), winner, self.trade.net, self.trade.plies, ownership, score)

    @property
    def move(self) -> str:
        return self.report.pv[0]

    def first_step_of(self, side: int) -> Step:
        """Or the line's first, if that side does not get to move."""
        steps = self.line.steps
        return next((step for step in steps if step.mover == side), steps[0])


def _goes_on_exchanging(before: Position, after: Position) -> bool:
    """Whether the move takes the piece that has just moved, or is a capture that must be made."""
    is_compulsory = is_capture(before, after) and len(before.move_codes()) == 1
    return takes_back(before, after) or is_compulsory


def landing_cells(step: Step) -> list[str]:
    """Where a move ends, or the cell that it fills."""
    return list(step.gesture.route[-1:] or step.gesture.touched[:1])


def arrows_of(*steps: Step) -> list[Arrow]:
    return [arrow for step in steps for arrow in pairwise(step.gesture.route)]
