"""All that goes back to the course site after marking, as the files of one folder."""

import io
from collections.abc import Mapping, Sequence
from pathlib import Path
from unicodedata import category
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from plyglass.files import encode, write_or_explain
from plyglass.lab.course.coursework import Coursework
from plyglass.lab.course.feedback import feedback_page
from plyglass.lab.course.gradebooks import canvas_rows, moodle_rows
from plyglass.lab.experiments.tables import csv_text
from plyglass.lab.marking.marks import Mark, table

Files = Mapping[str, str | bytes]  # By their paths within a folder.
LONGEST_NAME = 50  # Characters of a student's name or ID in the name of a file.


def returned_files(work: Coursework, marks: Sequence[Mark]) -> Files:
    files: dict[str, str | bytes] = {"marks.csv": csv_text(table(marks))}
    if canvas := [mark for mark in marks if mark.submission.site == "canvas"]:
        files["canvas.csv"] = csv_text(canvas_rows(work, canvas))
    moodle = [mark for mark in marks if mark.submission.site == "moodle"]
    if moodle:
        files["moodle.csv"] = csv_text(moodle_rows(work, moodle))
        pages = {_moodle_name(mark): feedback_page(work, mark) for mark in moodle}
        files["moodle-feedback.zip"] = zipped(pages)
    taken: set[str] = set()
    for mark in marks:
        name = "-".join(filter(None, [_students_name(mark), _file_name(mark.submission.id)]))
        while name.casefold() in taken:
            name += "-again"
        taken.add(name.casefold())
        files[f"feedback/{name}.html"] = feedback_page(work, mark)
    return files


def write_files(files: Files, folder: Path) -> None:
    for name, content in files.items():
        write_or_explain(folder / name, content)


def zipped(files: Files) -> bytes:
    """A script in it, which begins with #!, can be run."""
    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        for name, content in files.items():
            raw = encode(content) if isinstance(content, str) else content
            member = ZipInfo(name)
            member.create_system = 3  # Unix, or the permissions would not be read.
            member.external_attr = (0o100755 if raw.startswith(b"#!") else 0o100644) << 16
            archive.writestr(member, raw, ZIP_DEFLATED)
    return data.getvalue()


def _moodle_name(mark: Mark) -> str:
    """Moodle gives a file to the student whose number follows the first underscore."""
    return f"{_students_name(mark)}_{mark.submission.id}_assignsubmission_file_feedback.html"


def _students_name(mark: Mark) -> str:
    who = mark.submission
    return _file_name(who.student.removesuffix(f" ({who.id})")) or "student"


def _file_name(text: str) -> str:
    """Its letters, accents and digits, with a hyphen between words."""
    kept = "".join(each if category(each)[0] in "LMN" else " " for each in text[:LONGEST_NAME])
    return "-".join(kept.split())
