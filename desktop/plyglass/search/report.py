"""What a search found, in the game's own words and units."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from plyglass.engine.passes import Pass
from plyglass.engine.terms import Term
from plyglass.games.node import SIDES, Result
from plyglass.games.position import Position
from plyglass.search.evaluations import EvaluationChoice, explain
from plyglass.search.report_html import report_html

LineEnd = Literal["evaluation", "win", "draw", "playouts", "network", "database"]


@dataclass(frozen=True)
class Candidate:
    move: str
    playouts: int
    win_rate: float  # The first player's.
    prior: float | None = None  # These two come only from a network.
    score: float | None = None


@dataclass(frozen=True, kw_only=True)
class Report:
    """The manual's page on programming describes each field."""

    move: str | None = None
    pv: list[str] = field(default_factory=list)
    score: float | None = None
    outcome: Result | None = None
    plies_to_end: int | None = None
    line_end: LineEnd | None = None
    terms: list[Term] = field(default_factory=list)
    nodes_per_ply: list[int] = field(default_factory=list)
    quiescence_per_ply: list[int] = field(default_factory=list)
    nodes: int = 0
    leaves: int = 0
    ordering_evaluations: int = 0
    cutoffs: int = 0
    generated: int = 0
    expanded: int = 0
    branching: float = 0.0
    pass_seconds: float = 0.0
    total_nodes: int = 0
    seconds: float = 0.0
    depth: int = 0
    stopped_by: str | None = None
    playouts: int = 0
    win_rate: float | None = None
    ownership: dict[str, float] = field(default_factory=dict)
    candidates: list[Candidate] = field(default_factory=list)
    margin: int | None = None
    kept_playouts: int = 0
    kept_table: bool = False
    from_next_pass: bool = False

    @property
    def score_depth(self) -> int:
        """The depth of the pass that gave the score and the line, though it was not finished."""
        return self.depth + 1 if self.from_next_pass else self.depth

    @property
    def by_network(self) -> bool:
        """Whether `playouts` counts visits, each of which a network judged."""
        return self.line_end == "network"

    @property
    def simulation_name(self) -> str:
        return "visit" if self.by_network else "playout"

    def _repr_html_(self) -> str:
        """How a notebook shows it."""
        return report_html(self)

    def rank(self) -> tuple[int, float]:
        """Orders reports as the first player would: large or fast wins on top, losses below."""
        sign = {"first": 1, "second": -1}.get(self.outcome or "", 0)
        if self.margin is not None:
            return sign, self.margin
        return sign, -sign * (self.plies_to_end or 0) + (self.score or 0)


def describe_pass(
    position: Position,
    found: Pass,
    evaluation: EvaluationChoice,
    is_known: Callable[[Position], bool],
) -> Report:
    """`is_known` tells whether a position's value came from a database."""
    pv: list[str] = []
    end = position
    for code in found.line:
        pv.append(end.game.notation.move_text(end.state, code))
        end = end.after(code)
    line_end: LineEnd = "evaluation"
    if end.result:
        line_end = "draw" if end.result == "draw" else "win"
    outcome = end.result if found.proven else None
    plies = len(pv)
    if not end.result and is_known(end):
        line_end = "database"
        plies = found.plies_to_end or 0
        if plies:
            outcome = "second" if found.points < 0 else "first"
        else:
            outcome = "draw" if found.proven else None
    return Report(
        move=pv[0] if pv else None,
        pv=pv,
        score=None if outcome else found.points,
        outcome=outcome,
        plies_to_end=plies if outcome in SIDES else None,
        line_end=line_end,
        terms=explain(end, evaluation, position.side) if line_end == "evaluation" else [],
        nodes_per_ply=list(found.nodes_per_ply),
        quiescence_per_ply=list(found.quiescence_per_ply),
        nodes=sum(found.nodes_per_ply),
        leaves=found.leaves,
        ordering_evaluations=found.ordering_evaluations,
        cutoffs=found.cutoffs,
        generated=found.generated,
        expanded=found.expanded,
        branching=found.generated / found.expanded if found.expanded else 0.0,
        pass_seconds=found.seconds,
        depth=found.depth,
        margin=found.margin,
    )
