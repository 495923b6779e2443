import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from kept import keep, reviewed, session_of
from plyglass.explain import budget
from plyglass.records.saved_game import SavedGame
from plyglass.records.sessions import Origin
from plyglass.ui.practice import trainer
from plyglass.ui.views.library import MyGames
from plyglass.ui.views.practice import Practice

FORK = "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 w - - 0 1"


def click(board, *cells):
    for cell in cells:
        QTest.mouseClick(board.viewport(), Qt.MouseButton.LeftButton, pos=board.point_of(cell))


@pytest.mark.usefixtures("judged_by_terms")
def test_a_review_is_practised_without_changing_its_game(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(budget, "NODES", 3000)
    monkeypatch.setattr(trainer, "REPLY_MILLISECONDS", 0)
    app = launch("chess")
    app.window.keep_games(tmp_path / "games", resume=False)
    app.controller.take_up(reviewed(session_of("chess", "h3 Kd7", start=FORK)), Origin())
    app.study_tab.trigger()
    before = SavedGame.of(app.session, Origin())
    app.press(app.commands.practise)
    view = app.views.of(Practice)
    page = view.widget
    app.wait(lambda: view.trainer.exercise)
    assert page.task.text() == "In the game, White played 1. h3. Find a better move."
    assert (page.reason.text(), page.more.text(), page.board.sketch.shown) == ("", "", ())
    click(page.board, "d5", "b6")
    app.wait(lambda: view.trainer.exercise)
    assert "undefended on b6" in page.reason.text()
    assert page.reason.buttons[0].isVisible()
    app.press(page.hint)
    app.wait(lambda: "attacks two things" in page.more.text())
    for tally in ("0 of 1 solved", "1 of 1 solved"):  # It was failed, so it comes back.
        app.wait(lambda: view.trainer.exercise)
        click(page.board, "d5", "c7")
        app.wait(lambda: view.trainer.exercise)
        click(page.board, "c7", "a8")
        app.wait(lambda: view.trainer.is_solved)
        assert page.tally.text() == tally
        app.press(page.next)
    assert "1 of 1 position, and 0 at the first try" in page.empty.text()
    assert SavedGame.of(app.session, Origin()) == before
    app.window.disk.finish()
    assert len(list(tmp_path.glob("games/practice/*.json"))) == 1


def test_my_games_leads_to_the_mistakes_of_the_listed_games(launch, tmp_path):
    keep(tmp_path / "games", reviewed(session_of("chess", "h3 Kd7", start=FORK)), 0)
    keep(tmp_path / "games", reviewed(session_of("tictactoe", "b2 b1 b3 a1")), 1)
    app = launch("chess")
    app.window.keep_games(tmp_path / "games", resume=False)
    games = app.views.of(MyGames)
    games.open()
    app.wait(lambda: games.widget.entries)
    games.widget.game.choose("chess")
    app.press(games.widget.practise)
    view = app.views.of(Practice)
    app.wait(lambda: view.trainer.exercise)
    assert view.trainer.round.size == 1
    app.press(view.widget.from_all)
    app.wait(lambda: view.trainer.exercise)
    assert (view.trainer.round.size, view.widget.board.position.game.name) == (2, "tictactoe")
