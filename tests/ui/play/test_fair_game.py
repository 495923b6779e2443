import json
import re

import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

import plyglass
from driving import COMPUTER, HUMAN
from plyglass.explain.harmless import harmless_reason
from plyglass.games.registry import GAMES
from plyglass.ui.play.walkthrough import LiveGame

FORK = "r3k3/7p/8/1N6/8/8/7P/4K3 w - - 0 1"
LEVEL = COMPUTER | {"depth": 4}


@pytest.fixture
def app(launch, no_delay):
    """The computer has just forked the king and the rook, in a fair game."""
    app = launch("chess", LEVEL, HUMAN, fair_game=True, arrows_for_humans=True)
    app.start_from(plyglass.position("chess", FORK))
    app.wait(lambda: app.moves == ["Nc7+"] and app.panel.why.reason.explanation)
    return app


def all_words(app):
    """Those of hidden widgets too, which a screen reader might still find."""
    words = [str(LiveGame(app.view).slide.picture.verdict), LiveGame(app.view).slide.words]
    for widget in app.view.findChildren(QWidget):
        words += [widget.toolTip(), widget.accessibleName(), widget.accessibleDescription()]
        if isinstance(widget, QLabel | QAbstractButton):
            words.append(widget.text())
    return " ".join(words)


def test_nothing_gives_the_threat_away_until_the_game_ends(app):
    secrets = ["Nxa8", "fork", app.view.perspective.headline(app.view.thought.report)]
    app.commands.solving.setChecked(True)
    app.view.game_actions.offer_draw.trigger()
    assert app.view.result.headline.text() == "White declines"
    assert not re.search(r"\d", app.view.result.detail.text())
    app.view.refresh()
    assert [secret for secret in secrets if secret in all_words(app)] == []
    for widget in (app.panel.variation, app.panel.breakdown, app.view.gauge, app.view.moves.graph):
        assert widget.isHidden()
    assert not app.board.board.marks.line
    assert not app.commands.solving.isEnabled() and app.view.solver.position is None
    assert "4 plies" in app.panel.nodes.ending.text() and app.panel.nodes.chart.rows
    assert app.session.helps == set()

    app.commands.solving.setChecked(False)
    app.view.game_actions.offers.resign(1)
    app.wait(lambda: all(secret in all_words(app) for secret in secrets))
    assert app.panel.variation.isVisible() and app.view.gauge.isVisible()
    assert app.view.fair.helps.text() == "Played without help"


def test_a_proof_and_a_heat_map_are_hidden_too(launch, no_delay):
    app = launch("nim", COMPUTER | {"depth": 16}, HUMAN, fair_game=True)
    app.wait(lambda: app.moves)
    assert app.view.thought.report.outcome
    assert re.fullmatch(r"Stopped at \d+ plies\.", app.panel.nodes.ending.text())
    app = launch("go", COMPUTER | {"depth": 1}, HUMAN, fair_game=True, ownership=True)
    app.wait(lambda: app.moves)
    assert app.view.thought.report.ownership
    assert app.board.board.marks.shading == type(app.board.board.marks.shading)()


@pytest.mark.parametrize(
    ("command", "noted"),
    [("hint", "hint"), ("show_search", "look"), ("analyse", "look"), ("fair_game", "look")],
)
def test_help_is_allowed_and_noted(app, command, noted):
    app.type_move("Kd7")
    app.wait(lambda: len(app.moves) == 3)
    getattr(app.commands, command).trigger()
    assert app.session.helps == {noted}
    if command == "hint":
        app.wait(lambda: app.panel.why.heading.text().startswith("Hint"))
        assert len(app.board.board.marks.line) == 1
        assert "Noted with this game: a hint." in app.view.fair.note.text()


def test_the_switch_is_offered_at_the_start_and_remembered(launch, no_delay, tmp_path):
    app = launch("tictactoe", COMPUTER, HUMAN)
    app.wait(lambda: app.moves)
    assert app.panel.variation.isVisible()
    assert app.view.fair.note.isVisible() and "Would you like" in app.view.fair.note.text()
    app.press(app.commands.fair_game)
    assert app.panel.variation.isHidden()
    assert app.session.helps == set()
    app.window.close()
    assert json.loads((tmp_path / "settings.json").read_text())["fair_game"]


def test_two_computers_or_two_humans_hide_nothing(launch):
    app = launch("chess", HUMAN, HUMAN, fair_game=True)
    assert app.view.fair.isHidden() and app.panel.breakdown.isVisible()


@pytest.mark.parametrize("game", GAMES)
def test_a_harmless_reason_points_at_no_target(game):
    position = plyglass.position(game)
    while not position.result and len(list(position.steps_back())) < 12:
        move = position.moves()[len(position.moves()) // 2]
        why = harmless_reason(position, move)
        assert "threat" not in why.text
        assert all(fact.line == [move] for fact in why.facts)
        position = position.play(move)


def test_a_harmless_reason_still_says_what_a_quiet_move_does():
    assert harmless_reason(plyglass.position("chess"), "Nf3").text.startswith("Nf3 develops")


def test_a_harmless_reason_does_not_pass_over_a_corner():
    position = plyglass.position("othello")
    for move in ("d3", "c3", "b3", "b2", "f5", "a3"):
        position = position.play(move)
    assert "corner" in harmless_reason(position, "a1").text


def test_the_gauge_shows_the_result_of_a_finished_game(launch):
    app = launch("chess", HUMAN, HUMAN)
    app.click("f2", "f3", "e7", "e5", "g2", "g4", "d8", "h4")
    assert app.view.gauge.accessibleDescription() == "Black wins: checkmate."
    assert app.panel.variation.words.text() == "The game is over"


def test_a_harmless_reason_does_not_list_the_jumps_to_come():
    position = plyglass.position("konane")
    for move in ("a8", "a7", "c8-a8", "c7-a7", "b5-b7"):
        position = position.play(move)
    assert "d8-d6" not in harmless_reason(position, "d6-b6").text
