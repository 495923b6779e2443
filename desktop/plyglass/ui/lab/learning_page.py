"""Learning by self-play, in the window."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QLineEdit

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.lab.experiments import learning
from plyglass.players.folders import player_path, results_path, save_weights
from plyglass.ui.common.own_players import evaluations_with_weights
from plyglass.ui.common.request import Request
from plyglass.ui.common.results import PlotView
from plyglass.ui.common.widgets import action, button
from plyglass.ui.controller import Controller
from plyglass.ui.lab.parts import Experiment, Planned, Work, number_box
from plyglass.ui.lab.player_chooser import PlayerChooser
from plyglass.ui.storage.settings import Settings

PURPOSE = (
    "As Arthur Samuel’s checkers program did in 1959, the computer plays itself, and moves its "
    "weights towards what deeper search finds. After each round it meets its starting self."
)


class LearningPage(Experiment):
    def __init__(self, controller: Controller, settings: Settings) -> None:
        super().__init__("Learning", PURPOSE, controller, settings)
        self._game = self._learner = controller.session.game
        self._saving = Request(self)
        self.source = PlayerChooser(".toml")
        self.plies = number_box(1, 16, self._game.learning_depth)
        self.count = number_box(1, 10_000, 15)
        self.games = number_box(10, 10_000, 100, 10)
        self.signs = QCheckBox("Keep each term’s sign")
        self.signs.setChecked(True)
        self.name = QLineEdit("Learnt")
        self.save = self.make_action("Save as a player", self._save)
        for title, field in (
            ("Start from", self.source),
            ("Depth", self.plies),
            ("Rounds", self.count),
            ("Games a round", self.games),
            ("", self.signs),
        ):
            self.form.addRow(title, field)
        self.finish_form()
        self.form.addRow("Name", self.name)
        self.form.addRow("", button(self.save, wide=True))
        self.rounds: list[learning.Round] = []
        self.weights = PlotView("Choose Run to watch the weights change.")
        self.scores = PlotView("The score against the starting weights appears here.")
        self._exports = [
            self.make_action("Export picture…", lambda: self.export_plot(self.weights, "weights")),
            self.make_action("Export picture…", lambda: self.export_plot(self.scores, "score")),
        ]
        self.as_change = action(self, "Show the change", self._show, checkable=True)
        self.add_result("What it believes", self.weights, 3, self.as_change, self._exports[0])
        self.add_result("How it plays", self.scores, 2, self._exports[1])
        self._show()

    def refresh(self) -> None:
        super().refresh()
        game = self.controller.session.game
        starts = {learning.MATERIAL: "Material only"} | evaluations_with_weights(game)
        self.source.list_players(game, starts)
        if game is not self._game:
            self._game = game
            self.plies.setValue(game.learning_depth)

    def begin(self) -> Work:
        game = self._game
        opening = self.opening
        source = self.source.currentData()
        depth = self.plies.value()
        rounds = self.count.value()
        games = self.games.value()
        seed = self.seed.value()
        keeps_signs = self.signs.isChecked()

        def work(limits: Limits) -> Iterator[Planned | learning.Round]:
            first = learning.first_weights(source, game)
            plan = learning.Learning(
                opening, first, depth, rounds, games, seed=seed, keeps_signs=keeps_signs
            )
            yield Planned(rounds, (game, learning.Round(0, first, None)))
            path = results_path(game.name, "learnt", ".toml")
            for found in plan.run(limits):
                yield found
                save_weights(path, game, found.weighted)

        return work

    def take(self, found: object) -> None:
        if isinstance(found, Planned):
            self._learner, first_round = found.about
            self.rounds = [first_round]
        elif isinstance(found, learning.Round):
            self.rounds.append(found)
        self._show()

    def summary(self) -> str:
        last = self.rounds[-1]
        return f"After {last.games:,} games it scored {last.score or 0:.0%} in its test."

    def _show(self) -> None:
        has_learnt = len(self.rounds) > 1
        self.weights.show_plot(
            learning.weights_plot(self.rounds, self.as_change.isChecked()) if has_learnt else None
        )
        self.scores.show_plot(learning.score_plot(self.rounds) if has_learnt else None)
        for each in (self.save, *self._exports):
            each.setEnabled(has_learnt)

    def _save(self) -> None:
        game = self._learner
        path = player_path(game, self.name.text(), ".toml")
        weighted = self.rounds[-1].weighted

        def write() -> Path:
            if path.exists():
                raise InputError(f"There is a player called {path.stem} already.")
            save_weights(path, game, weighted)
            return path

        if not self._saving.is_pending:
            self.in_background(self._saving, write, self._note_saved)

    def _note_saved(self, path: Path) -> None:
        self.progress.setText(f"Saved. {path.stem} is now in each seat’s menu, and in Matches.")
        self.refresh()
