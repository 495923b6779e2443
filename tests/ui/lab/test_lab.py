from dataclasses import asdict, replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

import students
from plyglass.games.registry import GAMES
from plyglass.play.seat import default_seats
from plyglass.players.folders import new_from_template
from plyglass.records.seats import read_seats
from plyglass.ui.views.study import Study


def lab_of(app):
    app.lab_tab.trigger()
    return app.lab


def finish(app, page):
    app.lab.turn_to(page)
    page.run.trigger()
    app.wait(lambda: not page.is_running)
    assert not page.fault.text()


def test_a_sweep_is_plotted_and_exported(launch, tmp_path):
    app = launch("konane")
    page = lab_of(app).sweep
    finish(app, page)
    assert (page.table.rowCount(), page.progress.text().strip()) == (18, "Finished.")
    page.plot.save(tmp_path / "plot.png")
    app.wait((tmp_path / "plot.png").exists)
    assert QImage(str(tmp_path / "plot.png")).width() == 1600


def test_edited_weights_become_a_player_whose_games_are_a_click_away(launch):
    app = launch("konane")
    app.controller.play("d5")
    lab = lab_of(app)
    lab.turn_to(lab.weights)
    lab.weights.rows.boxes["Must move first"][0].setValue(7)
    assert lab.weights.rows.figures["Must move first"][2].text() == "−7"
    lab.weights.save.trigger()
    app.wait(lambda: lab.weights.source.currentText() == "My weights")
    lab.turn_to(lab.match)
    lab.match.roster.add("My weights")
    lab.match.pairs.setValue(1)
    finish(app, lab.match)
    app.wait(lambda: lab.match.games.rowCount() == 12)
    lab.match.games.cellClicked.emit(11, 0)
    app.wait(lambda: app.views.of(Study).is_on_show)
    assert app.session.result
    assert ("Black", "My weights") in app.session.tags


def test_learning_can_be_cancelled_and_keeps_its_rounds(launch):
    app = launch("tictactoe")
    page = lab_of(app).learning
    app.lab.turn_to(page)
    page.count.setValue(10_000)
    page.run.trigger()
    app.wait(lambda: len(page.rounds) > 1)
    finish(app, page)
    assert page.progress.text().startswith("Stopped after")
    page.save.trigger()
    app.wait(lambda: page.source.findText("Learnt") > 0)


def test_a_python_player_takes_a_seat_fails_and_is_mended(launch):
    app = launch("konane")
    path = new_from_template(GAMES["konane"], "mine", "evaluate")
    app.controller.set_seat(1, replace(app.session.seats[1], computer=True, file=str(path)))
    app.controller.play("d5")
    app.wait(lambda: len(app.moves) == 2)
    assert [row.name for row in app.view.panel.breakdown.table.rows] == ["Moves", "Pieces"]
    app.commands.show_search.trigger()
    app.wait(lambda: app.tree.canvas.scene)
    assert app.tree.subject_bar.title.text().endswith("mine.py")
    app.commands.play_tab.trigger()

    path.write_text("def evaluate(position, me):\n    return nothing")
    app.controller.play(app.session.position.moves()[0])
    app.wait(lambda: app.session.paused)  # The tree's counts may meet the fault sooner.
    assert "mine.py, line 2: NameError" in app.window.findChild(QMessageBox).informativeText()
    path.write_text(
        "def choose_move(position):\n    print('mended')\n    return position.moves()[0]"
    )
    app.commands.pause.trigger()
    app.wait(lambda: len(app.moves) == 4)
    app.wait(lambda: "mended" in lab_of(app).python.output.toPlainText())


def test_a_stored_player_never_brings_code_back():
    game = GAMES["nim"]
    path = new_from_template(game, "mine", "evaluate")
    stored = [asdict(replace(player, file=str(path))) for player in default_seats(game)]
    assert read_seats(game, stored) == default_seats(game)


def test_the_poker_solvers_are_plotted_and_can_be_cancelled(launch, tmp_path):
    app = launch()
    page = lab_of(app).poker
    page.game.setCurrentText("Kuhn poker")
    page.iterations.setValue(1000)
    finish(app, page)
    latest = [page.table.item(0, column).text() for column in range(4)]
    assert latest == ["1,000", "0.000937617", "0.000087365", "0.000146500"]
    assert all(f">{tick}<" in page.plot.plot.svg() for tick in ("10", "1,000", "10⁻⁴"))
    (kept,) = (tmp_path / "data" / "lab").glob("*kuhn-solvers.csv")
    assert len(kept.read_text().splitlines()) == len(page.readings) + 1
    page.game.setCurrentText("Leduc poker")
    page.iterations.setValue(1_000_000)
    page.run.trigger()
    app.wait(lambda: len(page.readings) > 1)
    finish(app, page)
    assert page.progress.text().startswith("Stopped after")
    assert page.plot.plot.title.startswith("Leduc")


def test_a_students_mistake_opens_in_the_tree(launch, tmp_path):
    (path := tmp_path / "ann.py").write_text(students.MINIMAX)
    app = launch("tictactoe")
    page = lab_of(app).marking
    page.choose(path)
    page.plies.setValue(2)
    finish(app, page)
    assert page.table.item(0, 1).text() == "✗ No pruning"
    shown = []
    page.difference_wanted.connect(shown.append)
    app.press(page.show_tree)
    assert shown[0].text.startswith("It reads every leaf")  # Later, "it" would be alpha-beta.
    app.wait(lambda: app.tree.canvas.scene)
    scene = app.tree.canvas.scene
    assert (scene.trace.step(scene.step).kind.name, scene.selected.visit) == ("CUT", None)


def test_an_assignment_file_decides_the_marking_and_the_gradebook(launch, tmp_path):
    app = launch("chess")
    (tmp_path / "hw.toml").write_text('game = "tictactoe"\nalgorithm = "minimax"\ndepth = 2')
    (tmp_path / "leeann_7_8_search.py").write_text(students.MINIMAX)
    page = lab_of(app).marking
    page.choose(tmp_path / "leeann_7_8_search.py")
    page.open_assignment(tmp_path / "hw.toml")
    app.wait(lambda: page.coursework)
    assert not page.algorithm.isEnabled()
    finish(app, page)
    cells = [page.table.item(0, column).text() for column in range(4)]
    assert cells == ["leeann", "✓ Passed", "1.00", "7"]
    page.save_results_in(tmp_path / "out")
    app.wait(lambda: "are in out" in page.progress.text())
    assert "leeann,7,,,,100" in (tmp_path / "out" / "canvas.csv").read_text()


@pytest.mark.parametrize("indent", ["    ", "\t"], ids=["spaces", "tabs"])
def test_the_editor_indents_as_the_file_does(launch, indent):
    editor = lab_of(launch("tictactoe")).python.editor
    editor.setReadOnly(False)
    editor.insertPlainText(text := f"def search(position, depth):\n{indent}if depth:")
    for key in (Qt.Key.Key_Return, Qt.Key.Key_Tab, Qt.Key.Key_X):
        QTest.keyClick(editor, key)
    assert editor.toPlainText() == f"{text}\n{indent * 2}x"


def test_the_run_button_of_matches_is_in_sight_on_a_small_screen(launch):
    app = launch("othello")
    lab = lab_of(app)
    app.window.resize(1280, 690)
    lab.turn_to(lab.match)
    app.wait(lambda: lab.match.card.isVisible() and lab.match.card.height() > 400)
    assert lab.match.card.height() <= lab.match.height()


def test_the_list_of_players_refuses_a_missing_file_and_names_the_rest(launch):
    app = launch("nim")
    page = lab_of(app).match
    page.roster.add("gone.toml", "random")
    app.wait(lambda: "gone.toml" in page.fault.text())
    app.wait(lambda: page.roster.list.item(3).text() == "Random")
    assert page.roster.words()[2:] == ["random", "random"]


def test_a_seat_s_menu_lists_the_players_in_the_folder(launch):
    app = launch("nim")
    new_from_template(GAMES["nim"], "mine", "evaluate")
    menu = app.view.top_seat.own
    menu.aboutToShow.emit()
    app.wait(lambda: [each.text() for each in menu.actions()] == ["mine.py", "Another file…"])
