"""What the page, the presenter and the PDF all show: numbered steps, and a slide for each."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from plyglass.engine.limits import Limits
from plyglass.games.position import Position


class CodeLine(NamedTuple):
    text: str
    is_current: bool = False


@dataclass(frozen=True)
class BoardPicture:
    position: Position
    turned: bool = False


@dataclass(frozen=True)
class Slide:
    """One step, as plain data. The type of `picture` decides how it is drawn."""

    title: str = ""
    words: str = ""
    note: str = ""  # It stands opposite the title.
    picture: object = None
    code: tuple[CodeLine, ...] = ()  # The pseudocode that this step runs.


class Choice(NamedTuple):
    """Another way to see the same thing, for the presenter's menu."""

    title: str
    is_chosen: bool
    choose: Callable[[], object]


class Walkthrough(ABC):
    """A subclass gives `length` and `slide_at`. Everything else has a default."""

    jump_title = ""  # The name of a button that calls `jump`, if there is to be one.
    jump_key = ""
    rewinds = False  # Whether it opens on its result, so that a presentation must wind it back.
    holds_introduction_back = False  # The lesson's words wait for the walkthrough that follows.

    def __init__(self) -> None:
        self._step = 0
        self.is_playing = False  # It is stepping by itself.
        self.introduction: Slide | None = None  # A lesson's words, which come before step 0.
        self.on_change: Callable[[], object] = lambda: None
        self.choices: Callable[[], list[list[Choice]]] = list  # In groups.
        self.go_beyond: Callable[[int], object] = lambda by: None  # A click past either end.

    @property
    @abstractmethod
    def length(self) -> int:
        """The number of steps, which is at least 1."""

    @abstractmethod
    def slide_at(self, step: int) -> Slide:
        """Steps count from 0."""

    @property
    def step(self) -> int:
        return self._step

    @property
    def last_step(self) -> int:
        return self.length - 1

    @property
    def slide(self) -> Slide:
        return self.slide_at(self.step)

    @property
    def place(self) -> str:
        """Where the current step lies, in a few words."""
        return f"step {self.step + 1:,} of {self.length:,}"

    @property
    def is_at_start(self) -> bool:
        return self.step == 0

    @property
    def is_at_end(self) -> bool:
        return self.step == self.last_step

    @property
    def progress(self) -> float:
        return self.step / max(1, self.last_step)

    def go_to(self, step: int) -> None:
        self._step = min(max(step, 0), self.last_step)
        self.on_change()

    def turn(self, by: int) -> None:
        """A click of the clicker: 1 goes forwards, and −1 back."""
        self.is_playing = False
        self.go_to(self.step + by)

    @property
    def can_jump(self) -> bool:
        return False

    def jump(self) -> None:
        """Goes to the next step of special interest."""
        return

    def pick(self, part: Any) -> None:
        """The user has clicked on this part of the picture."""
        return

    def snapshot(self) -> "Walkthrough":
        """What to export. One whose steps may change meanwhile gives a copy of them."""
        return self

    def slides(self, limits: Limits) -> Iterator[Slide]:
        """Every step's slide. Another thread reads them, while the user goes on stepping."""
        return map(self.slide_at, range(self.length))


class OneSlide(Walkthrough):
    def __init__(self, slide: Slide) -> None:
        super().__init__()
        self._slide = slide

    @property
    def length(self) -> int:
        return 1

    def slide_at(self, step: int) -> Slide:
        return self._slide


class Notice(OneSlide):
    """It stands in while there is nothing to step through."""

    holds_introduction_back = True

    def __init__(self, words: str, title: str = "") -> None:
        super().__init__(Slide(title, words))

    @property
    def is_at_end(self) -> bool:
        """A click must not skip what is still being searched."""
        return False
