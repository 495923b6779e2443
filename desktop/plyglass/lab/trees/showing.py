"""What the Tree view is asked to show, and how a lesson describes it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from plyglass.errors import InputError
from plyglass.games.position import Position
from plyglass.games.registry import GAMES, position
from plyglass.lab.trees.lessons import Lesson
from plyglass.lab.trees.subjects import GameSubject, Subject, TreeSubject
from plyglass.lab.trees.trace import TRACED, Method, Node, Trace
from plyglass.lab.trees.tree_text import read_tree

Locate = Callable[[Trace], tuple[int, Node | None]]  # A step to open at, and a node to select.


@dataclass(frozen=True)
class Showing:
    subject: Subject
    method: Method
    title: str = ""  # Of a card above the tree, which holds `text`.
    text: str | Callable[[Trace], str] = ""
    locate: Locate | None = None


def showing_of(lesson: Lesson) -> Showing | None:
    """None for a lesson that has a page of its own. Raises `InputError`."""
    is_search = lesson.algorithm in TRACED and not lesson.board_only
    if not is_search or not (lesson.tree or lesson.game in GAMES):
        return None
    subject: Subject
    if lesson.tree:
        subject = TreeSubject(read_tree(lesson.tree), not lesson.min_root, lesson.right_to_left)
    else:
        root = position(lesson.game, lesson.position, **lesson.options)
        subject = GameSubject(
            root, lesson.depth, lesson.evaluation, lesson.max_side, lesson.fast_wins, lesson.folded
        )
    method = Method(lesson.algorithm, lesson.ordering, lesson.strict)
    return Showing(subject, method, lesson.title, lesson.text)


def lesson_of(subject: Subject, method: Method) -> Lesson:
    """One with no words yet. Raises `InputError` for a search that no file can describe."""
    lesson = Lesson("", "", method.algorithm, ordering=method.ordering, strict=method.strict)
    if isinstance(subject, TreeSubject):
        return replace(
            lesson,
            tree=str(subject.tree),
            min_root=not subject.root_is_max,
            right_to_left=subject.right_to_left,
        )
    assert isinstance(subject, GameSubject)
    if not isinstance(subject.evaluation, str):
        raise InputError("A lesson holds only a built-in evaluation. Choose one under Options.")
    return replace(
        _with_position(lesson, subject.root),
        depth=subject.depth,
        evaluation=subject.evaluation,
        max_side=subject.max_side,
        fast_wins=subject.fast_wins,
        folded=subject.folded,
    )


def board_lesson(shown: Position) -> Lesson:
    """One that only shows the position. Raises `InputError` for a user's own game."""
    lesson = Lesson(shown.game.variant(shown.state), "", board_only=True)
    return _with_position(lesson, shown)


def _with_position(lesson: Lesson, root: Position) -> Lesson:
    game = root.game
    if GAMES.get(game.name) is not game:
        raise InputError("A lesson never runs a Python file, so it cannot hold your own game.")
    options = game.options_beside_text(root.state)
    chosen = {name: value for name, value in options.items() if value is not None}
    return replace(lesson, game=game.name, position=str(root), options=chosen)
