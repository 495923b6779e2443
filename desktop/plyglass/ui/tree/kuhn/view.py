"""The part of the Tree view that shows Kuhn poker."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from plyglass.lab.kuhn import narration
from plyglass.lab.kuhn.learning import JACKS, first_bluff
from plyglass.poker.hand import InformationSet
from plyglass.ui.common import theme
from plyglass.ui.common.pictures import PICTURES, ask_where
from plyglass.ui.common.widgets import Card, CardColumn, Line, action, button, label
from plyglass.ui.common.workers import Job, Jobs
from plyglass.ui.tree.bars import SIDE_WIDTH, Bar, Stepper
from plyglass.ui.tree.kuhn.picture import KuhnPicture
from plyglass.ui.tree.kuhn.scene import KuhnScene, make_scene
from plyglass.ui.tree.kuhn.table import SetTable
from plyglass.ui.tree.lesson_card import LessonCard
from plyglass.ui.tree.page import framed, lay_out_page

STORY_HEIGHT = 172  # Room for the longest, so that the table below it keeps still.
MODES = {"current": "CFR, current", "average": "CFR, average", "minimax": "Minimax"}


class KuhnView(QWidget):
    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        self.scene: KuhnScene | None = None
        self._mode = "current"
        self.picture, self.table = KuhnPicture(), SetTable()
        self.step_bar = Stepper("First bluff", "B")
        self.headline, self.story = label("name"), label("words")
        self.figures = label("note")
        self.modes = {
            mode: action(self, title, partial(self._choose, mode), checkable=True)
            for mode, title in MODES.items()
        }
        self.export = action(self, "Export…", self._export)
        self._lay_out()
        self.setFocusProxy(self.picture)
        self.step_bar.moved.connect(self._go_to)
        self.step_bar.jump.triggered.connect(self._to_first_bluff)
        self.picture.picked.connect(self._select)
        self.table.picked.connect(self._select)
        job = Job(None, lambda limits, _: make_scene(limits))
        job.succeeded.connect(self._take)
        job.failed.connect(jobs.raise_failure)
        jobs.start(job)

    def _lay_out(self) -> None:
        self.lesson_card, self.story_card, sets = LessonCard(), Card(""), Card("Information sets")
        for text in (self.headline, self.story):
            text.setWordWrap(True)
        self.story.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.story_card.header.addWidget(self.figures)
        self.story_card.body.addWidget(self.headline)
        self.story_card.body.addWidget(self.story, 1)
        sets.body.addWidget(self.table)
        sets.body.addStretch()
        bar, title = Bar(), Line("name")
        title.setText("Kuhn poker")
        bar.row.addWidget(title, 1)
        for each in self.modes.values():
            bar.row.addWidget(made := button(each))
            made.setProperty("tab", True)
        bar.row.addSpacing(12)
        bar.row.addWidget(button(self.export))
        self.side = CardColumn(self.story_card, sets)
        lay_out_page(self, [self.lesson_card, bar], framed(self.picture), self.step_bar, self.side)

    def show_lesson(self, mode: str, title: str, text: str) -> None:
        self.lesson_card.tell(title, text)
        if self.scene and text:
            self.scene.step, self.scene.selected = 0, None
        self._choose(mode)

    @Slot(object, object)
    def _take(self, ticket: object, scene: KuhnScene) -> None:
        self.scene = self.picture.scene = self.table.scene = scene
        self.refresh()

    def _choose(self, mode: str, _: bool = True) -> None:
        self._mode = mode
        self.step_bar.halt()
        self.refresh()

    @Slot(int)
    def _go_to(self, step: int) -> None:
        if self.scene:
            self.scene.step = step
            self.refresh()

    @Slot()
    def _to_first_bluff(self) -> None:
        """Each player has one. After the later it goes back to the earlier."""
        if scene := self.scene:
            firsts = sorted((first_bluff(scene.snapshots, seat), JACKS[seat]) for seat in (0, 1))
            step, jack = next((first for first in firsts if first[0] > scene.step), firsts[0])
            scene.selected = next(seen for seen in scene.sets if seen.text == jack)
            self.step_bar.halt()
            self._go_to(step)

    @Slot(object)
    def _select(self, seen: InformationSet | None) -> None:
        if self.scene:
            self.scene.selected = seen
            self.refresh()

    def refresh(self) -> None:
        for mode, each in self.modes.items():
            each.setChecked(mode == self._mode)
        self.side.setFixedWidth(round(SIDE_WIDTH * theme.zoom()))
        self.story.setMinimumHeight(round(STORY_HEIGHT * theme.zoom()))
        self.step_bar.setVisible(self._mode != "minimax")
        self.step_bar.setEnabled(bool(self.scene))
        self.export.setEnabled(bool(self.scene))
        if self.scene:
            self.scene.mode = self._mode
            self._explain(self.scene)
        self.picture.update()
        self.table.update()

    def _explain(self, scene: KuhnScene) -> None:
        now = scene.now
        if scene.mode == "minimax":
            heading, figures = "Minimax", ""
            story = narration.minimax_story(scene.tree, scene.minimax, scene.snapshots[-1])
        else:
            heading = f"Iteration {now.iteration:,}"
            figures = f"average exploitable by {now.exploitability:.4f}"
            story = narration.learning_story(scene.snapshots, scene.step)
        self.story_card.heading.setText(heading)
        self.figures.setText(figures)
        self.headline.setText(story[0])
        self.story.setText(story[1])
        count = f"iteration {now.iteration:,} of {scene.snapshots[-1].iteration:,}"
        self.step_bar.show_place(scene.step, len(scene.snapshots) - 1, count)

    @Slot()
    def _export(self) -> None:
        if path := ask_where(self, "Export", Path.home() / "kuhn", PICTURES):
            self.picture.save(path)

    def hideEvent(self, event: QHideEvent) -> None:
        self.step_bar.halt()
