from dataclasses import replace
from importlib.resources import as_file, files

import pytest

import plyglass
from plyglass.lab.trees.lesson_file import read_lessons, write_lessons
from plyglass.lab.trees.lessons import Lesson, lessons
from plyglass.lab.trees.showing import lesson_of
from plyglass.lab.trees.subjects import GameSubject
from plyglass.lab.trees.trace import Method


def test_the_shipped_lessons_are_a_lesson_file():
    with as_file(files("plyglass.resources") / "lessons.toml") as path:
        assert [lesson for lesson, _ in read_lessons(path)] == lessons()


@pytest.mark.parametrize(
    ("game", "options"),
    [("nim", {"heaps": [2, 3], "misere": False}), ("go", {"size": 3, "komi": 0.5}), ("chess", {})],
)
def test_a_game_s_search_comes_back_whole(tmp_path, game, options):
    subject = GameSubject(plyglass.position(game, **options), 2, max_side=1, fast_wins=True)
    method = Method("alphabeta-hard", ordering=True, strict=True)
    lesson = replace(lesson_of(subject, method), title='α "β"', text="One\n[options]\ntwo")
    write_lessons(tmp_path / "a.toml", [lesson])
    ((read, showing),) = read_lessons(tmp_path / "a.toml")
    assert (read, showing.method, vars(showing.subject)) == (lesson, method, vars(subject))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_as_editors_save_them(tmp_path, encoding):
    (tmp_path / "a.txt").write_bytes("[[3, −1],\r\n [2, 4]]\r\n".encode(encoding))
    assert str(read_lessons(tmp_path / "a.txt")[0][1].subject.tree) == "[[3, -1], [2, 4]]"
    text = '[[lesson]]\r\ntitle = "α"\r\ntree = "[1, 2]"\r\n'
    (tmp_path / "b.toml.txt").write_bytes(text.encode(encoding))
    assert read_lessons(tmp_path / "b.toml.txt")[0][0] == Lesson("α", "", tree="[1, 2]")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("tree = [1, 2]", "tree must be text in quotation marks"),
        ('tree = "[1, 2"', "a.toml: Line 1, column 1"),
        ('tre = "[1]"', "Unknown key 'tre'"),
        ('title = "x"', "just one of the keys"),
        ('title = "x', "not TOML"),
        ('game = "mine.py"', "Unknown game 'mine.py'"),
        ('game = "nim"\nevaluation = "mine.py"', "Unknown evaluation"),
        ('game = "nim"\ndepth = 0', "The depth"),
        ('game = "nim"\noptions = {text = 1}', "Unknown option 'text'"),
        ('game = "nim"\noptions = {heaps = {a = 1}}', "a.toml"),
        ('tree = "1"\n[[lesson]]\ntree = "2"\nalgorithm = "full"', "Lesson 2: Unknown algorithm"),
    ],
)
def test_faults_are_named(tmp_path, text, fault):
    (tmp_path / "a.toml").write_text(f"[[lesson]]\n{text}")
    with pytest.raises(plyglass.InputError, match=fault):
        read_lessons(tmp_path / "a.toml")
