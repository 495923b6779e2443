import pytest

from plyglass.play.continuation import continuation
from plyglass.play.seat import default_seats
from plyglass.records.collection import games_in
from plyglass.records.finished import is_finished
from plyglass.records.saved_game import SavedGame
from plyglass.records.sessions import Origin, open_session, session_text


def opened(text):
    reading = games_in(text)[0].read()
    return open_session(reading, default_seats(reading.root.position.game), Origin("a file"))


@pytest.mark.parametrize(
    "text",
    [
        '[Result "0-1"]\n\n1. e4 {Note} e5 (1... c5) 2. Nf3 Nc6 0-1',
        "1. f3 e5 2. g4 Qh4#",
        "(;GM[1]SZ[9]HA[2]KM[0.5]RU[Japanese]RE[W+R]AB[cc][gg];W[ee];AB[aa];B[dd];W[ff];B[ed])",
    ],
)
def test_a_finished_game_goes_on_as_an_open_one_and_is_itself_left_alone(text):
    finished = opened(text)
    before = session_text(finished)
    finished.show(3, paused=True)
    new = continuation(finished)
    assert new.position == finished.position
    new.play(new.position.moves()[0])
    kept, _ = SavedGame.of(new, Origin()).restore()
    assert (is_finished(finished), is_finished(kept)) == (True, False)
    assert (kept.position, session_text(finished)) == (new.position, before)


@pytest.mark.parametrize("text", ['[Result "*"]\n\n1. e4 *', "(;GM[1]SZ[9]RE[?];B[ee])"])
def test_a_record_without_a_result_is_not_finished(text):
    assert not is_finished(opened(text))
