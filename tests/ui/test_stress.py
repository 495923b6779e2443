"""Seeded random actions, fired while searches run."""

import random

import pytest
from PySide6.QtTest import QTest

from driving import ENDLESS, HUMAN
from plyglass.games.registry import GAMES
from plyglass.ui.common.request import Job


def random_action(app, dice):
    commands, seat = app.commands, dice.choice((app.view.top_seat, app.view.bottom_seat))
    # Pass has no button between two computers, so it is fired as a command.
    gestures = [each for each in app.session.position.gestures() if "pass" not in each.clicks]
    buttons = (
        *(commands.undo, commands.redo, commands.new_game, commands.hint, commands.move_now),
        *(commands.pause, commands.step, commands.flip, commands.back, commands.to_end),
        commands.pass_turn,
    )
    return dice.choice(
        (
            dice.choice(buttons).trigger,
            dice.choice(buttons).trigger,
            commands.move_now.trigger,
            lambda: gestures and app.click(*dice.choice(gestures).clicks),
            lambda: gestures and app.click(dice.choice(gestures).clicks[0]),
            lambda: seat.slider.setValue(dice.randint(1, seat.slider.maximum())),
            dice.choice(seat.algorithms.actions()).trigger,
            seat.kinds.by_key[dice.choice(("human", "computer", "computer"))].trigger,
            lambda: (
                dice.random() < 0.3 and commands.games.by_key[dice.choice(list(GAMES))].trigger()
            ),
        )
    )


@pytest.mark.parametrize("seed", range(3))
def test_no_stale_move_no_crash_and_no_thread_left(launch, no_delay, monkeypatch, seed):
    jobs, start = [], Job.start
    monkeypatch.setattr(Job, "start", lambda job: (jobs.append(job), start(job)))
    dice = random.Random(seed)
    app = launch(dice.choice(list(GAMES)), HUMAN, ENDLESS)
    for _ in range(150):
        random_action(app, dice)()
        QTest.qWait(dice.choice((0, 0, 2, 8)))
        session = app.session
        for ply, turn in enumerate(session.turns):
            assert turn.position.follows(session.line.position_at(ply))
            if turn.thought:
                assert turn.thought.position is session.line.position_at(ply)
                assert (turn.thought.report.move, turn.thought.is_hint) == (turn.move, False)
        assert app.controller.live is None or app.controller.live.position is session.position
        assert app.board.position is session.position
        assert app.controller.is_thinking or session.paused or not session.computer_to_move
    assert app.shows_the_real_position()
    app.window.close()
    assert len(jobs) > 20
    assert all(job.isFinished() for job in jobs)


def test_closing_during_a_search_plays_no_move(launch, no_delay):
    app = launch("connect4", ENDLESS, ENDLESS)
    app.wait(lambda: app.controller.live.report)
    jobs = list(app.controller.thinker.search._jobs)
    app.window.close()
    QTest.qWait(20)
    assert jobs and all(job.isFinished() for job in jobs)
    assert app.moves == []
