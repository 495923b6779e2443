"""The facts that gravity adds to a game of lines: cells that win later, and who must wait."""

from collections.abc import Iterator

from plyglass.games.connect4 import contrasts
from plyglass.games.connect4.display import GRID
from plyglass.games.connect4.rules import ConnectFourState
from plyglass.games.connect4.words import MIDDLE, above, along, column_of, row_of, spoken
from plyglass.games.facts import (
    DECISIVE,
    FORCED_WIN,
    LASTING,
    SLIGHT,
    STRONG,
    TACTIC,
    Fact,
    Line,
    Phrase,
    listed,
)
from plyglass.games.in_a_row.board import Board, Run, Turn, owners_on, runs_on
from plyglass.games.in_a_row.finder import InARowFacts

PARITIES = ("odd", "even")  # The rows that fall to each side as the board fills up.
GOOD_THREAT = 0.35
CENTRE_MATTERS = "every four across or on a diagonal needs a cell there"
ABOVE = {cell: above(cell) for cell in GRID.squares if above(cell) in GRID.squares}


class ConnectFourFacts(InARowFacts[ConnectFourState]):
    def board(self, state: ConnectFourState) -> Board:
        owners = owners_on(GRID, state.discs)
        supported = {above(cell) for cell in owners} | {c for c in GRID.squares if row_of(c) == 1}
        playable = (supported & GRID.squares.keys()) - owners.keys()
        return Board(runs_on(GRID, 4), owners, frozenset(playable), ABOVE)

    def at(self, cell: str) -> str:
        return f"in column {column_of(cell)}"

    def move_to(self, cell: str) -> str:
        return str(column_of(cell))

    def along(self, run: Run) -> str:
        return along(run)

    def is_central(self, turn: Turn) -> bool:
        return column_of(turn.cell) == MIDDLE

    def cell_words(self, cell: str) -> str:
        return spoken(cell)

    def fresh_start(self, turn: Turn, runs: list[Run]) -> Phrase | None:
        if self.is_central(turn):
            return Phrase("take", f"the centre column ({CENTRE_MATTERS})")
        near = contrasts.within_reach(turn.after, runs)
        return Phrase("start", f"a line {along(contrasts.roomiest(near)[0])}") if near else None

    def losing_at_once(self, turn: Turn) -> Iterator[Fact]:
        run = turn.before.winning_cells(turn.enemy).get(above(turn.cell))
        if not run or turn.before.threats(turn.enemy).keys() - {turn.cell}:
            yield from super().losing_at_once(turn)
            return
        four = f"{turn.enemy_name} drops on top for four {self.along(run)}"
        phrase = Phrase("play", f"under a winning cell, so {four}")
        if turn.cell in turn.before.threats(turn.enemy):
            phrase = Phrase("block", f"one threat, but {four}")
        yield turn.step.fact(
            "under a winning cell",
            DECISIVE,
            [turn.cell, *run],
            is_flaw=True,
            replaces=(FORCED_WIN,),
            phrase=phrase,
        )

    def tactics(self, turn: Turn, line: Line) -> Iterator[Fact]:
        yield from super().tactics(turn, line)
        if turn.after.double_threat(turn.own):
            return
        if line.winner != turn.enemy:
            yield from _zugzwang(turn)
            yield from list(_stacked_threats(turn)) or _later_threat(turn)
            yield from list(self._outwaiting(turn, line)) or _waiting_to_win(turn, line)
        if not turn.step.ply and line.winner != turn.own:
            yield from _wasted_threat(turn, line)

    def quiet_play(self, turn: Turn) -> Iterator[Fact]:
        yield from super().quiet_play(turn)
        yield from _prevented_threat(turn)
        yield from _safe_move(turn)

    def quiet_contrast(self, better: Line, worse: Line) -> Iterator[Fact]:
        good = self.turn(better.steps[0])
        bad = self.turn(worse.steps[0])
        yield from contrasts.better_cell(good, bad)
        yield from contrasts.idle_cell(good, bad)
        if len(worse.steps) > 1:
            yield from contrasts.cell_given(bad, self.turn(worse.steps[1]))

    def _outwaiting(self, turn: Turn, line: Line) -> Iterator[Fact]:
        """A win in which the enemy ends by playing under a winning cell, with no threat to meet."""
        if line.winner != turn.own or len(line.steps) < turn.step.ply + 3:
            return
        forced, last = (self.turn(step) for step in line.steps[-2:])
        is_under = above(forced.cell) == last.cell
        wins = forced.before.winning_cells(turn.own)
        has_no_move = all(above(cell) in wins for cell in forced.before.playable)
        is_seen = last.cell in turn.after.winning_cells(turn.own)
        if last.step.after.result and last.own == turn.own and is_under and has_no_move and is_seen:
            cell = f"{turn.own_name}'s winning cell in {spoken(last.cell)}"
            how = f"to run out of safe moves and play under {cell}"
            phrase = Phrase("leave", f"{turn.enemy_name} {how}")
            cells = [last.cell, *wins[last.cell]]
            yield turn.step.fact("outwaiting", STRONG, cells, until=last.step, phrase=phrase)


def _stacked_threats(turn: Turn) -> Iterator[Fact]:
    """When the column reaches them, to block the lower one will be to play under the upper one."""
    wins = turn.after.winning_cells(turn.own)
    old = turn.before.winning_cells(turn.own)
    for cell in wins:
        upper = above(cell)
        is_new = cell not in old or upper not in old
        if upper in wins and is_new and _is_lowest(turn.after, cell, turn.enemy):
            where = f"in rows {row_of(cell)} and {row_of(upper)} of column {column_of(cell)}"
            phrase = Phrase("stack", f"two winning cells {where}")
            cells = [cell, upper, *wins[cell], *wins[upper]]
            yield turn.step.fact("stacked threats", STRONG + SLIGHT, cells, phrase=phrase)
            return


def _zugzwang(turn: Turn) -> Iterator[Fact]:
    wins = turn.after.winning_cells(turn.own)
    cells = sorted(above(cell) for cell in turn.after.playable)
    if all(cell in wins for cell in cells):
        where = listed(spoken(cell) for cell in cells)
        phrase = Phrase("force", f"{turn.enemy_name} to play under a winning cell ({where})")
        lit = [each for cell in cells for each in (cell, *wins[cell])]
        yield turn.step.fact("zugzwang", TACTIC, lit, phrase=phrase)


def _is_lowest(board: Board, cell: str, enemy: int) -> bool:
    """Whether the enemy has no winning cell beneath it, which would be reached first."""
    return not any(c[0] == cell[0] and c < cell for c in board.winning_cells(enemy))


def _is_near(board: Board, run: Run) -> bool:
    return bool(contrasts.within_reach(board, [run]))


def _suits(cell: str, side: int) -> bool:
    return (row_of(cell) - 1) % 2 == side


def _later_threat(turn: Turn) -> Iterator[Fact]:
    old = turn.before.winning_cells(turn.own)
    for cell, run in turn.after.winning_cells(turn.own).items():
        if cell in old or cell in turn.after.playable:
            continue
        if not _is_lowest(turn.after, cell, turn.enemy) or not _is_near(turn.after, run):
            continue
        parity = PARITIES[(row_of(cell) - 1) % 2]
        if _suits(cell, turn.own):
            kind = f"{parity} rows favour {turn.own_name}"
            phrase = Phrase("set", f"up an {parity} threat in {spoken(cell)} ({kind})")
            weight = GOOD_THREAT
        else:
            phrase = Phrase("set", f"up a winning cell for later in {spoken(cell)}")
            weight = LASTING
        yield turn.step.fact(f"{parity} threat", weight, [cell, *run], phrase=phrase)


def _waiting_to_win(turn: Turn, line: Line) -> Iterator[Fact]:
    """A threat that stands already, in a game that is won by waiting for the board to fill."""
    if line.winner != turn.own or turn.after.threats(turn.own):
        return
    last = line.steps[-1]
    column = column_of(last.gesture.touched[0]) if last.after.result else None
    wins = turn.before.winning_cells(turn.own)
    for cell in sorted(wins, key=lambda cell: (column_of(cell) != column, cell)):
        is_decisive = column_of(cell) == column
        is_good = _suits(cell, turn.own) and _is_lowest(turn.after, cell, turn.enemy)
        if (is_decisive or is_good) and cell not in turn.after.owners:
            phrase = Phrase("keep", f"{turn.own_name}'s winning cell in {spoken(cell)} in hand")
            weight = STRONG if is_decisive else LASTING
            yield turn.step.fact("standing threat", weight, [cell, *wins[cell]], phrase=phrase)
            return


def _wasted_threat(turn: Turn, line: Line) -> Iterator[Fact]:
    cell = above(turn.cell)
    run = turn.before.winning_cells(turn.own).get(cell)
    is_forced = turn.cell in turn.before.threats(turn.enemy)
    if run and not is_forced and len(turn.after.threats(turn.own)) == 1:
        what = f"{turn.own_name}'s own winning cell in {spoken(cell)}"
        phrase = Phrase("play", f"under {what}, so that {turn.enemy_name} can block it")
        is_grave = _suits(cell, turn.own) or line.steps[-1].after.result == "draw"
        weight = STRONG if is_grave else LASTING
        yield turn.step.fact(
            "wasted threat", weight, [cell, *run], is_flaw=True, replaces=("doom",), phrase=phrase
        )


def _prevented_threat(turn: Turn) -> Iterator[Fact]:
    """The enemy's disc on this cell would have made a threat of the kind that it needs."""
    old = turn.before.winning_cells(turn.enemy)
    for run in turn.before.open_runs[turn.enemy]:
        gaps = turn.before.gaps(run)
        if len(gaps) != 2 or turn.cell not in gaps:
            continue
        cell = gaps[1 - gaps.index(turn.cell)]
        is_later = cell not in turn.after.playable and cell not in old
        is_later &= _is_near(turn.after, run)
        if is_later and _suits(cell, turn.enemy) and _is_lowest(turn.after, cell, turn.own):
            threat = f"an {PARITIES[turn.enemy]} threat in {spoken(cell)}"
            phrase = Phrase("deny", f"{turn.enemy_name} {threat}")
            yield turn.step.fact(
                "denied threat", LASTING, [cell, *run], replaces=("spoiling",), phrase=phrase
            )
            return


def _safe_move(turn: Turn) -> Iterator[Fact]:
    """Where about half the columns are under a winning cell, it counts to have found another."""
    winning = turn.before.winning_cells(0) | turn.before.winning_cells(1)
    unsafe = [cell for cell in turn.before.playable if above(cell) in winning]
    is_scarce = len(turn.before.playable) <= 2 * len(unsafe) + 1
    if turn.before.threats(turn.enemy) or turn.cell in unsafe or not is_scarce:
        return
    for side, name in ((turn.enemy, turn.enemy_name), (turn.own, turn.own_name)):
        wins = turn.after.winning_cells(side)
        for cell in sorted(turn.before.playable - {turn.cell}):
            if run := wins.get(above(cell)):
                why = f"under {name}'s winning cell in {spoken(above(cell))}"
                phrase = Phrase("avoid", f"playing {why}")
                yield turn.step.fact("waiting move", SLIGHT / 2, [above(cell), *run], phrase=phrase)
                return
