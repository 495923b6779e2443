"""The page of a minimax or alpha-beta search, which joins its parts."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, Signal, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from plyglass.engine.passes import Pass
from plyglass.errors import InputError
from plyglass.explain.wording import plies
from plyglass.games.position import Position
from plyglass.lab.trees import quiz
from plyglass.lab.trees.lessons import Lesson
from plyglass.lab.trees.showing import Locate, Showing, lesson_of, showing_of
from plyglass.lab.trees.subjects import GameSubject, Subject, TreeSubject
from plyglass.lab.trees.trace import MOST_NODES, Method, Node, Trace
from plyglass.lab.trees.walkthrough import QuizWalkthrough, SearchPicture, SearchWalkthrough
from plyglass.lab.walkthroughs.walkthrough import Choice, Notice, Slide
from plyglass.ui.common.breakdowns import Breakdowns
from plyglass.ui.common.widgets import action, button
from plyglass.ui.storage.settings import Settings
from plyglass.ui.tree.bars import SubjectBar
from plyglass.ui.tree.canvas import TreeCanvas
from plyglass.ui.tree.editor import TreeEditor
from plyglass.ui.tree.explanation import methods_like
from plyglass.ui.tree.export_button import ExportButton
from plyglass.ui.tree.frame import TreeFrame
from plyglass.ui.tree.page import WalkthroughPage
from plyglass.ui.tree.quiz_card import QuizCard, is_workable
from plyglass.ui.tree.scene import TreeScene
from plyglass.ui.tree.side import RULES, MethodCard, Side, StepCard
from plyglass.ui.tree.tracer import Tracer


class SearchPage(WalkthroughPage):
    opened = Signal()  # It has been given something to show.
    copy_edited = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._depth_that_fits = 0
        self._lesson: Lesson | None = None  # The one that is on show, or is being edited.
        self._locate: Locate | None = None  # For the next trace to arrive.
        self._remark: Callable[[Trace], str] | None = None
        self._edited_copy: Lesson | None = None  # The latest, which may not have been saved.
        self.subject: Subject | None = None
        self.tracer = Tracer(self)
        self.canvas = TreeCanvas()
        self.subject_bar = SubjectBar()
        self.breakdowns = Breakdowns("leaves", self)
        self.step_card = StepCard(self.breakdowns)
        self.node_board = self.step_card.node_board
        self.method_card = MethodCard()
        self.comparison = self.method_card.comparison
        self.editor = TreeEditor(settings.own_tree())
        self.quiz_card = QuizCard()
        self.editing = action(self, "Edit tree", self._edit, checkable=True)
        self.quizzing = action(self, "Quiz me", self._quiz, checkable=True)
        self.shallower = action(self, "", self._take_smaller_depth)
        self.fit = action(self, "Fit", self.canvas.fit)
        self.from_the_board = QAction("Search the position on the board", self)
        self._lay_out()
        self.setFocusProxy(self.canvas)
        for signal, slot in (
            (self.tracer.traced, self._show_trace),
            (self.breakdowns.arrived, self._show_late_value),
            (self.tracer.failed, self._announce),
            (self.tracer.too_large, self._offer_smaller_depth),
            (self.tracer.counted, self._show_counts),
            (self.subject_bar.changed, self._change_subject),
            (self.subject_bar.look_changed, self._rebuild_scene),
            (self.editor.changed, self._take_edit),
            (self.comparison.chosen, self.choose_method),
            (self.method_card.rule_chosen, self._choose_rule),
            (self.canvas.picked, self._take_selection),
            (self.canvas.activated, self._activate),
            (self.canvas.menu_wanted, self._offer_edits),
            (self.quiz_card.answered, self.canvas.redraw),
        ):
            signal.connect(slot)

    def _lay_out(self) -> None:
        self._board_button = button(self.from_the_board, quiet=True)
        self.lesson_card.header.addWidget(self._board_button)
        self.subject_bar.row.addWidget(button(self.fit))
        self.frame = TreeFrame(self.shallower, self.canvas)
        self.export_button = ExportButton(self.canvas, self.export_steps)
        side = Side(
            (self.step_card, self.editor, self.quiz_card, self.method_card),
            (button(self.editing, wide=True), button(self.quizzing, wide=True), self.export_button),
        )
        self.lay_out(self.subject_bar, self.frame, side)

    # What to show.

    @property
    def usual_method(self) -> Method:
        """A lesson brings its own rule for cutting off. Anything else takes the user's."""
        return self.comparison.method._replace(strict=self._settings.strict_cuts)

    def show_search(self, showing: Showing, offers_board: bool = False) -> None:
        self._leave_modes()
        self.opened.emit()
        self.comparison.method = showing.method
        self._locate = showing.locate
        if isinstance(showing.subject, GameSubject):
            self.subject_bar.set_up(showing.subject)
        self._remark = None if isinstance(showing.text, str) else showing.text
        self.introduce(showing.title, showing.text if isinstance(showing.text, str) else "…")
        self._board_button.setVisible(offers_board)
        self._search(showing.subject)

    def show_own_tree(self) -> None:
        self.editor.take_own()
        self.show_search(Showing(self.editor.subject(), self.usual_method))
        self.editing.setChecked(True)
        self.refresh()

    def show_lesson(self, lesson: Lesson, showing: Showing) -> None:
        if isinstance(showing.subject, TreeSubject):
            self.editor.take_copy(lesson.tree, showing.subject)
        self.show_search(showing)
        self._lesson = lesson
        self.quizzing.setChecked(lesson.quiz)

    def show_edited_copy(self) -> None:
        if (copy := self._edited_copy) and (showing := showing_of(copy)):
            self.show_lesson(copy, showing)
            self._mark_as_edited(copy)
            self.editing.setChecked(True)
            self.refresh()

    def as_lesson(self) -> Lesson:
        """The search on show, with the words that it came with. Raises `InputError`."""
        if not self.subject:
            raise InputError(
                "Only a minimax or alpha-beta search, or a made-up tree, can be saved."
            )
        lesson = lesson_of(self.subject, self.comparison.method)
        old = self._lesson
        if lesson.tree:
            lesson = replace(lesson, tree=self.editor.text_of_tree())
        if old:
            return replace(
                lesson, title=old.title, text=old.text, from_the_start=old.from_the_start
            )
        return lesson

    def as_quiz(self) -> Lesson:
        """Raises `InputError`."""
        lesson = self.as_lesson()
        if not (self.canvas.scene and quiz.fits(self.canvas.scene.trace)):
            raise InputError("This tree is too large for a quiz.")
        return replace(lesson, quiz=True)

    def clear(self) -> None:
        self._leave_modes()
        self.tracer.cancel()
        self.subject = None
        self._announce("")

    def _leave_modes(self) -> None:
        self.editing.setChecked(False)
        self.quizzing.setChecked(False)
        self.introduce()
        self._board_button.hide()
        self.node_board.turned = False
        self._lesson = None
        self._locate = None
        self._remark = None

    @Slot()
    def _change_subject(self) -> None:
        if isinstance(self.subject, GameSubject):
            self._search(self.subject_bar.subject(self.subject.root, self.subject.max_side))

    @Slot()
    def _take_edit(self) -> None:
        if self.editor.holds_own:
            self._settings.keep_tree(self.editor.text_of_tree())
        if isinstance(self.subject, TreeSubject):  # The user may have moved on since typing.
            self._search(self.editor.subject())
            if not self.editor.holds_own:
                self._edited_copy = self.as_lesson()
                self._mark_as_edited(self._edited_copy)
                self.copy_edited.emit()

    def _mark_as_edited(self, copy: Lesson) -> None:
        """Its words may no longer be true of the tree."""
        self.introduce(copy.title and f"{copy.title} (edited)", copy.text)

    @Slot(object)
    def choose_method(self, method: Method) -> None:
        self.comparison.method = method
        if self.subject:
            self._search(self.subject)

    @Slot(object)
    def _choose_rule(self, method: Method) -> None:
        self._settings.strict_cuts = method.strict
        self.choose_method(method)

    def _search(self, subject: Subject) -> None:
        if subject is not self.subject:
            self.subject = subject
            self.comparison.counts = {}
            self.comparison.has_chance = subject.has_chance
            self.breakdowns.forget()
        self.subject_bar.show_subject(subject)
        self._announce("Searching…")
        self.tracer.trace(subject, self.comparison.method)

    def _announce(self, message: str) -> None:
        self.canvas.show_scene(None)
        self.frame.announce(message)
        self.show_walkthrough(Notice(message))

    @Slot(int)
    def _offer_smaller_depth(self, depth: int) -> None:
        self._announce(
            f"This search enters more than {MOST_NODES:,} nodes, which is too many to keep."
        )
        self._depth_that_fits = depth
        self.shallower.setText(f"Show {plies(depth)}")
        self.frame.offer.show()

    @Slot()
    def _take_smaller_depth(self) -> None:
        self.subject_bar.plies.setValue(self._depth_that_fits)

    @Slot(object)
    def _show_counts(self, counts: dict[Method, Pass | None]) -> None:
        self.comparison.counts = counts
        self.comparison.update()

    @Slot(object)
    def _show_trace(self, trace: Trace) -> None:
        if isinstance(trace.subject, GameSubject):
            trace.leaf_points = partial(self._leaf_points, trace.subject)
        if self.quizzing.isChecked() and not quiz.fits(trace):
            self.quizzing.setChecked(False)
        scene = self._scene(trace, self.quizzing.isChecked())
        if self._remark:
            self.introduce(self.introduction.title, self._remark(trace))
        locate = self._locate
        self._locate = None
        if locate:
            step, scene.selected = locate(trace)
            scene.opened.update(scene.selected.lineage()[:-1] if scene.selected else ())
            scene.lay_out()
            scene.go_to(step)
        elif self._lesson and self._lesson.from_the_start and not self.editing.isChecked():
            scene.go_to(0)
        if self.editing.isChecked() and self.editor.path:
            scene.selected = next(
                (n for n in scene.boxes if self._path(n) == self.editor.path), None
            )
        self.frame.pages.setCurrentWidget(self.canvas)
        self.canvas.show_scene(scene)
        if locate and scene.selected:
            self.canvas.bring_into_view(scene.selected)
        self.show_walkthrough(self._walkthrough_of(scene))

    def _walkthrough_of(self, scene: TreeScene) -> SearchWalkthrough:
        turned = self.node_board.turned
        picture = SearchPicture(
            scene.trace, scene.step, scene.boards, turned, scene.quiz, scene.selected
        )
        if scene.quiz:
            return QuizWalkthrough(picture, give_up=self.quizzing.trigger)
        walkthrough = SearchWalkthrough(picture)
        walkthrough.prepare = partial(self.canvas.prefetcher.before_step, scene.trace)
        return walkthrough

    def _leaf_points(self, subject: GameSubject, spot: Position) -> float | None:
        terms = self.breakdowns.get(spot, subject.evaluation, subject.root_side)
        return round(sum(term.score for term in terms), 6) if isinstance(terms, list) else None

    def _scene(self, trace: Trace, is_blank: bool) -> TreeScene:
        boards = isinstance(trace.subject, GameSubject) and self.subject_bar.boards.isChecked()
        opened = set(trace.root.walk()) if is_blank else set()
        sheet = quiz.Quiz(trace) if is_blank else None
        return TreeScene(trace, trace.last_step, boards, sheet, opened=opened)

    @Slot()
    def _rebuild_scene(self) -> None:
        if self.canvas.scene:
            self._show_trace(self.canvas.scene.trace)

    @Slot()
    def _take_selection(self) -> None:
        if self.canvas.scene:
            self.pick(self.canvas.scene.selected)
            self.refresh()

    @Slot()
    def _show_late_value(self) -> None:
        """A user's evaluation has valued a leaf that the search never read."""
        if isinstance(self.walkthrough, SearchWalkthrough):
            picture = self.walkthrough.picture
            self.walkthrough.picture = replace(picture, late_values=picture.late_values + 1)
        self.canvas.redraw()
        self.refresh()

    def choices(self) -> list[list[Choice]]:
        chosen = self.comparison.method
        has_chance = self.comparison.has_chance
        methods = [
            Choice(method.title(has_chance), method == chosen, partial(self.choose_method, method))
            for method in methods_like(chosen)
        ]
        if chosen.algorithm == "minimax" or self.quizzing.isChecked():
            return [methods]
        rules = []
        for sign, title in RULES.items():
            method = chosen._replace(strict=sign == ">")
            rules.append(Choice(title, method == chosen, partial(self._choose_rule, method)))
        return [methods, rules]

    def show_slide(self, slide: Slide) -> None:
        scene = self.canvas.scene
        picture = slide.picture
        if scene and isinstance(picture, SearchPicture) and picture.step != scene.step:
            scene.selected = None
            self.canvas.bring_into_view(scene.go_to(picture.step))
        is_editing = self.editing.isChecked()
        is_quiz = self.quizzing.isChecked()
        # A lesson's words may give a quiz's answer away.
        self.lesson_card.text.setVisible(bool(self.introduction.words) and not is_quiz)
        self.transport.setVisible(not is_quiz)
        self.step_card.setVisible(not is_editing and not is_quiz)
        self.method_card.code.setVisible(bool(scene) and not is_editing)
        self.comparison.setVisible(not is_quiz)
        self.editor.setVisible(is_editing)
        self.quiz_card.setVisible(is_quiz)
        self.step_card.show_slide(slide)
        self.method_card.show_slide(slide)
        self.method_card.rule.setEnabled(not is_quiz)  # A change would wipe the answers.
        self.export_button.setEnabled(bool(scene))
        self.quizzing.setEnabled(bool(scene) or is_quiz)
        if scene:
            selected = scene.selected if is_editing else None
            self.editor.select(self._path(selected) if selected else None)
            if scene.quiz:
                self.quiz_card.show_scene(scene)

    # Editing and the quiz.

    def _path(self, node: Node) -> tuple[int, ...]:
        subject = node.trace.subject
        return subject.path(node.spot) if isinstance(subject, TreeSubject) else ()

    @Slot()
    def _edit(self) -> None:
        if not self.editing.isChecked():
            self.refresh()
            return
        if isinstance(self.subject, TreeSubject):  # The editor holds it already.
            self.quizzing.setChecked(False)
            self._rebuild_scene()
        else:
            self.show_own_tree()

    @Slot()
    def _quiz(self) -> None:
        scene = self.canvas.scene
        if scene and self.quizzing.isChecked() and not is_workable(scene.trace, self):
            self.quizzing.setChecked(False)
            return
        self.editing.setChecked(False)
        self._rebuild_scene()

    @Slot(object)
    def _activate(self, node: Node) -> None:
        scene = self.canvas.scene
        if scene and scene.quiz:
            self.canvas.select(node)
            if scene.trace.prunes:
                self.quiz_card.pruned.click()
        elif self.editing.isChecked():
            self.canvas.select(node)
            self.editor.node_actions[0 if node.is_leaf else 1].trigger()
        elif not node.is_leaf:
            self.canvas.toggle(node)

    @Slot(object)
    def _offer_edits(self, at: QPoint) -> None:
        if self.editing.isChecked():
            QMenu.exec(self.editor.node_actions, at)
