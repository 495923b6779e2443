"""The row of controls above the tree."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QMenu

from plyglass.games.position import Position
from plyglass.lab.trees.subjects import GameSubject, Subject
from plyglass.search.evaluations import CustomEvaluation
from plyglass.ui.common.own_players import EVALUATIONS
from plyglass.ui.common.widgets import Choices, Line, MenuButton, action
from plyglass.ui.tree.editor import spin_box

SIDE_WIDTH = 372
OWN = "own"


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
        self.title = Line("name")
        self.plies = spin_box("Depth", 1, 64, 2)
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
        game = subject.root.game
        evaluation = subject.evaluation
        with QSignalBlocker(self.plies):
            self.plies.setMaximum(game.slider_plies)
            self.plies.setValue(subject.depth)
        for name, each in self.evaluations.by_key.items():
            each.setVisible(name in game.evaluations.names)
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
