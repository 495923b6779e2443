"""Two quiet moves, compared by the winning lines that each one builds on or spoils."""

from collections.abc import Iterator

from plyglass.games.facts import LASTING, TERM, Fact, Phrase, number_word
from plyglass.games.in_a_row.board import Run, Turn

PER_LINE = 0.03  # What one line more or less can account for.
SAID_ALREADY = (TERM, "open lines", "centre", "building", "spoiling")


def open_lines(runs: list[Run]) -> str:
    return f"{number_word(len(runs))} possible winning {'line' if len(runs) == 1 else 'lines'}"


def compared(better: Turn, worse: Turn, elsewhere: str) -> Iterator[Fact]:
    """The count in which the better move leads most. `elsewhere` is where the worse one plays."""
    counts = (
        ("more lines begun", _begun, "add", f"to {{}} that {better.own_name} has begun"),
        ("more lines spoilt", _spoilt, "spoil", f"{{}} that {better.enemy_name} has begun"),
        ("more lines", _open, "take", "a cell on {}"),
    )
    kind, runs_of, verb, wording = max(
        counts, key=lambda count: len(count[1](better)) - len(count[1](worse))
    )
    runs = runs_of(better)
    fewer = len(runs_of(worse))
    if len(runs) <= fewer:
        return
    rival = f"only {number_word(fewer)}" if fewer else "none"
    phrase = Phrase(verb, f"{wording.format(open_lines(runs))} (against {rival} {elsewhere})")
    weight = weight_of_lead(better, worse)
    cells = [better.cell, *(cell for run in runs for cell in run)]
    yield better.step.fact(
        kind, weight, cells, replaces=SAID_ALREADY, phrase=phrase, rival=worse.step.move
    )


def weight_of_lead(better: Turn, worse: Turn) -> float:
    lead = max(len(runs_of(better)) - len(runs_of(worse)) for runs_of in (_begun, _spoilt, _open))
    return min(PER_LINE * lead, 2 * LASTING)


def _open(turn: Turn) -> list[Run]:
    return turn.before.runs_through(turn.cell, turn.own)


def _begun(turn: Turn) -> list[Run]:
    return [run for run in _open(turn) if turn.before.count(run)]


def _spoilt(turn: Turn) -> list[Run]:
    runs = turn.before.runs_through(turn.cell, turn.enemy)
    return [run for run in runs if turn.before.count(run)]
