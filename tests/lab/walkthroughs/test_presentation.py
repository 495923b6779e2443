from plyglass.lab.walkthroughs.presentation import Presentation
from plyglass.lab.walkthroughs.walkthrough import Notice, Slide, Walkthrough


class Solved(Walkthrough):
    length = 3
    rewinds = True

    def __init__(self, lesson):
        super().__init__()
        self.introduction = Slide("", lesson)
        self.go_to(2)

    def slide_at(self, step):
        return Slide(words=f"step {step}", picture=step)


def test_the_result_stays_under_the_lesson_which_a_new_search_does_not_repeat():
    presentation = Presentation()
    presentation.follow(Solved("Look"))
    assert (presentation.slide.words, presentation.slide.picture) == ("Look", 2)
    presentation.turn(1)
    assert presentation.slide.words == "step 0"
    seen = []
    for walkthrough in (Notice("Searching"), Solved("Look"), Solved("Another")):
        presentation.follow(walkthrough)
        seen.append(presentation.slide.words)
    assert seen == ["Searching", "step 0", "Another"]
