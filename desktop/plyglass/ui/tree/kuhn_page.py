"""The page of the Tree view that shows Kuhn poker."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Slot
from PySide6.QtWidgets import QMenu

from plyglass.lab.kuhn.scene import KuhnScene, make_scene
from plyglass.lab.kuhn.walkthrough import kuhn_walkthrough
from plyglass.lab.walkthroughs.walkthrough import Choice, Slide
from plyglass.ui.common import theme
from plyglass.ui.common.pictures import PICTURES, ask_where
from plyglass.ui.common.request import Request
from plyglass.ui.common.widgets import Card, CardColumn, Line, MenuButton, action, button, label
from plyglass.ui.tree.bars import Bar
from plyglass.ui.tree.kuhn.picture import KuhnPicture
from plyglass.ui.tree.kuhn.table import SetTable
from plyglass.ui.tree.page import WalkthroughPage, framed

STORY_HEIGHT = 172  # Room for the longest, so that the table below it keeps still.
MODES = {"current": "CFR, current", "average": "CFR, average", "minimax": "Minimax"}


class KuhnPage(WalkthroughPage):
    def __init__(self) -> None:
        super().__init__()
        self.scene: KuhnScene | None = None
        self._mode = "current"
        self.picture = KuhnPicture()
        self.table = SetTable()
        self.story_card = Card("")
        self.headline = label("name")
        self.story = label("words")
        self.figures = label("note")
        self.modes = {
            mode: action(self, title, partial(self._choose, mode), checkable=True)
            for mode, title in MODES.items()
        }
        menu = QMenu(self)
        menu.addAction("Picture of the tree as shown…", self._export_picture)
        menu.addAction(self.export_steps)
        self.export = MenuButton(menu, "Export")
        self.export.setText("Export")
        self._lay_out()
        self.setFocusProxy(self.picture)
        self.picture.picked.connect(self.pick)
        self.table.picked.connect(self.pick)
        Request(self).ask(lambda limits, _: make_scene(limits), self._show_scene)

    def _lay_out(self) -> None:
        self.headline.setWordWrap(True)
        self.story.setWordWrap(True)
        self.story.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.story_card.header.addWidget(self.figures)
        self.story_card.body.addWidget(self.headline)
        self.story_card.body.addWidget(self.story, 1)
        sets = Card("Information sets")
        sets.body.addWidget(self.table)
        sets.body.addStretch()
        title = Line("name")
        title.setText("Kuhn poker")
        bar = Bar()
        bar.row.addWidget(title, 1)
        for each in self.modes.values():
            tab = button(each)
            tab.setProperty("tab", True)
            bar.row.addWidget(tab)
        bar.row.addSpacing(12)
        bar.row.addWidget(self.export)
        self.lay_out(bar, framed(self.picture), CardColumn(self.story_card, sets))

    def show_lesson(self, mode: str, title: str, text: str) -> None:
        self.introduce(title, text)
        if self.scene and text:
            self.scene = replace(self.scene, step=0, selected=None)
        self._choose(mode)

    def _choose(self, mode: str, _: bool = True) -> None:
        self._mode = mode
        if self.scene:
            self._show_scene(self.scene)
        else:
            self.refresh()

    def _show_scene(self, scene: KuhnScene) -> None:
        self.show_walkthrough(kuhn_walkthrough(replace(scene, mode=self._mode)))

    def choices(self) -> list[list[Choice]]:
        modes = [
            Choice(title, mode == self._mode, partial(self._choose, mode))
            for mode, title in MODES.items()
        ]
        return [modes]

    def show_slide(self, slide: Slide) -> None:
        for mode, each in self.modes.items():
            each.setChecked(mode == self._mode)
        self.story.setMinimumHeight(round(STORY_HEIGHT * theme.zoom()))
        self.transport.setVisible(self._mode != "minimax")
        scene = slide.picture
        self.export.setEnabled(isinstance(scene, KuhnScene))
        if not isinstance(scene, KuhnScene):
            return
        self.scene = scene
        for part in (self.picture, self.table):
            part.scene = scene
            part.update()
        self.story_card.heading.setText(slide.note)
        self.headline.setText(slide.title)
        self.story.setText(slide.words)
        if scene.mode == "minimax":
            self.figures.clear()
        else:
            self.figures.setText(f"average exploitable by {scene.now.exploitability:.4f}")

    @Slot()
    def _export_picture(self) -> None:
        if path := ask_where(self, "Export", Path.home() / "kuhn", PICTURES):
            self.picture.save(path)
