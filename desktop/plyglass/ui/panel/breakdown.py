"""The evaluation, term by term, and where on the board each term was counted."""

from dataclasses import dataclass
from functools import reduce

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QMenu

from plyglass.engine.terms import Term
from plyglass.games.node import SIDES
from plyglass.games.position import Position
from plyglass.search.evaluations import EvaluationChoice
from plyglass.search.piece_worths import piece_worths
from plyglass.search.simulation import uses_network
from plyglass.search.term_tables import term_values
from plyglass.search.thought import Thought
from plyglass.ui.board.spotlight import SHAPES, Spotlight
from plyglass.ui.common import glossary
from plyglass.ui.common.breakdowns import Breakdowns
from plyglass.ui.common.tools import Explainer
from plyglass.ui.common.widgets import Card, Choices, Line, MenuButton, label
from plyglass.ui.panel.heat_strip import HeatStrip
from plyglass.ui.panel.perspective import Perspective
from plyglass.ui.panel.term_table import TermTable

PLACES = {"line": "at the line’s end", "board": "as the board stands"}
MAP_LEGEND = "A figure shows what that piece’s side would lose if it were taken off."
NO_MAP = "No piece can be taken off here to see what it is worth."


@dataclass(frozen=True)
class Pointed:
    position: Position  # Where the term was counted.
    spotlight: Spotlight
    name: str
    legend: str


class BreakdownCard(Card):
    pointed = Signal(object)  # A `Pointed`, or None.

    def __init__(self) -> None:
        super().__init__("Evaluation")
        # A long name of an evaluation must not widen the panel.
        self.header.removeWidget(self.heading)
        self.heading.deleteLater()
        self.heading = Line("title")
        self.header.insertWidget(0, self.heading)
        self.header.insertWidget(1, Explainer("What is an evaluation?", glossary.EVALUATION))
        menu = QMenu(self)
        self.places = Choices(menu, PLACES)
        self.places.chosen.connect(self._choose)
        self.chooser = MenuButton(menu, "Which position to evaluate", quiet=True)
        self.header.addWidget(self.chooser)
        self.table = TermTable()
        self.message = label("note")
        self.table.toggled.connect(self._show_again)
        self.table.pointed.connect(self._point)
        self.strip = HeatStrip(self.table)
        self.message.setWordWrap(True)
        self.body.addWidget(self.table)
        self.body.addWidget(self.message)
        self.breakdowns = Breakdowns("panel", self)
        self.breakdowns.arrived.connect(self._show_again)
        self._place = "line"
        self._shown: tuple[Thought | None, Perspective] | None = None
        self._counted: tuple[Position, list[str], EvaluationChoice] | None = None

    def show_thought(self, thought: Thought | None, perspective: Perspective) -> None:
        self._shown = thought, perspective
        if perspective.conceals:
            self.table.show_terms([], perspective)
            self.message.clear()
            self._point()
            return
        session = perspective.session
        report = thought and thought.report
        opponent = session.seats[session.seating.max_side]
        awaits_playouts = not report and opponent.computer and opponent.algorithm == "montecarlo"
        place = self._place if report or awaits_playouts else "board"
        self.places.by_key["line"].setEnabled(bool(report) or awaits_playouts)
        self.places.tick(place)
        is_simulated = bool(report and report.playouts) or awaits_playouts
        by_network = (
            report.by_network if report else uses_network(session.game, opponent.plan(None))
        )
        simulations = "visits" if by_network else "playouts"
        titles = PLACES | {"line": f"over the {simulations}"} if is_simulated else PLACES
        self.places.by_key["line"].setText(titles["line"])
        self.chooser.setText(titles[place])
        evaluation = thought.plan.evaluation if thought else opponent.chosen_evaluation
        heading = f"Evaluation · {evaluation}"
        if is_simulated and place == "line":
            heading = "Expected margin" if by_network else "Median margin"
        self.heading.setText(heading)
        message = "This evaluation has no terms: every unfinished game is worth 0."
        terms: list[Term] = []
        self._counted = session.position, [], evaluation
        if thought and report and place == "line":
            line = [] if is_simulated else report.pv  # Playouts are counted from the root.
            terms = report.terms
            self._counted = (thought.position, line, evaluation)
            if report.line_end == "database":
                message = "The line ends in a position whose result the endgame database knows."
            elif report.line_end != "evaluation":
                message = f"The line ends in a {report.line_end}, which needs no evaluation."
        elif session.position.result:
            message = "The game is over, and a result needs no evaluation."
        elif place == "line" and by_network:
            message = (
                "What the network makes of the positions that it judges will be averaged here."
            )
        elif place == "line":
            message = "Monte Carlo search uses no evaluation. Its playouts will be averaged here."
        else:
            me = thought.position.side if thought else session.seating.max_side
            if not self.breakdowns.knows_of(session.position, me):
                self.breakdowns.forget()
            found = self.breakdowns.get(session.position, evaluation, me)
            if isinstance(found, list):
                terms = found
            else:
                message = str(found or f"Asking {evaluation}…")
        self.table.show_terms(terms, perspective)
        self.table.setVisible(bool(terms))
        self.message.setText(message)
        self.message.setVisible(not terms)
        self._point()

    @Slot(str)
    def _choose(self, place: str) -> None:
        self._place = place
        self._show_again()

    @Slot()
    def _show_again(self) -> None:
        if self._shown:
            self.show_thought(*self._shown)

    @Slot()
    def _point(self) -> None:
        row = self.table.pointed_row
        self.strip.hide()
        has_places = row and (row.is_network or any(term.cells for term in row.terms))
        if not row or not has_places or not self._counted or not self._shown:
            self.pointed.emit(None)
            return
        (position, line, evaluation) = self._counted
        side = self._shown[1].session.seating.lone_human or 0
        position, names = reduce(Position.play, line, position), position.game.sides
        first, second = ([c for t in row.terms for c in t.cells.get(s, ())] for s in SIDES[:2])
        legend = [] if row.is_group else [row.terms[0].explanation]
        legend += [f"Counted after {line[-1]}, at the line’s end."] if line else []
        if row.is_network:
            worths = piece_worths(position)
            legend.append(MAP_LEGEND if worths else NO_MAP)
            self.pointed.emit(
                Pointed(position, Spotlight(heat=worths), row.name, "\n".join(legend))
            )
            return
        legend += [f"{SHAPES[s]}: {names[s]}." for s in (0, 1) if (first, second)[s]]
        table = None if row.is_group else term_values(position, evaluation, row.name, side)
        heat = dict(table.values) if table and table.is_by_square else {}
        if heat and (rivals := term_values(position, evaluation, row.name, 1 - side)):
            heat |= {cell: rivals.values[cell] for cell in (first, second)[1 - side]}
            legend.append(f"The map is {names[side]}’s. A marked piece shows its own value.")
        elif table:
            self.strip.show_values(table, self.table.pointed_box())
        self.pointed.emit(
            Pointed(position, Spotlight((first, second), heat), row.name, "\n".join(legend))
        )
