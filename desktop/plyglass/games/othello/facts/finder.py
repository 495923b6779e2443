"""The part of Othello that `explain/` asks."""

from collections.abc import Iterator

from plyglass.games.facts import LASTING, Fact, FactsWithoutPass, Line
from plyglass.games.othello.facts import contrasts, edges, mobility
from plyglass.games.othello.facts.board import Turn
from plyglass.games.othello.rules import OthelloState
from plyglass.games.picture import PASS


class OthelloFacts(FactsWithoutPass[OthelloState]):
    """A pass would often be welcome here, so what players call a threat is one to take a corner."""

    has_scarce_moves = True

    def find(self, line: Line) -> Iterator[Fact]:
        for step in line.steps[:2]:
            if step.move == PASS or (step.after.result and not step.ply):
                continue
            turn = Turn(step)
            if step.ply == 0:
                yield from edges.corner_taken(turn)
                yield from _gains(turn, line)
                yield from edges.corner_access(turn, line)
                yield from edges.next_to_corner(turn)
                yield from edges.diagonal_held(turn)
                yield from edges.edge_play(turn)
                yield from mobility.quiet_moves_changed(turn, line)
                yield from mobility.counts(turn)
            else:
                yield from _allowed(turn, line)

    def contrast(self, better: Line, worse: Line) -> Iterator[Fact]:
        yield from edges.corner_lost_later(better, worse)
        if better.winner is None and worse.winner is None:
            yield from contrasts.compared(better, worse)

    def groups_out_of_phase(self, state: OthelloState) -> tuple[str, ...]:
        """To praise a move for its discs would teach the commonest mistake of beginners."""
        return ("Disc count",)


def _allowed(reply: Turn, line: Line) -> Iterator[Fact]:
    """Any reply does something. Only a new and lasting gain is the fault of the move before."""
    earlier = Turn(line.steps[0]).before
    if reply.square in earlier.moves(reply.own):
        yield from edges.wedge(reply)  # The move before may have made the gap that it fills.
        yield from mobility.forced_pass(reply)
        return
    yield from edges.corner_taken(reply)
    yield from (fact for fact in _gains(reply, line) if fact.weight >= LASTING)


def _gains(turn: Turn, line: Line) -> Iterator[Fact]:
    yield from edges.wedge(turn)
    yield from edges.stable_discs(turn)
    yield from mobility.forced_pass(turn)
    yield from mobility.few_replies(turn)
    yield from mobility.quiet_move(turn)
    yield from mobility.region_parity(turn, line)
