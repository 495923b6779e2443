"""Reasons from the evaluation. Each names one term, and the piece and cells that it counted."""

from collections.abc import Iterator
from itertools import pairwise

from plyglass.engine.terms import Term
from plyglass.explain.chance import chance_worth
from plyglass.explain.lines import Variation, landing_cells
from plyglass.explain.material import is_capture
from plyglass.games.facts import TERM, Fact, Step
from plyglass.games.node import SIDES
from plyglass.games.position import Position
from plyglass.search.evaluations import explain as breakdown
from plyglass.search.styles import OurEvaluation

MATERIAL_GROUP = "Material"
SHARE = 0.3  # Of the gap between two moves: a term that makes up less does not account for it.
LEAST_WORTH = 0.012  # In winning chance: about a tenth of a pawn.
Terms = dict[str, Term]


def term_gained(variation: Variation, evaluation: OurEvaluation | None) -> Fact | None:
    """The term that the first move raises most."""
    changes = _Changes(variation, evaluation)
    gains = {name: gain for name, gain in changes.gains.items() if changes.after[name].cells}
    name = max(gains, key=gains.__getitem__, default=None)
    if name is None or chance_worth(variation.position, gains[name]) < LEAST_WORTH:
        return None
    return changes.fact(name, gains[name])


def terms_in_gap(
    better: Variation, worse: Variation, evaluation: OurEvaluation | None
) -> Iterator[Fact]:
    """The term that does most to part two lines. One that shows at once is preferred."""
    position = better.position
    if better.report.win_rate is not None:
        return
    sign = 1 - 2 * position.side
    best_end = _positional(position, better.report.terms)
    worse_end = _positional(position, worse.report.terms)
    gaps = {
        name: sign * (best_end[name].score - worse_end[name].score)
        for name in best_end
        if name in worse_end
    }
    whole = sign * ((better.report.score or 0) - (worse.report.score or 0))
    good = _Changes(better, evaluation)
    bad = _Changes(worse, evaluation)
    at_once = {
        name: min(gaps.get(name, 0), gain - bad.gains[name])
        for name, gain in good.gains.items()
        if name in bad.gains
    }
    if name := _largest(position, at_once, whole):
        is_merit = good.gains[name] >= -bad.gains[name]
        yield (good if is_merit else bad).fact(name, at_once[name])
    elif name := _largest(position, gaps, 2 * whole):  # What shows later must be twice as much.
        yield from _at_the_end(worse, best_end[name], worse_end[name], gaps[name])


def _largest(position: Position, gaps: dict[str, float], whole: float) -> str | None:
    name = max(gaps, key=gaps.__getitem__, default=None)
    if name is None or chance_worth(position, gaps[name]) < LEAST_WORTH:
        return None
    return name if gaps[name] >= SHARE * whole > 0 else None


def _positional(position: Position, terms: list[Term]) -> Terms:
    """Material is counted apart, where the line is quiet. The move itself is no reason."""
    counts_material = bool(position.game.piece_values)
    terms = [term for term in terms if not term.is_network]  # It names nothing on the board.
    has_places = any(term.cells for term in terms)
    out_of_phase = position.game.facts.groups_out_of_phase(position.state)
    return {
        term.name: term
        for term in terms
        if not (counts_material and term.group in (MATERIAL_GROUP, "") and has_places)
        and (term.cells or not has_places)
        and term.group not in out_of_phase
    }


class _Changes:
    """What the first move of a line does to each term, for the mover."""

    def __init__(self, variation: Variation, evaluation: OurEvaluation | None) -> None:
        self.variation = variation
        self.before: Terms = {}
        self.after: Terms = {}
        before, after = variation.positions[:2]
        is_evaluated = variation.report.win_rate is None  # Playouts use no terms.
        # In the middle of an exchange, the terms count pieces that are about to go.
        is_quiet = not any(is_capture(*pair) for pair in pairwise(variation.positions[:3]))
        if evaluation and is_evaluated and not after.result and is_quiet:
            self.before = _positional(before, breakdown(before, evaluation, before.side))
            self.after = _positional(before, breakdown(after, evaluation, before.side))
        sign = 1 - 2 * before.side
        self.gains = {
            name: sign * (term.score - self.before[name].score)
            for name, term in self.after.items()
            if name in self.before
        }

    def fact(self, name: str, amount: float) -> Fact:
        step = self.variation.line.steps[0]
        before, after = self.variation.positions[:2]
        new = _cells_only_in(self.after[name], self.before[name])
        cells = new or _cells_only_in(self.before[name], self.after[name])
        if set(landing_cells(step)) & set(cells) or not cells:
            cells = [*landing_cells(step), *cells]
        board = before if cells and not new and cells[0] not in landing_cells(step) else after
        return _fact(step, step, board, self.after[name], cells, amount, self.gains[name])


def _at_the_end(worse: Variation, best: Term, term: Term, gap: float) -> Iterator[Fact]:
    """Told only by cells that the reader can find: they must hold then what they hold now."""
    last = worse.line.steps[len(worse.report.pv) - 1]
    end = worse.positions[last.ply + 1]
    # The side whose count differs more is the one to point at.
    side = SIDES[abs(term.second - best.second) > abs(term.first - best.first)]
    counted = term.cells.get(side, [])
    cells = [cell for cell in counted if cell not in best.cells.get(side, [])] or counted
    now = worse.positions[1].cells
    then = end.cells
    visible = [cell for cell in cells if now.get(cell) == then.get(cell)]
    if visible or not term.cells:
        yield _fact(worse.line.steps[0], last, end, term, visible, gap, -gap)


def _fact(
    step: Step,
    until: Step,
    board: Position,
    term: Term,
    cells: list[str],
    amount: float,
    change: float,
) -> Fact:
    occupants = board.cells
    found = {cell: occupants.get(cell) for cell in cells}
    pieces = [(cell, piece) for cell, piece in found.items() if piece and piece.owner]
    return step.fact(
        TERM,
        chance_worth(board, amount),
        cells,
        is_flaw=change < 0,
        until=until,
        term=term.name,
        change=change,
        pieces=pieces,
    )


def _cells_only_in(term: Term, other: Term) -> list[str]:
    return [
        cell
        for side, cells in term.cells.items()
        for cell in cells
        if cell not in other.cells.get(side, [])
    ]
