"""Minimax or alpha-beta as a walkthrough, with a step for each line of pseudocode that runs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from plyglass.engine.limits import Limits
from plyglass.lab.trees import narration
from plyglass.lab.trees.quiz import Quiz, task
from plyglass.lab.trees.trace import Node, Trace
from plyglass.lab.walkthroughs.walkthrough import CodeLine, Slide, Walkthrough

Prepare = Callable[[int, Callable[[], object]], object]  # Takes a step, and what to do next.


@dataclass(frozen=True)
class SearchPicture:
    trace: Trace
    step: int
    boards: bool = False  # Nodes are drawn as positions.
    turned: bool = False
    quiz: Quiz | None = None
    selected: Node | None = None
    late_values: int = 0  # How many leaves a user's evaluation has valued since the search.


class SearchWalkthrough(Walkthrough):
    jump_title = "Next cut-off"
    jump_key = "C"
    rewinds = True

    def __init__(self, picture: SearchPicture) -> None:
        super().__init__()
        self.picture = picture
        self.trace = picture.trace
        self._step = picture.step
        # A user's game must be asked for a step's positions before that step can be shown.
        self.prepare: Prepare = lambda step, then: then()

    @property
    def length(self) -> int:
        return self.trace.step_count

    @property
    def title(self) -> str:
        lesson = self.introduction.title if self.introduction else ""
        if self.trace.title.lower() in lesson.lower():
            return lesson
        return f"{lesson} · {self.trace.title}" if lesson else self.trace.title

    def slide_at(self, step: int) -> Slide:
        return Slide(
            self.title,
            narration.sentence(self.trace, step),
            narration.work_so_far(self.trace, step),
            replace(self.picture, step=step),
            tuple(CodeLine(*line) for line in narration.pseudocode(self.trace, step)),
        )

    def go_to(self, step: int) -> None:
        step = min(max(step, 0), self.last_step)
        if step != self.step:
            self.prepare(step, partial(self._arrive, step))

    def _arrive(self, step: int) -> None:
        self.pick(None)
        super().go_to(step)

    def pick(self, part: Node | None) -> None:
        self.picture = replace(self.picture, selected=part)

    @property
    def can_jump(self) -> bool:
        return self.trace.found.cutoffs > 0

    def jump(self) -> None:
        """After the last cut-off it goes round to the first."""
        self.go_to(self.trace.next_cut(self.step) or self.trace.next_cut(0) or 0)

    def slides(self, limits: Limits) -> Iterator[Slide]:
        """It searches again, since a trace makes its nodes lazily and so serves one thread."""
        trace = Trace(self.trace.subject, self.trace.method, limits)
        copy = SearchWalkthrough(SearchPicture(trace, 0, self.picture.boards, self.picture.turned))
        copy.introduction = self.introduction
        return map(copy.slide_at, range(copy.length))


class QuizWalkthrough(SearchWalkthrough):
    """The blank tree is its only slide. A click forwards asks for the worked answer."""

    rewinds = False
    holds_introduction_back = True

    def __init__(self, picture: SearchPicture, give_up: Callable[[], object]) -> None:
        super().__init__(picture)
        self._step = 0
        self._give_up = give_up

    @property
    def length(self) -> int:
        return 1

    @property
    def is_at_start(self) -> bool:
        """No introduction comes before it, since a lesson's words may give the answer away."""
        return False

    @property
    def is_at_end(self) -> bool:
        return False

    def slide_at(self, step: int) -> Slide:
        code = tuple(CodeLine(line) for line, _ in narration.pseudocode(self.trace, 0))
        return Slide(self.title, task(self.trace), "Page Down works it through", self.picture, code)

    def turn(self, by: int) -> None:
        if by > 0:
            self._give_up()
        else:
            self.go_beyond(by)

    def slides(self, limits: Limits) -> Iterator[Slide]:
        trace = Trace(self.trace.subject, self.trace.method, limits)
        blank = replace(self.picture, trace=trace, quiz=Quiz(trace), selected=None)
        yield Slide(self.title, task(trace), picture=blank)
