"""The quiz: the student works the tree, node by node, and has it checked."""

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QWidget

from plyglass.explain.wording import counted
from plyglass.lab.trees.narration import place
from plyglass.lab.trees.quiz import MOST_NODES, NodeAnswer, fits, task_on_screen
from plyglass.lab.trees.trace import Trace
from plyglass.ui.common import safety
from plyglass.ui.common.widgets import Card, action, button, label
from plyglass.ui.tree.scene import TreeScene


def is_workable(trace: Trace, parent: QWidget) -> bool:
    """Whether the tree is small enough to work by hand. If not, this says so."""
    if not fits(trace):
        advice = f"It may have {MOST_NODES} nodes at most. Choose a smaller depth or tree."
        safety.tell(parent, "This tree is too large to work by hand.", advice)
    return fits(trace)


class QuizCard(Card):
    answered = Signal()

    def __init__(self) -> None:
        super().__init__("Quiz")
        self.scene: TreeScene | None = None
        self.task = label()
        self.node = label("name")
        self.verdict = label("words")
        self.fields = {name: QLineEdit() for name in ("value", "alpha", "beta")}
        self.pruned = QCheckBox("Pruned (or double-click it)")
        self.check = action(self, "Check my answers", self._check)
        self.form = QFormLayout()
        for title, field in zip(("Value", "α", "β"), self.fields.values(), strict=True):
            field.setMaxLength(14)
            field.textEdited.connect(self._take_answer)
            self.form.addRow(title, field)
        self.pruned.clicked.connect(self._take_answer)
        self.body.setSpacing(8)
        for text in (self.task, self.node, self.verdict):
            text.setWordWrap(True)
        self.body.addWidget(self.task)
        self.body.addWidget(self.node)
        self.body.addLayout(self.form)
        for widget in (self.pruned, button(self.check, wide=True), self.verdict):
            self.body.addWidget(widget)
        self.body.addStretch()

    def show_scene(self, scene: TreeScene) -> None:
        if scene is not self.scene:
            self.scene = scene
            self.verdict.clear()
        node = scene.selected
        prunes = scene.trace.prunes
        self.task.setText(task_on_screen(scene.trace))
        self.node.setText(f"At {place(node)}" if node else "Click a node to answer for it.")
        answer = scene.quiz.answer(node) if scene.quiz and node else NodeAnswer()
        for row, (name, field) in enumerate(self.fields.items()):
            field.setText(getattr(answer, name))
            field.setEnabled(bool(node and (node.has_window if row else not node.is_leaf)))
            self.form.setRowVisible(row, prunes or not row)
        self.pruned.setVisible(prunes)
        self.pruned.setChecked(answer.pruned)
        self.pruned.setEnabled(bool(node and node.parent))

    @Slot()
    def _take_answer(self) -> None:
        if self.scene and self.scene.quiz and (node := self.scene.selected):
            value, alpha, beta = (field.text() for field in self.fields.values())
            self.scene.quiz.answers[node] = NodeAnswer(value, alpha, beta, self.pruned.isChecked())
            self.scene.quiz.wrong.discard(node)
            self.answered.emit()

    @Slot()
    def _check(self) -> None:
        if not self.scene or not self.scene.quiz:
            return
        mistakes = self.scene.quiz.mistakes()
        # A mark on an untouched branch would give away where the cut-offs are.
        answers = self.scene.quiz.answer
        self.scene.quiz.wrong = {
            m.node for m in mistakes if m is mistakes[0] or getattr(answers(m.node), m.what)
        }
        if mistakes:
            tally = f"{counted(len(mistakes), 'answer is', 'answers are')} wrong or missing."
            self.verdict.setText(
                f"{tally} The first, in the order of the search:\n\n{mistakes[0].explanation}"
            )
        else:
            self.verdict.setText("All correct. That is exactly what the search does.")
        self.answered.emit()
