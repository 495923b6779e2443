"""The game in hand as a walkthrough. Past its last move, a click calls for the next one."""

from plyglass.explain.wording import assessment, compact
from plyglass.games.line import line_text
from plyglass.lab.walkthroughs.game import GameWalkthrough, move_words, ply_note
from plyglass.lab.walkthroughs.walkthrough import Slide, Walkthrough
from plyglass.play.clock import clock_text
from plyglass.search.best_lines import best_plan
from plyglass.search.report import Report
from plyglass.ui.hall.game import LiveBoard, SideState, Verdict
from plyglass.ui.panel.variation import summarise
from plyglass.ui.play.screen import GameScreen
from plyglass.ui.play.status import activity, status_line

MOST_MOVES = 8  # Of the best line.


class LiveGame(Walkthrough):
    def __init__(self, view: GameScreen) -> None:
        super().__init__()
        self._view = view
        self._controller = view.controller
        self.go_beyond = self._call_next_move

    @property
    def length(self) -> int:
        return len(self._controller.session.line.turns) + 1

    @property
    def step(self) -> int:
        return self._controller.session.ply

    def snapshot(self) -> Walkthrough:
        return GameWalkthrough(self._controller.session, self._title, self._view.is_turned)

    def slide_at(self, step: int) -> Slide:
        return self.snapshot().slide_at(step)

    @property
    def slide(self) -> Slide:
        """The current step has the board itself, and whatever the search says just now."""
        view = self._view
        sides = self._side(1 - view.bottom_side), self._side(view.bottom_side)
        board = LiveBoard((view.board, view.buttons), sides, self._verdict())
        note = ply_note(self._controller.session, self.step)
        return Slide(self._title, self._words(), note, board)

    def go_to(self, step: int) -> None:
        self._controller.navigation.browse(step)

    def turn(self, by: int) -> None:
        if by > 0 and self._controller.session.line.at_end:
            self._call_next_move(by)
        else:
            self.go_to(self.step + by)

    def _call_next_move(self, by: int) -> None:
        """The next move is the computer's, or else a hint, which a second click plays."""
        controller = self._controller
        session = controller.session
        if by < 0:
            return
        if session.computer_to_move:
            controller.playback.step()
        elif move := self._hinted_move():
            controller.play(move)
        elif not session.is_studied:
            controller.playback.hint()

    @property
    def _title(self) -> str:
        session = self._controller.session
        return self._controller.origin.name or session.game.variant(session.start.state)

    def _side(self, side: int) -> SideState:
        controller = self._controller
        session = controller.session
        is_to_move = side == session.position.side and not session.result
        # A presentation always waits for the clicker, so it never says "paused".
        is_waiting = is_to_move and not controller.is_thinking
        state = "to move" if is_waiting else activity(controller, side)
        left = session.time_left(side)
        if left is not None:
            state = f"{state}   {clock_text(left)}"
        name = f"{session.game.sides[side]} ({self._view.perspective.role(side)})"
        return SideState(name, state, is_to_move)

    def _verdict(self) -> Verdict:
        session = self._controller.session
        perspective = self._view.perspective
        thought = self._view.thought
        if perspective.conceals:
            effort = self._effort(thought.report) if thought and thought.report else ""
            return Verdict("A fair game", words="The score is hidden until the end.", effort=effort)
        if session.is_studied and (report := self._view.study.best_line):
            source = "Analysis"
            score = perspective.headline(report)
            words = assessment(
                session.position, report, perspective.depth, best_plan(session.position)
            )
        else:
            source, _, score, words = summarise(thought, perspective)
            report = thought.report if thought else None
        if not report:
            return Verdict(words=words)
        # Or a minus would seem to contradict "White is better".
        source = f"{source} · + favours MAX"
        return Verdict(source, score, words, _best_line(report), self._effort(report))

    def _effort(self, report: Report) -> str:
        if report.playouts:
            return f"{compact(report.playouts)} {report.simulation_name}s"
        if report.nodes:
            return (
                f"{self._view.perspective.depth(report.depth)} deep, {compact(report.nodes)} nodes"
            )
        return ""

    def _hinted_move(self) -> str | None:
        hint = self._controller.live
        if hint and hint.is_hint and hint.report and hint.report.stopped_by:
            return hint.report.move
        return None

    def _words(self) -> str:
        view = self._view
        session = self._controller.session
        if view.refusal:
            return view.refusal
        if view.board.typed or session.count:
            return status_line(self._controller, view.board.selector, view.board.typed)
        if move := self._hinted_move():
            side = session.game.sides[session.position.side]
            return f"The hint for {side} is {move}. Page Down plays it."
        explanation = view.panel.why.reason.explanation
        is_about_this_move = session.line.turn.thought is view.panel.why.thought
        reason = explanation.text if explanation and is_about_this_move else ""
        return move_words(session, session.ply, reason)


def _best_line(report: Report) -> str:
    if not report.pv:
        return ""
    moves = report.pv[:MOST_MOVES]
    if len(report.pv) > MOST_MOVES:
        moves.append("…")
    name = "Most-visited line" if report.playouts else "Best line"
    return f"{name}:  {line_text(moves, '  ')}"
