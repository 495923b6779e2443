"""The page that one student gets back."""

from plyglass.games.svg import picture_svg
from plyglass.lab.course.coursework import Coursework
from plyglass.lab.course.pages import element, page, table
from plyglass.lab.course.points import part_points, total_points
from plyglass.lab.marking.marks import Example, Mark


def feedback_text(mark: Mark) -> str:
    """For a site that takes no page."""
    return f"{mark.reason}\nPosition: {mark.example.position}" if mark.example else mark.reason


def feedback_page(work: Coursework, mark: Mark) -> str:
    who = mark.submission
    rows = ([p.title, f"{p.earned:g} of {p.most:g}", p.condition] for p in part_points(work, mark))
    parts = [
        element("p", f"{who.student} scored {total_points(work, mark):g} of {work.points:g}."),
        element("h2", mark.mistake or "Passed"),
        element("p", mark.remark),
    ]
    if mark.example:
        parts += _example(work, mark.example)
    parts += [element("h2", "Points"), table(["Part", "Points", "What earns them"], rows)]
    if who.files:
        parts.append(element("p", f"The file that was marked is {who.files.main}."))
    if who.passed_over:
        parts.append(element("p", f"Also handed in, but not marked: {', '.join(who.passed_over)}."))
    return page(work.heading, parts)


def _example(work: Coursework, example: Example) -> list[str]:
    position = example.position
    parts = [
        picture_svg(position.game.display.picture(position), str(position)),
        element("p", example.story),
        element("p", "With Plyglass's Python package, these lines repeat that search:"),
        element("pre", repeating_code(work, example)),
    ]
    if example.printed:
        parts += [element("p", "There your search printed:"), element("pre", example.printed)]
    return parts


def repeating_code(work: Coursework, example: Example) -> str:
    """Python that calls the student's function as the marker did."""
    shape = work.assignment.shape
    position = example.position
    needed = position.game.options_beside_text(position.state)
    options = (f"{name}={value!r}" for name, value in needed.items() if value is not None)
    arguments = ", ".join([repr(work.game_name), repr(str(position)), *options])
    evaluation = ", lambda leaf: leaf.value()" if shape.takes_evaluation else ""
    return (
        "import plyglass\n"
        f"position = plyglass.position({arguments})\n"
        f"print({shape.function}(position, {example.depth}{evaluation}))"
    )
