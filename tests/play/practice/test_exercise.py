from dataclasses import replace

import pytest

from kept import random_session, reviewed, session_of
from plyglass.engine.limits import Limits
from plyglass.explain import budget
from plyglass.games.registry import GAMES
from plyglass.play.practice.exercise import Exercise, judge
from plyglass.play.practice.hints import hints
from plyglass.play.practice.order import Round


@pytest.fixture(autouse=True)
def small_searches(monkeypatch):
    monkeypatch.setattr(budget, "NODES", 3000)


def exercise_of(session, move=None):
    marked = reviewed(session).turns[-1].summary.marked
    moment = max((each for each in marked if move in (None, each.move)), key=lambda m: m.cost)
    return Exercise(session.line.position_at(moment.ply), moment.best, moment)


def test_any_good_defence_is_accepted_and_a_wrong_try_is_explained():
    exercise = exercise_of(session_of("chess", "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#"), "Nf6")
    for move in ("g6", "Qe7"):
        verdict = judge(exercise, move, Limits())
        assert (verdict.is_right, verdict.sequel) == (True, None)
    wrong = judge(exercise, "d6", Limits())
    assert (wrong.is_right, wrong.why.text) == (False, "d6 allows Qxf7#, which is mate.")
    assert all(fact.line[0] == "d6" for fact in wrong.why.facts)
    assert wrong.why.facts


def test_a_fork_is_hinted_by_steps_and_played_until_the_rook_is_won():
    start = "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 w - - 0 1"
    exercise = exercise_of(session_of("chess", "h3", start=start))
    idea, piece, move = hints(exercise, Limits())
    assert idea.text == "Look for a move that attacks two things at once."
    assert (piece.markup[0].cells, move.markup[0].cells) == (("d5",), ("d5", "c7"))
    assert "Nc7" not in judge(exercise, "a3", Limits()).why.text
    sequel = judge(exercise, "Nc7+", Limits()).sequel
    assert not judge(sequel, "h3", Limits()).is_right
    last = judge(sequel, "Nxa8", Limits())
    assert (last.is_right, last.sequel) == (True, None)


@pytest.mark.parametrize("game", GAMES)
def test_every_game_can_be_practised_to_the_end(game):
    exercise = exercise_of(random_session(game, 3, plies=14))
    assert not judge(exercise, exercise.mistake.move, Limits()).is_right
    _, place, move = hints(exercise, Limits())
    assert move.markup[0].cells[0] in [sign.cells[0] for sign in place.markup]
    while exercise:
        verdict = judge(exercise, exercise.best, Limits())
        assert verdict.is_right
        exercise = verdict.sequel


def test_a_hint_tells_the_danger_in_words():
    exercise = exercise_of(session_of("othello", "d3 c3 b3 b2 f5 f6"))
    for kind, how, words in (("X-square", "", "empty corner"), ("new", "allowed", "strong reply")):
        mistake = replace(exercise.mistake, kind=kind, how=how)
        assert words in hints(replace(exercise, mistake=mistake), Limits())[0].text


def test_a_failed_position_comes_back_after_three_others():
    positions = Round("abcdeb")
    seen = [positions.advance()]
    positions.fail()
    while positions.current:
        positions.solve()
        seen.append(positions.advance())
    assert seen == [*"abcdae", None]
    assert (len(positions.solved), positions.failed) == (5, {"a"})
