"""A finished review's summary stays with the kept game."""

import json

import pytest

from plyglass.engine.limits import Limits
from plyglass.explain.review_search import judge_moves
from plyglass.play.line_review import final_summary
from plyglass.records.collection import games_in
from plyglass.records.saved_game import SavedGame
from plyglass.records.sessions import Origin, open_session


@pytest.fixture(scope="module")
def stored():
    reading = games_in("1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0")[0].read()
    session = open_session(reading, [], Origin("file"))
    found = judge_moves([turn.position for turn in session.turns], Limits(), nodes=2000)
    for turn, judgement in zip(session.turns, found, strict=True):
        session.set_judgement(turn, judgement)
    session.set_summary(session.turns[-1], final_summary(session.line))
    return SavedGame.of(session, Origin("file")).text()


def test_the_accuracy_and_the_marked_positions_are_kept_through_every_save(stored):
    saved = SavedGame(**json.loads(stored))
    white, black = saved.summary.accuracy
    assert 0 <= black < white <= 100
    blunder = saved.summary.marked[-1]
    assert (blunder.label, blunder.move, blunder.mark) == ("3…", "Nf6", "blunder")
    session, origin = saved.restore()
    assert blunder.position == str(session.line.position_at(blunder.ply))
    assert SavedGame.of(session, origin).summary == saved.summary


def test_the_summary_goes_with_the_moves_that_it_describes(stored):
    session, origin = SavedGame(**json.loads(stored)).restore()
    session.show(6, paused=True)
    session.editor.cut()
    assert SavedGame.of(session, origin).summary is None


@pytest.mark.parametrize(
    "damage", [{"plies": 99}, {"accuracy": [500, 1]}, {"marked": [{}]}, {"marked": 3}]
)
def test_a_damaged_review_does_not_cost_the_game(stored, damage):
    fields = json.loads(stored)
    fields["review"] |= damage
    session, _ = SavedGame(**fields).restore()
    assert len(session.turns) == 7 and not any(turn.summary for turn in session.turns)
