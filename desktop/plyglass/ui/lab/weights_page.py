"""Editing an evaluation's weights, with the breakdown of the position on the board beside them."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtWidgets import (
    QDoubleSpinBox,
    QGridLayout,
    QLabel,
    QLineEdit,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from plyglass.errors import InputError
from plyglass.explain.wording import figure, signed, who_leads
from plyglass.games.position import Position
from plyglass.players.folders import player_path, save_weights
from plyglass.players.naming import find_evaluation
from plyglass.players.weights_file import LARGEST_WEIGHT, built_in
from plyglass.search.evaluations import EvaluationChoice, Weight, Weighted, explain
from plyglass.ui.board.small import SmallBoard
from plyglass.ui.common.own_players import evaluations_with_weights
from plyglass.ui.common.request import Request
from plyglass.ui.common.widgets import RIGHT, CardColumn, Line, button, label
from plyglass.ui.controller import Controller
from plyglass.ui.lab.parts import Page, paragraph
from plyglass.ui.lab.player_chooser import PlayerChooser
from plyglass.ui.storage.settings import Settings

PURPOSE = (
    "An evaluation counts things for each side, and multiplies each difference by a weight. "
    "Change a weight, and see what it makes of the position on the board."
)


class WeightRows(QWidget):
    changed = Signal()

    def __init__(self, weighted: Weighted, position: Position) -> None:
        super().__init__()
        terms = position.game.evaluations.evaluators[weighted.base].terms
        ends = ("Opening weight", "Endgame weight") if terms.phases > 1 else ("Weight",)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 8, 0)
        grid.setHorizontalSpacing(16)
        grid.setColumnStretch(0, 1)
        for column, heading in enumerate(("Term", *position.game.sides, *ends, "Score")):
            align = RIGHT if column else Qt.AlignmentFlag.AlignLeft
            grid.addWidget(label("note", heading), 0, column, align)
        self.boxes: dict[str, list[QDoubleSpinBox]] = {}
        self.figures: dict[str, list[QLabel]] = {}
        for row, kind in enumerate(terms.kinds, start=1):
            weight = weighted.weights[kind.name]
            values = (weight if isinstance(weight, tuple) else (weight, weight))[: len(ends)]
            names = (f"{kind.name}: {end.lower()}" for end in ends)
            boxes = self.boxes[kind.name] = list(map(self._box, names, values))
            first, second, score = self.figures[kind.name] = [label() for _ in range(3)]
            score.setMinimumWidth(60)
            score.setAlignment(RIGHT)
            grid.addLayout(words := QVBoxLayout(), row, 0)
            words.setSpacing(0)
            words.addWidget(label("", kind.name))
            words.addWidget(meaning := Line("note"))
            meaning.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            meaning.setText(kind.explanation)
            for column, widget in enumerate((first, second, *boxes, score), start=1):
                grid.addWidget(widget, row, column, RIGHT)
        grid.setRowStretch(len(terms.kinds) + 1, 1)

    def _box(self, name: str, value: float) -> QDoubleSpinBox:
        box = QDoubleSpinBox(decimals=3, minimum=-LARGEST_WEIGHT, maximum=LARGEST_WEIGHT)
        box.setSingleStep(0.05)
        box.setValue(value)
        box.setAccessibleName(name)
        box.valueChanged.connect(self.changed)
        return box

    def weights(self) -> dict[str, Weight]:
        ends = {name: (boxes[0].value(), boxes[-1].value()) for name, boxes in self.boxes.items()}
        return {name: pair[0] if pair[0] == pair[1] else pair for name, pair in ends.items()}


class WeightsPage(Page):
    def __init__(self, controller: Controller, settings: Settings) -> None:
        super().__init__("Your own weights", PURPOSE, controller, settings)
        self._loading = Request(self)
        self._saving = Request(self)
        self.source = PlayerChooser(".toml")
        self.name = QLineEdit("My weights")
        self.board = SmallBoard("The position that is scored")
        self.board.setMinimumHeight(140)
        self.saved = paragraph("note")
        self.save = self.make_action("Save as a player", self._save)
        self.form.addRow("Start from", self.source)
        self.form.addRow("Name", self.name)
        start = button(self.save, wide=True)
        start.setProperty("primary", True)
        self.card.body.addWidget(self.board, 1)
        for widget in (self.fault, self.saved, start):
            self.card.body.addWidget(widget)
        self.scroller = CardColumn()
        self.total = label("words")
        self.add_result("Breakdown", self.scroller, 1).header.addWidget(self.total)
        self.scroller.setViewportMargins(0, 8, 0, 0)
        self.rows: WeightRows | None = None
        self._loaded: Weighted | None = None
        self._game = ""
        self.source.activated.connect(self._load)

    def refresh(self) -> None:
        super().refresh()
        game = self.controller.session.game
        self.source.list_players(game, evaluations_with_weights(game))
        if game.name != self._game:
            self._game = game.name
            self.source.setCurrentIndex(self.source.findData(game.evaluations.best_of_terms))
            self._load()
        self._show_breakdown()

    @Slot()
    def _load(self) -> None:
        game = self.controller.session.game
        source = self.source.currentData()
        self.fault.clear()
        self.saved.clear()
        self._loading.cancel()
        if source in evaluations_with_weights(game):
            self._show_weights(source)
        else:
            work = partial(find_evaluation, source, game)
            self.in_background(self._loading, work, self._show_weights)

    def _show_weights(self, found: EvaluationChoice) -> None:
        position = self.controller.session.position
        if position.game.name != self._game:  # The game changed while the file was read.
            return
        self._loaded = found if isinstance(found, Weighted) else built_in(position.game, str(found))
        if isinstance(found, Weighted):
            self.name.setText(found.name)
        self.rows = WeightRows(self._loaded, position)
        self.rows.setObjectName("scrolled")
        self.rows.changed.connect(self._show_breakdown)
        self.scroller.setWidget(self.rows)
        self.rows.setAutoFillBackground(False)
        self._show_breakdown()

    @Slot()
    def _show_breakdown(self) -> None:
        position = self.controller.session.position
        self.board.show_position(position)
        if not self.rows or not self._loaded:
            return
        terms = explain(position, replace(self._loaded, weights=self.rows.weights()), 0)
        for term in terms:
            texts = figure(term.first), figure(term.second), signed(term.score)
            for place, text in zip(self.rows.figures[term.name], texts, strict=True):
                place.setText(text)
        score = round(sum(term.score for term in terms), 6)
        verdict = f"{signed(score)}  ·  {who_leads(position, score)}"
        self.total.setText(verdict if terms else "This evaluation has no terms.")

    def _save(self) -> None:
        game = self.controller.session.game
        path = player_path(game, self.name.text(), ".toml")
        if not self.rows or not self._loaded or self._saving.is_pending:
            return
        weighted = replace(self._loaded, weights=self.rows.weights())
        may_replace = str(path) == self.source.currentData()

        def write() -> Path:
            if path.exists() and not may_replace:
                advice = "To change it, start from it; or use a new name."
                raise InputError(f"{path.stem} exists. {advice}")
            save_weights(path, game, weighted)
            return path

        self.in_background(self._saving, write, self._note_saved)

    def _note_saved(self, path: Path) -> None:
        self.source.choose_once_listed(str(path))
        self.refresh()
        self.saved.setText(f"Saved. {path.stem} is now in each seat’s menu, and in Matches.")
