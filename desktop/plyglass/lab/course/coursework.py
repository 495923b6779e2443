"""The assignment file: one small TOML file from which all the rest is made."""

import keyword
import tomllib
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import tomli_w

from plyglass.errors import InputError, positive_seconds, quoted, whole_number
from plyglass.files import text_in
from plyglass.games.own.picked import file_of, is_game_file
from plyglass.games.registry import position
from plyglass.lab.marking.assignment import DEPTH, DEPTHS, SECONDS, Assignment
from plyglass.lab.marking.brief import CONVENTIONS, Rubric, Shape

FORMAT = 1
SUFFIX = ".toml"
ALGORITHMS = {"alphabeta": "Alpha-beta", "minimax": "Minimax"}
RETURNS = ("value and move", "move")
POINTS = 100
CLOCK = 0.1  # Seconds for a move in the tournament.
GAMES = 2  # For each pair of students.
LARGEST_NUMBER = 10**6
LARGEST_FILE = 100_000  # Bytes.
TABLES = {
    "function": ("name", "returns", "takes_evaluation"),
    "conventions": tuple(CONVENTIONS),
    "rubric": Rubric._fields,
    "tournament": ("seconds", "games"),
}
KEYS = ("format", "title", "game", "position", "algorithm", "depth", "seconds", "seed", "points")


@dataclass(frozen=True)
class Coursework:
    """What is marked, with what the brief, the gradebook and the tournament need besides."""

    assignment: Assignment
    title: str = ""
    points: float = POINTS
    clock: float = CLOCK
    games: int = GAMES
    start_text: str = ""  # Empty for the game's opening.
    options: dict[str, Any] = field(default_factory=dict)

    @property
    def heading(self) -> str:
        start = self.assignment.start
        usual = f"{ALGORITHMS[self.assignment.algorithm]} for {start.game.variant(start.state)}"
        return self.title or usual

    @property
    def game_file(self) -> Path | None:
        """Where the game is the teacher's own."""
        file = file_of(self.assignment.start.game)
        return Path(file) if file else None

    @property
    def game_name(self) -> str:
        """As a student writes it, who has the teacher's own game in the same folder."""
        return self.game_file.name if self.game_file else self.assignment.start.game.name


def is_assignment_file(word: object) -> bool:
    return str(word).lower().endswith(SUFFIX)


def read_coursework(path: Path) -> Coursework:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise InputError("It is far too large for an assignment.")
        return _coursework(tomllib.loads(text_in(path.read_bytes())), path.parent)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path.name} is not valid TOML: {error}.") from None
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from None


def _coursework(data: dict[str, Any], folder: Path) -> Coursework:
    if whole_number(data.get("format", FORMAT), "format", 1, LARGEST_NUMBER) > FORMAT:
        raise InputError("It was written by a later Plyglass. Install that one to open it.")
    _check_keys(data, (*KEYS, "options", *TABLES), "An assignment")
    tables = {name: _typed(data, name, {}, "a table") for name in (*TABLES, "options")}
    for name, keys in TABLES.items():
        _check_keys(tables[name], keys, f"[{name}]")
    if not (game := _typed(data, "game", "", "text")):
        raise InputError('It names no game. Add a line such as game = "othello".')
    if {"game", "text"} & tables["options"].keys():
        raise InputError("[options] holds only the game's own options.")
    start_text = _typed(data, "position", "", "text")
    named = folder / game if is_game_file(game) else game
    shape = _shape(tables["function"])
    conventions = tables["conventions"]
    assignment = Assignment(
        position(named, start_text or None, **tables["options"]),
        one_of(data.get("algorithm", "alphabeta"), "algorithm", ALGORITHMS),
        whole_number(data.get("depth", DEPTH), "depth", *DEPTHS),
        positive_seconds(data.get("seconds", SECONDS)),
        whole_number(data.get("seed", 0), "seed", -(2**63), 2**63),
        shape,
        frozenset(n for n in CONVENTIONS if not _typed(conventions, n, True, "true or false")),
        _rubric(tables["rubric"], shape),
    )
    games = whole_number(tables["tournament"].get("games", GAMES), "games", 2, 1000)
    if games % 2:
        raise InputError("games must be even, since each opening is played with both colours.")
    return Coursework(
        assignment,
        _typed(data, "title", "", "text"),
        _number(data.get("points", POINTS), "points", least=1),
        positive_seconds(tables["tournament"].get("seconds", CLOCK)),
        games,
        start_text,
        tables["options"],
    )


def _shape(table: dict[str, Any]) -> Shape:
    name = _typed(table, "name", "search", "text")
    if not name.isidentifier() or keyword.iskeyword(name):
        raise InputError(f"The function's name must be one Python name, not {quoted(name)}.")
    if name == "evaluate":
        raise InputError("The search cannot be called evaluate, which is the evaluation's name.")
    returns = one_of(table.get("returns", RETURNS[0]), "returns", RETURNS)
    takes_evaluation = _typed(table, "takes_evaluation", False, "true or false")
    return Shape(name, returns == RETURNS[0], takes_evaluation)


def _rubric(table: dict[str, Any], shape: Shape) -> Rubric:
    rubric = Rubric(**{part: _number(w, f"The weight of {part}") for part, w in table.items()})
    if not any(rubric):
        raise InputError("The rubric needs at least one weight above 0.")
    if not shape.returns_value and not any(rubric._replace(values=0)):
        raise InputError("The rubric weighs only values, but the function returns only a move.")
    return rubric


def one_of(value: object, what: str, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        listed = " or ".join(f'"{choice}"' for choice in choices)
        raise InputError(f"{what} must be {listed}, not {quoted(value)}.")
    return value


def _check_keys(table: dict[str, Any], known: Collection[str], what: str) -> None:
    for key in table:
        if key not in known:
            raise InputError(f"{what} has no key {quoted(key)}. It has {', '.join(known)}.")


def _typed(table: dict[str, Any], key: str, default: object, kind: str) -> Any:
    value = table.get(key, default)
    if type(value) is not type(default):
        raise InputError(f"{key} must be {kind}, not {quoted(value)}.")
    return value


def _number(value: object, what: str, least: int = 0) -> float:
    if not isinstance(value, bool) and isinstance(value, int | float):  # noqa: SIM102
        if least <= value <= LARGEST_NUMBER:
            return value
    limits = f"from {least} to {LARGEST_NUMBER:,}"
    raise InputError(f"{what} must be a number {limits}, not {quoted(value)}.")


def coursework_text(work: Coursework, game: str = "") -> str:
    """`game` is how the file names the game. A game's file is by default looked for beside it."""
    task = work.assignment
    shape = task.shape
    game = game or work.game_name
    lines = [
        "# An assignment for Plyglass. The manual's page 'Marking a search' explains each line.",
        _line("format", FORMAT),
        _line("title", work.heading, "Also the name of its column in the gradebook."),
        _line("game", game),
        _line("algorithm", task.algorithm, '"alphabeta" or "minimax"'),
        _line("depth", task.depth, "The deepest search that is tried."),
        _line("seconds", task.seconds, "For each 1,000 nodes of a search's tree."),
        _line("seed", task.seed, "It decides the positions."),
        _line("points", work.points, "Full marks in the gradebook."),
    ]
    if work.start_text:
        lines.append(_line("position", work.start_text))
    if work.options:
        lines += ["", "[options]", tomli_w.dumps(work.options).strip()]
    lines += [
        "",
        "[function]",
        _line("name", shape.function),
        _line("returns", RETURNS[0 if shape.returns_value else 1], '"value and move" or "move"'),
        _line("takes_evaluation", shape.takes_evaluation, "As a third argument."),
        "",
        "[conventions]  # Set one to false to forbid it.",
        *(_line(n, n not in task.forbidden, rule.allowed) for n, rule in CONVENTIONS.items()),
        "",
        "[rubric]  # The weight of each part.",
        *(_line(part, weight) for part, weight in task.rubric._asdict().items()),
        "",
        "[tournament]",
        _line("seconds", work.clock, "For a move."),
        _line("games", work.games, "For each pair of students."),
    ]
    return "\n".join([*lines, ""])


def _line(key: str, value: object, comment: str = "") -> str:
    text = tomli_w.dumps({key: value}).strip()
    return f"{text}  # {comment}" if comment else text
