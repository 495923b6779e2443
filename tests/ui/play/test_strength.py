"""The slider: where it stops, and what it says there."""

from dataclasses import replace

import pytest

from driving import HUMAN
from plyglass.games.registry import GAMES
from plyglass.search.ladder import notches
from plyglass.ui.app import Launch
from plyglass.ui.play import strength_caption
from plyglass.ui.play.strength_caption import LATE
from plyglass.ui.storage.settings import Settings

CHESS = GAMES["chess"]


@pytest.mark.parametrize("name", ["chess", "go"])
def test_the_slider_climbs_the_ladder_and_says_each_notch_aloud(launch, name):
    app = launch(name)
    slider = app.view.top_seat.slider
    ladder = notches(GAMES[name])
    assert slider.maximum() == len(ladder)
    for notch in ladder:
        slider.setValue(notch.number)
        said = slider.accessibleDescription()
        assert app.session.seats[1].notch(GAMES[name]) == notch
        assert f"{notch.rating:,}" in said
        assert ("an estimate" in said) == notch.is_rating_estimated
        assert said.startswith(notch.words)


def test_a_textbook_search_has_one_notch_a_ply_and_no_style(launch):
    app = launch("chess")
    bar = app.view.top_seat
    bar.slider.setValue(1)
    assert bar.evaluations.checkedAction().data() == "classic"  # As that notch's style says.
    bar.algorithms.by_key["alphabeta"].trigger()
    assert app.session.seats[1].plan(None).evaluation == "strong"
    assert bar.slider.maximum() == CHESS.slider_plies
    bar.slider.setValue(9)
    assert (app.session.seats[1].depth, bar.level.text()) == (9, "9 plies")


def test_a_depth_between_two_notches_is_kept_and_not_rated(launch):
    app = launch("checkers", HUMAN, {"computer": True, "depth": 5})
    said = app.view.top_seat.slider.accessibleDescription()
    assert said.startswith("5 plies, between two notches")
    assert ("rated" in said, app.session.seats[1].depth) == (False, 5)


def test_ply_on_the_command_line_means_the_usual_search_of_that_depth():
    stored = Settings()
    assert Launch("chess", second="computer:1").apply(stored)[1].style == "material"
    seat = Launch("chess", ply=1).apply(stored)[1]
    assert (seat.depth, seat.style, seat.plan(None).evaluation) == (1, "", "strong")


@pytest.mark.parametrize(
    ("changes", "is_rated", "is_late"),
    [({}, True, False), ({"seconds": 2.0}, True, True), ({"algorithm": "minimax"}, False, False)],
)
def test_the_slider_shows_only_what_was_measured(launch, monkeypatch, changes, is_rated, is_late):
    monkeypatch.setattr(strength_caption, "usual_seconds", lambda game, depth: 3.0)
    app = launch("chess", HUMAN, {"computer": True, **changes})
    said = app.view.top_seat.slider.accessibleDescription()
    assert ("rated " in said, "not a human rating" in said) == (is_rated, is_rated)
    assert (LATE in said) == is_late


def test_it_says_when_time_did_stop_the_search(launch, no_delay):
    app = launch(
        "chess", HUMAN, {"computer": True, "algorithm": "minimax", "depth": 7, "seconds": 0.1}
    )
    note = app.view.top_seat.strength.note
    app.controller.play("e4")
    app.wait(lambda: len(app.moves) == 2)
    assert "stopped its last search" in app.view.top_seat.strength.toolTip()
    app.controller.set_seat(1, replace(app.session.seats[1], depth=1))
    assert LATE not in note.text()
