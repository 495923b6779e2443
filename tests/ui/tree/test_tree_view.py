from xml.etree import ElementTree

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QInputDialog, QMessageBox

import plyglass
from driving import COMPUTER, HUMAN, LEFT, PLAIN
from plyglass.games.registry import GAMES
from plyglass.lab.trees.lessons import lessons
from plyglass.lab.trees.showing import showing_of
from plyglass.lab.trees.trace import Method
from plyglass.ui.tree.explanation import METHODS
from plyglass.ui.views.tree import Tree

AWKWARD = '"<b>&x</b>"["a ""q"" \\"[3, 12], C[2, 4]]'


def settled(app):
    view = app.tree
    app.wait(lambda: view.canvas.scene and view.comparison.counts)
    view.canvas.repaint()
    return view, view.canvas.scene


def own_tree(app, text):
    app.tree_commands.own_tree.trigger()
    editor = app.tree.editor
    editor.text.setPlainText(text)
    editor.read()
    return settled(app)


def click(view, name):
    node = next(node for node in view.canvas.scene.boxes if node.name == name)
    view.canvas.bring_into_view(node)
    QTest.mouseClick(view.canvas, LEFT, PLAIN, view.canvas.point_of(node).toPoint())
    return node


@pytest.mark.parametrize("game", GAMES)
def test_the_search_of_any_position_can_be_stepped_through(launch, game):
    app = launch(game)
    app.press(app.commands.show_search)
    view, scene = settled(app)
    evaluation = app.session.seats[1].evaluation
    for method in METHODS:
        how = {"algorithm": method.algorithm, "ordering": method.ordering}
        report = plyglass.search(app.session.position, depth=2, evaluation=evaluation, **how)
        assert view.comparison.counts[method].leaves == report.leaves
    app.press(view.transport.start)
    sentences = set()
    for step in range(6):
        assert scene.step == step
        sentences.add(view.step_card.sentence.text())
        app.press(view.transport.forward)
    assert len(sentences) == 6


def test_a_leaf_shows_its_board_and_terms(launch):
    app = launch()
    app.tree_commands.lessons.actions()[0].trigger()
    view, _ = settled(app)
    assert str(click(view, "c1").spot) == "X../.../..O X"
    assert view.node_board.rows[1:] == [("Open lines 5 − 5", "0"), ("Total", "0")]


@pytest.mark.parametrize("index", [n for n, each in enumerate(lessons()) if showing_of(each)])
def test_every_lesson_on_a_search_opens(launch, index):
    app = launch()
    app.tree_commands.lessons.actions()[index].trigger()
    view = app.tree
    app.wait(lambda: view.canvas.scene)
    assert view.lesson_card.isVisible()
    nodes = view.canvas.scene.trace.root.walk()
    assert all(view.canvas.rect().contains(view.canvas.point_of(n).toPoint()) for n in nodes)
    assert not view.grab().isNull()


def test_a_large_trace_places_only_opened_branches_and_a_larger_one_offers_less(launch):
    app = launch("connect4")
    app.commands.show_search.trigger()
    view = app.tree
    view.choose_method(Method("minimax"))
    view.subject_bar.plies.setValue(8)
    app.wait(lambda: view.shallower.text() == "Show 6 plies")
    app.press(view.shallower)
    _, scene = settled(app)
    assert (sum(scene.trace.found.nodes_per_ply), len(scene.boxes)) == (137_257, 43)
    view.transport.scrubber.setValue(200_000)
    assert scene.trace.step(200_000).node in scene.boxes
    assert len(scene.boxes) < 90


def test_editing_by_mouse_and_a_fault_keeps_the_last_good_tree(launch):
    app = launch()
    view, _ = own_tree(app, "[[3, 12], [2, 4]]")
    click(view, "C")
    for name in ("Add child", "Move left"):
        app.press(next(each for each in view.editor.node_actions if each.text() == name))
        settled(app)
    assert view.editor.text.toPlainText() == "[[2, 4, 0], [3, 12]]"
    view, scene = own_tree(app, "[[1, 2")
    assert "column 2" in view.editor.fault.text()
    assert scene.trace.found.points == 3


def test_a_quiz_by_hand(launch):
    app = launch()
    view, _ = own_tree(app, "[[3, 12], [2, 4]]")
    app.press(view.quizzing)
    card = view.quiz_card
    for name, answers in (("A", "3 3 inf"), ("B", "3 -inf 3"), ("C", "<=2 3 2")):
        click(view, name)
        for field, answer in zip(card.fields.values(), answers.split(), strict=True):
            QTest.keyClicks(field, answer)
    app.press(card.check)
    assert "The search never reaches G" in card.verdict.text()
    click(view, "G")
    QTest.keyClick(view.canvas, Qt.Key.Key_Return)
    app.press(card.check)
    assert card.verdict.text().startswith("All correct")


def test_exports_keep_names_as_text(launch, tmp_path):
    app = launch()
    view, _ = own_tree(app, AWKWARD)
    for suffix in ("svg", "png", "pdf", "dot"):
        view.export_button.save("answer-key", tmp_path / f"key.{suffix}")
    view.export_button.save("worksheet", tmp_path / "blank.svg")
    app.wait(lambda: len([*tmp_path.glob("key.???"), *tmp_path.glob("blank.svg")]) == 5)
    key, blank = (
        {text.strip() for text in ElementTree.parse(tmp_path / name).getroot().itertext()}
        for name in ("key.svg", "blank.svg")
    )
    assert {"<b>&x</b>", 'a "q" \\', "≤2", "cut-off"} <= key
    assert {"<b>&x</b>", "12", "α=___"} <= blank
    assert not {"≤2", "cut-off"} & blank
    assert QImage(str(tmp_path / "key.png")).width() > 500
    assert b"/ToUnicode" in (tmp_path / "key.pdf").read_bytes()
    assert r'label="a \"q\" \\\n3' in (tmp_path / "key.dot").read_text("utf-8")
    view.export_button.save("tree", tmp_path / "key.dot" / "tree.pdf")
    app.wait(lambda: view.findChild(QMessageBox))
    assert "key.dot" in view.findChild(QMessageBox).informativeText()


def test_solving_marks_every_move(launch):
    app = launch("tictactoe", HUMAN, HUMAN)
    app.click("b2", "b3")
    app.press(app.commands.solving)
    app.wait(lambda: len(app.board.board.marks.verdicts) == 7)
    marks = app.board.board.marks.verdicts
    assert (str(marks["a3"]), str(marks["b1"])) == ("W5", "D")


def test_the_rule_for_cutting_off_is_the_user_s_but_a_lesson_brings_its_own(launch):
    app = launch()
    view, _ = own_tree(app, "[[3, 5], [3, 9]]")
    assert view.step_card.so_far.text() == "3 of 4 leaves read · 1 cut-off"
    view.method_card.rules.by_key[">"].trigger()
    app.wait(lambda: view.comparison.method in view.comparison.counts)
    assert view.comparison.cells(view.comparison.method) == ("7", "4", "0")
    app.tree_commands.lessons.actions()[3].trigger()
    assert view.method_card.rule.text() == "Cut on ≥"
    app.tree_commands.own_tree.trigger()
    assert settled(app)[1].trace.found.leaves == 4


def test_a_node_is_made_a_chance_node_by_mouse(launch, monkeypatch):
    app = launch()
    view, _ = own_tree(app, "[[8, 2], 3]")
    click(view, "B")
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, text: ("1 / 3, 2/3", True))
    view.editor.ask_probabilities()
    assert view.editor.text.toPlainText() == "[[1/3: 8, 2/3: 2], 3]"
    assert settled(app)[1].trace.found.points == 4


def test_editing_a_lesson_changes_a_copy_which_can_be_saved_and_opened(
    launch, tmp_path, monkeypatch
):
    app = launch()
    view, _ = own_tree(app, "[7, 8]")
    app.tree_commands.lessons.actions()[2].trigger()
    settled(app)
    app.press(view.editing)
    assert view.editor.text.toPlainText() == lessons()[2].tree
    view.editor.text.setPlainText("[[1, 2],\n 3]")
    view.editor.read()
    view.editor.min_root.trigger()
    assert app.window.settings.tree == "[7, 8]"
    path = tmp_path / "week 3.toml"
    monkeypatch.setattr("plyglass.ui.tree.files.ask_where", lambda *_: path)
    app.tree_commands.save_tree.trigger()
    app.wait(path.exists)
    app.tree_commands.own_tree.trigger()
    assert settled(app)[1].trace.found.points == 8
    app.tree_commands.lessons.actions()[2].trigger()
    assert settled(app)[1].trace.found.leaves == 12
    app.tree_commands.edited_copy.trigger()
    assert settled(app)[1].trace.found.points == 2
    assert view.introduction.title == f"{lessons()[2].title} (edited)"
    app.commands.play_tab.trigger()
    app.window.files.lesson_dropped.emit(path)
    app.wait(lambda: app.views.of(Tree).is_on_show)
    assert settled(app)[1].trace.found.points == 2
    assert view.editor.text.toPlainText() == "[[1, 2],\n 3]"
    assert app.commands.lessons_menu.actions()[-1].text() == "week 3"
    app.window.files.lesson_dropped.emit(tmp_path / "missing.toml")
    app.wait(lambda: app.window.findChild(QMessageBox))
    assert (view.canvas.scene.trace.found.points, app.window.settings.tree) == (2, "[7, 8]")


def test_show_the_search_opens_on_the_computer_s_move(launch):
    app = launch("tictactoe", HUMAN, COMPUTER)
    app.click("a1")
    app.wait(lambda: len(app.moves) == 2)
    app.commands.show_search.trigger()
    view, scene = settled(app)
    assert scene.trace.root.spot == app.session.line.position_at(1)
    assert (scene.trace.root.role, scene.selected.name) == ("MAX", app.moves[1])
    assert view.lesson_card.heading.text() == f"The computer played {app.moves[1]}"
    assert "chooses it too" in view.lesson_card.text.text()
    app.press(view.from_the_board)
    assert settled(app)[1].trace.root.spot == app.session.position


def test_a_clicker_steps_the_ordinary_window(launch):
    app = launch()
    app.tree_commands.lessons.actions()[2].trigger()
    view, scene = settled(app)
    app.wait(app.window.isActiveWindow)
    for key in (Qt.Key.Key_PageDown, Qt.Key.Key_PageDown, Qt.Key.Key_PageUp):
        QTest.keyClick(view.canvas, key)
    assert scene.step == 1


def test_a_lesson_s_words_do_not_give_a_quiz_away(launch):
    app = launch()
    app.tree_commands.lessons.actions()[0].trigger()
    view, _ = settled(app)
    for is_shown in (False, True):
        app.press(view.quizzing)
        assert view.lesson_card.text.isVisible() is is_shown
