"""Trees and lessons as files: TOML like resources/lessons.toml, or just the text of a tree."""

import re
import tomllib
from dataclasses import asdict, fields, replace
from pathlib import Path
from typing import Any

from plyglass.errors import InputError, quoted, whole_number
from plyglass.files import text_in, write_or_explain
from plyglass.games.registry import GAMES, position
from plyglass.lab.trees.lessons import DEMONSTRATIONS, Lesson
from plyglass.lab.trees.showing import Showing, showing_of
from plyglass.lab.trees.trace import TRACED

FORMAT = 1  # A file that names none is of this one.
LARGEST_FILE = 8_000_000  # Bytes.
MOST_LESSONS = 100
LONGEST_TITLE = 60
LONGEST_TEXT = 600
MOST_LINES = 4
BLANK = Lesson("", "")
KINDS = {
    str: "text in quotation marks",
    int: "a whole number",
    bool: "true or false",
    dict: "a table",
}

Opened = tuple[Lesson, Showing | None]


def write_lessons(path: Path, lessons: list[Lesson]) -> None:
    """What has its default value is left out. Raises `InputError`."""
    import tomli_w  # Not needed to get the window on screen.

    texts = [f"format = {FORMAT}\n"]
    for lesson in lessons:
        fields_set = asdict(lesson).items()
        table = {key: value for key, value in fields_set if value != getattr(BLANK, key)}
        text = tomli_w.dumps(table).replace("\n[options]\n", "\n[lesson.options]\n")
        texts.append(f"[[lesson]]\n{text}")
    write_or_explain(path, "\n".join(texts))


def read_lessons(path: Path) -> list[Opened]:
    """A tree that is no lesson has no title. Raises `InputError`."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise InputError(f"It is larger than {LARGEST_FILE // 10**6} MB.")
        text = text_in(data)
        if path.suffix.lower() == ".toml" or re.search(r"^ *\[+lesson\]", text, re.MULTILINE):
            return _lessons_in(text)
        lesson = replace(BLANK, tree=text.rstrip() or " ")  # The reader explains an empty one.
        return [(lesson, showing_of(lesson))]
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from None


def _lessons_in(text: str) -> list[Opened]:
    try:
        whole = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"This is not TOML: {error}.") from None
    if whole.get("format", FORMAT) != FORMAT:
        raise InputError(f"It is of format {quoted(whole['format'])}, from a newer Plyglass.")
    tables = whole.get("lesson")
    tables = [tables] if isinstance(tables, dict) else tables
    if not (tables and isinstance(tables, list) and all(isinstance(t, dict) for t in tables)):
        raise InputError("It holds no lesson. Each begins with the line [[lesson]].")
    if len(tables) > MOST_LESSONS:
        raise InputError(f"It holds more than {MOST_LESSONS} lessons.")
    opened = []
    for number, table in enumerate(tables, start=1):
        try:
            lesson = _lesson(table)
            showing = showing_of(lesson)
            if lesson.quiz and not showing:
                raise InputError("Only minimax or alpha-beta can be a quiz.")
            opened.append((lesson, showing))
        except InputError as error:
            raise InputError(f"Lesson {number}: {error}" if tables[1:] else str(error)) from None
    return opened


def _lesson(table: dict[str, Any]) -> Lesson:
    known = [field.name for field in fields(Lesson)]
    for key, value in table.items():
        if key not in known:
            raise InputError(f"Unknown key {quoted(key)}. The keys are {', '.join(known)}.")
        default = getattr(BLANK, key)
        if type(value) is not (kind := str if default is None else type(default)):
            raise InputError(f"{key} must be {KINDS[kind]}, not {quoted(value)}.")
    lesson = replace(BLANK, **table)
    check_words(lesson)
    if lesson.ordering and lesson.algorithm == "minimax":
        raise InputError("Minimax reads every leaf in any order, so it takes no ordering.")
    if sum(map(bool, (lesson.tree, lesson.game, lesson.demonstration))) != 1:
        raise InputError("A lesson needs just one of the keys tree, game and demonstration.")
    if lesson.board_only and lesson.game not in GAMES:
        raise InputError("board_only needs the key game, with a board game.")
    if lesson.demonstration:
        _check_choice("demonstration", lesson.demonstration, [*DEMONSTRATIONS])
    elif lesson.tree:
        _check_choice("algorithm", lesson.algorithm, [*TRACED])
    elif lesson.game == "kuhn":
        _check_choice("algorithm", table.get("algorithm", "cfr"), ["minimax", "cfr"])
    else:
        _check_game(lesson)
    return lesson


def check_words(lesson: Lesson) -> None:
    """They must leave room for the tree."""
    if len(lesson.title) > LONGEST_TITLE or "\n" in lesson.title:
        raise InputError(f"The title must be one line of up to {LONGEST_TITLE} characters.")
    if len(lesson.text) > LONGEST_TEXT or lesson.text.strip().count("\n") >= MOST_LINES:
        raise InputError(f"The text may have {LONGEST_TEXT:,} characters, in {MOST_LINES} lines.")


def _check_game(lesson: Lesson) -> None:
    _check_choice("game", lesson.game, [*GAMES, "kuhn"])  # Never a file: opening runs nothing.
    game = GAMES[lesson.game]
    _check_choice("algorithm", lesson.algorithm, [*TRACED, "montecarlo"])
    if lesson.algorithm != "montecarlo":
        _check_choice("evaluation", lesson.evaluation, game.evaluations.names)
    whole_number(lesson.depth, "The depth", 1, game.slider_plies)
    whole_number(lesson.max_side, "max_side", 0, 1)
    for name in lesson.options:
        _check_choice("option", name, [option.name for option in game.options])
    position(lesson.game, lesson.position, **lesson.options)


def _check_choice(what: str, value: str, known: list[str]) -> None:
    if value not in known:
        offer = f" Choose from {', '.join(known)}." if known else ""
        raise InputError(f"Unknown {what} {quoted(value)}.{offer}")
