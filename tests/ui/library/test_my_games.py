import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from driving import HUMAN
from kept import LOST, WON, keep, keep_match, random_session, session_of
from plyglass.games.registry import GAMES
from plyglass.records.collection import read_games
from plyglass.ui.views.library import MyGames
from plyglass.ui.views.poker import PokerTable


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "games"


@pytest.fixture
def start(launch, folder):
    def open_keeping():
        app = launch("connect4", HUMAN, HUMAN)
        app.window.keep_games(folder, resume=False)
        return app

    return open_keeping


def open_list(app, count):
    view = app.views.of(MyGames)
    view.tab_action.trigger()
    app.wait(lambda: len(view.widget.entries or []) == count)
    return view.widget


def test_a_game_is_found_opened_and_exported(start, folder, tmp_path):
    keep(folder, session_of("chess", LOST), 50)
    keep_match(folder, 51)
    for hours, game in enumerate(GAMES):
        keep(folder, random_session(game, 1, plies=4), hours)
    app = start()
    page = open_list(app, len(GAMES) + 2)
    pictures = page.table.thumbnails
    app.wait(lambda: all(pictures.image(entry, 60) for entry in page.entries))
    QTest.keyClicks(page.search, "checkmate")
    assert page.tally.text() == "1 of 10 games"
    app.views.of(MyGames).files.export(page.table.selected(), tmp_path / "out.pgn")
    app.wait(lambda: page.status.text() == "Exported 1 game as out.pgn.")
    assert read_games(tmp_path / "out.pgn")[0].moves == LOST.split()
    QTest.keyClick(page.table, Qt.Key.Key_Return)
    app.wait(lambda: app.moves == LOST.split() and app.view.isVisible())
    open_list(app, len(GAMES) + 2).search.clear()
    page.game.choose("kuhn")
    assert page.panel.rating.text() == "No rating"
    app.press(page.open)
    app.wait(lambda: app.views.of(PokerTable).is_on_show)
    open_list(app, len(GAMES) + 2)
    app.press(page.delete)
    app.wait(lambda: len(page.entries) == len(GAMES) + 1)


def test_the_game_in_hand_is_deleted_and_brought_back(start, folder):
    app = start()
    app.click("4", "3")
    page = open_list(app, 1)
    app.press(page.delete)
    app.wait(lambda: page.entries == [] and page.undo.isEnabled())
    assert (app.moves, page.isVisible(), list(folder.glob("*.json"))) == ([], True, [])
    app.press(page.undo)
    app.wait(lambda: page.entries)
    app.press(page.open)
    app.wait(lambda: app.moves == ["4", "3"])


def test_a_game_that_another_window_has_is_not_deleted(start, folder):
    keep(folder, session_of("chess", WON))
    one, other = start(), start()
    one.click("4")
    one.window.disk.finish()
    page = open_list(other, 2)
    other.press(page.select_all)
    other.press(page.delete)
    other.wait(lambda: len(page.entries) == 1)
    assert (page.entries[0].game, page.status.text()) == ("connect4", "Deleted 1 game.")


def test_the_suggested_game_is_one_that_counts(start, folder, no_delay):
    keep(folder, session_of("chess", WON))
    app = start()
    page = open_list(app, 1)
    page.panel.game_chosen.emit("chess")
    assert "Plyglass’s own scale" in page.panel.note.text()
    suggested = page.panel.standing.suggested
    app.press(page.panel.play)
    app.click("e2", "e4")
    app.wait(lambda: len(app.moves) == 2)
    app.controller.stop_game("resignation", 0, 2)
    open_list(app, 2)
    app.wait(lambda: len(page.panel.standing.history) == 2)
    assert page.panel.standing.tallies[suggested.number].unhelped == {"lost": 1}
