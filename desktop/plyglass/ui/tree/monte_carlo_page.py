"""The page of the Tree view that steps through Monte Carlo search."""

from PySide6.QtCore import QSignalBlocker, Qt, Slot
from PySide6.QtWidgets import QDoubleSpinBox

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.games.position import Position
from plyglass.lab.montecarlo import narration
from plyglass.lab.montecarlo.uct import EXPLORATION, Search
from plyglass.lab.montecarlo.walkthrough import MonteCarloScene, MonteCarloWalkthrough, search_title
from plyglass.lab.trees.lessons import Lesson
from plyglass.lab.walkthroughs.walkthrough import Notice, Slide
from plyglass.ui.common import theme
from plyglass.ui.common.request import Request, Tell
from plyglass.ui.common.widgets import Card, CardColumn, Line, button, label
from plyglass.ui.tree.bars import Bar
from plyglass.ui.tree.editor import spin_box
from plyglass.ui.tree.montecarlo.picture import MonteCarloPicture
from plyglass.ui.tree.montecarlo.table import StepBoard, UcbTable
from plyglass.ui.tree.page import WalkthroughPage, framed

PLAYOUTS = 200
MOST_PLAYOUTS = 5000
FIRST_SEED = 1
# These are fixed, so that the table below them keeps still.
SENTENCE_HEIGHT = 104
BOARD_HEIGHT = 150


class MonteCarloPage(WalkthroughPage):
    def __init__(self) -> None:
        super().__init__()
        self.scene: MonteCarloScene | None = None
        self._request = Request(self)
        self._position: Position | None = None
        self._turned = False
        self.picture = MonteCarloPicture()
        self.table = UcbTable()
        self.board = StepBoard()
        self.step_card = Card("")
        self.title = Line("name")
        self.sentence = label("sentence")
        self.playouts = spin_box("Playouts", 1, MOST_PLAYOUTS, PLAYOUTS)
        self.playouts.setPrefix("Playouts: ")
        self.seed = spin_box("Seed", 0, 9999, FIRST_SEED)
        self.seed.setPrefix("Seed: ")
        self.exploration = QDoubleSpinBox(maximum=9.99, singleStep=0.1, value=EXPLORATION)
        self.exploration.setPrefix("c: ")
        self.exploration.setAccessibleName("Exploration constant")
        self.exploration.setToolTip("The exploration constant. At 0 the search only exploits.")
        self.exploration.setKeyboardTracking(False)
        self._boxes = self.playouts, self.exploration, self.seed
        for box in self._boxes:
            box.valueChanged.connect(self._search)
            box.editingFinished.connect(self._hand_back_keys)
        self.export_steps.setText("Export as a PDF…")
        self._lay_out()
        self.setFocusProxy(self.picture)

    def _lay_out(self) -> None:
        kinship = label("note", narration.KINSHIP)
        kinship.setWordWrap(True)
        self.sentence.setWordWrap(True)
        self.sentence.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.step_card.header.addWidget(button(self.export_steps, quiet=True))
        self.step_card.body.addWidget(self.sentence)
        self.step_card.body.addWidget(self.board)
        figures = Card("UCB")
        figures.heading.hide()
        figures.body.addWidget(self.table)
        figures.body.addStretch()
        figures.body.addWidget(kinship)
        bar = Bar()
        bar.row.addWidget(self.title, 1)
        for box in self._boxes:
            bar.row.addWidget(box)
        self.lay_out(bar, framed(self.picture), CardColumn(self.step_card, figures))

    def show_position(self, position: Position, turned: bool, lesson: Lesson | None) -> None:
        self._position = position
        self._turned = turned
        self.title.setText(search_title(position))
        if lesson:  # Its words are about one particular search.
            self.introduce(lesson.title, lesson.text)
            with QSignalBlocker(self.playouts), QSignalBlocker(self.seed):
                self.playouts.setValue(PLAYOUTS)
                self.seed.setValue(FIRST_SEED)
            with QSignalBlocker(self.exploration):
                self.exploration.setValue(EXPLORATION)
        else:
            self.introduce()
        self._search()

    @Slot()
    def _hand_back_keys(self) -> None:
        """After Enter, the arrows step again."""
        if self.window().focusWidget() is self.sender():
            self.picture.setFocus()

    @Slot()
    def _search(self) -> None:
        if not (position := self._position):
            return
        playouts = self.playouts.value()
        seed = self.seed.value()
        c = self.exploration.value()
        turned = self._turned

        def work(limits: Limits, _: Tell) -> MonteCarloWalkthrough:
            return MonteCarloWalkthrough(Search(position, playouts, seed, c, limits), turned)

        def fail(error: Exception) -> None:
            if not isinstance(error, InputError):
                raise error
            self.show_walkthrough(Notice(str(error), search_title(position)))

        self.show_walkthrough(Notice("Playing random games…", search_title(position)))
        self._request.ask(work, self.show_walkthrough, on_failure=fail)

    def show_slide(self, slide: Slide) -> None:
        scene = slide.picture if isinstance(slide.picture, MonteCarloScene) else None
        self.scene = scene
        for part in (self.picture, self.table, self.board):
            part.scene = scene
            part.update()
        self.picture.message = "" if scene else slide.words
        self.step_card.heading.setText(narration.TITLES[scene.now.phase] if scene else "")
        self.sentence.setText(slide.words if scene else "")
        self.sentence.setMinimumHeight(round(SENTENCE_HEIGHT * theme.zoom()))
        self.board.fix_height(BOARD_HEIGHT)
        self.table.fit_rows()
        self.table.setAccessibleDescription("; ".join(map(" ".join, self.table.cells())))
