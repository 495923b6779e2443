from plyglass.engine.limits import Limits
from plyglass.lab.walkthroughs.walkthrough import Slide, Walkthrough


class Letters(Walkthrough):
    length = 3

    def slide_at(self, step):
        return Slide(words="abc"[step])


def test_stepping_stays_within_the_steps_and_says_so():
    letters, seen = Letters(), []
    letters.on_change = lambda: seen.append(letters.slide.words)
    for by in (-1, 1, 1, 1):
        letters.turn(by)
    assert seen == ["a", "b", "c", "c"]
    assert (letters.place, letters.progress) == ("step 3 of 3", 1)
    assert [slide.words for slide in letters.slides(Limits())] == ["a", "b", "c"]
