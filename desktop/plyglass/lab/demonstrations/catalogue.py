"""Running the demonstration that a lesson names."""

from collections.abc import Iterator
from importlib import import_module

from plyglass.engine.limits import Limits
from plyglass.lab.demonstrations.findings import Findings
from plyglass.lab.demonstrations.sizes import GameSize
from plyglass.lab.demonstrations.walkthrough import FindingsWalkthrough, SizesWalkthrough
from plyglass.lab.trees.lessons import Lesson
from plyglass.lab.walkthroughs.walkthrough import Slide, Walkthrough

News = Walkthrough | Findings | list[GameSize]


def run(name: str, limits: Limits) -> Iterator[News]:
    """`name` is one of `DEMONSTRATIONS`. Each piece of news replaces the one before."""
    module = import_module(f"plyglass.lab.demonstrations.{name.replace('-', '_')}")
    yield from module.run(limits)


def walkthroughs(lesson: Lesson, limits: Limits) -> Iterator[Walkthrough]:
    for news in run(lesson.demonstration, limits):
        if isinstance(news, Findings):
            yield FindingsWalkthrough(lesson, news)
        elif isinstance(news, list):
            yield SizesWalkthrough(lesson, news)
        else:
            if lesson.text:
                news.introduction = Slide(lesson.title, lesson.text)
            yield news
