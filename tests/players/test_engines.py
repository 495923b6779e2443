import sys
from pathlib import Path

import pytest

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.explain.wording import engine_figures
from plyglass.games.registry import position
from plyglass.players import engine_command, known_engines
from plyglass.players.folders import data_folder
from plyglass.players.gtp import time_settings
from plyglass.players.naming import engine_player

MOCK = f'"{sys.executable}" "{Path(__file__).with_name("mock_engine.py")}"'


@pytest.fixture
def engine(kind):
    yield (made := engine_player(f"{'uci' if kind == 'uci' else 'gtp'}:{MOCK} {kind}", 7, None))
    made.leave()


def analysis(engine, start):
    limits, heard = Limits(), []
    engine.analyse(start, limits, 3, lambda lines: (heard.append(lines), limits.stop()))
    return heard[-1]


@pytest.mark.parametrize("kind", ["uci"])
def test_uci_figures_are_turned_to_the_first_player_s_side(engine):
    for start, line, sign in (
        (position("chess"), ["e4", "e5"], 1),
        (position("chess").play("e4"), ["e5", "Nf3"], -1),
    ):
        report = engine.think(start, Limits())
        assert (report.pv, report.score, report.depth) == (line, sign * 0.5, 7)
        assert (report.nodes, report.speed, report.engine) == (1234, 5000, "mock_engine")
        assert not report.terms + report.nodes_per_ply
        best, mated = analysis(engine, start)
        assert best.pv == line
        assert (mated.outcome, mated.plies_to_end) == ("second" if sign > 0 else "first", 4)


@pytest.mark.parametrize(("kind", "lead"), [("kata", 3.5), ("lz", None)])
def test_gtp_figures_are_too(engine, lead):
    for start, rate, score in (
        (position("go"), 0.75, lead),
        (position("go").play("E5"), 0.25, lead and -lead),
    ):
        assert [line.move for line in analysis(engine, start)] == ["D4", "C3"]
        report = engine.think(start, Limits())
        assert (report.pv, report.win_rate, report.score) == (["D4", "F6"], rate, score)
        assert engine_figures(report)["Visits"] == "100"


@pytest.mark.parametrize("kind", ["plain"])
def test_a_gtp_engine_without_analysis_gives_only_its_move(engine):
    (line,) = analysis(engine, position("go"))
    assert (line.pv, line.has_value) == (["D4"], False)
    assert engine.think(position("go"), Limits()).nodes == 0


@pytest.mark.skipif(sys.platform == "win32", reason="It makes a program by its mode.")
def test_known_engines_are_found_with_their_arguments(tmp_path, monkeypatch):
    (tmp_path / "leelaz").touch(0o755)
    monkeypatch.setattr(engine_command, "search_path", lambda: str(tmp_path))
    assert known_engines.found_engines() == ["gtp:leelaz --gtp --noponder"]


def test_added_engines_are_kept_once_and_a_damaged_list_is_set_aside():
    for words in ("uci:a", "gtp:b", "uci:a"):
        known_engines.remember(words)
    known_engines.forget("gtp:b")
    assert known_engines.added_engines() == ["uci:a"]
    (data_folder() / "engines.json").write_text("[1")
    with pytest.raises(InputError, match="not a list of engines"):
        known_engines.remember("uci:c")
    assert (data_folder() / "engines.damaged").read_text() == "[1"


@pytest.mark.parametrize(("seconds", "words"), [(0.3, "1 4"), (1, "1 1"), (1.9, "1 1"), (5, "5 1")])
def test_a_gtp_engine_is_never_offered_more_time_than_it_has(seconds, words):
    assert time_settings(seconds) == f"time_settings 0 {words}"
