"""The depth sweep, in the window."""

from collections.abc import Iterator

from PySide6.QtCore import Slot

from plyglass.engine.limits import Limits
from plyglass.lab.experiments import sweep
from plyglass.lab.experiments.outputs import Output, raise_notices
from plyglass.lab.experiments.tables import csv_text
from plyglass.players.folders import results_path
from plyglass.players.naming import find_evaluation
from plyglass.ui.common.own_players import built_in_evaluations
from plyglass.ui.common.results import Grid, PlotView
from plyglass.ui.controller import Controller
from plyglass.ui.lab.parts import Experiment, Planned, Work, chooser, number_box, offer
from plyglass.ui.lab.player_chooser import PlayerChooser
from plyglass.ui.storage.settings import Settings

PURPOSE = (
    "What does each extra ply cost? Searches to every depth with minimax, alpha-beta, and "
    "alpha-beta that orders its moves. All three find the same value."
)
SUBJECTS = {"opening": "The opening", "shown": "The position on the board", "games": "Whole games"}
HEADINGS = (
    "Algorithm", "Depth", "Positions", "Nodes", "Evaluations", "For ordering", "Cut-offs",
    "Branching", "Seconds",
)  # fmt: skip


class SweepPage(Experiment):
    def __init__(self, controller: Controller, settings: Settings) -> None:
        super().__init__("Depth sweep", PURPOSE, controller, settings)
        self.rows: list[sweep.Row] = []
        self._title = ""
        self._left_out = 0
        self.subject = chooser()
        self.evaluation = PlayerChooser()
        self.measure = chooser()
        self.games = number_box(1, 100, 2)
        self.deepest = number_box(1, 64, 6)
        self.seconds = number_box(1, 3600, round(sweep.SECONDS))
        offer(self.subject, SUBJECTS)
        offer(self.measure, sweep.MEASURES)
        for title, field in (
            ("Search", self.subject),
            ("Games", self.games),
            ("To depth", self.deepest),
            ("Evaluation", self.evaluation),
            ("Seconds a row", self.seconds),
            ("Plot", self.measure),
        ):
            self.form.addRow(title, field)
        self.finish_form()
        self.plot = PlotView("Choose Run to measure the searches.")
        self.table = Grid("Figures")
        self._exports = (
            self.make_action("Export picture…", lambda: self.export_plot(self.plot, "sweep")),
            self.make_action(
                "Export CSV…", lambda: self.export_table(sweep.table(self.rows), "sweep")
            ),
        )
        self.add_result("Growth with depth", self.plot, 3, self._exports[0])
        self.add_result("Figures", self.table, 2, self._exports[1])
        self.subject.currentIndexChanged.connect(self._show)
        self.measure.currentIndexChanged.connect(self._show)
        self._show()

    def refresh(self) -> None:
        super().refresh()
        game = self.controller.session.game
        self.evaluation.list_players(game, built_in_evaluations(game))

    def begin(self) -> Work:
        subject = self.subject.currentData()
        start = self.controller.session.position if subject == "shown" else self.opening
        games = self.games.value() if subject == "games" else 0
        source = self.evaluation.currentData()
        deepest = self.deepest.value()
        seed = self.seed.value()
        seconds = self.seconds.value()

        def work(limits: Limits) -> Iterator[Planned | sweep.Row | None]:
            evaluation = find_evaluation(source, start.game)
            plan = sweep.Sweep(start, deepest, evaluation, games, seed, seconds)
            yield Planned(plan.size, start.game.variant(start.state))
            saved = Output(results_path(start.game.name, "sweep", ".csv"))
            rows = []
            for row in plan.run(limits):
                yield row
                if row:
                    rows.append(row)
                    saved.write(csv_text(sweep.table(rows)))
            raise_notices(saved)

        return work

    def take(self, found: object) -> None:
        if isinstance(found, Planned):
            self.rows = []
            self._title = str(found.about)
            self._left_out = 0
        elif isinstance(found, sweep.Row):
            self.rows.append(found)
        else:
            self._left_out += 1
        self._show()

    def summary(self) -> str:
        return f"Left out for want of time: {self._left_out}." if self._left_out else ""

    @Slot()
    def _show(self) -> None:
        self.form.setRowVisible(self.games, self.subject.currentData() == "games")
        plot = sweep.plot(self.rows, self._title, self.measure.currentData())
        self.plot.show_plot(plot if self.rows else None)
        figures = [
            [*row[:-2], f"{row[-2]:.2f}", f"{row[-1]:.4f}"] for row in sweep.table(self.rows)[1:]
        ]
        self.table.show_rows([HEADINGS, *figures])
        for each in self._exports:
            each.setEnabled(bool(self.rows))
