"""A file that cannot be written costs no results. A folder in its place stands for a lock."""

import json

import pytest

import plyglass
import students
from plyglass.cli.main import main
from plyglass.errors import InputError
from plyglass.lab.experiments import outputs, standings

MATCH = "match nim first random --games 4 --workers 1 --json --out"


@pytest.mark.parametrize(
    ("words", "blocked", "written"),
    [
        ("check nim ann.py --heaps 1,2 --depth 2 --json --csv a.csv", "a.csv", "a-2.csv"),
        ("sweep nim --depth 2 --workers 1 --json --csv a.csv", "a.csv", "a-2.csv"),
        ("sweep nim --depth 2 --workers 1 --json --picture a.svg", "a.svg", "a-2.svg"),
        (f"{MATCH} out", "out/table.csv", "out/table-2.csv"),
        (
            "learn konane --size 4 --rounds 1 --games 2 --test-games 0 --workers 1 --json "
            "--out a.toml",
            "a.toml",
            "a-2.toml",
        ),
    ],
)
def test_results_are_shown_and_written_under_another_name(
    tmp_path, monkeypatch, capsys, words, blocked, written
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ann.py").write_text(students.NEGAMAX)
    (tmp_path / blocked).mkdir(parents=True)
    assert main(words.split()) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)
    assert (tmp_path / written).read_text("utf-8")
    assert f"It was written as {tmp_path / written} instead." in err
    assert not list(tmp_path.rglob("*-3.*"))


def test_a_match_moves_from_a_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "out").touch()
    assert main([*MATCH.split(), str(tmp_path / "out")]) == 0
    assert len(plyglass.read_games(tmp_path / "out-2" / "games.pgn")) == 4


def test_games_that_are_locked_during_a_match_are_all_kept(tmp_path, monkeypatch):
    def refuse(path, text):
        raise InputError("It is locked.")

    monkeypatch.setattr(standings, "append_or_explain", refuse)
    assert main([*MATCH.split(), str(tmp_path)]) == 0
    assert len(plyglass.read_games(tmp_path / "games.pgn")) == 4


def test_with_a_full_disk_the_standings_are_still_shown(tmp_path, monkeypatch, capsys):
    def refuse(path, content):
        raise InputError(f"{path}: No space left on device.")

    for module in (outputs, standings):
        monkeypatch.setattr(module, "write_or_explain", refuse)
    assert main([*MATCH.split(), str(tmp_path)]) == 2
    out, err = capsys.readouterr()
    assert [row["games"] for row in json.loads(out)] == [4, 4]
    assert "could not be written anywhere else" in err


def test_worksheets_and_their_keys_move_together(qapp, tmp_path):
    (tmp_path / "a.pdf").mkdir()
    assert main(["worksheet", "[[1,2],[3,4]]", "--out", str(tmp_path / "a.pdf")]) == 0
    assert {path.name for path in tmp_path.glob("a-*")} == {"a-2.pdf", "a-2-key.pdf"}
