"""The three poker solvers, racing towards an equilibrium."""

from collections.abc import Iterator

from plyglass.engine.limits import Limits
from plyglass.lab.experiments import convergence
from plyglass.lab.experiments.outputs import Output, raise_notices
from plyglass.lab.experiments.tables import csv_text
from plyglass.players.folders import results_path
from plyglass.poker.solvers.solution import TITLES
from plyglass.poker.variants import KUHN, LEDUC, VARIANTS
from plyglass.ui.common.results import Grid, PlotView
from plyglass.ui.controller import Controller
from plyglass.ui.lab.parts import Experiment, Planned, Work, chooser, number_box, offer, paragraph
from plyglass.ui.storage.settings import Settings

PURPOSE = (
    "Three solvers learn a small poker game by playing themselves. Exploitability is what an "
    "opponent who knew the strategy would win from it, averaged over both seats. It is computed "
    "exactly, and is 0 at an equilibrium."
)
SOLVERS = (
    "CFR plays each action in proportion to its regret: how much more it would have won so far."
    "\n\nCFR+ lets no regret fall below 0, and counts later iterations for more. It is the method "
    "of Cepheus.\n\nDiscounted CFR lets old regrets fade, the negative ones fastest."
)


class PokerPage(Experiment):
    def __init__(self, controller: Controller, settings: Settings) -> None:
        super().__init__("Poker solvers", PURPOSE, controller, settings)
        self.readings: list[convergence.Reading] = []
        self._variant = LEDUC
        self.game = chooser()
        self.iterations = number_box(10, 1_000_000, 5000, 1000)
        self.iterations.setGroupSeparatorShown(True)
        offer(self.game, {variant.name: variant.title for variant in (LEDUC, KUHN)})
        self.form.addRow("Game", self.game)
        self.form.addRow("Iterations", self.iterations)
        self.card.body.addWidget(paragraph("note", SOLVERS))
        self.finish_form(has_seed=False)
        self.plot = PlotView("Choose Run to watch them learn.")
        self.table = Grid("Figures", ())
        self._exports = (
            self.make_action("Export picture…", lambda: self.export_plot(self.plot, "solvers")),
            self.make_action(
                "Export CSV…",
                lambda: self.export_table(convergence.table(self.readings), "solvers"),
            ),
        )
        self.add_result("Nearing an equilibrium", self.plot, 5, self._exports[0])
        self.add_result("Exploitability, latest first", self.table, 2, self._exports[1])
        self._show()

    def begin(self) -> Work:
        variant = VARIANTS[self.game.currentData()]
        iterations = self.iterations.value()
        self.readings = []
        self._variant = variant
        self._show()

        def work(limits: Limits) -> Iterator[Planned | convergence.Reading]:
            yield Planned(len(convergence.checkpoints(iterations)))
            saved = Output(results_path(variant.name, "solvers", ".csv"))
            readings = []
            for reading in convergence.measure(variant, iterations, limits):
                yield reading
                readings.append(reading)
                saved.write(csv_text(convergence.table(readings)))
            raise_notices(saved)

        return work

    def take(self, found: object) -> None:
        if isinstance(found, convergence.Reading):
            self.readings.append(found)
            self._show()

    def summary(self) -> str:
        last = self.readings[-1]
        least = min(last.exploitability.values())
        leaders = [TITLES[name] for name, gap in last.exploitability.items() if gap == least]
        lead = f"{leaders[0]} is the least exploitable" if len(leaders) == 1 else "none leads"
        return f"At iteration {last.iterations:,}, {lead}."

    def _show(self) -> None:
        readings = self.readings
        self.plot.show_plot(convergence.plot(readings, self._variant) if readings else None)
        figures = [
            [each.iterations, *(f"{gap:.9f}" for gap in each.exploitability.values())]
            for each in reversed(readings)
        ]
        self.table.show_rows([["Iterations", *TITLES.values()], *figures])
        for each in self._exports:
            each.setEnabled(bool(readings))
