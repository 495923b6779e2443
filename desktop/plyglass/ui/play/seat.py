"""One side's bar: who plays it, and how the computer searches."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal, Slot
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QFrame, QHBoxLayout, QInputDialog, QMenu, QSlider, QVBoxLayout

from plyglass.errors import InputError
from plyglass.games.picture import Piece
from plyglass.games.registry import FIRST_GAME, GAMES
from plyglass.play.seat import (
    ALGORITHM_TITLES,
    LONGEST_CAP,
    SHORTEST_CAP,
    Seat,
    describe_plan,
    level,
)
from plyglass.players.naming import PLAIN, PROTOCOLS
from plyglass.records.formats import common_tag
from plyglass.search.cores import MOST_THREADS, usual_threads
from plyglass.search.simulation import playouts_at
from plyglass.search.wording import counted, figure
from plyglass.ui.board.pieces import paint_piece_in
from plyglass.ui.common import safety, theme
from plyglass.ui.common.own_players import EVALUATIONS, ask_engine, ask_player_files, own_players
from plyglass.ui.common.widgets import Canvas, Choices, Line, MenuButton, label, pen, tip
from plyglass.ui.panel.lens import Lens

KINDS = {"human": "Human", "computer": "Computer"}
SLIDER_TIPS = (
    "How many plies ahead the computer looks. Deeper is stronger.",
    "How many games the computer plays out before it moves. Each notch doubles them.",
)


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
    seat_changed = Signal(int, object)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")
        self.side = 0
        self._seat = Seat(False, "classic")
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
        titles = {word: player.name for word, player in PLAIN.items()}
        titles |= {protocol: f"A {protocol.upper()} engine…" for protocol in PROTOCOLS}
        self.others = Choices(menu.addMenu("Another player"), titles, has_tick=False)
        self.others.chosen.connect(self._choose_other)
        menu.addSeparator()
        self.time_cap = menu.addAction("")
        self.time_cap.triggered.connect(self._ask_time_cap)
        self.threads = menu.addAction("")
        self.threads.triggered.connect(self._ask_threads)
        return menu

    def show_side(self, side: int, lens: Lens, activity: str) -> None:
        game, seat = lens.session.game, lens.session.seats[side]
        self.side, self._seat, self._game = side, seat, game
        self.setFixedHeight(round(48 * theme.zoom()))
        for part, width in ((self.name, 68), (self.kind_button, 104), (self.level, 146)):
            part.setFixedWidth(round(width * theme.zoom()))
        self.emblem.piece = game.emblems[side]
        self.emblem.is_moving = side == lens.session.position.side and not lens.session.result
        self.emblem.update()
        self.name.setText(game.sides[side])
        self.activity.setText(activity)
        self.activity.setVisible(bool(activity))
        kind = "computer" if seat.computer else "human"
        self.kinds.tick(kind)
        self.kind_button.setText(KINDS[kind])
        for widget in (self.slider, self.level, self.pairs, self.search_button):
            widget.setVisible(seat.computer and not lens.session.is_studied)
        if not (player := seat.player(side)).heeds_depth:
            for widget in (self.slider, self.level, self.pairs):
                widget.hide()
        for protocol, name in PROTOCOLS.items():
            self.others.by_key[protocol].setVisible(name == game.name)
        self.kind_button.setVisible(not lens.session.is_studied)
        self.person.setVisible(lens.session.is_studied)
        self.person.setText(common_tag(lens.session.tags, game.sides[side]))

        counts_playouts = seat.algorithm == "montecarlo"
        self._step, self._deepest = (
            2 if lens.count_pairs and not counts_playouts else 1,
            game.slider_plies,
        )
        with QSignalBlocker(self.slider):
            self.slider.setRange(1, -(-game.slider_plies // self._step))
            self.slider.setValue(-(-seat.depth // self._step))
        self.level.setText(f"{lens.depth(seat.depth)} · {level(game, seat.depth)}")
        self.pairs.setText(f"({lens.other_count(seat.depth)})")
        self.slider.setToolTip(tip(SLIDER_TIPS[counts_playouts]))
        if counts_playouts:
            self.level.setText(counted(playouts_at(seat.depth), "playout"))
            self.pairs.setText(level(game, seat.depth))
        self.search_button.setText(f"{describe_plan(seat.plan(None))} · {figure(seat.seconds)} s")
        if not player.uses_our_search:
            cap = "" if seat.words in PLAIN else f" · {figure(seat.seconds)} s"
            self.search_button.setText(player.name.replace("&", "&&")[:30] + cap)
            self.level.setText(lens.depth(seat.depth))
        elif theme.zoom() > 1:
            self.search_button.setText("Search")  # The full text would crowd out the slider.
        self.algorithms.tick(seat.algorithm)
        self.algorithms.by_key[seat.algorithm].setChecked(not seat.words)
        self.ordering.setEnabled(seat.can_order)
        self.ordering.setChecked(seat.ordering and seat.can_order)
        for name, action in self.evaluations.by_key.items():
            action.setVisible(name in game.evaluators)
            action.setEnabled(not counts_playouts)
        self.evaluations.tick(seat.evaluation)
        self.evaluations.by_key[seat.evaluation].setChecked(not (seat.file or seat.words))
        self.threads.setText(f"Threads: {seat.plan(None).threads}…")
        self.threads.setEnabled(player.heeds_depth and not player.plan.is_textbook)
        self.time_cap.setText(f"Time cap: {figure(seat.seconds)} s…")

    def _change(self, **changes: Any) -> None:
        changed = replace(self._seat, **changes)
        if changed != self._seat:
            self.seat_changed.emit(self.side, changed)

    @Slot(str)
    def _set_kind(self, kind: str) -> None:
        self._change(computer=kind == "computer")

    @Slot(int)
    def _set_depth(self, notch: int) -> None:
        self._change(depth=min(notch * self._step, self._deepest))

    @Slot(str)
    def _set_algorithm(self, algorithm: str) -> None:
        self._change(
            words="", algorithm=algorithm, file=self._seat.file * (algorithm != "montecarlo")
        )

    @Slot()
    def _set_ordering(self) -> None:
        self._change(ordering=self.ordering.isChecked())

    @Slot(str)
    def _set_evaluation(self, evaluation: str) -> None:
        self._change(evaluation=evaluation, file="", words="")

    @Slot()
    def _list_own(self) -> None:
        self.own.clear()
        seated = {self._seat.file: Path(self._seat.file).name} if self._seat.file else {}
        for path, title in (seated | own_players(self._game)).items():
            entry = self.own.addAction(title.replace("&", "&&"))
            entry.setData(path)
            entry.setCheckable(True)
            entry.setChecked(path == self._seat.file)
        self.own.addAction("Another file…")

    @Slot(QAction)
    def _choose_own(self, entry: QAction) -> None:
        for path in [entry.data()] if entry.data() else ask_player_files(self)[:1]:
            self.seat_file(path)

    @Slot(str)
    def _choose_other(self, key: str) -> None:
        try:
            if words := key if key in PLAIN else ask_engine(self, key):
                self.seat_changed.emit(self.side, self._seat.taken_by(words, self._game))
        except InputError as error:
            safety.tell(self, "That player cannot take the seat.", str(error))

    def seat_file(self, path: str) -> None:
        algorithm = self._seat.algorithm  # Monte Carlo would not use the evaluation.
        self._change(file=path, words="", algorithm=algorithm.replace("montecarlo", "alphabeta"))

    @Slot()
    def _ask_time_cap(self) -> None:
        question = "The most seconds that this side may think about a move:"
        seconds, accepted = QInputDialog.getDouble(
            self, "Time cap", question, self._seat.seconds, SHORTEST_CAP, LONGEST_CAP, 1
        )
        if accepted:
            self._change(seconds=seconds)

    @Slot()
    def _ask_threads(self) -> None:
        question = "Threads for deep searches. With more than one, games do not repeat by seed:"
        now = self._seat.plan(None).threads
        threads, accepted = QInputDialog.getInt(self, "Threads", question, now, 1, MOST_THREADS)
        if accepted:
            self._change(threads=0 if threads == usual_threads() else threads)
