import pytest

import plyglass
from driving import COMPUTER, HUMAN

START = "4k3/7p/4p3/8/8/8/7P/3QK3 w - - 0 1"


def started(launch, **settings):
    app = launch("chess", HUMAN, COMPUTER | {"depth": 2}, **settings)
    app.start_from(plyglass.position("chess", START))
    return app


@pytest.fixture
def warned(launch, no_delay):
    app = started(launch, coach=True)
    app.type_move("Qd5")
    app.wait(app.view.coach.isVisible)
    return app


def test_a_blunder_is_named_before_the_reply_and_can_be_taken_back(warned):
    coach = warned.view.coach
    assert warned.moves == ["Qd5"]
    assert coach.reason.text().startswith("Qd5 leaves the queen undefended")
    coach.reason.point_at(coach.reason.explanation.facts[0])
    assert "d5" in warned.board.board.marks.spotlight.lit
    assert warned.board.board.picture.pieces["d5"].shape == "queen"
    warned.press(coach.take_back)
    assert warned.moves == [] and warned.shows_the_real_position()
    assert coach.isHidden()
    assert warned.session.helps >= {"coach", "undo"}


def test_the_player_may_play_on(warned):
    warned.press(warned.view.coach.play_on)
    warned.wait(lambda: warned.moves == ["Qd5", "exd5"])
    assert warned.view.coach.isHidden()


@pytest.mark.parametrize(("settings", "move"), [({}, "Qd5"), ({"coach": True}, "Qd4")])
def test_it_is_off_by_default_and_silent_after_a_sound_move(launch, no_delay, settings, move):
    app = started(launch, **settings)
    app.type_move(move)
    app.wait(lambda: len(app.moves) == 2)
    assert app.view.coach.isHidden() and "coach" not in app.session.helps
