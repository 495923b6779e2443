"""The page for a walkthrough that needs no controls of its own, such as a demonstration."""

from plyglass.engine.limits import Limits
from plyglass.games.position import Position
from plyglass.lab.demonstrations.catalogue import walkthroughs
from plyglass.lab.trees.lessons import Lesson
from plyglass.lab.walkthroughs.walkthrough import BoardPicture, Notice, OneSlide, Slide, Walkthrough
from plyglass.ui.common.request import Request, Tell
from plyglass.ui.common.widgets import button, label
from plyglass.ui.tree.displays import AnyPicture
from plyglass.ui.tree.lesson_card import LessonCard
from plyglass.ui.tree.page import WalkthroughPage, framed


class DemonstrationPage(WalkthroughPage):
    def __init__(self) -> None:
        super().__init__()
        self._request = Request(self)
        self.picture = AnyPicture()
        self.picture.picked.connect(self.pick)
        self.step_card = LessonCard()
        self.note = label("note")
        self.export_steps.setText("Export as a PDF…")
        self.step_card.header.addWidget(self.note)
        self.step_card.header.addWidget(button(self.export_steps, quiet=True))
        self.lay_out(self.step_card, framed(self.picture))
        self.setFocusProxy(self.picture)

    def start(self, lesson: Lesson) -> None:
        def work(limits: Limits, tell: Tell) -> None:
            for walkthrough in walkthroughs(lesson, limits):
                tell(walkthrough)

        self.introduce()
        self.show_walkthrough(Notice(lesson.text, lesson.title))
        self._request.ask(work, on_progress=self._take)

    def show_position(self, lesson: Lesson, position: Position) -> None:
        self.introduce()
        slide = Slide(lesson.title, lesson.text, picture=BoardPicture(position))
        self.show_walkthrough(OneSlide(slide))

    def stop(self) -> None:
        self._request.cancel()

    def _take(self, walkthrough: Walkthrough) -> None:
        """It has found more, and the user keeps their place."""
        walkthrough.go_to(self.walkthrough.step)
        walkthrough.is_playing = self.walkthrough.is_playing
        if introduction := walkthrough.introduction:
            self.introduce(introduction.title, introduction.words)
        self.show_walkthrough(walkthrough)

    def show_slide(self, slide: Slide) -> None:
        self.step_card.tell(slide.title, slide.words)
        self.step_card.show()
        self.note.setText(slide.note)
        self.picture.show_picture(slide.picture)
        self.transport.setVisible(self.walkthrough.length > 1)
