"""How Moodle, Canvas, Blackboard and Gradescope name what students hand in."""

import re
from pathlib import Path
from typing import Any, Literal, NamedTuple

from plyglass.errors import InputError
from plyglass.files import text_in

MOODLE = re.compile(
    r"(?P<student>.+?)_(?P<number>\d+)_assignsubmission_(?:[a-z]+_?)?(?P<rest>.*)", re.S
)
BLACKBOARD = re.compile(r".+_(?P<student>[^_]+)_attempt_(?P<attempt>[\d-]{19})_?(?P<rest>.*)")
CANVAS = re.compile(r"(?P<student>[^_]+)_(?:late_)?(?P<number>\d+)_\d+_(?P<rest>.+)", re.I)
CANVAS_VERSION = re.compile(r"-(\d+)(?=\.\w+$)")  # search-2.py is a later search.py.
GRADESCOPE = re.compile(r"submission_(?P<number>\d+)")
GRADESCOPE_LIST = "submission_metadata.yml"

Site = Literal["moodle", "canvas", "blackboard", "gradescope"]


class Student(NamedTuple):
    name: str
    number: str = ""  # What the site's export knows the student by.
    site: Site | None = None
    id: str = ""  # What its gradebook knows the student by.


class Upload(NamedTuple):
    """A file or folder that a course site has named."""

    student: Student
    own_name: str  # As the student named it. Empty for a folder that the site has made.
    version: int = 0
    attempt: str = ""


def read_upload(path: Path, listed: dict[str, Student]) -> Upload | None:
    """`listed` holds the students of Gradescope's folders."""
    if match := MOODLE.fullmatch(path.name):
        student = Student(match["student"], match["number"], "moodle", match["number"])
        return Upload(student, match["rest"])
    if match := BLACKBOARD.fullmatch(path.name):
        student = Student(match["student"], "", "blackboard", match["student"])
        return Upload(student, match["rest"], attempt=match["attempt"])
    if match := CANVAS.fullmatch(path.name):
        version = CANVAS_VERSION.search(match["rest"])
        own_name = CANVAS_VERSION.sub("", match["rest"])
        student = Student(match["student"], match["number"], "canvas", match["number"])
        return Upload(student, own_name, int(version[1]) if version else 0)
    if match := GRADESCOPE.fullmatch(path.name):
        unlisted = Student(path.name, "", "gradescope", match["number"])
        return Upload(listed.get(path.name, unlisted), "")
    return None


def gradescope_students(path: Path) -> dict[str, Student]:
    """Gradescope numbers its folders, and lists their students in this file."""
    import yaml  # Not needed to get the window on screen.

    # This loader makes only strings, lists and dicts, whatever Ruby's tags ask for.
    loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
    try:
        listed = yaml.load(text_in(path.read_bytes()), loader) or {}
        students = {folder: _submitters(folder, about) for folder, about in listed.items()}
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None
    except yaml.YAMLError as error:
        raise InputError(f"{path} is damaged: {' '.join(str(error).split())}") from None
    except (AttributeError, TypeError):
        raise InputError(f"{path} is not a list of submissions as Gradescope writes it.") from None
    return students


def _submitters(folder: str, about: Any) -> Student:
    people = about.get(":submitters") or []
    name = " and ".join(person.get(":name", "") for person in people)
    number = folder.removeprefix("submission_")
    ids = " ".join(person[":sid"] for person in people if person.get(":sid"))
    return Student(name or folder, number, "gradescope", ids or number)
