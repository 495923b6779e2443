"""One side's bar: who plays it, and how the computer searches."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal, Slot
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QFrame, QHBoxLayout, QInputDialog, QMenu, QSlider, QVBoxLayout

from plyglass.games.picture import Piece
from plyglass.games.registry import FIRST_GAME, GAMES
from plyglass.play.cores import MOST_THREADS, usual_threads
from plyglass.play.player import (
    ALGORITHM_TITLES,
    LONGEST_CAP,
    SHORTEST_CAP,
    Player,
    describe_plan,
    level,
)
from plyglass.play.simulation import playouts_at
from plyglass.play.wording import counted, figure
from plyglass.records.record import common_tag
from plyglass.ui import theme
from plyglass.ui.board.pieces import paint_piece_in
from plyglass.ui.own_players import ask_player_files, own_players
from plyglass.ui.panel.lens import Lens
from plyglass.ui.widgets import Canvas, Choices, Line, MenuButton, label, pen, tip

KINDS = {"human": "Human", "computer": "Computer"}
SLIDER_TIPS = (
    "How many plies ahead the computer looks. Deeper is stronger.",
    "How many games the computer plays out before it moves. Each notch doubles them.",
)
EVALUATIONS = {"classic": "Classic evaluation", "strong": "Strong evaluation"}


class Emblem(Canvas):
    """A side's piece, ringed while it is that side's turn."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(34, 34)
        self.piece = Piece("stone")
        self.is_moving = False

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        box = self.box
        painter.setPen(pen(colours.accent, 2.2) if self.is_moving else pen(colours.line, 1))
        painter.setBrush(theme.tint("#8d939c", 0.5))
        painter.drawEllipse(box.adjusted(1.5, 1.5, -1.5, -1.5))
        paint_piece_in(painter, self.piece, box.adjusted(3, 3, -3, -3))


class SeatBar(QFrame):
    player_changed = Signal(int, object)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")
        self.side = 0
        self._player = Player(False, "classic")
        self._step = self._deepest = 1
        self._game = GAMES[FIRST_GAME]
        self.emblem, self.name, self.activity = Emblem(), label("name"), label("activity")
        self.kind_button = MenuButton(self._make_kind_menu(), "Who plays this side")
        self.person = Line("words")
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName("Strength")
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.slider.setMinimumWidth(70)
        self.slider.setPageStep(1)
        self.slider.valueChanged.connect(self._set_depth)
        self.level, self.pairs = Line(), Line("note")
        self.level.setFont(theme.font(bold=True))
        self.search_button = MenuButton(self._make_search_menu(), "Search settings", quiet=True)
        self._lay_out()

    def _lay_out(self) -> None:
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 0, 8, 0)
        row.setSpacing(10)
        row.addWidget(self.emblem)
        for upper, lower in ((self.name, self.activity), (self.level, self.pairs)):
            pair = QVBoxLayout()
            pair.setSpacing(0)
            pair.setAlignment(Qt.AlignmentFlag.AlignVCenter)
            pair.addWidget(upper)
            pair.addWidget(lower)
            row.addLayout(pair)
        row.insertWidget(2, self.kind_button)
        row.insertWidget(3, self.slider, 100)
        row.addWidget(self.person, 100)
        row.addStretch(1)
        row.addWidget(self.search_button)

    def _make_kind_menu(self) -> QMenu:
        menu = QMenu(self)
        self.kinds = Choices(menu, KINDS)
        self.kinds.chosen.connect(self._set_kind)
        return menu

    def _make_search_menu(self) -> QMenu:
        menu = QMenu(self)
        self.algorithms = Choices(menu, ALGORITHM_TITLES)
        self.algorithms.chosen.connect(self._set_algorithm)
        menu.addSeparator()
        self.ordering = menu.addAction("Order moves by evaluation")
        self.ordering.setCheckable(True)
        self.ordering.triggered.connect(self._set_ordering)
        menu.addSeparator()
        self.evaluations = Choices(menu, EVALUATIONS)
        self.evaluations.chosen.connect(self._set_evaluation)
        self.own = menu.addMenu("Your own player")
        self.own.aboutToShow.connect(self._list_own)
        self.own.triggered.connect(self._choose_own)
        menu.addSeparator()
        self.time_cap = menu.addAction("")
        self.time_cap.triggered.connect(self._ask_time_cap)
        self.threads = menu.addAction("")
        self.threads.triggered.connect(self._ask_threads)
        return menu

    def show_side(self, side: int, lens: Lens, activity: str) -> None:
        game, player = lens.session.game, lens.session.players[side]
        self.side, self._player, self._game = side, player, game
        self.setFixedHeight(round(48 * theme.zoom()))
        for part, width in ((self.name, 68), (self.kind_button, 104), (self.level, 146)):
            part.setFixedWidth(round(width * theme.zoom()))
        self.emblem.piece = game.emblems[side]
        self.emblem.is_moving = side == lens.session.position.side and not lens.session.result
        self.emblem.update()
        self.name.setText(game.sides[side])
        self.activity.setText(activity)
        self.activity.setVisible(bool(activity))
        kind = "computer" if player.computer else "human"
        self.kinds.tick(kind)
        self.kind_button.setText(KINDS[kind])
        for widget in (self.slider, self.level, self.pairs, self.search_button):
            widget.setVisible(player.computer and not lens.session.is_studied)
        self.kind_button.setVisible(not lens.session.is_studied)
        self.person.setVisible(lens.session.is_studied)
        self.person.setText(common_tag(lens.session.tags, game.sides[side]))

        counts_playouts = player.algorithm == "montecarlo"
        self._step, self._deepest = (
            2 if lens.count_pairs and not counts_playouts else 1,
            game.slider_plies,
        )
        with QSignalBlocker(self.slider):
            self.slider.setRange(1, -(-game.slider_plies // self._step))
            self.slider.setValue(-(-player.depth // self._step))
        self.level.setText(f"{lens.depth(player.depth)} · {level(game, player.depth)}")
        self.pairs.setText(f"({lens.other_count(player.depth)})")
        self.slider.setToolTip(tip(SLIDER_TIPS[counts_playouts]))
        if counts_playouts:
            self.level.setText(counted(playouts_at(player.depth), "playout"))
            self.pairs.setText(level(game, player.depth))
        self.search_button.setText(
            f"{describe_plan(player.plan(None))} · {figure(player.seconds)} s"
        )
        if theme.zoom() > 1:
            self.search_button.setText("Search")  # The full text would crowd out the slider.
        self.algorithms.tick(player.algorithm)
        self.ordering.setEnabled(player.can_order)
        self.ordering.setChecked(player.ordering and player.can_order)
        for name, action in self.evaluations.by_key.items():
            action.setVisible(name in game.evaluators)
            action.setEnabled(not counts_playouts)
        self.evaluations.tick(player.evaluation)
        self.evaluations.by_key[player.evaluation].setChecked(not player.file)
        self.threads.setText(f"Threads: {player.plan(None).threads}…")
        self.threads.setEnabled(not player.plan(None).is_textbook)
        self.time_cap.setText(f"Time cap: {figure(player.seconds)} s…")

    def _change(self, **changes: Any) -> None:
        changed = replace(self._player, **changes)
        if changed != self._player:
            self.player_changed.emit(self.side, changed)

    @Slot(str)
    def _set_kind(self, kind: str) -> None:
        self._change(computer=kind == "computer")

    @Slot(int)
    def _set_depth(self, notch: int) -> None:
        self._change(depth=min(notch * self._step, self._deepest))

    @Slot(str)
    def _set_algorithm(self, algorithm: str) -> None:
        self._change(algorithm=algorithm, file=self._player.file * (algorithm != "montecarlo"))

    @Slot()
    def _set_ordering(self) -> None:
        self._change(ordering=self.ordering.isChecked())

    @Slot(str)
    def _set_evaluation(self, evaluation: str) -> None:
        self._change(evaluation=evaluation, file="")

    @Slot()
    def _list_own(self) -> None:
        self.own.clear()
        seated = {self._player.file: Path(self._player.file).name} if self._player.file else {}
        for path, title in (seated | own_players(self._game)).items():
            entry = self.own.addAction(title.replace("&", "&&"))
            entry.setData(path)
            entry.setCheckable(True)
            entry.setChecked(path == self._player.file)
        self.own.addAction("Another file…")

    @Slot(QAction)
    def _choose_own(self, entry: QAction) -> None:
        for path in [entry.data()] if entry.data() else ask_player_files(self)[:1]:
            self.seat_file(path)

    def seat_file(self, path: str) -> None:
        algorithm = self._player.algorithm  # Monte Carlo would not use the evaluation.
        self._change(file=path, algorithm=algorithm.replace("montecarlo", "alphabeta"))

    @Slot()
    def _ask_time_cap(self) -> None:
        question = "The most seconds that this side may think about a move:"
        seconds, accepted = QInputDialog.getDouble(
            self, "Time cap", question, self._player.seconds, SHORTEST_CAP, LONGEST_CAP, 1
        )
        if accepted:
            self._change(seconds=seconds)

    @Slot()
    def _ask_threads(self) -> None:
        question = "Threads for deep searches. With more than one, games do not repeat by seed:"
        now = self._player.plan(None).threads
        threads, accepted = QInputDialog.getInt(self, "Threads", question, now, 1, MOST_THREADS)
        if accepted:
            self._change(threads=0 if threads == usual_threads() else threads)
