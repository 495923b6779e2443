import json
from pathlib import Path

import pytest

from plyglass.poker.levels import levels
from plyglass.records.saved_game import Damaged, SavedGame, TooNew
from plyglass.records.saved_match import SavedMatch, read_match

SAVED = Path(__file__).parent / "saved"
FORMAT_1 = SAVED / "format-1-holdem.poker"


def changed(tmp_path, **fields):
    path = tmp_path / "match.poker"
    path.write_text(json.dumps(json.loads(FORMAT_1.read_text()) | fields))
    return path


def test_format_1_opens_whole_and_is_written_back_the_same():
    match = read_match(FORMAT_1)
    assert (match.seed, match.score.hands, match.humans, match.mover) == (7, 2, [0], 0)
    assert abs(match.score.chips - 10) == 50  # A fold won 10, and a showdown moved 50.
    written = json.loads(SavedMatch.of(match).text())
    assert written["hands"] == json.loads(FORMAT_1.read_text())["hands"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"hands": ["AsAs2c3c4c5c6c7c8c:"]}, "more often"),
        ({"hands": ["AsXx2c3c4c5c6c7c8c:"]}, "not a card"),
        ({"hands": ["AsKs:"]}, "wrong number of cards"),
        ({"hands": ["AsKs2c3c4c5c6c7c8c:rrrr"]}, "capped"),
        ({"hands": ["AsKs2c3c4c5c6c7c8c:r"] * 2}, "unfinished"),
        ({"hands": []}, "missing"),
        ({"hands": 3}, "missing or wrong"),
        ({"game": "chess"}, "no poker game"),
        ({"seed": "x"}, "seed"),
        ({"training_in_last_hand": [1]}, "missing or wrong"),
    ],
)
def test_damage_is_named(tmp_path, fields, cause):
    with pytest.raises(Damaged, match=cause):
        read_match(changed(tmp_path, **fields))


def test_a_newer_format_is_refused(tmp_path):
    with pytest.raises(TooNew):
        read_match(changed(tmp_path, format=2, hands=None))


def test_neither_kind_of_file_passes_for_the_other():
    with pytest.raises(Damaged, match="not a saved poker match"):
        read_match(SAVED / "format-1-go.json")
    with pytest.raises(Damaged):
        SavedGame.read(FORMAT_1)


@pytest.mark.parametrize(("fields", "notch"), [({}, 5), ({"resolves": True}, 6)])
def test_the_most_training_solves_at_the_table_only_if_it_was_stored_so(tmp_path, fields, notch):
    player = {"computer": True, "training": 40_000_000} | fields
    match = read_match(changed(tmp_path, players=[player] * 2))
    match.hand_levels = [each.level for each in match.entrants]
    (tmp_path / "again.poker").write_text(SavedMatch.of(match).text())
    again = read_match(tmp_path / "again.poker")
    assert {again.entrants[1].level, *again.hand_levels} == {levels(match.variant)[notch - 1]}
