"""The tables that Moodle and Canvas import."""

from collections.abc import Sequence
from html import escape

from plyglass.lab.course.coursework import Coursework
from plyglass.lab.course.feedback import feedback_text
from plyglass.lab.course.points import total_points
from plyglass.lab.experiments.tables import Rows
from plyglass.lab.marking.marks import Mark

# Moodle refuses a worksheet that lacks the column for the date. Left empty, it makes Moodle keep
# any grade that is there already, unless the teacher allows that to be replaced.
MOODLE = (
    "Identifier",
    "Full name",
    "Grade",
    "Maximum Grade",
    "Last modified (grade)",
    "Feedback comments",
)
# Canvas needs these in this order, and finds a student by the ID alone.
CANVAS = ("Student", "ID", "SIS User ID", "SIS Login ID", "Section")


def moodle_rows(work: Coursework, marks: Sequence[Mark]) -> Rows:
    """An assignment's grading worksheet. Moodle shows the comments as HTML."""
    rows: list[Sequence[object]] = [MOODLE]
    for mark in marks:
        who = mark.submission
        points = total_points(work, mark)
        comment = escape(feedback_text(mark), quote=False)
        rows.append([f"Participant {who.id}", who.student, points, work.points, "", comment])
    return rows


def canvas_rows(work: Coursework, marks: Sequence[Mark]) -> Rows:
    rows: list[Sequence[object]] = [
        [*CANVAS, work.heading],
        ["Points Possible", "", "", "", "", work.points],
    ]
    for mark in marks:
        who = mark.submission
        rows.append([who.student, who.id, "", "", "", total_points(work, mark)])
    return rows
