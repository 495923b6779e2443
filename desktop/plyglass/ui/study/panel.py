"""The column of cards for studying a game."""

from plyglass.search.report import Report
from plyglass.ui.commands import Commands
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import CardColumn
from plyglass.ui.controller import Controller
from plyglass.ui.panel.perspective import Perspective
from plyglass.ui.study.lines import AnalysisCard
from plyglass.ui.study.notes_card import NotesCard
from plyglass.ui.study.review_card import ReviewCard


class StudyPanel(CardColumn):
    def __init__(self, controller: Controller, commands: Commands) -> None:
        cards = AnalysisCard(commands.analyse), ReviewCard(controller), NotesCard(controller)
        super().__init__(*cards)
        self.analysis, self.review, self.notes = cards
        self.review.offer_practice(commands.practise)
        self._switch = commands.analyse
        self.analysis.rows.chosen.connect(controller.play)

    @property
    def best_line(self) -> Report | None:
        return next(iter(self.analysis.lines), None)

    def show_game(self, perspective: Perspective, is_on_show: bool) -> None:
        self.setMinimumWidth(round(384 * theme.zoom()))
        self.review.show_game(perspective.session)
        is_waiting = self._switch.isChecked() and self.review.is_running
        # The review has the processor to itself, so that it is over sooner.
        is_free = is_on_show and not self.review.is_running
        self.analysis.follow(perspective, self._switch.isChecked() and is_free)
        # Until it is wanted, the analysis leaves its room to a review's summary and reason.
        self.analysis.rows.setVisible(self._switch.isChecked() or not self.review.has_summary)
        if is_waiting:
            self.analysis.rows.excuse = "Waiting for the review."
        if is_on_show:
            self.notes.show_game(perspective.session)

    def stop_work(self) -> None:
        self.notes.finish_typing()
