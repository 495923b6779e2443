"""What Play and Study both show: the board, its seats, the moves, a side panel and the status."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Slot
from PySide6.QtWidgets import (
    QHBoxLayout,
    QStackedWidget,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from plyglass.games.own.picked import is_own, last_printed
from plyglass.games.picture import Gesture
from plyglass.games.position import Position
from plyglass.search.best_lines import best_plan
from plyglass.search.thought import Thought
from plyglass.ui.board.shading import Shading
from plyglass.ui.board.view import BoardView
from plyglass.ui.commands import Commands
from plyglass.ui.common import safety, theme
from plyglass.ui.common.splitter import PanelSplitter
from plyglass.ui.common.tools import Tool
from plyglass.ui.common.widgets import Line
from plyglass.ui.controller import Controller
from plyglass.ui.panel.breakdown import Pointed
from plyglass.ui.panel.fact_frames import Frame
from plyglass.ui.panel.gauge import Gauge
from plyglass.ui.panel.moves import MovesCard
from plyglass.ui.panel.perspective import Perspective
from plyglass.ui.panel.reason import Reason
from plyglass.ui.panel.side import SidePanel
from plyglass.ui.play.actions import GameActions
from plyglass.ui.play.banner import Banner
from plyglass.ui.play.board_link import BoardLink
from plyglass.ui.play.coach import CoachCard
from plyglass.ui.play.fair import FairCard, conceals
from plyglass.ui.play.move_buttons import MoveButtons
from plyglass.ui.play.notes import GameNotes
from plyglass.ui.play.result_card import ResultCard
from plyglass.ui.play.seat import SeatBar
from plyglass.ui.play.solving import MoveSolver
from plyglass.ui.play.status import activity, status_line
from plyglass.ui.play.table import Table
from plyglass.ui.storage.settings import Settings

if TYPE_CHECKING:
    from plyglass.ui.study.panel import StudyPanel

GRACE = 150  # Milliseconds for a new search to report, so that the panel does not blink.
MOST_ARROWS = 4  # More than this hide the board; pointing at the line shows the rest.
# The height that the card of moves needs, to hold its graph beside each of these.
ROOM_FOR_GRAPH = 300
ROOM_FOR_PREVIEW = 400
ROOM_FOR_RESULT = 480
ROOM_FOR_TERM = 640


class GameScreen(QWidget):
    def __init__(self, controller: Controller, commands: Commands, settings: Settings) -> None:
        super().__init__()
        self.controller = controller
        self.settings = settings
        self.flipped = False
        self.is_set_aside = False  # Poker is chosen, so nothing is worked out for this game.
        self._previewed = ""
        self._pointed: Pointed | None = None
        self._frame: Frame | None = None  # Of the fact that is on the board.
        self.board = BoardView(controller.session.position)
        self.buttons = MoveButtons()
        self.game_actions = GameActions(controller, settings, commands, self)
        self.banner = Banner()
        self.result = ResultCard(self.game_actions, commands.review)
        self.top_seat = SeatBar()
        self.bottom_seat = SeatBar()
        self.gauge = Gauge()
        self.moves = MovesCard(
            (commands.to_start, commands.back, commands.forward, commands.to_end)
        )
        self.moves.body.insertWidget(2, self.banner)
        self.notes = GameNotes(commands, self.game_actions)
        self.moves.body.insertWidget(3, self.result)
        self.moves.body.insertWidget(4, self.notes)
        self.result.changed.connect(self._make_room)
        self.moves.resized.connect(self._make_room)
        self.panel = SidePanel(commands.arrows, commands.shows_max)
        self.fair = FairCard(controller, commands, settings)
        self.coach = CoachCard(controller, settings)
        self.panel.column.insertWidget(0, self.fair)
        self.panel.column.insertWidget(1, self.coach)
        self._panels = QStackedWidget()
        self._commands = commands
        self._study: StudyPanel | None = None
        self._is_closed = False
        self.board.setAcceptDrops(False)  # They go to the window.
        self.fault = Line("fault")
        self.status = Line("status")
        self.solver = MoveSolver(self)
        self.solved = Line("note")
        self._solving = commands.solving
        self.chores = Line("note")
        self.cancel_start = Tool(commands.pause, "pause", "small")  # Says Cancel while it shows.
        self.status.setAccessibleName("Status")
        self._grace = QTimer(self, singleShot=True, interval=GRACE)
        self._grace.timeout.connect(self._drop_thought)
        self.thought: Thought | None = None  # The search on show.
        self.refusal = ""  # Why the last input was refused, for as long as that is on show.
        self.splitter = PanelSplitter()
        self._lay_out(
            [
                Tool(commands.solving, "solve", "small"),
                Tool(commands.show_search, "tree", "small"),
                Tool(commands.seed, "seed", "sign"),
            ]
        )

        controller.changed.connect(self.refresh)
        commands.solving.triggered.connect(self.refresh)
        self.solver.changed.connect(self._show_verdicts)
        controller.thinker.grew.connect(self._show_thought)
        controller.player_failed.connect(self._tell_of_fault)
        self.board.move_entered.connect(controller.play)
        self.buttons.chosen.connect(controller.play)
        controller.game_failed.connect(lambda fault: safety.tell_of_game_fault(self, fault))
        self.board.refused.connect(self._refuse)
        self.board.poked.connect(self._click_out_of_turn)
        self.board.entry_changed.connect(self._show_entry)
        self.moves.chosen.connect(controller.navigation.browse)
        self.panel.variation.chips.previewed.connect(self._preview)
        self.panel.why.chips.previewed.connect(self._preview)
        self.panel.why.left.connect(self._show_why, Qt.ConnectionType.QueuedConnection)
        self._link_reasons(self.panel)
        self.panel.breakdown.pointed.connect(self._point)
        for seat in (self.top_seat, self.bottom_seat):
            seat.seat_changed.connect(controller.set_seat)
        self.setFocusProxy(self.board)
        self.link = BoardLink(self.board, controller, self)

    def _lay_out(self, links: list[QToolButton]) -> None:
        playing = QWidget()
        column = QVBoxLayout(playing)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.board, 1)
        column.addWidget(self.buttons)
        self.table = Table(self.gauge, playing, self.moves, (self.top_seat, self.bottom_seat))
        self._panels.addWidget(self.panel)
        self.splitter.fill(self.table, self._panels)
        footer = QHBoxLayout()
        footer.addSpacing(4)
        footer.addWidget(self.fault)
        footer.addWidget(self.status, 1)
        for widget in (self.cancel_start, self.chores, self.solved, *links):
            footer.addWidget(widget)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(10, 6, 10, 3)
        whole.setSpacing(4)
        whole.addWidget(self.splitter, 1)
        whole.addLayout(footer)

    @property
    def study(self) -> StudyPanel:
        from plyglass.ui.study.panel import StudyPanel  # Built on first use, for a faster start.

        if not self._study:
            self._study = StudyPanel(self.controller, self._commands)
            self._study.analysis.changed.connect(self._show_thought)
            self._study.review.judged.connect(self.refresh)
            self._panels.addWidget(self._study)
            self._link_reasons(self._study)
        return self._study

    def _link_reasons(self, panel: QWidget) -> None:
        for reason in panel.findChildren(Reason):
            reason.show_on(self.board)
            reason.shown.connect(self._show_frame)

    def stop_work(self) -> None:
        self._is_closed = True
        if self._study:
            self._study.stop_work()

    @property
    def is_turned(self) -> bool:
        start = self.controller.session.start
        home = start.game.display.picture(start).board.home
        return self.flipped if home is None else self.bottom_side != home

    @property
    def perspective(self) -> Perspective:
        session = self.controller.session
        return Perspective(session, self.settings.count_pairs, conceals(session, self.settings))

    @property
    def bottom_side(self) -> int:
        seats = [seat.computer for seat in self.controller.session.seats]
        is_second = seats == [True, False] and not self.controller.session.is_record
        side = 1 if is_second else 0
        return 1 - side if self.flipped else side

    @Slot()
    def flip(self) -> None:
        self.flipped = not self.flipped
        self.refresh()

    @Slot()
    def refresh(self) -> None:
        session = self.controller.session
        perspective = self.perspective
        bottom = self.bottom_side
        self._panels.setCurrentWidget(self.study if session.is_studied else self.panel)
        if self._study:
            is_on_show = session.is_studied and not self.isHidden() and not self._is_closed
            self._study.show_game(perspective, is_on_show)
        self.board.board.show_numbers(self.settings.square_numbers)
        if not (self._frame and self._plays_on):
            self._preview(None, "")
            self._show_position()
        for seat, side in ((self.bottom_seat, bottom), (self.top_seat, 1 - bottom)):
            seat.show_side(side, perspective, activity(self.controller, side))
        self.moves.show_game(perspective)
        self.table.arrange()
        self.notes.show_game(session, perspective.conceals)
        self.fair.refresh()
        is_solving = self._solving.isChecked() and not (self.is_set_aside or perspective.conceals)
        if is_solving:
            self.controller.note_help("look")
        self.solver.follow(session.position if is_solving else None)
        self._show_verdicts()
        self._refuse("")
        self._show_banner()
        self._show_thought()

    @property
    def _plays_on(self) -> bool:
        """Two computers are playing, and go on while a fact is on the board."""
        session = self.controller.session
        return session.seating.is_watched and not session.paused and session.ply > 0

    def _show_position(self) -> None:
        session = self.controller.session
        self.board.show_position(session.position, self.is_turned, session.human_to_move)

    @Slot()
    def _show_why(self) -> None:
        """The reason for a hint, or else for the move that made the position on show."""
        controller = self.controller
        session = controller.session
        why = self.panel.why
        if self._plays_on and why.is_in_use:
            return
        live = controller.live
        thought = live if live and live.is_hint else session.line.turn.thought
        if self._is_closed or self.is_set_aside or session.is_studied:
            thought = None
        why.follow(thought, not controller.is_thinking, self.perspective.conceals)
        # It keeps its place during a search, so that the cards below stay still.
        why.setVisible(any(each and each.is_our_search for each in (thought, self.thought)))

    @Slot(object)
    def _show_frame(self, frame: Frame | None) -> None:
        self._frame = frame
        self._show_banner()
        if not frame and self.board.position is not self.controller.session.position:
            QTimer.singleShot(0, self, self.refresh)  # The game has gone on meanwhile.

    def _current_thought(self) -> Thought | None:
        """A search of the position on show, or the one that chose the move which made it."""
        thought = self.controller.thinker.shown_thought()
        ply = self.controller.session.ply
        if thought and thought.ply >= ply - 1:
            self._grace.stop()
        elif thought and thought is self.thought and self.controller.is_thinking:
            if not self._grace.isActive():
                self._grace.start()
        else:
            thought = None
        self.thought = thought
        return thought

    @Slot()
    def _drop_thought(self) -> None:
        self.thought = None
        self._show_thought()

    @Slot()
    def _show_thought(self) -> None:
        thought = self._current_thought()
        is_concealed = self.perspective.conceals
        self.panel.show_thought(thought, self.perspective)
        self._show_why()
        if self.controller.session.is_studied:
            thought = self._studied_thought()
        hint = thought if thought and thought is self.controller.live and thought.is_hint else None
        if is_concealed:
            thought = None
        self.gauge.setHidden(is_concealed)
        self.gauge.show_thought(thought, self.perspective, self.bottom_side)
        shading = self._shading(thought)
        self.board.show_shading(shading)
        session = self.controller.session
        is_clear = not (shading.candidates or session.count or is_own(session.game))
        self._show_buttons()
        drawn = thought or hint
        self.board.show_line(self._arrows(drawn) if drawn and is_clear else [])
        self._show_status()

    def _studied_thought(self) -> Thought | None:
        """The analysis, or else what the review found after the last move, for the board."""
        session = self.controller.session
        plan = best_plan(session.position)
        judgement = session.line.turn.judgement
        if best := self.study.best_line:
            return Thought(session.position, session.ply, plan, 0, is_hint=True, report=best)
        if judgement and not self.study.review.is_asking:
            return Thought(judgement.position, session.ply - 1, plan, 0, report=judgement.played)
        return None

    @Slot()
    def _show_verdicts(self) -> None:
        session = self.controller.session
        # Under a fact, the board may still hold an earlier position.
        if not is_own(session.game) and self.board.position is session.position:
            self.board.show_verdicts(self.solver.verdicts)
        self._show_buttons()
        self.solved.setText(self.solver.summary())

    def _show_buttons(self) -> None:
        session = self.controller.session
        hint = self.controller.live
        self.buttons.setVisible(is_own(session.game))
        side = self.board.minimumWidth()
        self.board.setMinimumHeight(side // 2 if is_own(session.game) else side)
        if is_own(session.game):
            best = hint.report.move if hint and hint.is_hint and hint.report else None
            verdicts = self.solver.verdicts
            self.buttons.show_moves(session.position, session.human_to_move, verdicts, best)
            self.buttons.show_printed(last_printed(session.game))

    def _shading(self, thought: Thought | None) -> Shading:
        session = self.controller.session
        report = thought and thought.report
        if count := session.count:
            return Shading(
                {cell: 1 - 2 * side for cell, side in count.territory.items()}, count.dead
            )
        if not self.settings.ownership or not thought or not report or not report.ownership:
            return Shading()
        rates = {
            c.move: 1 - c.win_rate if thought.position.side else c.win_rate
            for c in report.candidates
        }
        return Shading(report.ownership, candidates=rates if thought.ply == session.ply else {})

    def _arrows(self, thought: Thought) -> list[tuple[int, Gesture]]:
        """What is left of the line from the board as it stands, numbered as in the line."""
        session = self.controller.session
        is_wanted = thought.is_hint or self.settings.arrows_for_humans or not session.human_to_move
        played = [turn.move for turn in session.turns[thought.ply : session.ply]]
        if not is_wanted or not thought.report or thought.report.pv[: len(played)] != played:
            return []
        arrows: list[tuple[int, Gesture]] = []
        position = session.position
        for move in thought.report.pv[len(played) :][:MOST_ARROWS]:
            position = position.play(move)
            if gesture := position.last_gesture():
                arrows.append((len(played) + len(arrows) + 1, gesture))
        if thought.is_hint and (self.perspective.conceals or not self.settings.arrows_for_humans):
            return [(0, gesture) for _, gesture in arrows[:1]]  # One move needs no number.
        return arrows

    def _notice(self) -> tuple[str, str] | None:
        """A headline and a sentence, while the board shows something other than the game."""
        if self._frame:
            return "Preview", self._frame.caption
        if self._previewed:
            return "Preview", f"The board shows the line up to {self._previewed}."
        if self._pointed:
            return self._pointed.name, self._pointed.legend
        return None

    @property
    def _has_room_for_banner(self) -> bool:
        return self.result.isHidden() or self.moves.height() >= ROOM_FOR_RESULT * theme.zoom()

    def _show_banner(self) -> None:
        notice = self._notice()
        if notice and self._has_room_for_banner:
            self.banner.announce(*notice)
        else:
            self.banner.hide()
        self._make_room()
        self._show_status()

    @Slot()
    def _make_room(self) -> None:
        """In a low window the graph gives way to a result, or to a term's explanation.

        A review has a graph of its own, which is enough.
        """
        needed = ROOM_FOR_GRAPH
        if self._pointed:
            needed = ROOM_FOR_TERM
        elif self.result.isVisibleTo(self):
            needed = ROOM_FOR_RESULT if self.banner.isHidden() else ROOM_FOR_TERM
        elif self.banner.isVisibleTo(self):
            needed = ROOM_FOR_PREVIEW
        is_crowded = self.moves.height() < needed * theme.zoom()
        self.notes.setHidden(bool(self._pointed) and is_crowded)
        is_studied = self.controller.session.is_studied
        is_in_review = is_studied and bool(self.study.review.graph.series.points)
        self.moves.graph.setHidden(is_crowded or is_in_review or self.perspective.conceals)

    def _show_status(self) -> None:
        status = status_line(self.controller, self.board.selector, self.board.typed)
        if self.coach.is_warning:
            status = "The coach has a warning. Take the move back, or choose Play on."
        if (notice := self._notice()) and not self._has_room_for_banner:
            status = ": ".join(notice).replace("\n", " ")
        if self.board.has_cursor:
            status += " Arrows move the cursor, Enter picks, Escape puts it away."
        self.status.setText(status)
        self.cancel_start.setVisible(bool(self.controller.thinker.starting_engine))

    @Slot()
    def _show_entry(self) -> None:
        self._refuse("")
        self._show_status()

    @Slot(str)
    def _tell_of_fault(self, fault: str) -> None:
        advice = "Once that is mended, choose Resume. Or pick another player for that seat."
        safety.tell(
            self, "That player gave no move, so the game is paused.", f"{fault}\n\n{advice}"
        )

    @Slot(str)
    def _refuse(self, reason: str) -> None:
        self.refusal = reason
        self.fault.setText(reason)
        self.fault.setVisible(bool(reason))

    @Slot(str)
    def _click_out_of_turn(self, target: str) -> None:
        session = self.controller.session
        if session.count and target:
            self.controller.dispute(target)
        else:
            self._refuse("The game is over." if session.result else "It is the computer’s turn.")

    @Slot(object, str)
    def _preview(self, position: Position | None, move: str) -> None:
        self._previewed = move
        self._pointed = None
        if self._frame:
            self.board.preview(None)  # This stops a fact's line, if one is being played.
        self.board.preview(position)
        self._show_banner()

    @Slot(object)
    def _point(self, pointed: Pointed | None) -> None:
        if pointed or self._pointed:
            self._pointed = pointed
            shown = (pointed.position, pointed.spotlight) if pointed else (None, None)
            if self._frame:
                self.board.preview(None)
            self.board.preview(*shown)
            self._show_banner()
