from datetime import date, timedelta

import pytest

from kept import LOST, WON, keep, reviewed, session_of
from plyglass.engine.limits import Limits
from plyglass.explain import budget
from plyglass.records.collection import games_in
from plyglass.records.library import importing
from plyglass.records.library.index import list_games
from plyglass.records.library.mistakes import all_mistakes
from plyglass.records.library.progress import due_mistakes, note_result

TODAY = date(2026, 6, 1)
DOWNLOAD = f"""[White "Cy"][Black "Ann"][Date "2026.05.04"][UTCTime "10:20:30"]
[Result "1-0"]

{WON} 1-0

[White "Bob"][Black "Ann"][Date "2026.05.03"][Result "0-1"]

{LOST} 0-1

[White "Ann"][Black "Di"]

1. Ke5 *
"""


@pytest.fixture(autouse=True)
def small_searches(monkeypatch):
    monkeypatch.setattr(budget, "NODES", 3000)


def test_only_the_users_own_mistakes_are_collected(tmp_path):
    keep(tmp_path, reviewed(session_of("chess", WON)), 0)
    keep(tmp_path, reviewed(session_of("chess", LOST)), 1)
    mistakes = all_mistakes(tmp_path, Limits())
    assert {each.moment.side for each in mistakes} == {0}
    blunder = next(each for each in mistakes if each.moment.move == "g4")
    assert blunder.exercise().position.last_move() == "e5"
    lost, won = list_games(tmp_path, Limits())
    assert lost.accuracy < won.accuracy


def test_a_position_is_due_later_each_time_and_at_once_after_a_failure(tmp_path):
    keep(tmp_path, reviewed(session_of("chess", LOST)))
    mistake = all_mistakes(tmp_path, Limits())[0]
    days = []
    for day in (TODAY + timedelta(days=count) for count in range(12)):
        if due_mistakes(tmp_path, [mistake], day):
            days.append((day - TODAY).days)
        note_result(tmp_path, mistake.key, True, day)
    assert days == [0, 1, 4, 11]
    note_result(tmp_path, mistake.key, False, TODAY)
    assert due_mistakes(tmp_path, [mistake], TODAY)
    (path,) = tmp_path.glob("practice/*")
    path.write_text("{")
    assert due_mistakes(tmp_path, [mistake], TODAY)
    path.write_text('{"format": 2}')
    note_result(tmp_path, mistake.key, True, TODAY)
    assert path.read_text() == '{"format": 2}'


def test_a_players_file_is_reviewed_once_and_joins_the_library(tmp_path, monkeypatch):
    records = games_in(DOWNLOAD)
    assert (importing.owner_of(records), importing.owner_of(records[:1])) == ("Ann", None)

    def moves_found():
        told = []
        (fault,) = importing.import_games(tmp_path, "a.pgn", records, "Ann", Limits(), told.append)
        assert "Ke5" in fault
        return [each.moment.move for step in told for each in step.mistakes]

    assert moves_found() == ["Nf6"]
    monkeypatch.setattr(importing, "judge_moves", None)
    assert moves_found() == ["Nf6"]
    entries = list_games(tmp_path, Limits())
    assert [(e.opponent, e.outcome, e.began, e.notch) for e in entries] == [
        ("Cy", "lost", "2026-05-04T10:20:30", None),
        ("Bob", "won", "2026-05-03T00:00:00", None),
    ]
