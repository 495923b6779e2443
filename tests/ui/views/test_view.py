import pytest
from PySide6.QtWidgets import QLabel

from driving import HUMAN
from plyglass.ui import window
from plyglass.ui.storage import settings
from plyglass.ui.views.play import Play
from plyglass.ui.views.poker import PokerTable
from plyglass.ui.views.study import Study
from plyglass.ui.views.view import Tab, View


class Recorder(View):
    """Notes each call that the window makes."""

    tab = Tab("Recorder")

    def __init__(self, views):
        super().__init__(views)
        self.calls = []
        self.command = self.shared.commands.make("Record")

    def build(self):
        self.calls.append("build")
        return QLabel()

    def title(self):
        return "Notes"

    def actions(self):
        return {self.command: True}

    def enter(self):
        self.calls.append("enter")

    def refresh(self):
        self.widget.setText(str(self.shared.controller.session.ply))

    def leave(self):
        self.calls.append("leave")

    def close(self):
        self.calls.append("close")


@pytest.fixture
def app(launch, monkeypatch):
    monkeypatch.setattr(window, "VIEWS", (*window.VIEWS, f"{__name__}:Recorder"))
    return launch("tictactoe", HUMAN, HUMAN)


def test_a_listed_view_gets_its_tab_title_and_commands(app):
    view = app.views.of(Recorder)
    assert (app.views.built(), view.command.isEnabled()) == ([app.views.of(Play)], False)
    app.click("b2")
    app.press(view.tab_action)
    assert (app.window.windowTitle(), view.widget.text()) == ("Notes – Plyglass", "1")
    assert (view.command.isEnabled(), app.commands.undo.isEnabled()) == (True, False)
    assert [tab for tab in app.commands.tabs if tab.isChecked()] == [view.tab_action]
    app.press(app.commands.play_tab)
    assert (view.command.isEnabled(), app.commands.undo.isEnabled()) == (False, True)
    app.window.close()
    assert view.calls == ["build", "enter", "leave", "close"]


def test_the_view_follows_whether_the_session_is_studied(app):
    app.press(app.study_tab)
    assert app.views.of(Study).is_on_show
    app.controller.study(False)
    assert app.views.of(Play).is_on_show


def test_the_first_tab_leads_to_the_chosen_game_whatever_the_settings_say(app):
    app.commands.games.by_key["kuhn"].trigger()
    app.press(app.views.of(Recorder).tab_action)
    app.window.settings.poker = ""
    app.press(app.commands.play_tab)
    assert app.views.of(PokerTable).is_on_show


@pytest.mark.parametrize(("game", "kind"), [("leduc", PokerTable), ("nim", Play)])
def test_the_next_launch_opens_on_the_chosen_game(launch, tmp_path, game, kind):
    app = launch(poker="kuhn")
    app.commands.games.by_key[game].trigger()
    app.window.close()
    assert settings.load(tmp_path / "settings.json")[1] == ""
    current = launch().views.current
    assert (type(current), current.game_name()) == (kind, game)
