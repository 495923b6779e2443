import json
from pathlib import Path

import pytest

import plyglass
from playing import random_game
from plyglass.games.registry import GAMES
from plyglass.play.player import Player, default_players
from plyglass.play.session import Session
from plyglass.records.saved_game import Damaged, SavedGame, TooNew

FORMAT_1 = Path(__file__).parent / "saved" / "format-1-go.json"
OPTIONS = {
    "nim": {"heaps": [9, 4], "max_take": 2, "misere": False},
    "konane": {"size": 6},
    "go": {"size": 7, "komi": 2, "handicap": 2},
}


def test_format_2_opens_whole():
    session = SavedGame.read(FORMAT_1.with_name("format-2-chess.json")).session()
    assert [turn.label for turn in session.turns] == ["e4", "c5!?", "Nf3"]
    assert (session.root.main_line()[1].comment, session.ply) == ("Solid", 2)
    assert (session.tags[0], session.home, session.is_studied) == (
        ("White", "Ann"),
        ("club.pgn", "0123"),
        True,
    )


def test_format_1_opens_whole():
    session = SavedGame.read(FORMAT_1).session()
    assert session.verdict() == "Black wins: by 4.5, with 15 to 10 + 0.5 komi."
    assert (session.seed, session.players[1]) == (
        41,
        Player(True, "classic", 3, "alphabeta", True, 2),
    )


@pytest.mark.parametrize("name", GAMES)
def test_what_is_written_reads_back_the_same(name, tmp_path):
    positions = random_game(plyglass.position(name, **OPTIONS.get(name, {})), 3, 60)
    session = Session(positions[0], default_players(GAMES[name]), 7)
    for position in positions[1:]:
        session.play(position.last_gesture().move)
    session.ply -= 1
    (tmp_path / "game.json").write_text(SavedGame.of(session).text())
    again = SavedGame.read(tmp_path / "game.json").session()
    assert [turn.position for turn in again.turns] == positions[1:]
    assert SavedGame.of(again) == SavedGame.of(session)


@pytest.mark.parametrize(
    "field", ["game", "start", "options", "moves", "ply", "seed", "dead", "format"]
)
@pytest.mark.parametrize("value", ["x", -1.5, [["x"]]], ids=repr)
def test_a_bad_field_is_damage_and_nothing_worse(tmp_path, field, value):
    (tmp_path / "game.json").write_text(
        json.dumps({**json.loads(FORMAT_1.read_bytes()), field: value})
    )
    with pytest.raises(Damaged):
        SavedGame.read(tmp_path / "game.json").session()


def test_a_later_format_is_not_taken_for_damage(tmp_path):
    (tmp_path / "game.json").write_text('{"format": 99}')
    with pytest.raises(TooNew):
        SavedGame.read(tmp_path / "game.json")


def test_looking_back_loses_neither_a_corrected_count_nor_a_resignation():
    session = SavedGame.read(FORMAT_1).session()
    session.dispute("A4")
    verdict, session.ply = session.verdict(), 1
    again = SavedGame.of(session).session()
    again.ply = 3
    assert (again.verdict(), again.count.dead) == (verdict, frozenset())

    session.resigned_at, session.ply = 2, 0
    again = SavedGame.of(session).session()
    again.ply = 2
    assert again.verdict() == "White wins: Black resigned."
