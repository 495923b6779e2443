import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QScreen

import plyglass
from plyglass.lab.trees.lectures import LECTURES, shipped_lecture
from plyglass.lab.trees.lesson_file import read_lessons
from plyglass.lab.walkthroughs.walkthrough import BoardPicture, Notice
from plyglass.ui.views.tree import Tree


def lessons_of(title):
    return [lesson for lesson, _ in read_lessons(shipped_lecture(title))]


def searched(lesson):
    return plyglass.search_tree(lesson.tree, lesson.algorithm, ordering=lesson.ordering)


def test_what_the_lectures_say_is_true():
    assert [each.value for each in map(searched, lessons_of("Minimax")[1:4])] == [3, 7, 5]
    assert searched(lessons_of("Minimax")[2]).move == 1
    trees = [searched(each) for each in lessons_of("Alpha-beta") if each.tree]
    assert [len(each.leaves_read) for each in trees] == [9, 7, 7, 5, 5, 9, 5]
    assert (trees[3].pruned, trees[4].value) == ([(1, 0, 0, 1)], 7)
    middle, opening = (
        plyglass.position(
            "konane", next(e.position for e in lessons_of(title) if e.game == "konane")
        )
        for title in LECTURES
    )
    values = [plyglass.search(middle, depth=d, algorithm="minimax").score for d in range(1, 5)]
    assert values == [3, 3, 2, 2]
    reports = [plyglass.search(opening, depth=5, algorithm=a) for a in ("minimax", "alphabeta")]
    assert [(each.score, each.leaves) for each in reports] == [(-3, 6024), (-3, 750)]
    empty = plyglass.position("tictactoe")
    counts = [
        plyglass.search(empty, depth=9, algorithm="alphabeta", fast_wins=fast_wins).nodes
        for fast_wins in (False, True)
    ]
    assert counts == [18_297, 20_866]


@pytest.fixture
def hall(launch, monkeypatch):
    monkeypatch.setattr(QScreen, "size", lambda _: QSize(1280, 720))
    app = launch("konane")
    app.presenter = app.window.presenter
    return app


def settle(app):
    app.wait(lambda: not isinstance(app.tree_pages.page.walkthrough, Notice))
    app.presenter.refresh()


def click(app, by=1):
    app.presenter.slide_view.turned.emit(by)
    settle(app)


def test_a_clicker_goes_through_a_lecture_and_back(hall):
    hall.tree_commands.lectures.by_key["Minimax"].trigger()
    hall.wait(lambda: hall.tree_pages.lecture)
    hall.commands.present.trigger()
    settle(hall)
    lecture, slides = hall.tree_pages.lecture, hall.presenter.slide_view
    assert isinstance(slides.slide.picture, BoardPicture)
    click(hall)
    assert (lecture.index, slides.slide.title) == (1, "MAX and MIN")
    click(hall, -1)
    assert lecture.index == 0
    lit, blanks = set(), 0
    while lecture.index < 4:
        click(hall)
        lit |= {line.text.strip() for line in slides.picture.display.code.code if line.is_current}
        blanks += bool(slides.slide.picture.quiz)
    assert {"max-value(node):", "min-value(node):", "return v"} <= lit
    assert blanks == 1
    hall.tree_commands.back_in_lecture.trigger()
    assert lecture.index == 3
    hall.tree_commands.own_tree.trigger()
    assert not hall.tree_pages.lecture and not hall.tree_commands.next_in_lecture.isEnabled()


def test_a_lecture_is_put_together_kept_and_saved(hall, launch, tmp_path):
    editor = hall.views.of(Tree).lecture_editor
    add = {entry.text(): entry.trigger for entry in editor.add_menu.actions()}
    add["The tree on show"]()
    assert editor.items == [] and "can be saved" in editor.note.text()
    add["The position on the board"]()
    hall.tree_commands.own_tree.trigger()
    hall.wait(lambda: hall.tree.canvas.scene)
    add["The tree on show"]()
    add["The tree on show, as a quiz"]()
    editor.up.trigger()
    kinds = [(each.board_only, each.quiz) for each in editor.items]
    assert kinds == [(True, False), (False, True), (False, False)]

    editor.save_as(tmp_path / "week 1.toml")
    hall.window.disk.finish()
    assert [lesson for lesson, _ in read_lessons(tmp_path / "week 1.toml")] == editor.items
    later = launch("nim")
    again = later.views.of(Tree).lecture_editor
    later.wait(lambda: again.items == editor.items)
    again.list.setCurrentRow(1)
    again.start.trigger()
    later.wait(lambda: later.tree.canvas.scene)
    assert later.tree.canvas.scene.quiz and later.tree_pages.lecture.place == "2 of 3"
