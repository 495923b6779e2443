"""Threats, blocks, double threats and lines that are begun, with or without gravity."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TypeVar

from plyglass.games.facts import (
    DECISIVE,
    DEFENCE,
    DRAW,
    FORCED_WIN,
    LASTING,
    SLIGHT,
    STRONG,
    TACTIC,
    TERM,
    THREAT,
    Fact,
    FactsWithoutPass,
    Line,
    Phrase,
    Step,
    listed,
    number_word,
)
from plyglass.games.in_a_row.board import Board, Run, Turn, cells_of, fullest
from plyglass.games.in_a_row.counts import compared, open_lines
from plyglass.games.node import SIDES

State = TypeVar("State")

PER_RUN = 0.01  # So that a move that works on more lines outweighs one that works on fewer.
MOST_NAMED = 2


class InARowFacts(FactsWithoutPass[State], ABC):
    """Threats are read from the board, so they need no search after a pass."""

    def __init__(self, sides: tuple[str, str]) -> None:
        self.sides = sides

    @abstractmethod
    def board(self, state: State) -> Board: ...

    @abstractmethod
    def at(self, cell: str) -> str:
        """Where a cell that can be played now is: "at b2"."""

    @abstractmethod
    def move_to(self, cell: str) -> str:
        """The move that fills a cell that can be played now."""

    @abstractmethod
    def along(self, run: Run) -> str:
        """Where a run is: "in row 2"."""

    @abstractmethod
    def is_central(self, turn: Turn) -> bool: ...

    def turn(self, step: Step) -> Turn:
        before = self.board(step.before.state)
        after = before.play(step.gesture.touched[0], step.mover)
        return Turn(step, before, after, self.sides[step.mover], self.sides[1 - step.mover])

    def find(self, line: Line) -> Iterator[Fact]:
        for step in line.steps[:2]:
            if step.after.result:
                return
            turn = self.turn(step)
            if turn.before.threats(turn.own) and line.winner != turn.own:
                if not step.ply:
                    yield self._missed_win(turn)
                continue
            if turn.after.threats(turn.enemy):
                if not step.ply:
                    yield from self.losing_at_once(turn)
                continue
            yield from self.tactics(turn, line)
            if not step.ply:
                yield from self._threat(turn)
                yield from self._defence(turn)
                yield from list(self._doom(turn, line)) or self.quiet_play(turn)

    def contrast(self, better: Line, worse: Line) -> Iterator[Fact]:
        if better.steps[0].after.result or worse.steps[0].after.result:
            return
        if better.steps[-1].after.result == "draw" and worse.winner is not None:
            yield from self._way_to_draw(better)
        elif better.winner == better.mover and worse.steps[-1].after.result == "draw":
            yield from self._missed_plan(better, worse)
        elif better.winner is None and worse.winner is None:
            yield from self.quiet_contrast(better, worse)

    def losing_at_once(self, turn: Turn) -> Iterator[Fact]:
        threats = turn.before.threats(turn.enemy)
        if len(threats) > 1:
            phrase = Phrase("come", f"too late against {turn.enemy_name}'s {self._both(threats)}")
        else:
            [(cell, run)] = threats.items()
            what = self._enemy_run(turn, run)
            phrase = Phrase("fail", f"to block {what}, so {turn.enemy_name} wins {self.at(cell)}")
        cells = cells_of(threats)
        yield turn.step.fact(
            "open threat", DECISIVE, cells, is_flaw=True, replaces=(FORCED_WIN,), phrase=phrase
        )

    def tactics(self, turn: Turn, line: Line) -> Iterator[Fact]:
        """For the line's first move, and for the reply."""
        if threats := turn.after.double_threat(turn.own):
            phrase = Phrase("make", f"a {self._both(threats)}")
            yield turn.step.fact("double threat", TACTIC, cells_of(threats), phrase=phrase)
        elif line.winner == turn.own:
            yield from self._combination(turn, line)

    def quiet_play(self, turn: Turn) -> Iterator[Fact]:
        facts = [*self._building(turn), *self._spoiling(turn)]
        runs = turn.before.runs_through(turn.cell, turn.own)
        is_forcing = turn.before.threats(turn.enemy) or turn.after.threats(turn.own)
        if not facts and len(runs) <= 1 and not is_forcing:
            phrase = Phrase("mark", f"time with a cell on {open_lines(runs)}")
            facts.append(turn.step.fact("open lines", PER_RUN, [turn.cell], phrase=phrase))
        yield from facts

    def quiet_contrast(self, better: Line, worse: Line) -> Iterator[Fact]:
        good = self.turn(better.steps[0])
        bad = self.turn(worse.steps[0])
        yield from compared(good, bad, self.at(bad.cell))

    def fresh_start(self, turn: Turn, runs: list[Run]) -> Phrase | None:
        """The words for a piece that is alone in each of its open runs, if it is worth any."""
        cell = "a centre cell" if self.is_central(turn) else "a cell"
        return Phrase("take", f"{cell} on {open_lines(runs)}")

    def _both(self, threats: Mapping[str, Run]) -> str:
        places = sorted({self.at(cell) for cell in threats})
        if len(places) == 1:
            return f"double threat (one above the other {places[0]})"
        return f"double threat ({listed(places[:MOST_NAMED])})"

    def _enemy_run(self, turn: Turn, run: Run) -> str:
        return f"{turn.enemy_name}'s {number_word(turn.before.count(run))} {self.along(run)}"

    def _missed_win(self, turn: Turn) -> Fact:
        cell, run = next(iter(turn.before.threats(turn.own).items()))
        goal = f"{number_word(turn.length)} {self.along(run)}"
        phrase = Phrase("miss", f"the win {self.at(cell)}, which would make {goal}")
        return turn.step.fact(
            "missed win",
            DECISIVE,
            [cell, *run],
            is_flaw=True,
            replaces=(FORCED_WIN, DRAW),
            phrase=phrase,
        )

    def _combination(self, turn: Turn, line: Line) -> Iterator[Fact]:
        """The double threat by which the line is won in the end."""
        for step in line.steps[turn.step.ply + 2 :: 2]:
            threats = self.board(step.after.state).double_threat(turn.own)
            if not threats or step.after.result:
                continue
            goal = f"a {self._both(threats)}"
            replaces: tuple[str, ...] = ()
            weight = STRONG
            if forced := turn.after.threats(turn.own):
                phrase = Phrase("force", f"a block {self.at(*forced)} on the way to {goal}")
            elif run := turn.before.threats(turn.enemy).get(turn.cell):
                phrase = Phrase("block", f"{self._enemy_run(turn, run)} on the way to {goal}")
            elif runs := [run for run in threats.values() if turn.cell in run]:
                phrase = Phrase("build", f"the line {self.along(runs[0])} towards {goal}")
            else:  # The piece is no part of the threat, so it only keeps the win.
                when = f"{number_word((step.ply - turn.step.ply) // 2 + 1)} moves"
                phrase = Phrase("keep", f"a forced win, as {turn.own_name} gets {goal} in {when}")
                replaces = (FORCED_WIN,)
                weight = 2 * LASTING
            cells = [*cells_of(forced), *cells_of(threats)]
            yield turn.step.fact(
                "combination", weight, cells, until=step, replaces=replaces, phrase=phrase
            )
            return

    def _doom(self, turn: Turn, line: Line) -> Iterator[Fact]:
        """In a lost game, how it is lost matters more than the lines that a quiet move begins."""
        last = self.turn(line.steps[-1])
        if line.winner != turn.enemy or last.own != turn.enemy or not last.step.after.result:
            return
        run = last.before.winning_cells(turn.enemy)[last.cell]
        if len(turn.after.gaps(run)) > 2:
            return  # A player sees no such line yet.
        goal = f"{number_word(turn.length)} {self.along(run)}"
        phrase = Phrase("leave", f"{turn.enemy_name} on course to make {goal}")
        yield turn.step.fact("doom", SLIGHT, run, is_flaw=True, until=last.step, phrase=phrase)

    def _threat(self, turn: Turn) -> Iterator[Fact]:
        threats = turn.after.threats(turn.own)
        if threats:
            cell, run = next(iter(threats.items()))
            if turn.cell in run and not turn.after.double_threat(turn.own):
                made = f"{number_word(turn.length - 1)} {self.along(run)}"
                phrase = Phrase("line", f"up {made}, threatening to win {self.at(cell)}")
                cells = [cell, *run]
                yield turn.step.fact(THREAT, 2 * SLIGHT, cells, replaces=(TERM,), phrase=phrase)
            return
        moves = turn.after.double_threat_moves(turn.own)
        if moves and not turn.before.double_threat_moves(turn.own):
            cell, cells = next(iter(moves.items()))
            phrase = Phrase("prepare", f"a double threat by playing next {self.at(cell)}")
            yield turn.step.fact(THREAT, LASTING, cells, phrase=phrase)

    def _defence(self, turn: Turn) -> Iterator[Fact]:
        if run := turn.before.threats(turn.enemy).get(turn.cell):
            phrase = Phrase("block", self._enemy_run(turn, run))
            cells = [turn.cell, *run]
            yield turn.step.fact(DEFENCE, STRONG, cells, phrase=phrase, move=turn.step.move)
            return
        moves = turn.before.double_threat_moves(turn.enemy)
        if not moves or turn.after.double_threat_moves(turn.enemy):
            return
        cell = turn.cell if turn.cell in moves else next(iter(moves))
        if cell == turn.cell:
            phrase = Phrase("take", f"the cell where {turn.enemy_name} could make a double threat")
        else:
            how = f"making a double threat by playing {self.at(cell)}"
            phrase = Phrase("stop", f"{turn.enemy_name} from {how}")
        # A threat of one's own only puts the enemy's off, unless the move also spoils its lines.
        if turn.cell in moves[cell] or not turn.after.threats(turn.own):
            stopped = self.move_to(cell)
            yield turn.step.fact(DEFENCE, STRONG, moves[cell], phrase=phrase, move=stopped)

    def _way_to_draw(self, line: Line) -> Iterator[Fact]:
        """Beside a move that loses, whatever this one does is what holds the draw."""
        side = line.steps[0].before.side
        deeds = [fact for fact in self.find(line) if not fact.ply and fact.side == SIDES[side]]
        if deed := max(deeds, key=lambda fact: fact.weight, default=None):
            yield replace(deed, kind="holding move", weight=STRONG, replaces=(deed.kind,))

    def _missed_plan(self, better: Line, worse: Line) -> Iterator[Fact]:
        """A move that only draws is told by the win that it lets slip."""
        turn = self.turn(better.steps[0])
        if turn.before.threats(turn.own):
            return  # It is a missed win.
        side = SIDES[turn.own]
        deeds = [fact for fact in self.find(better) if not fact.ply and fact.side == side]
        deed = max(deeds, key=lambda fact: fact.weight, default=None)
        if deed is None:
            return
        verb, rest = deed.details["phrase"]
        how = f"would {verb} {rest}" if deed.weight > PER_RUN else "is a waiting move"
        phrase = Phrase("miss", f"a forced win {self.at(turn.cell)}, which {how}")
        yield worse.steps[0].fact(
            "missed plan",
            DECISIVE,
            [turn.cell, *deed.cells],
            is_flaw=True,
            replaces=(DRAW,),
            phrase=phrase,
            deed=deed,
        )

    def _building(self, turn: Turn) -> Iterator[Fact]:
        replaces: tuple[str, ...]
        runs = turn.after.runs_through(turn.cell, turn.own)
        count, best = fullest(turn.after, runs)
        if 1 < count < turn.length - 1:
            named = best[:MOST_NAMED]
            where = listed(self.along(run) for run in named)
            if len(named) > 1:
                where = f"in two directions ({where})"
            goal = number_word(turn.length)
            phrase = Phrase("line", f"up {number_word(count)} of a possible {goal} {where}")
            cells = [turn.cell, *(cell for run in named for cell in run)]
            weight = min(SLIGHT + PER_RUN * sum(map(turn.after.count, runs)), LASTING)
            replaces = (TERM, "open lines")
            yield turn.step.fact("building", weight, cells, replaces=replaces, phrase=phrase)
        elif count == 1 and len(runs) > 1 and (start := self.fresh_start(turn, runs)):
            kind = "centre" if self.is_central(turn) else "open lines"
            cells = [turn.cell, *(cell for run in runs for cell in run)]
            weight = 2 * PER_RUN * len(runs)
            replaces = (TERM, "open lines") if kind == "centre" else (TERM,)
            yield turn.step.fact(kind, weight, cells, replaces=replaces, phrase=start)

    def _spoiling(self, turn: Turn) -> Iterator[Fact]:
        count, best = fullest(turn.before, turn.before.runs_through(turn.cell, turn.enemy))
        if not 0 < count < turn.length - 1:
            return
        if count == 1 and turn.after.threats(turn.own):
            return  # Beside a threat it is a trifle.
        run = best[0]
        weight = PER_RUN * count * len(best)
        phrase = Phrase("get", f"in {turn.enemy_name}'s way {self.along(run)}")
        if count > 1:
            weight += SLIGHT
            phrase = Phrase("block", self._enemy_run(turn, run))
        yield turn.step.fact("spoiling", min(weight, LASTING), [turn.cell, *run], phrase=phrase)
