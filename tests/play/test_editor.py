import random

import pytest

import plyglass
from plyglass.engine.limits import Limits
from plyglass.explain.review_search import judge_moves
from plyglass.play.markup import Sign
from plyglass.play.seat import Seat
from plyglass.play.session import Session
from plyglass.records.saved_game import SavedGame
from plyglass.records.sessions import Origin, session_text


def studied(game, moves):
    session = Session.at(plyglass.position(game), [Seat(False, "classic")] * 2, 1)
    for move in moves.split():
        session.play(move)
    session.study(True)
    return session


def edit_at_random(session, dice):
    session.show(dice.randint(0, len(session.turns)), paused=True)
    editor, turn = session.editor, session.line.turn
    dice.choice(
        (
            lambda: session.play(dice.choice(session.position.moves())),
            lambda: session.play(dice.choice(session.position.moves())),
            lambda: session.ply and editor.cut(),
            editor.promote,
            lambda: editor.write_comment(turn, "word " * dice.randint(1, 3) + "end"),
            lambda: session.ply and editor.set_marks(turn, [dice.randint(1, 6)]),
            lambda: editor.draw((Sign("circle", (dice.choice(["e4", "d5"]),), "G"),)),
            lambda: editor.set_tags([("Event", str(dice.random()))]),
        )
    )()


@pytest.mark.parametrize("seed", range(10))
def test_any_run_of_edits_is_undone_and_redone_step_by_step(seed):
    dice, session = random.Random(seed), studied("chess", "e4 e5 Nf3 Nc6")
    session.outcome.resign(session.line.turn)
    texts = [session_text(session)]
    while len(texts) < 20:
        edit_at_random(session, dice)
        if len(session.editor.history.done) == len(texts):
            texts.append(session_text(session))
    for text in reversed(texts[:-1]):
        session.editor.undo()
        assert session_text(session) == text
        SavedGame.of(session, Origin())  # The line on show is one of the tree's.
    for text in texts[1:]:
        session.editor.redo()
        assert session_text(session) == text


def test_a_run_of_typing_is_one_edit_but_wiping_it_out_is_another():
    session = studied("chess", "e4")
    turn = session.line.turn
    for text in ("G", "Go", "Goo", "Good", "Good m", ""):
        session.editor.write_comment(turn, text)
    for left in ("Good m", ""):
        session.editor.undo()
        assert turn.comment == left
    assert not session.editor.history.done


def test_undoing_an_edit_never_takes_away_moves_that_were_played_since():
    session = studied("chess", "e4 e5 Nf3")
    session.editor.cut()
    session.play("d4")
    session.study(False)
    session.play("exd4")
    session.study(True)
    session.editor.undo()
    lines = [[turn.move for turn in each.walk()] for each in session.turns[1].children]
    assert (lines, session.editor.history.done) == ([["d4", "exd4"], ["Nf3"]], [])


def test_undoing_a_comment_leaves_the_main_line_that_was_played_since():
    session = studied("chess", "e4 e5")
    session.editor.write_comment(session.turns[0], "Best by test")
    session.study(False)
    session.show(1, paused=True)
    session.play("c5")
    session.editor.undo()
    assert [(turn.move, turn.comment) for turn in session.root.main_line()] == [
        ("e4", ""),
        ("c5", ""),
    ]


def test_a_change_to_the_count_is_undone():
    session = studied("go", "c3 e5 pass pass")
    before = session.count
    session.editor.dispute("E5")
    assert session.count != before
    session.editor.undo()
    assert session.count == before


def test_the_reviews_notes_are_undone_and_redone_as_one_edit():
    session = studied("tictactoe", "b2 b1 a1 c3 a2")
    session.editor.write_comment(session.turns[1], "Mine.")
    before = session_text(session)
    turns = session.turns
    found = judge_moves([turn.position for turn in turns], Limits())
    for turn, judgement in zip(turns, found, strict=True):
        session.set_judgement(turn, judgement)
    session.editor.keep_review(turns)
    reviewed = session_text(session)
    assert "Mine." in reviewed and "Review: blunder" in reviewed and "better line" in reviewed
    session.editor.undo()
    assert session_text(session) == before
    session.editor.redo()
    assert session_text(session) == reviewed
