"""One side's bar: who plays it, and how the computer searches."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtGui import QAction, QPainter, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QInputDialog, QMenu, QVBoxLayout

from plyglass.explain.wording import figure
from plyglass.games.picture import Piece
from plyglass.games.registry import FIRST_GAME, GAMES
from plyglass.play.seat import (
    ALGORITHM_TITLES,
    LONGEST_CAP,
    SHORTEST_CAP,
    Seat,
    describe_plan,
)
from plyglass.players.naming import PLAIN
from plyglass.players.player import Player
from plyglass.records.formats import common_tag
from plyglass.search.cores import MOST_THREADS, usual_threads
from plyglass.ui.board.pieces import paint_piece_in
from plyglass.ui.common import theme
from plyglass.ui.common.own_players import EVALUATIONS, OwnPlayers, ask_player_files
from plyglass.ui.common.widgets import Canvas, Choices, Line, MenuButton, label, pen, tip
from plyglass.ui.panel.perspective import Perspective
from plyglass.ui.play.clock_face import ClockFace
from plyglass.ui.play.strength import Strength
from plyglass.ui.storage.engine_menu import EngineEntries, fit_text

KINDS = {"human": "Human", "computer": "Computer"}
BAR_HEIGHT = 48
UNLIMITED = 2**24 - 1
NARROWEST, ROOMY = 540, 760  # The bar's widths; a roomy one spells out the search.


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
        self._kind_text = ""
        self._person = ""  # Who played this side of a game that is being studied.
        self._is_card = False
        self._search_texts = ("", "")  # For a narrow bar, and a roomy one.
        self._game = GAMES[FIRST_GAME]
        self.emblem = Emblem()
        self.name = label("name")
        self.activity = label("activity")
        self.kind_button = MenuButton(self._make_kind_menu(), "Who plays this side")
        self.kind_button.setObjectName("kind")
        self.person = Line("words")
        self.strength = Strength()
        self.clock = ClockFace()
        self.strength.chosen.connect(self._take_seat)
        self.slider = self.strength.slider
        self.level = self.strength.level
        self.search_button = MenuButton(self._make_search_menu(), "Search settings", quiet=True)
        self._lay_out()

    def _lay_out(self) -> None:
        """Three rows, which a bar puts end to end and a card one under another."""
        pair = QVBoxLayout()
        pair.setSpacing(0)
        pair.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        pair.addWidget(self.name)
        pair.addWidget(self.activity)
        who = QHBoxLayout()
        who.setSpacing(6)
        who.addWidget(self.emblem)
        who.addLayout(pair)
        who.addStretch()
        who.addWidget(self.kind_button)
        last = QHBoxLayout()
        last.addWidget(self.search_button)
        last.addStretch()
        last.addWidget(self.clock)
        self._rows = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._rows.addLayout(who)
        self._rows.addWidget(self.person, 100)
        self._rows.addWidget(self.strength, 100)
        self._rows.addStretch(1)
        self._rows.addLayout(last)

    def stand_beside(self, width: int | None) -> None:
        """As a card that wide beside the board, or with None as a bar along it."""
        self._is_card = width is not None
        self.strength.give_words_a_line(self._is_card)
        if width is None:
            self._rows.setDirection(QBoxLayout.Direction.LeftToRight)
            self._rows.setContentsMargins(8, 0, 8, 0)
            self._rows.setSpacing(8)
            self.setMinimumSize(round(NARROWEST * theme.zoom()), round(BAR_HEIGHT * theme.zoom()))
            self.setMaximumSize(UNLIMITED, self.minimumHeight())
        else:
            self._rows.setDirection(QBoxLayout.Direction.TopToBottom)
            self._rows.setContentsMargins(8, 5, 8, 5)
            self._rows.setSpacing(2)
            self.setMinimumSize(width, 0)
            self.setMaximumSize(width, UNLIMITED)
        self._fit_texts()

    def _make_kind_menu(self) -> QMenu:
        menu = QMenu(self)
        self.kinds = Choices(menu, KINDS | {word: each.name for word, each in PLAIN.items()})
        self.kinds.setExclusionPolicy(Choices.ExclusionPolicy.ExclusiveOptional)
        self.kinds.chosen.connect(self._set_kind)
        self.engines = EngineEntries(self)
        self.engines.chosen.connect(self._seat_player)
        menu.aboutToShow.connect(self._list_players)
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
        self._own_players = OwnPlayers(self)
        self._own_players.changed.connect(self._list_own)
        self.own.aboutToShow.connect(self._list_own)
        self.own.aboutToShow.connect(lambda: self._own_players.look_again(self._game))
        self.own.triggered.connect(self._choose_own)
        menu.addSeparator()
        self.time_cap = menu.addAction("")
        self.time_cap.triggered.connect(self._ask_time_cap)
        self.threads = menu.addAction("")
        self.threads.triggered.connect(self._ask_threads)
        return menu

    def show_side(self, side: int, perspective: Perspective, activity: str) -> None:
        game = perspective.session.game
        seat = perspective.session.seats[side]
        self.side = side
        self._seat = seat
        self._game = game
        self.name.setFixedWidth(round(58 * theme.zoom()))
        self.emblem.piece = game.emblems[side]
        self.emblem.is_moving = (
            side == perspective.session.position.side and not perspective.session.result
        )
        self.emblem.setAccessibleName(f"{game.sides[side]}’s piece")
        self.emblem.update()
        self.name.setText(game.sides[side])
        self.activity.setText(activity)
        self.activity.setVisible(bool(activity))
        self.clock.show_side(perspective.session, side)
        player = seat.player(side)
        is_studied = perspective.session.is_studied
        kind = KINDS["computer" if seat.computer else "human"]
        self._kind_text = player.name if seat.computer and seat.words else kind
        self.kind_button.setAccessibleName(f"Who plays {game.sides[side]}")
        self.kind_button.setVisible(not is_studied)
        self._person = common_tag(perspective.session.tags, game.sides[side]) if is_studied else ""
        is_playing = seat.computer and not is_studied
        self.strength.setVisible(is_playing and player.heeds_depth)
        self.strength.show_side(side, perspective)
        self.search_button.setVisible(is_playing and seat.words not in PLAIN)
        self.search_button.setAccessibleName(f"{game.sides[side]}’s search settings")
        self._show_search(player)

    def _show_search(self, player: Player) -> None:
        seat = self._seat
        game = self._game
        cap = f"{figure(self._seat.seconds)} s"
        how = describe_plan(player.plan) if player.uses_our_search else player.name
        self._search_texts = cap, cap if seat.words else f"{how} · {cap}"
        self._fit_texts()
        counts_playouts = seat.algorithm == "montecarlo"
        self.algorithms.tick(seat.algorithm)
        self.algorithms.by_key[seat.algorithm].setChecked(not seat.words)
        self.ordering.setEnabled(seat.can_order)
        self.ordering.setChecked(seat.ordering and seat.can_order)
        for name, action in self.evaluations.by_key.items():
            action.setVisible(name in game.evaluations.names)
            action.setEnabled(not counts_playouts)
        chosen = seat.chosen_evaluation
        named = chosen if isinstance(chosen, str) else seat.evaluation
        self.evaluations.tick(named)
        self.evaluations.by_key[named].setChecked(chosen == named and not seat.words)
        self.threads.setText(f"Threads: {seat.plan(None).threads}…")
        self.threads.setEnabled(player.heeds_depth and not player.plan.is_textbook)
        self.time_cap.setText(f"Time cap: {figure(seat.seconds)} s…")

    def _fit_texts(self) -> None:
        brief, full = self._search_texts
        is_roomy = self.width() >= ROOMY * theme.zoom()
        kind = self._kind_text
        person = self._person
        if self._is_card:
            brief = f"Search: {brief}"
            width = self.kind_button.fontMetrics().horizontalAdvance
            if width(kind) > width(KINDS["computer"]) and not self.kind_button.isHidden():
                person = kind  # A long name gets a row of its own.
                kind = KINDS["computer"]
        self.person.setText(person)
        self.person.setVisible(bool(person))
        fit_text(self.kind_button, kind, 260 if is_roomy else 96)
        fit_text(self.search_button, full if is_roomy else brief, 250)
        purpose = "Choose the search, the evaluation and the time cap."
        self.search_button.setToolTip(tip(f"{full} a move at most. {purpose}"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_texts()

    def _change(self, **changes: Any) -> None:
        self._take_seat(replace(self._seat, **changes))

    def _change_search(self, **changes: Any) -> None:
        """A notch's style belongs to the default search, so any other starts without it."""
        self._take_seat(replace(self._seat.at_depth(self._game, self._seat.depth), **changes))

    @Slot(object)
    def _take_seat(self, seat: Seat) -> None:
        if seat != self._seat:
            self.seat_changed.emit(self.side, seat)

    @Slot()
    def _list_players(self) -> None:
        menu = self.kind_button.menu()
        seat = self._seat
        seated = (seat.words or "computer") if seat.computer else "human"
        menu.clear()
        for key, entry in self.kinds.by_key.items():
            menu.addAction(entry)
            entry.setChecked(key == seated)
        self.engines.add_to(menu, self._game, seated)

    @Slot(str)
    def _set_kind(self, kind: str) -> None:
        if kind == "human":
            self._change(computer=False)
        else:
            self._change(computer=True, words=kind if kind in PLAIN else "")

    @Slot(str)
    def _set_algorithm(self, algorithm: str) -> None:
        file = "" if algorithm == "montecarlo" else self._seat.file  # It uses no evaluation.
        if algorithm == self._seat.algorithm:
            self._change(words="")
        else:
            self._change_search(words="", algorithm=algorithm, file=file)

    @Slot()
    def _set_ordering(self) -> None:
        self._change(ordering=self.ordering.isChecked())

    @Slot(str)
    def _set_evaluation(self, evaluation: str) -> None:
        self._change_search(evaluation=evaluation, file="", words="")

    @Slot()
    def _list_own(self) -> None:
        self.own.clear()
        seated = {self._seat.file: Path(self._seat.file).name} if self._seat.file else {}
        for path, title in (seated | self._own_players.known(self._game)).items():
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
    def _seat_player(self, words: str) -> None:
        self._change(computer=True, words=words)

    def seat_file(self, path: str) -> None:
        algorithm = self._seat.algorithm
        if algorithm == "montecarlo":  # It would not use the evaluation.
            algorithm = "alphabeta"
        self._change_search(file=path, words="", algorithm=algorithm)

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
