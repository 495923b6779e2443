import json
from pathlib import Path

import pytest

import plyglass
from playing import random_game
from plyglass.games.own.picked import PICKED, example_path
from plyglass.games.registry import GAMES
from plyglass.play.seat import Seat, default_seats
from plyglass.play.session import Session
from plyglass.records.saved_game import Damaged, NeedsFile, SavedGame, TooNew
from plyglass.records.sessions import Origin

FORMAT_1 = Path(__file__).parent / "saved" / "format-1-go.json"
OPTIONS = {
    "nim": {"heaps": [9, 4], "max_take": 2, "misere": False},
    "tictactoe": {"rows": 4, "columns": 6, "line": 4},
    "konane": {"size": 6},
    "go": {"size": 7, "komi": 2, "handicap": 2},
}


def test_format_3_opens_whole():
    session = SavedGame.read(FORMAT_1.with_name("format-3-chess.json")).restore()[0]
    assert str(session.ending()) == "Black wins: White ran out of time."
    assert [turn.clock for turn in session.turns] == [60, 60, 52, 57.5]
    assert (str(session.clock.control), session.time_left(0)) == ("60+2", 0)


def test_a_resignation_of_format_2_still_counts():
    saved = SavedGame.read(FORMAT_1.with_name("format-2-chess.json"))
    session = SavedGame(**vars(saved) | {"resigned_at": 2}).restore()[0]
    assert str(session.ending()) == "Black wins: White resigned."


def test_format_2_opens_whole():
    session, origin = SavedGame.read(FORMAT_1.with_name("format-2-chess.json")).restore()
    assert [turn.label for turn in session.turns] == ["e4", "c5!?", "Nf3"]
    assert (session.root.main_line()[1].comment, session.ply) == ("Solid", 2)
    assert (session.tags[0], (origin.path, origin.identity), session.is_studied) == (
        ("White", "Ann"),
        ("club.pgn", "0123"),
        True,
    )


def test_format_1_opens_whole():
    session = SavedGame.read(FORMAT_1).restore()[0]
    assert str(session.ending()) == "Black wins: by 4.5, with 15 to 10 + 0.5 komi."
    assert (session.seed, session.seats[1]) == (
        41,
        Seat(True, "classic", 3, "alphabeta", True, 2),
    )


@pytest.mark.parametrize("name", GAMES)
def test_what_is_written_reads_back_the_same(name, tmp_path):
    positions = random_game(plyglass.position(name, **OPTIONS.get(name, {})), 3, 60)
    session = Session.at(positions[0], default_seats(GAMES[name]), 7)
    for position in positions[1:]:
        session.play(position.last_gesture().move)
    session.show(session.ply - 1, paused=True)
    (tmp_path / "game.json").write_text(SavedGame.of(session, Origin()).text())
    again = SavedGame.read(tmp_path / "game.json").restore()[0]
    assert [turn.position for turn in again.turns] == positions[1:]
    assert SavedGame.of(again, Origin()) == SavedGame.of(session, Origin())


@pytest.mark.parametrize(
    "field", ["game", "start", "options", "moves", "ply", "seed", "dead", "format"]
)
@pytest.mark.parametrize("value", ["x", -1.5, [["x"]]], ids=repr)
def test_a_bad_field_is_damage_and_nothing_worse(tmp_path, field, value):
    (tmp_path / "game.json").write_text(
        json.dumps({**json.loads(FORMAT_1.read_bytes()), field: value})
    )
    with pytest.raises(Damaged):
        SavedGame.read(tmp_path / "game.json").restore()[0]


def test_a_later_format_is_not_taken_for_damage(tmp_path):
    (tmp_path / "game.json").write_text('{"format": 99}')
    with pytest.raises(TooNew):
        SavedGame.read(tmp_path / "game.json")


def test_looking_back_loses_neither_a_corrected_count_nor_a_resignation():
    session = SavedGame.read(FORMAT_1).restore()[0]
    session.editor.dispute("A4")
    verdict = str(session.ending())
    session.show(1, paused=True)
    again = SavedGame.of(session, Origin()).restore()[0]
    again.show(3, paused=True)
    assert (str(again.ending()), again.count.dead) == (verdict, frozenset())

    session.outcome.resign(session.line.turn_at(2))
    session.show(0, paused=True)
    again = SavedGame.of(session, Origin()).restore()[0]
    again.show(2, paused=True)
    assert str(again.ending()) == "White wins: Black resigned."


def test_format_4_opens_whole():
    saved = SavedGame.read(FORMAT_1.with_name("format-4-own.json"))
    with pytest.raises(NeedsFile, match=r"kalah\.py"):
        saved.restore()
    try:
        session = saved.restore(plyglass.position(example_path()).game.name)[0]
        assert (saved.format, [turn.move for turn in session.turns]) == (4, saved.moves)
    finally:
        PICKED.clear()


def test_format_5_opens_whole():
    session, origin = SavedGame.read(FORMAT_1.with_name("format-5-chess.json")).restore()
    assert [(turn.move, turn.comment) for turn in session.turns] == [("e4", ""), ("e5", "très →")]
    assert (dict(session.tags)["White"], origin.path, origin.encoding) == (
        "Muñoz",
        "old.pgn",
        "cp1252",
    )
