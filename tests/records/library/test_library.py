import zipfile
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from kept import LOST, WON, keep, keep_match, path_for, random_session, session_of
from plyglass.engine.limits import Limits, Stopped
from plyglass.errors import InputError
from plyglass.games.registry import GAMES
from plyglass.records.collection import read_games
from plyglass.records.library import index
from plyglass.records.library.deleting import can_undo, delete, undo_deletion
from plyglass.records.library.exporting import export, suffix_of
from plyglass.records.library.query import Query
from plyglass.records.library.rating import Rating
from plyglass.records.library.standing import standing
from plyglass.records.saved_game import SavedGame
from plyglass.search.ladder import default_notch, notches

NOW = datetime(2026, 6, 1)


def listed(folder):
    return index.list_games(folder, Limits())


def test_every_game_is_listed_with_the_latest_first(tmp_path):
    paths = [keep(tmp_path, session_of("chess", WON), hours) for hours in range(25)]
    entries = listed(tmp_path)
    assert [entry.name for entry in entries] == [path.name for path in reversed(paths)]
    first = entries[0]
    assert (first.outcome, first.ending, first.length) == ("won", "Checkmate", "4 moves")
    assert first.opponent.startswith("Notch 2: ")
    assert first.remark == "You had White, without help"


def test_what_earlier_releases_kept_is_listed_but_not_rated():
    kept = sorted((Path(__file__).parents[1] / "saved").iterdir())
    entries = [index.describe(path, NOW) for path in kept if path.suffix in (".json", ".poker")]
    assert len(entries) > 4
    assert all(entry.outcome != "unreadable" for entry in entries)
    assert not any(entry.is_unhelped for entry in entries if "5" not in entry.name)


def test_only_a_changed_file_is_read_again(tmp_path, monkeypatch):
    keep(tmp_path, session_of("chess", WON), 0)
    keep(tmp_path, session_of("chess", "f3"), 1)
    gone = keep(tmp_path, session_of("chess", "d4"), 2)
    listed(tmp_path)
    changed = keep(tmp_path, session_of("chess", LOST), 1)
    gone.unlink()
    read = []
    describe = index.describe
    monkeypatch.setattr(index, "describe", lambda *given: read.append(given[0]) or describe(*given))
    assert [entry.outcome for entry in listed(tmp_path)] == ["lost", "won"]
    assert read == [changed]


@pytest.mark.parametrize(
    "damage", [lambda d: d[:-9], lambda d: d.replace(b"won", b"own"), bytes.upper]
)
def test_a_damaged_index_is_built_again(tmp_path, damage):
    keep(tmp_path, session_of("chess", WON))
    before = listed(tmp_path)
    path = tmp_path / index.INDEX_NAME
    path.write_bytes(damage(path.read_bytes()))
    assert listed(tmp_path) == before


def test_a_stopped_listing_loses_nothing(tmp_path):
    keep(tmp_path, session_of("chess", WON))
    limits = Limits()
    limits.stop()
    with pytest.raises(Stopped):
        index.list_games(tmp_path, limits)
    assert len(listed(tmp_path)) == 1


@pytest.mark.parametrize(
    "changes",
    [{"moves": ["Ke5"]}, {"game": "ludo"}, {"game": 7}, {"options": 3}, {"helps": 1}, {"stop": 5}],
)
def test_a_damaged_game_costs_only_itself(tmp_path, changes):
    keep(tmp_path, session_of("chess", WON), 0)
    keep(tmp_path, session_of("chess", WON), 1, **changes)
    path_for(tmp_path, 2).write_text('{"format": 99}')
    path_for(tmp_path, 3, ".poker").write_bytes(b"\xff")
    entries = listed(tmp_path)
    assert [entry.outcome for entry in entries] == ["unreadable"] * 3 + ["won"]
    assert "newer" in entries[1].ending


def test_search_and_filters(tmp_path):
    keep(tmp_path, session_of("chess", WON, notch=1), 0)
    keep(tmp_path, session_of("chess", LOST, notch=3, helps=["hint"]), 1)
    keep(tmp_path, session_of("connect4", "4", notch=3), 2)
    keep_match(tmp_path, 3)
    entries = listed(tmp_path)

    def found(**parts):
        return [entries.index(entry) for entry in Query(**parts).apply(entries)]

    assert found(text="NOTCH 3 checkmate") == [2]
    assert found(text="march") == [0, 1, 2, 3]
    assert found(text="poker") == [0]
    assert found(game="chess", only="unhelped") == [3]
    assert found(only="unfinished") == [1]


def test_the_rating_comes_from_unhelped_games_at_the_usual_terms(tmp_path):
    keep(tmp_path, session_of("chess", WON, seed=1), 0)
    keep(tmp_path, session_of("chess", WON, seed=1), 1)  # A second window's copy.
    keep(tmp_path, session_of("chess", LOST, helps=["undo"]), 2)
    keep(tmp_path, session_of("chess", "Kb6 Kb8 Rh8#", start="k7/8/2K5/8/8/8/8/7R w - - 0 1"), 3)
    hurried = session_of("chess", "")
    hurried.set_seat(1, replace(hurried.seats[1], seconds=0.1))
    for move in WON.split():
        hurried.play(move)
    keep(tmp_path, hurried, 4)
    found = standing("chess", listed(tmp_path))
    opponent = notches(GAMES["chess"])[1].rating
    assert (found.tallies[2].unhelped, found.tallies[2].helped) == ({"won": 1}, {"lost": 1})
    assert [round(point.rating.value) for point in found.history] == [opponent + 175]
    assert round(found.rating.margin, -1) == 480
    assert found.suggested.number > 2


def test_choosing_the_next_level_does_not_change_who_was_beaten(tmp_path):
    session = session_of("chess", WON, notch=1)
    for notch in notches(session.game)[4:6]:
        session.set_seat(1, session.seats[1].at_notch(session.game, notch))
    path = keep(tmp_path, session)
    keep(tmp_path, SavedGame.read(path).restore()[0])
    (entry,) = listed(tmp_path)
    assert (entry.notch, entry.is_unhelped) == (1, True)


def test_the_rating_settles_at_the_players_strength():
    rating = Rating(400)
    for game in range(200):
        rating = rating.after(1000, float(game % 4 > 0))
    assert rating.expected_score(1000) == pytest.approx(0.75, abs=0.03)


def test_every_game_has_a_standing(tmp_path):
    assert standing("go", []).suggested == default_notch(GAMES["go"])
    keep_match(tmp_path, 99)
    for hours, game in enumerate(GAMES):
        keep(tmp_path, random_session(game, 1, plies=6), hours)
    entries = listed(tmp_path)
    assert all(len(standing(game, entries).history) == 1 for game in GAMES)
    poker = standing("kuhn", entries)
    assert (poker.rating, poker.tallies[5].chips) == (None, 1)


def test_many_games_are_exported_as_one_file(tmp_path):
    keep(tmp_path, session_of("chess", WON), 0)
    keep(tmp_path, session_of("connect4", "4 4"), 24)
    path_for(tmp_path, 48).write_text("{")
    done = export(tmp_path, listed(tmp_path), tmp_path / "out.pgn", Limits())
    games = read_games(tmp_path / "out.pgn")
    assert [game.moves for game in games] == [WON.split(), ["4", "4"]]
    assert [dict(game.tags)["Date"] for game in games] == ["2026.03.01", "2026.03.02"]
    assert (done.games, len(done.left_out)) == (2, 1)


def test_games_of_several_formats_share_a_zip_file(tmp_path):
    keep_match(tmp_path, 98)
    keep_match(tmp_path, 99, "holdem")
    for hours, game in enumerate(["go", "go", "checkers"]):
        keep(tmp_path, random_session(game, hours, plies=4), hours)
    entries = listed(tmp_path)
    assert suffix_of(entries) == ".zip"
    with pytest.raises(InputError, match=r"ends in \.zip"):
        export(tmp_path, entries, tmp_path / "out.pgn", Limits())
    (left_out,) = export(tmp_path, entries, tmp_path / "out.zip", Limits()).left_out
    assert "Kuhn" in left_out
    with zipfile.ZipFile(tmp_path / "out.zip") as archive:
        assert sorted(archive.namelist()) == ["games.pdn", "games.phhs", "games.sgf"]
        assert len(read_games(archive.extract("games.sgf", tmp_path))) == 2


def test_deletions_are_undone_one_at_a_time_for_thirty_days(tmp_path):
    paths = [keep(tmp_path, session_of("chess", WON), hours) for hours in range(4)]
    before = [path.read_bytes() for path in paths]
    delete(tmp_path, [paths[0].name], NOW)
    delete(tmp_path, [paths[1].name, paths[2].name], NOW + timedelta(days=20))
    delete(tmp_path, [paths[3].name], NOW + timedelta(days=31))
    assert not listed(tmp_path)
    assert [undo_deletion(tmp_path) for _ in range(3)] == [1, 2, 0]
    assert [path.read_bytes() for path in paths[1:]] == before[1:]
    assert not can_undo(tmp_path)
