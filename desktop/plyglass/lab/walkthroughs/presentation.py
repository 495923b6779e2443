"""What a room is shown as the clicker turns: a lesson's words, and then its steps."""

from dataclasses import replace

from plyglass.lab.walkthroughs.walkthrough import Notice, Slide, Walkthrough


class Presentation:
    """It outlives its walkthroughs, so that a change of algorithm does not repeat the lesson."""

    def __init__(self) -> None:
        self.walkthrough: Walkthrough = Notice("")
        self._told = ""  # The introduction that the room has been clicked past.
        self._shows_result = False  # The introduction is about it, so it stays for one click.

    def follow(self, walkthrough: Walkthrough) -> None:
        """Takes up what is on show now. Its step may have been changed by other keys."""
        is_finished = walkthrough.rewinds and walkthrough.step == walkthrough.last_step
        if walkthrough is not self.walkthrough:
            self.walkthrough = walkthrough
            self._shows_result = is_finished and self._has_news
            if is_finished and not self._shows_result:
                walkthrough.go_to(0)  # A clicker has no Home key.
        elif not is_finished:
            self._shows_result = False
        if not self._is_introducing and not walkthrough.holds_introduction_back:
            self._told = self._introduction.words

    @property
    def slide(self) -> Slide:
        slide = self.walkthrough.slide
        if self._is_introducing:
            return replace(self._introduction, note="Page Down begins", picture=slide.picture)
        return slide

    @property
    def progress(self) -> float:
        return 0 if self._is_introducing else self.walkthrough.progress

    def turn(self, by: int) -> None:
        if self._is_introducing:
            if by > 0:
                self._begin()
            else:
                self.walkthrough.go_beyond(by)
        elif by < 0 and self.walkthrough.is_at_start:
            self._told = ""
            if not self._has_news:
                self.walkthrough.go_beyond(by)
        elif by > 0 and self.walkthrough.is_at_end:
            self.walkthrough.go_beyond(by)
        else:
            self.walkthrough.turn(by)

    def _begin(self) -> None:
        self._told = self._introduction.words
        if self._shows_result:
            self._shows_result = False
            self.walkthrough.go_to(0)

    @property
    def _introduction(self) -> Slide:
        return self.walkthrough.introduction or Slide()

    @property
    def _has_news(self) -> bool:
        return self._introduction.words not in ("", self._told)

    @property
    def _is_introducing(self) -> bool:
        return self._has_news and (self._shows_result or self.walkthrough.is_at_start)
