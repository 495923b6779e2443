import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

import plyglass
from plyglass.explain import budget
from plyglass.games.picture import Piece
from plyglass.games.registry import GAMES
from plyglass.records.saved_game import SavedGame
from plyglass.ui.board.still import export_board
from plyglass.ui.study.set_up import SetUpDialog

GAMES_TEXT = """[White "Ann"]
[Black "<b>Bo</b>"]
1. e4 {<i>best</i>} e5 (1... c5 2. Nf3) 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0

[White "Cy"]
1. d4 *
"""


@pytest.fixture(autouse=True)
def small_reviews(monkeypatch):
    monkeypatch.setattr(budget, "NODES", 4000)


def paste(app, text):
    QApplication.clipboard().setText(text)
    app.commands.paste.trigger()
    app.wait(lambda: not app.window.files.game_files.is_busy)


@pytest.fixture
def opened(launch, tmp_path):
    app, path = launch("chess"), tmp_path / "two.pgn"
    path.write_text(GAMES_TEXT)
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    app.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *keys))
    game_files = app.window.files.game_files
    app.wait(lambda: game_files.game_list)
    game_files.game_list.search.setText("ANN bo")
    assert game_files.game_list.tally.text() == "1 of 2 games"
    game_files.game_list.accept()
    app.wait(lambda: app.controller.origin.name)
    return app, path


def test_notes_are_shown_as_text_added_to_and_saved(opened):
    app, path = opened
    notes = app.view.study.notes
    assert "<i>best</i>" in notes.notation.toPlainText()
    assert app.view.top_seat.person.text() == "<b>Bo</b>"
    notes.notation.chosen.emit(*notes.notation.links[3])
    assert app.moves == ["e4", "c5", "Nf3"]
    app.type_move("d6")
    notes.comment.setPlainText("The Najdorf, perhaps")
    notes.marks.chosen.emit("5")
    app.commands.save.trigger()
    app.commands.save.trigger()  # Before the first is done: it must not add a copy.
    app.window.disk.finish()
    first, second = plyglass.read_games(path)
    assert "2. Nf3 d6 $5 {The Najdorf, perhaps})" in " ".join(first.text.split())
    assert (first.moves[-1], second.moves) == ("Qxf7#", ["d4"])

    resumed, origin = SavedGame.of(app.session, app.controller.origin).restore()
    assert (resumed.turns[-1].comment, origin) == ("The Najdorf, perhaps", app.controller.origin)
    notes.promote.trigger()
    notes.cut.trigger()
    app.commands.save.trigger()
    app.commands.save.trigger()  # Before the first is done: it must not add a copy.
    app.window.disk.finish()
    assert [game.moves for game in plyglass.read_games(path)] == [["e4", "c5", "Nf3"], ["d4"]]


def test_review_marks_and_explains_the_blunder(opened):
    app, _ = opened
    card = app.view.study.review
    app.commands.review.trigger()
    card.run.trigger()
    assert not card.is_running
    card.run.trigger()
    app.wait(lambda: not card.is_running)
    assert app.view.moves.graph.series.points[6].grade == "??"
    assert app.view.moves.table.item(2, 2).text() == "Nf6??"
    app.controller.navigation.browse(6)
    assert card.words.text().startswith("3… Nf6 is a blunder: Black’s chance falls from")
    assert card.words.text().endswith("to 0%.")
    app.press(card.answer)
    assert "to 0%. Better: " in card.words.text()
    assert card.reason.text() == "Nf6 allows Qxf7#, which is mate."
    assert card.reason.explanation.facts
    assert "Black: accuracy" in card.summary.text() and "1 blunder" in card.summary.text()


def test_a_stopped_review_keeps_its_graph_and_goes_on(launch):
    app = launch("chess")
    paste(app, "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. d3 Nxh5")
    app.commands.review.trigger()
    card = app.view.study.review
    app.wait(lambda: card.graph.series.points)
    app.press(card.run)
    app.keys("Left")
    assert not card.is_running and card.graph.isVisible() and card.graph.series.points
    assert card.run.text() == "Go on reviewing" and "stopped" in card.summary.text()
    app.press(card.run)
    assert card.graph.series.points
    app.wait(lambda: not card.is_running)
    assert "accuracy" in card.summary.text() and len(card.graph.series.points) == 9


def test_the_review_opens_with_its_moments_and_gives_no_accuracy_before_it_ends(launch):
    app = launch("chess")
    paste(app, "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. d3 Nxh5")
    app.commands.review.trigger()
    card = app.view.study.review
    assert card.is_running and "accuracy" not in card.summary.text()
    app.wait(lambda: not card.is_running)
    names = [each.text() for each in card.moments.buttons if each.isVisible()]
    assert names[-2:] == ["3… Nf6??", "4. d3??"] and app.moves[-1] in names[0]
    assert not app.view.study.analysis.rows.isVisible()
    card.moments.buttons[len(names) - 1].click()
    assert app.moves[-1] == "d3"

    words = card.summary.text()
    app.controller.take_up(*SavedGame.of(app.session, app.controller.origin).restore())
    assert card.summary.text() == words and "Qxf7" not in card.words.text()
    app.press(card.answer)
    assert "misses Qxf7#" in card.words.text()
    app.press(card.previous)
    app.press(card.retry)
    assert card.words.text().startswith("Find a better move for Black than 3… Nf6.")


@pytest.fixture
def reviewed(launch):
    app = launch("chess")
    paste(app, "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 {Mine} 4. d3 Nxh5")
    app.commands.review.trigger()
    card = app.view.study.review
    app.wait(lambda: not card.is_running)
    return app, card


def test_the_review_leads_to_a_mistake_and_judges_another_try(reviewed):
    app, card = reviewed
    app.controller.navigation.browse(8)
    app.press(card.previous)
    assert app.moves[-1] == "d3"
    QTest.keyClick(card.graph, Qt.Key.Key_Up)
    assert app.moves[-1] == "Nf6"
    app.press(card.retry)
    assert app.moves[-1] == "Bc4"
    assert card.words.text().startswith("Find a better move for Black than 3… Nf6.")
    app.type_move("g6")
    app.wait(lambda: app.session.turns[5].judgement and not card.is_running)
    assert card.words.text().startswith("After 3… g6,") and not app.session.turns[5].grade
    app.press(card.next)
    assert app.moves[-2:] == ["Nf6", "d3"]
    QTest.mouseClick(card.graph, Qt.MouseButton.LeftButton, pos=card.graph.point_of(2).toPoint())
    assert app.moves == ["e4", "e5"]


def test_the_better_move_is_hidden_until_it_is_asked_for(reviewed):
    app, card = reviewed
    app.controller.navigation.browse(7)
    assert card.reason.text() == "d3 misses a move that wins at once."
    tips = [each.toolTip() for each in card.moments.buttons]
    assert not any("Qxf7" in words for words in (card.words.text(), *tips))
    app.press(card.retry)
    app.press(card.answer)
    assert app.moves[-1] == "d3" and "Better: Qxf7#" in card.words.text()
    app.press(card.retry)
    app.type_move("a3")
    app.wait(lambda: app.session.turns[6].judgement and not card.is_running)
    assert "Qxf7" not in card.words.text() + card.reason.text()


def test_a_try_outlives_deleting_moves(reviewed):
    app, card = reviewed
    app.controller.navigation.browse(7)
    app.press(card.retry)
    app.view.study.notes.cut.trigger()
    assert len(app.session.turns) >= 5 and not card.is_asking


def test_the_review_is_added_to_the_notes_and_kept(reviewed):
    app, card = reviewed
    app.controller.navigation.browse(6)
    app.press(card.keep)
    assert app.view.study.notes.comment.toPlainText().startswith("Mine\nReview: blunder")
    resumed, _ = SavedGame.of(app.session, app.controller.origin).restore()
    assert [turn.label for turn in resumed.turns[5:7]] == ["Nf6??", "d3??"]
    assert [turn.move for turn in resumed.turns[5].children] == ["d3", "Qxf7#"]


@pytest.mark.parametrize("game", GAMES)
def test_analysis_lists_three_moves_and_follows_the_board(launch, game):
    app = launch(game)
    app.commands.analyse.trigger()
    card = app.view.study.analysis
    for _ in range(2):
        app.wait(lambda: len(card.lines) == min(3, len(app.session.position.moves())))
        moves = [line.move for line in card.lines]
        assert len(set(moves) & set(app.session.position.moves())) == len(moves)
        card.rows.chosen.emit(moves[0])
    assert len(app.moves) == 2


@pytest.mark.parametrize("game", GAMES)
def test_a_copied_game_pastes_back_and_its_board_exports(launch, game, tmp_path):
    app = launch(game)
    app.study_tab.trigger()
    for _ in range(3):
        app.controller.play(app.session.position.moves()[0])
    moves, end = app.moves, app.session.position
    app.commands.copy_game.trigger()
    app.commands.new_game.trigger()
    paste(app, QApplication.clipboard().text())
    assert (app.moves, app.session.position) == (moves, end)
    assert str(SetUpDialog(end, end, False, app.window).position) == str(end)
    saved = []
    for name in ("board.png", "board.svg"):
        export_board(app.window, tmp_path / name, end, False, lambda: saved.append(True))
    app.wait(lambda: len(saved) == 2)
    assert QImage(str(tmp_path / "board.png")).width() > 1000
    assert "<path" in (tmp_path / "board.svg").read_text()


def test_a_bad_paste_keeps_the_game(launch):
    app = launch("chess")
    session = app.session
    paste(app, "8/8/8/8/8/8/8/K7 w - - 0 1")
    assert app.session is session
    assert "Black has no king" in app.window.findChild(QMessageBox).informativeText()


@pytest.mark.parametrize("game", GAMES)
def test_the_opening_pieces_compose_the_opening(game):
    start = plyglass.position(game)
    assert start.game.compose(start, start.game.display.picture(start).pieces, 0) == str(start)


def test_setting_up_names_what_is_wrong(launch):
    start = plyglass.position("chess")
    dialog = SetUpDialog(start, start, False, launch("chess").window)
    dialog.board.clicked.emit("e8", True)
    assert dialog.fault.text() == "Black has no king."
    dialog.pieces.chosen = Piece("king", 1)
    dialog.board.clicked.emit("e5", False)
    assert dialog.check()
    assert str(dialog.position) == "rnbq1bnr/pppppppp/8/4k3/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1"
