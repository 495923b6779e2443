import json

import pytest

import plyglass
from plyglass.play.continuation import continuation
from plyglass.play.seat import Seat
from plyglass.play.session import Session
from plyglass.records.saved_game import SavedGame
from plyglass.records.sessions import Origin


def contest(moves="a1 b1 a2 b2"):
    seats = [Seat(False, "classic"), Seat(True, "classic")]
    session = Session.at(plyglass.position("tictactoe"), seats)
    for move in moves.split():
        session.play(move)
    return session


def kept(session):
    return SavedGame(**json.loads(SavedGame.of(session, Origin()).text()))


def play_from_earlier(session):
    session.show(2, paused=True)
    session.play("c3")


@pytest.mark.parametrize(
    ("deed", "noted"),
    [
        (lambda session: session.note_help("hint"), "hint"),
        (lambda session: session.take_back(2), "undo"),
        (play_from_earlier, "undo"),
        (lambda session: session.study(True), "look"),
        (lambda session: session.set_seat(0, Seat(True, "classic")), "seats"),
    ],
)
def test_help_is_kept_with_the_game(deed, noted):
    session = contest()
    assert kept(session).is_unhelped
    deed(session)
    assert kept(session).helps == [noted]
    assert kept(session).restore()[0].helps == {noted}


def test_nothing_counts_as_help_once_the_game_is_over():
    session = contest("a1 b1 a2 b2 a3")
    session.take_back(4)
    session.study(True)
    session.set_seat(0, Seat(True, "classic"))
    assert kept(session).is_unhelped
    assert kept(session).restore()[0].helps == set()
    assert continuation(session).helps == {"undo"}


def test_a_game_of_an_earlier_release_never_becomes_unhelped():
    fields = json.loads(kept(contest()).text())
    del fields["helps"]
    old = SavedGame(**fields)
    assert not old.is_unhelped
    assert not kept(old.restore()[0]).is_unhelped
