import threading
import tomllib

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from driving import ENDLESS, HUMAN
from plyglass.errors import InputError
from plyglass.play.poker_match import PokerMatch, Score, default_entrants
from plyglass.poker.cards import read_cards
from plyglass.poker.hand import deal
from plyglass.poker.levels import Level
from plyglass.poker.variants import LEDUC
from plyglass.ui.app import Launch
from plyglass.ui.poker import controller
from plyglass.ui.poker.picture import table_picture
from plyglass.ui.poker.wording import score_line
from plyglass.ui.storage.settings import Settings
from plyglass.ui.views.play import Play
from plyglass.ui.views.poker import PokerTable

UNTRAINED = {"computer": True, "training": 0}


class TableDriver:
    def __init__(self, app):
        self.app, self.window, self.matches = app, app.window, app.views.of(PokerTable).matches
        self.view, self.controller = self.matches.screen, self.matches.controller
        self.window.activateWindow()
        app.qtbot.waitUntil(self.window.isActiveWindow)

    @property
    def match(self):
        return self.controller.match

    @property
    def cards(self):
        return [place.cards for place in self.view.table.picture.places]

    def press(self, *keys):
        for key in keys:
            QTest.keyClick(self.window, key)

    def lay(self, game, cards):
        hand = deal(game, 1, cards)
        self.controller.take_up(PokerMatch(hand.betting.variant, self.match.entrants, 1, [hand]))


@pytest.fixture
def sit(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(controller, "REPLY_SECONDS", 0)

    def open_table(game=None, first=HUMAN, second=UNTRAINED):
        app = launch(poker=game, players={game: [first, second]}) if game else launch()
        app.window.keep_games(tmp_path / "games", resume=True)
        return TableDriver(app)

    return open_table


@pytest.fixture
def computer(monkeypatch):
    """Folds to any bet, once `gate` lets it."""

    class Folder:
        gate, asked = threading.Event(), threading.Event()

        def choose(self, seen, dice):
            self.asked.set()
            self.gate.wait(10)
            return seen.betting.actions()[0]

        def solving(self, seen, seat):
            return ()

        def explain(self, seen):
            raise InputError("It has no reasons.")

        policy = explain

    monkeypatch.setattr(Level, "strategy", lambda level: Folder())
    monkeypatch.setattr(Level, "exploitability", lambda level: 0.5)
    yield Folder
    Folder.gate.set()


def test_a_folded_hand_stays_hidden_until_the_review(sit, computer, qtbot):
    computer.gate.set()
    table = sit("holdem")
    table.lay("holdem", "AsKd 7h2c")
    buttons = table.view.bar.buttons
    assert [each.text() for each in buttons.values()] == ["Fold", "Call 5", "Raise to 20"]
    QTest.mouseClick(buttons["raise"], Qt.MouseButton.LeftButton)
    qtbot.waitUntil(lambda: table.match.is_over)
    assert table.view.bar.news.text() == "Computer folds. You win 10 chips."
    assert table.cards == [read_cards("AsKd"), (None, None)]
    table.press(Qt.Key.Key_Left)
    assert table.cards[1] == read_cards("7h2c")
    table.press("n")
    assert (len(table.match.hands), table.cards[1]) == (2, (None, None))


def test_two_humans_see_only_their_own_cards_until_the_showdown(sit, tmp_path):
    table = sit("holdem", HUMAN, HUMAN)
    table.lay("holdem", "AsKd AhQc Ad9s7h4c2d")
    table.press("c")
    assert (table.cards, table.match.has_begun) == ([(None, None)] * 2, False)
    assert table.view.panel.view is None  # It explains nobody's cards.
    table.press(Qt.Key.Key_Space)
    assert table.cards == [read_cards("AsKd"), (None, None)]
    table.press("c")
    assert table.cards == [(None, None)] * 2
    for _ in range(7):
        table.press(Qt.Key.Key_Space, "c")
    assert table.view.table.picture.winning == set(read_cards("AsKdAd9s7h"))
    assert table.view.bar.news.text().endswith("with a pair of aces, and a better kicker.")
    table.press("n")
    table.matches.export(tmp_path / "hand.phh")
    table.app.wait(lambda: table.view.note.text().startswith("Exported"))
    assert tomllib.loads((tmp_path / "hand.phh").read_text())["players"] == ["Player 2", "Player 1"]


def test_a_late_answer_is_dropped(sit, computer, qtbot):
    table = sit("kuhn")
    table.press("r")
    assert computer.asked.wait(10)
    table.matches.commands.new_match.trigger()
    computer.gate.set()
    qtbot.waitUntil(lambda: table.controller.decision.is_idle)
    qtbot.wait(20)
    assert not table.match.has_begun


def test_two_computers_pause_step_and_play_on(sit, computer, qtbot, no_delay):
    table = sit("kuhn", UNTRAINED, UNTRAINED)
    table.matches.commands.pause.trigger()
    computer.gate.set()
    table.matches.commands.step.trigger()
    qtbot.waitUntil(lambda: table.match.has_begun)
    assert (table.match.hand.betting.text, table.controller.is_thinking) == ("c", False)
    table.matches.commands.pause.trigger()
    qtbot.waitUntil(lambda: table.match.score.hands >= 2)


def test_two_computers_wait_for_the_panel(sit, computer, qtbot, no_delay, monkeypatch):
    explained, fail = threading.Event(), computer.explain
    monkeypatch.setattr(computer, "policy", lambda *asked: explained.wait(10) and fail(*asked))
    computer.gate.set()
    table = sit("kuhn", UNTRAINED, UNTRAINED)
    qtbot.waitUntil(lambda: bool(table.controller._answer) or table.match.has_begun)
    qtbot.wait(20)
    has_begun = table.match.has_begun
    explained.set()
    assert not has_begun
    qtbot.waitUntil(lambda: table.match.score.hands > 0)


def test_the_last_rounds_call_is_not_shown_as_this_rounds():
    hand = deal("leduc", 1).play("check").play("bet").play("call")
    match = PokerMatch(LEDUC, default_entrants(LEDUC), 1, [hand])
    assert [place.said for place in table_picture(match, hand, ()).places] == ["", ""]
    match.entrants.reverse()  # Now the call is the computer's, which nobody has seen yet.
    assert table_picture(match, hand, ()).places[1].said == "Call 2"
    match.play("check")
    assert table_picture(match, hand, ()).places[1].said == ""


def test_the_panel_keeps_its_width_across_a_restart(sit):
    table = sit("kuhn")
    table.window.resize(1280, 720)
    table.view.splitter.moveSplitter(table.view.splitter.sizes()[0] - 90, 1)
    sizes = table.view.splitter.sizes()
    table.window.close()
    again = sit()
    again.window.resize(1280, 720)
    assert again.view.splitter.sizes() == pytest.approx(sizes, abs=40)


def test_the_poker_solvers_are_not_headed_by_a_board_game(sit):
    table = sit("kuhn")
    app, commands = table.app, table.app.commands
    app.lab_tab.trigger()
    assert commands.toolbar.chooser.text() == "Choose a game"
    app.lab.turn_to(app.lab.sweep)
    assert commands.toolbar.chooser.text() != "Choose a game"
    app.lab.turn_to(app.lab.poker)
    commands.games.by_key["nim"].trigger()
    assert app.views.of(Play).is_on_show


def test_the_slider_says_how_beatable_the_computer_is(sit, qtbot):
    bar = sit("kuhn").view.far
    qtbot.waitUntil(lambda: bar.weakness.text() == "Beatable by 0.46 chips a hand")
    bar.slider.setValue(bar.slider.maximum())
    qtbot.waitUntil(lambda: bar.weakness.text().startswith("Beatable by 0.0000"))


def test_an_unreadable_strategy_pauses_the_match_and_says_why(sit, qtbot, monkeypatch):
    def fail(level):
        raise InputError("The strategy file is damaged.")

    monkeypatch.setattr(Level, "strategy", fail)
    table = sit("holdem")
    table.press("c")
    qtbot.waitUntil(lambda: table.controller.paused)
    assert "is damaged" in table.window.findChild(QMessageBox).informativeText()
    assert table.matches.commands.pause.text() == "Resume"


def test_changing_games_loses_neither_and_stops_the_other(launch, computer):
    app = launch("connect4", HUMAN, ENDLESS)
    app.click("4")
    app.commands.games.by_key["leduc"].trigger()
    table = TableDriver(app)
    table.press("r")
    assert (app.controller.is_thinking, table.controller.is_thinking) == (False, True)
    live = [a for a in app.commands.findChildren(QAction) if a.isEnabled() and a.isVisible()]
    keys = [key.toString() for action in live for key in action.shortcuts()]
    assert len(keys) == len(set(keys))
    assert not {app.commands.undo, app.commands.save_as, app.study_tab} & set(live)
    app.tree_tab.trigger()
    assert app.tree_pages.kuhn.isVisible()
    app.commands.games.by_key["connect4"].trigger()
    assert (app.controller.is_thinking, table.controller.is_thinking) == (True, False)
    assert (app.moves, table.matches.commands.new_match.isVisible()) == (["4"], False)
    app.commands.games.by_key["leduc"].trigger()
    assert (table.match.hand.betting.text, table.controller.is_thinking) == ("r", True)
    computer.gate.set()


def test_a_match_is_back_after_a_restart_another_game_or_a_new_match(sit):
    table = sit("leduc", HUMAN, HUMAN)
    table.press(Qt.Key.Key_Space, "r", Qt.Key.Key_Space, "f", "n", Qt.Key.Key_Space, "r")
    hands = table.match.hands
    table.window.close()
    again = sit()
    assert (again.match.hands, again.match.score.chips, again.view.isVisible()) == (hands, 1, True)
    for name in ("kuhn", "leduc"):
        again.app.commands.games.by_key[name].trigger()
    again.window.disk.finish()
    assert again.match.hands == hands
    again.matches.commands.new_match.trigger()
    again.app.commands.games.by_key["nim"].trigger()
    again.window.recent.list_games()
    again.window.disk.finish()
    (entry,) = again.app.commands.recent_games.actions()
    assert entry.text().startswith("Leduc poker, hand 2")
    entry.trigger()
    again.window.disk.finish()
    assert (again.match.hands, again.view.isVisible()) == (hands, True)


@pytest.mark.parametrize(
    ("new", "words", "suffix"), [("2", "newer Plyglass", ".poker"), ("", "damaged", ".damaged")]
)
def test_a_match_that_cannot_be_read_is_kept_and_explained(sit, tmp_path, new, words, suffix):
    table = sit("kuhn", HUMAN, HUMAN)
    table.press(Qt.Key.Key_Space, "r")
    table.window.close()
    (file,) = tmp_path.rglob("*.poker")
    file.write_text(text := file.read_text().replace('"format": 1', f'"format": {new}'))
    again = sit()
    assert words in again.window.findChild(QMessageBox).informativeText()
    again.controller.uncover()
    again.controller.act("call")
    again.window.disk.finish()
    assert (again.match.hand.betting.text, file.with_suffix(suffix).read_text()) == ("c", text)


def test_the_command_line_seats_poker_players_and_refuses_the_rest():
    Launch("kuhn", "computer", "human").apply(stored := Settings())
    assert [each["computer"] for each in stored.players[stored.poker]] == [True, False]
    with pytest.raises(InputError, match="--ply has no meaning in Kuhn poker"):
        Launch("kuhn", ply=3).apply(stored)
    with pytest.raises(InputError, match="human or computer"):
        Launch("kuhn", "random").apply(stored)
    Launch(ply=3).apply(stored)
    assert not stored.poker


@pytest.mark.parametrize(
    ("score", "words"),
    [
        (Score(5, 10, 20), "You lead by 10 after 5 hands: too few to tell skill from luck."),
        (Score(400, -20, 400), "Computer leads by 20 after 400 hands. Luck alone could make it 39"),
        (Score(400, 80, 400), "seldom makes it more than 38."),
    ],
)
def test_a_lead_is_set_against_luck(score, words):
    assert words in score_line(score, ("You", "Computer"))


def test_a_damaged_recent_match_leaves_the_board_games_commands_alone(launch, tmp_path):
    app = launch()
    app.window.keep_games(tmp_path, resume=True)
    (damaged := tmp_path / "match.poker").write_text("{")
    app.window.recent.chosen.emit(damaged)
    app.window.disk.finish()
    assert not app.views.of(PokerTable).matches.commands.new_match.isVisible()


def test_changing_games_never_widens_the_window(launch, qtbot):
    app = launch(projector=True)
    app.window.resize(1280, 720)
    for name in ("kuhn", "nim", "holdem"):
        app.commands.games.by_key[name].trigger()
        qtbot.wait(1)
        assert (name, app.window.width()) == (name, 1280)


def test_after_a_hand_the_costliest_decision_is_told_and_can_be_shown(sit, qtbot):
    table = sit("kuhn", HUMAN, {"computer": True, "training": 1000})
    bar = table.view.bar
    hand = deal("kuhn", cards="K J").play("check").play("bet")
    table.controller.take_up(PokerMatch(hand.betting.variant, table.match.entrants, 1, [hand]))
    assert not bar.verdict.isVisible()
    table.press("f")
    qtbot.waitUntil(lambda: "costliest" in bar.verdict.text())
    assert bar.verdict.text() == (
        "Your costliest decision was the fold: on average, a call was worth 3.00 chips more."
    )
    bar.show_cost.trigger()
    assert (table.view.panel.view.seen.text, table.view.panel.view.taken) == ("Ks||cr", "fold")
    table.press("n")
    assert not bar.verdict.isVisible()
