"""The rows of controls above and below the tree."""

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QFrame, QHBoxLayout, QMenu, QSlider

from plyglass.games.position import Position
from plyglass.lab.trees.subjects import GameSubject, Subject
from plyglass.lab.trees.trace import Trace
from plyglass.search.evaluations import CustomEvaluation
from plyglass.ui.common.own_players import EVALUATIONS
from plyglass.ui.common.widgets import Choices, Line, MenuButton, action, button, label
from plyglass.ui.tree.editor import spin_box

STEP_MILLISECONDS = 1100
SIDE_WIDTH = 372
BACK_KEYS, FORWARD_KEYS = "Left; PgUp", "Right; PgDown"  # A clicker sends the second of each.
OWN = "own"


def bind(command: QAction, keys: str) -> None:
    command.setShortcuts(QKeySequence.listFromString(keys))
    command.setToolTip(f"{command.text()} ({command.shortcut().toString()})")


class Bar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(12, 6, 10, 6)


class SubjectBar(Bar):
    """Says what is being searched and, for a game, how."""

    changed = Signal()
    look_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.title, self.plies = Line("name"), spin_box("Depth", 1, 64, 2)
        self.plies.setPrefix("Plies: ")
        self.plies.valueChanged.connect(self.changed)
        menu = QMenu(self)
        self.evaluations = Choices(menu, EVALUATIONS | {OWN: ""})
        self._own: CustomEvaluation | None = None
        self.evaluations.chosen.connect(self.changed)
        menu.addSeparator()
        self.fast_wins = action(self, "Faster wins score better", self.changed, checkable=True)
        self.folded = action(self, "Fold symmetric moves", self.changed, checkable=True)
        self.boards = action(self, "Draw nodes as boards", self.look_changed, checkable=True)
        menu.addActions([self.fast_wins, self.folded, self.boards])
        menu.addSeparator()
        self.monte_carlo = menu.addAction("Step through Monte Carlo search")
        self.options = MenuButton(menu, "Tree options")
        self.options.setText("Options")
        self.row.addWidget(self.title, 1)
        self.row.addWidget(self.plies)
        self.row.addWidget(self.options)

    def set_up(self, subject: GameSubject) -> None:
        game, evaluation = subject.root.game, subject.evaluation
        with QSignalBlocker(self.plies):
            self.plies.setMaximum(game.slider_plies)
            self.plies.setValue(subject.depth)
        for name, each in self.evaluations.by_key.items():
            each.setVisible(name in game.evaluations.evaluators)
        self._own = None if isinstance(evaluation, str) else evaluation.apart("tree")
        self.evaluations.by_key[OWN].setVisible(bool(self._own))
        self.evaluations.by_key[OWN].setText(str(evaluation).replace("&", "&&"))
        self.evaluations.tick(OWN if self._own else str(evaluation))
        self.folded.setVisible(game.search_aids.folded_rules(subject.root.state) is not None)
        self.folded.setChecked(subject.folded)
        self.fast_wins.setChecked(subject.fast_wins)
        self.boards.setVisible(game.has_small_board)
        self.boards.setChecked(game.has_small_board)

    def subject(self, position: Position, max_side: int) -> GameSubject:
        evaluation = self.evaluations.checkedAction().data()
        evaluation = self._own if self._own and evaluation == OWN else evaluation
        options = self.fast_wins.isChecked(), self.folded.isChecked()
        return GameSubject(position, self.plies.value(), evaluation, max_side, *options)

    def show_subject(self, subject: Subject) -> None:
        is_game = isinstance(subject, GameSubject)
        title = f"A made-up tree, searched from the {'right' if subject.right_to_left else 'left'}"
        if isinstance(subject, GameSubject):
            game = subject.root.game
            name = game.variant(subject.root.state)
            title = f"{name} · MAX is {game.sides[subject.max_side]} · {subject.evaluation}"
        self.title.setText(title)
        self.plies.setVisible(is_game)
        self.options.setVisible(is_game)


class Stepper(Bar):
    """Moves through numbered steps. Its owner says where `jump` goes."""

    moved = Signal(int)

    def __init__(self, jump_text: str, jump_key: str) -> None:
        super().__init__()
        self._player = QTimer(self, interval=STEP_MILLISECONDS)
        self._player.timeout.connect(self._forward)
        self.start = action(self, "Start", self._to_start)
        self.back = action(self, "Back", self._back)
        self.play = action(self, "Play", self._play, checkable=True)
        self.forward = action(self, "Step", self._forward)
        self.jump = QAction(jump_text, self)
        self.end = action(self, "End", self._to_end)
        keys = ("Home", BACK_KEYS, "Space", FORWARD_KEYS, jump_key, "End")
        for each, key in zip(
            (self.start, self.back, self.play, self.forward, self.jump, self.end),
            keys,
            strict=True,
        ):
            bind(each, key)
            self.row.addWidget(made := button(each))
            made.setProperty("primary", each is self.forward)
        self.scrubber, self.count = QSlider(Qt.Orientation.Horizontal), label("note")
        self.scrubber.setAccessibleName("Step")
        self.scrubber.setMinimumWidth(30)  # The count beside it can be long.
        self.scrubber.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scrubber.valueChanged.connect(self.moved)
        self.row.addWidget(self.scrubber, 1)
        self.row.addWidget(self.count)

    def show_place(self, step: int, last: int, count: str) -> None:
        if step == last:
            self.halt()
        with QSignalBlocker(self.scrubber):
            self.scrubber.setRange(0, last)
            self.scrubber.setValue(step)
        self.count.setText(count)
        for each in (self.start, self.back):
            each.setEnabled(step > 0)
        for each in (self.forward, self.end):
            each.setEnabled(step < last)

    def halt(self) -> None:
        self._player.stop()
        self.play.setChecked(False)

    @Slot()
    def _to_start(self) -> None:
        self.scrubber.setValue(0)

    @Slot()
    def _to_end(self) -> None:
        self.scrubber.setValue(self.scrubber.maximum())

    @Slot()
    def _back(self) -> None:
        self.scrubber.setValue(self.scrubber.value() - 1)

    @Slot()
    def _forward(self) -> None:
        self.scrubber.setValue(self.scrubber.value() + 1)

    @Slot()
    def _play(self) -> None:
        if not self.play.isChecked():
            self.halt()
            return
        if self.scrubber.value() == self.scrubber.maximum():
            self._to_start()
        self._player.start()


class StepBar(Stepper):
    """The steps of a search."""

    def __init__(self) -> None:
        super().__init__("Next cut-off", "C")
        self._trace: Trace | None = None
        self.next_cut = self.jump
        self.next_cut.triggered.connect(self._to_next_cut)

    def show_step(self, trace: Trace, step: int) -> None:
        if trace is not self._trace:
            self.halt()
        self._trace = trace
        self.show_place(step, trace.last_step, f"step {step + 1:,} of {trace.step_count:,}")
        self.next_cut.setEnabled(trace.found.cutoffs > 0)

    @Slot()
    def _to_next_cut(self) -> None:
        """After the last one it goes round to the first."""
        if self._trace:
            self.scrubber.setValue(
                self._trace.next_cut(self.scrubber.value()) or self._trace.next_cut(0) or 0
            )
