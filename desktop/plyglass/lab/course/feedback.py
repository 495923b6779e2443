"""The page that one student gets back."""

from plyglass.games.svg import picture_svg
from plyglass.lab.course.coursework import Coursework
from plyglass.lab.course.pages import element, page, table
from plyglass.lab.course.points import part_points, total_points
from plyglass.lab.marking.marks import Example, Mark


def feedback_page(work: Coursework, mark: Mark) -> str:
    who = mark.submission
    rows = ([p.title, f"{p.earned:g} of {p.most:g}"] for p in part_points(work, mark))
    parts = [
        element("p", f"{who.student} scored {total_points(work, mark):g} of {work.points:g}."),
        table(["Part", "Points"], rows),
        element("h2", mark.mistake or "Passed"),
        element("p", mark.remark),
    ]
    if mark.example:
        parts += _example(mark.example)
    if who.files:
        parts.append(element("p", f"The file that was marked is {who.files.main}."))
    if who.passed_over:
        parts.append(element("p", f"Also handed in, but not marked: {', '.join(who.passed_over)}."))
    return page(work.heading, parts)


def _example(example: Example) -> list[str]:
    position = example.position
    parts = [
        picture_svg(position.game.display.picture(position), str(position)),
        element("p", example.story),
        element("p", "This is the position as text, which plyglass.position reads:"),
        element("pre", str(position)),
    ]
    if example.printed:
        parts += [element("p", "There your search printed:"), element("pre", example.printed)]
    return parts
