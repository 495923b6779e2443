"""Two quiet moves, told apart by the lines that one of them joins, cuts or gives away.

A count of lines decides how much such a fact weighs. Its words name the lines, as a player would.
"""

from collections.abc import Iterator

from plyglass.games.connect4.words import MIDDLE, above, along, column_of, row_of, spoken
from plyglass.games.facts import SLIGHT, Fact, Phrase, listed, number_word
from plyglass.games.in_a_row.board import Board, Run, Turn, direction_of, fullest
from plyglass.games.in_a_row.counts import SAID_ALREADY, weight_of_lead

MOST_NAMED = 2
REACH = 3  # Empty cells beneath a gap. A line that needs a higher cell is too far off to name.


def better_cell(better: Turn, worse: Turn) -> Iterator[Fact]:
    weight = weight_of_lead(better, worse)
    if weight <= 0:
        return
    for kind, runs, phrase in _advantages(better, worse):
        cells = [better.cell, *(cell for run in runs for cell in run)]
        yield better.step.fact(kind, weight, cells, replaces=SAID_ALREADY, phrase=phrase)
        return


def _advantages(better: Turn, worse: Turn) -> Iterator[tuple[str, list[Run], Phrase]]:
    """What the better cell has and the worse lacks, the most telling first."""
    own, joined = _begun(better, better.own)
    enemy, cut = _begun(better, better.enemy)
    joins_more = _strength(better, better.own) > _strength(worse, better.own)
    cuts_more = _strength(better, better.enemy) > _strength(worse, better.enemy)
    runs = better.before.runs_through(better.cell, better.own)
    has_more_room = len(runs) > len(worse.before.runs_through(worse.cell, worse.own))
    near = within_reach(better.after, runs)
    is_central = column_of(better.cell) == MIDDLE
    if joins_more and cuts_more:
        who = f"{better.own_name} {along(joined[0])}, {better.enemy_name} {along(cut[0])}"
        phrase = Phrase("take", f"a cell that both sides need ({who})")
        yield "contested cell", [joined[0], cut[0]], phrase
    if cuts_more and (enemy > 1 or not is_central):
        yield "line cut", cut[:MOST_NAMED], _cutting(better, enemy, cut)
    if is_central and (has_more_room or joins_more or cuts_more) and (joined or cut or near):
        if joined and not cuts_more:
            named = joined[:1]
            aim = f"line up {number_word(own + 1)} {along(joined[0])}"
        elif cut:
            named = cut[:1]
            aim = f"cut {better.enemy_name}'s line {along(cut[0])}"
        else:
            named = roomiest(near)[:1]
            aim = f"start a line {along(named[0])}"
        yield "centre column", named, Phrase("take", f"the centre column to {aim}")
    if joins_more:
        where = listed(along(run) for run in joined[:MOST_NAMED])
        phrase = Phrase("line", f"up {number_word(own + 1)} of a possible four {where}")
        yield "line joined", joined[:MOST_NAMED], phrase
    if has_more_room and (joined or near) and _from_centre(better) < _from_centre(worse):
        named = joined[:MOST_NAMED] or roomiest(near)
        where = listed(along(run) for run in named)
        phrase = Phrase("stay", f"nearer the centre with room for four {where}")
        yield "nearer the centre", named, phrase


def idle_cell(better: Turn, worse: Turn) -> Iterator[Fact]:
    """The worse move touches no line that either side has begun, and the better one does."""

    def is_idle(turn: Turn) -> bool:
        return not _begun(turn, turn.own)[0] and not _begun(turn, turn.enemy)[0]

    if is_idle(worse) and not is_idle(better):
        what = f"no line of {worse.own_name}'s and blocks none of {worse.enemy_name}'s"
        phrase = Phrase("add", f"to {what}")
        weight = weight_of_lead(better, worse) / 2
        yield worse.step.fact("idle cell", weight, [worse.cell], is_flaw=True, phrase=phrase)


def cell_given(turn: Turn, reply: Turn) -> Iterator[Fact]:
    """The reply lands on top of the move, in a cell that is worth more than the move's own."""
    runs = reply.before.runs_through(reply.cell, reply.own)
    own_runs = turn.before.runs_through(turn.cell, turn.own)
    is_forced = bool(turn.after.threats(turn.own))
    if reply.cell != above(turn.cell) or len(runs) <= len(own_runs) or is_forced:
        return
    held, joined = _begun(reply, reply.own)
    if held:
        named = joined[:1]
        gain = f"line up {number_word(held + 1)} {along(joined[0])}"
    elif near := within_reach(reply.after, runs):
        named = roomiest(near)[:1]
        gain = f"start a line {along(named[0])}"
    else:
        return
    phrase = Phrase("let", f"{turn.enemy_name} drop on top in {spoken(reply.cell)} and {gain}")
    cells = [reply.cell, *named[0]]
    yield turn.step.fact(
        "cell given", 2 * SLIGHT, cells, is_flaw=True, until=reply.step, phrase=phrase
    )


def within_reach(board: Board, runs: list[Run]) -> list[Run]:
    """The runs whose gaps can soon be played, as their columns are nearly high enough."""
    lowest = {column_of(cell): row_of(cell) for cell in board.playable}
    return [
        run
        for run in runs
        if all(row_of(gap) - lowest[column_of(gap)] <= REACH for gap in board.gaps(run))
    ]


def roomiest(runs: list[Run]) -> list[Run]:
    """A few runs in different directions. An upright one comes last, as one disc stops it."""
    by_direction = {direction_of(run): run for run in runs}
    order = sorted(by_direction, key=lambda step: (step[0] == 0, step[1] != 0))
    return [by_direction[step] for step in order[:MOST_NAMED]]


def _begun(turn: Turn, side: int) -> tuple[int, list[Run]]:
    """The most discs that the side has in a run through the cell, and those runs."""
    count, runs = fullest(turn.before, turn.before.runs_through(turn.cell, side))
    return count, runs if count else []


def _strength(turn: Turn, side: int) -> tuple[int, int]:
    count, runs = _begun(turn, side)
    return count, len(runs)


def _cutting(turn: Turn, count: int, runs: list[Run]) -> Phrase:
    where = listed(along(run) for run in runs[:MOST_NAMED])
    if count > 1:
        return Phrase("block", f"{turn.enemy_name}'s {number_word(count)} {where}")
    return Phrase("cut", f"{turn.enemy_name}'s {'lines' if len(runs) > 1 else 'line'} {where}")


def _from_centre(turn: Turn) -> int:
    return abs(column_of(turn.cell) - MIDDLE)
