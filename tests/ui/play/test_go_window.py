import pytest

import plyglass
from driving import HUMAN
from plyglass.search.ladder import find_notch

SETTLED = "/".join(["...XO....", ".O.XO....", *["...XO...."] * 7]) + " X"


def test_two_passes_bring_a_count_that_can_be_corrected_or_resumed(launch):
    app = launch("go", HUMAN, HUMAN)
    app.start_from(plyglass.position("go", SETTLED))
    app.click("pass", "pass")
    assert app.board.board.marks.shading.dead == {"B8"}
    assert app.status.startswith("White wins: by 16.5, with 36 to 45 + 7.5 komi.")
    app.click("B8")
    assert "9 to 46" in app.status
    app.press(app.commands.play_on)
    assert (app.session.human_to_move, app.board.board.marks.shading.dead) == (True, set())


def test_resigning_can_be_undone(launch):
    app = launch("go")
    app.press(app.view.game_actions.resign)
    app.press(app.view.result.resignations[0])
    assert app.status.startswith("White wins: Black resigned.")
    app.press(app.commands.undo)
    assert app.session.human_to_move


def test_before_a_search_the_panel_shows_no_evaluation_that_is_not_used(launch):
    card = launch("go").panel.breakdown
    assert "uses no evaluation" in card.message.text() and not card.table.rows
    card.places.by_key["board"].trigger()
    assert card.heading.text() == "Evaluation · classic" and card.table.rows


def test_the_slider_and_panel_speak_of_playouts(launch, no_delay):
    app = launch("go")
    app.view.top_seat.slider.setValue(find_notch(app.session.game, 1, "playouts-100").number)
    app.press(app.commands.ownership)
    app.click("E5")
    app.wait_for_human()
    report = app.session.turns[-1].thought.report
    assert app.view.top_seat.level.text() == "100 playouts"
    assert "playout limit, at 100 playouts" in app.panel.nodes.ending.text()
    assert [row.searched for row in app.panel.nodes.chart.rows] == report.nodes_per_ply
    table = app.panel.breakdown.table
    names = [row.name for row in table.rows]
    assert names[:3] == ["Expected survivors", "Territory", "Komi"]
    assert names[3:] in ([], ["Lopsided playouts"])  # It is left out if the average is the median.
    assert table.total == pytest.approx(-report.score)
    assert len(app.board.board.marks.shading.ownership) == 81
    assert "superko" in app.view.notes.text.text()
