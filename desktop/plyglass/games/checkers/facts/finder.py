"""The part of checkers that `explain/` asks."""

from collections.abc import Iterator

from plyglass.games.checkers.facts import board, outlook, quiet, tactics, waiting
from plyglass.games.checkers.facts.phrases import phrase
from plyglass.games.checkers.rules import CheckersRules, CheckersState, is_jump
from plyglass.games.facts import Fact, Facts, Line, Phrase

TOLD_PLIES = 4


class CheckersFacts(Facts[CheckersState]):
    def find(self, line: Line) -> Iterator[Fact]:
        play = [board.Ply(step) for step in line.steps]
        for index in range(min(TOLD_PLIES, len(play))):
            yield from tactics.find(line, play[index:])
        for ply in play[:2]:
            yield from quiet.attack(ply)
        first = play[0]
        if first.after.result:
            return
        yield from quiet.back_rank(first)
        if len(play) > 1 and first.target in play[1].victims:
            return
        if first.victims and any(ply.victims for ply in play[1:TOLD_PLIES]):
            return  # In the middle of an exchange, a piece's square is not the point.
        # A piece that could be jumped at once is not praised for its square.
        is_exposed = first.target in board.attacked(first.after)
        facts = list(waiting.find(line, first))
        facts += [
            fact
            for fact in quiet.find(first)
            if not (is_exposed and fact.side == first.before.to_move)
        ]
        yield from facts
        yield from waiting.safe_step(line, first, is_idle=first.is_king and not facts)

    def contrast(self, better: Line, worse: Line) -> Iterator[Fact]:
        return outlook.contrast(better, worse)

    def phrase(self, fact: Fact) -> Phrase | None:
        return phrase(fact)

    def after_pass(self, state: CheckersState) -> CheckersState | None:
        """A side that must capture is not free to meet a threat or to ignore it."""
        if any(map(is_jump, CheckersRules(state).legal_moves())):
            return None
        return board.turned_state(state)
