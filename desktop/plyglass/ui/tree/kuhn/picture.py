"""The 58 nodes of Kuhn poker, with a band through the nodes of each information set."""

from pathlib import Path
from statistics import fmean

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPainterPath

from plyglass.explain.wording import signed
from plyglass.lab.kuhn.narration import card_name, set_name
from plyglass.lab.kuhn.scene import KuhnScene
from plyglass.poker.hand import InformationSet
from plyglass.poker.solvers.game_tree import GameTree
from plyglass.ui.common import theme
from plyglass.ui.common.pictures import export_picture
from plyglass.ui.common.widgets import CENTRE, LEFT, Canvas, fill, pen, write
from plyglass.ui.tree.kuhn.cards import CARD_COLOURS, letter, paint_card

SMALLEST = QSizeF(860, 400)
EXPORTED = QRectF(0, 0, 960, 540)
MARGIN = 62
KEY_HEIGHT = 26
LARGE_TYPE = 1.25  # As large as the columns of leaves allow.
# Heights, from 0 to 1. Each of player 2's sets has a lane to itself, so that no bands overlap.
DEALS = (0, 0.08)
OPENING = 0.21
FIRST_LANE = 0.37
LANE = 0.058
ENDS = 0.79
REPLY = 0.86
LAST_ENDS = 1
COLUMNS = {"cc": 0, "crf": 0.5, "crc": 1.5, "rf": 2, "rc": 3}  # Of the leaves, within one deal.
DEAL_WIDTH = 4.2
LEVELS = (("Deal", 0.04), ("Player 1", OPENING), ("Player 2", FIRST_LANE), ("Player 1", REPLY))
KEY = "A band joins nodes that the player cannot tell apart. Numbers are player 1’s chips. {}"
THICKNESS = {
    "current": "Thickness is the current probability, at iteration {:,}.",
    "average": "Thickness is the average probability, at iteration {:,}.",
    "minimax": "Thick branches are minimax’s choices.",
}


def lay_out(tree: GameTree, size: QSizeF) -> list[QPointF]:
    deals = list(dict.fromkeys(hand.holes for hand in tree.hands if all(hand.holes)))
    lanes = sorted((s for s in tree.slots if s.seat), key=lambda s: (s.betting.text, s.hole))
    column = (size.width() - MARGIN - 4) / (DEAL_WIDTH * len(deals))
    places = [QPointF()] * tree.size
    for node in reversed(range(tree.size)):
        hand = tree.hands[node]
        children = tree.children(node)
        text = hand.betting.text
        if children:
            x = fmean(places[child].x() for child in children)
        else:
            x = MARGIN + column * (DEAL_WIDTH * deals.index(hand.holes) + COLUMNS[text] + 0.5)
        if not children:
            height = ENDS if len(text) == 2 else LAST_ENDS
        elif tree.mover[node] < 0:
            height = DEALS[len(hand.holes[0])]
        elif tree.mover[node] == 1:
            height = FIRST_LANE + LANE * lanes.index(hand.information_set())
        else:
            height = REPLY if text else OPENING
        places[node] = QPointF(x, 18 + height * (size.height() - 32 - KEY_HEIGHT))
    return places


class KuhnPainter:
    def __init__(
        self,
        scene: KuhnScene,
        painter: QPainter,
        colours: theme.Theme,
        size: QSizeF,
        is_large: bool = False,
    ) -> None:
        self.type = LARGE_TYPE if is_large else 1
        self.scene = scene
        self.painter = painter
        self.colours = colours
        self.size = size
        self.tree = scene.tree
        self.places = lay_out(scene.tree, size)

    def paint(self) -> None:
        for seen in self.scene.sets:
            self._band(seen)
        for step in (self._branches, self._branch_names, self._node):
            for node in range(self.tree.size):
                step(node)
        top = self.places[0].y()
        bottom = self.places[-1].y()
        for name, height in LEVELS:
            box = QRectF(10, top + height * (bottom - top) - 9, MARGIN + 20, 18)
            write(
                self.painter,
                box,
                name,
                self.colours.muted,
                theme.font(12 * self.type, bold=True),
                LEFT,
            )
        box = QRectF(0, self.size.height() - KEY_HEIGHT, self.size.width(), KEY_HEIGHT - 4)
        key = KEY.format(THICKNESS[self.scene.mode].format(self.scene.now.iteration))
        write(self.painter, box, key, self.colours.muted, theme.font(12 * self.type), CENTRE)

    def _band(self, seen: InformationSet) -> None:
        left, right = (self.places[node] for node in self.scene.minimax.nodes[seen])
        is_conflict = seen in self.scene.conflicts
        is_selected = seen == self.scene.selected
        colour = self.colours.rival if is_conflict else CARD_COLOURS[letter(seen.hole)]
        half = 11 if is_conflict or is_selected else 4
        box = QRectF(left, right).adjusted(-half - 2, -half, half + 2, half)
        self.painter.setPen(pen(colour, 1.8) if is_selected else Qt.PenStyle.NoPen)
        self.painter.setBrush(theme.tint(colour, 0.26))
        self.painter.drawRoundedRect(box, half, half)

    def _branches(self, node: int) -> None:
        children = self.tree.children(node)
        start = self.places[node]
        is_choice = self.tree.mover[node] >= 0
        weights = self.scene.weights(node) if is_choice else [0.1] * len(children)
        for child, weight in zip(children, weights, strict=True):
            colour = self.colours.accent if is_choice and weight else self.colours.faint
            stroke = pen(colour, 0.9 + 3.6 * weight)
            end = self.places[child]
            if not weight:
                stroke.setDashPattern([2, 4])
            path = QPainterPath(start)
            if is_choice:  # It turns downwards early, which leaves room for its name.
                path.quadTo(QPointF(end.x(), start.y() + 4), end)
            else:
                path.lineTo(end)
            self.painter.strokePath(path, stroke)

    def _branch_names(self, node: int) -> None:
        if self.tree.mover[node] < 0:
            return
        betting = self.tree.hands[node].betting
        start = self.places[node]
        branches = self.tree.children(node), betting.actions(), self.scene.weights(node)
        for child, action, weight in zip(*branches, strict=True):
            end = self.places[child]
            if self.tree.mover[node] == 1:
                top = self.places[0].y()
                bottom = self.places[-1].y()
                at = QPointF(end.x(), top + ENDS * (bottom - top) - 22)
            elif betting.text:
                at = QPointF(end.x(), end.y() - 21)
            else:
                at = QPointF(start.x() + 0.85 * (end.x() - start.x()), start.y() + 29)
            ink = self.colours.text if weight else self.colours.muted
            self._chip(
                at, betting.verb(action), ink, self.colours.card, 12 if self.type > 1 else 11
            )

    def _node(self, node: int) -> None:
        at = self.places[node]
        hand = self.tree.hands[node]
        colours = self.colours
        value = signed(self.scene.minimax.values[node])
        if not self.tree.children(node):
            fill(self.painter, QRectF(at.x() - 13, at.y() - 9, 26, 18), colours.well, 5)
            self._chip(at, value, colours.text, colours.well, 12, bold=True)
            return
        if self.tree.mover[node] >= 0:
            paint_card(self.painter, at, hand.information_set().hole, self.type)
        else:
            self.painter.setPen(pen(colours.muted, 1.4))
            self.painter.setBrush(theme.tint(colours.card, 1))
            self.painter.drawEllipse(at, 6, 6)
        is_opening = self.tree.mover[node] == 0 and not hand.betting.text
        words = " v ".join(map(letter, hand.holes)) if is_opening else ""
        if self.scene.mode == "minimax" and (is_opening or node == 0):
            words = f"{words or 'Average'}: {value}"
        if words:
            offset = QPointF(0, -20) if is_opening else QPointF(46 * self.type, -7)
            self._chip(at + offset, words, colours.text, colours.card, 12, bold=True)

    def _chip(
        self, at: QPointF, text: str, ink: str, paper: str, pixels: int, bold: bool = False
    ) -> None:
        self.painter.setFont(font := theme.font(round(pixels * self.type), bold))
        width = self.painter.fontMetrics().horizontalAdvance(text) + 4
        box = QRectF(at.x() - width / 2, at.y() - 7 * self.type, width, 14 * self.type)
        fill(self.painter, box, paper, 4)
        write(self.painter, box, text, ink, font, CENTRE)


class KuhnPicture(Canvas):
    picked = Signal(object)  # An information set, or None.

    def __init__(self, is_large: bool = False) -> None:
        super().__init__()
        self._is_large = is_large
        self.scene: KuhnScene | None = None
        self.setMinimumSize(300, 200)
        self.setAccessibleName("Kuhn poker’s tree")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    @property
    def _scale(self) -> float:
        """The whole tree is always in view."""
        return min(self.box.width() / SMALLEST.width(), self.box.height() / SMALLEST.height())

    def places(self) -> list[QPointF]:
        if not self.scene:
            return []
        return [at * self._scale for at in lay_out(self.scene.tree, self.box.size() / self._scale)]

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        if self.scene:
            painter.scale(self._scale, self._scale)
            size = self.box.size() / self._scale
            KuhnPainter(self.scene, painter, colours, size, self._is_large).paint()

    def save(self, path: Path) -> None:
        def paint(painter: QPainter) -> None:
            assert self.scene
            painter.fillRect(EXPORTED, theme.LIGHT.card)
            KuhnPainter(self.scene, painter, theme.LIGHT, EXPORTED.size()).paint()

        export_picture(self, path, EXPORTED, paint)

    def _set_at(self, at: QPointF) -> InformationSet | None:
        places = self.places()
        reach = 10 * self._scale
        for seen, (left, right) in self.scene.minimax.nodes.items() if self.scene else ():
            if (
                QRectF(places[left], places[right])
                .adjusted(-reach, -reach, reach, reach)
                .contains(at)
            ):
                return seen
        return None

    def explain(self, at: QPointF) -> str:
        if not self.scene or not (seen := self._set_at(at)):
            return ""
        hands = [self.scene.tree.hands[node] for node in self.scene.minimax.nodes[seen]]
        others = " or the ".join(card_name(hand.holes[1 - seen.seat]) for hand in hands)
        return f"{set_name(seen)}. The opponent may hold the {others}."

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.picked.emit(self._set_at(self.at(event)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.scene and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            sets = self.scene.sets
            seen = self.scene.selected
            index = sets.index(seen) + (1 if event.key() == Qt.Key.Key_Down else -1) if seen else 0
            self.picked.emit(sets[index % len(sets)])
        elif event.key() == Qt.Key.Key_Escape:
            self.picked.emit(None)
        else:
            event.ignore()
