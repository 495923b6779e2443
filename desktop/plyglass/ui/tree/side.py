"""The column beside the tree, and the two cards in it that explain the search."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtWidgets import QHBoxLayout, QMenu, QScrollArea, QVBoxLayout, QWidget

from plyglass.lab.trees.walkthrough import SearchPicture
from plyglass.lab.walkthroughs.walkthrough import Slide
from plyglass.ui.common.breakdowns import Breakdowns
from plyglass.ui.common.widgets import Card, Choices, MenuButton, label, tip
from plyglass.ui.tree.explanation import Comparison, NodeBoard, Pseudocode

RULES = {"≥": "Cut off when α ≥ β: a tie is enough", ">": "Cut off only when α > β"}


class StepCard(Card):
    def __init__(self, breakdowns: Breakdowns) -> None:
        super().__init__("This step")
        self.sentence = label("sentence")
        self.so_far = label("note")
        self.node_board = NodeBoard(breakdowns)
        self.sentence.setWordWrap(True)
        self.sentence.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.header.addWidget(self.so_far)
        self.body.addWidget(self.sentence, 1)
        self.body.addWidget(self.node_board)

    def show_slide(self, slide: Slide) -> None:
        picture = slide.picture
        if not isinstance(picture, SearchPicture):
            self.sentence.clear()
            self.so_far.clear()
            self.node_board.hide()
            return
        self.sentence.setText(slide.words)
        self.so_far.setText(slide.note)
        self.node_board.show_node(picture.selected or picture.trace.step(picture.step).node)


class MethodCard(Card):
    """The pseudocode, the table that chooses the algorithm, and the rule for cutting off."""

    rule_chosen = Signal(object)  # The method on show, with that rule.

    def __init__(self) -> None:
        super().__init__("Algorithm")
        self.code = Pseudocode()
        self.comparison = Comparison()
        menu = QMenu(self)
        self.rules = Choices(menu, RULES)
        self.rule = MenuButton(menu, "When to cut off", quiet=True)
        self.rules.chosen.connect(self._choose_rule)
        self.rule.setToolTip(tip("Courses differ on whether a tie cuts off. Choose as yours does"))
        self.header.addWidget(self.rule)
        self.body.addWidget(self.code)
        self.body.addWidget(self.comparison)

    def show_slide(self, slide: Slide) -> None:
        method = self.comparison.method
        sign = ">" if method.strict else "≥"
        self.heading.setText(method.title(self.comparison.has_chance))
        self.rules.tick(sign)
        self.rule.setText(f"Cut on {sign}")
        self.rule.setVisible(method.algorithm != "minimax")
        self.comparison.update()
        if slide.code:
            self.code.show_lines(slide.code)

    @Slot(str)
    def _choose_rule(self, sign: str) -> None:
        self.rule_chosen.emit(self.comparison.method._replace(strict=sign == ">"))


class Side(QWidget):
    """Cards that scroll, over a row of buttons. The last card keeps its own height."""

    def __init__(self, cards: Sequence[Card], buttons: Sequence[QWidget]) -> None:
        super().__init__()
        content = QWidget()
        scroller = QScrollArea(widgetResizable=True)
        content.setObjectName("scrolled")
        column = QVBoxLayout(content)
        column.setContentsMargins(0, 0, 0, 0)
        for card in cards:
            column.addWidget(card, card is not cards[-1])
        scroller.setWidget(content)
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        row = QHBoxLayout()
        whole = QVBoxLayout(self)
        for widget in buttons:
            row.addWidget(widget)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addWidget(scroller, 1)
        whole.addLayout(row)
