import random
import shutil
from collections import Counter

import pytest

import plyglass
from endings import agreement, krk_cases, random_ending
from plyglass.engine.limits import Limits, Stopped
from plyglass.explain.wording import assessment
from plyglass.games.registry import GAMES
from plyglass.search import endgames
from plyglass.search.deepening import think
from plyglass.search.plan import Plan

CHESS, CHECKERS = GAMES["chess"], GAMES["checkers"]
KRK = "8/8/8/8/3k4/8/8/KR6 w - - {} 1"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("endgames")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PLYGLASS_CACHE", str(folder))
        for game in (CHESS, CHECKERS):
            endgames.build(game, 3, Limits())
    return folder


@pytest.fixture
def cache(built, tmp_path):
    return shutil.copytree(built, tmp_path / "cache")


def test_the_longest_mates(cache):
    values, ends = endgames.load(CHESS, 3), CHESS.search_aids.endgame_slices(3)
    longest = [(max(values[a:b]) - 1) // 2 for a, b in zip([0, *ends], ends, strict=False)]
    assert longest == [10, 16, 28]


def test_every_sample_distance_is_exact(cache, samples):
    for position, plies in krk_cases(samples):
        report = plyglass.solve(position)
        assert (report.plies_to_end, len(report.pv)) == (plies, plies), position


@pytest.mark.parametrize(
    ("fen", "outcome"),
    [
        ("8/8/8/4k3/8/4K3/4P3/8 b - - 0 1", "first"),  # White has the opposition.
        ("8/8/8/4k3/8/4K3/4P3/8 w - - 0 1", "draw"),
        ("8/4p3/4k3/8/4K3/8/8/8 w - - 0 1", "second"),
        ("k7/8/K7/P7/8/8/8/8 w - - 0 1", "draw"),
        ("8/1P6/k7/8/K7/8/8/8 w - - 0 1", "first"),  # Only by a rook: a queen stalemates.
    ],
)
def test_pawn_endings(cache, fen, outcome):
    assert plyglass.solve(plyglass.position("chess", fen)).outcome == outcome


def test_checkers_agrees_with_the_solver(cache):
    dice = random.Random(1)
    found = Counter(agreement(random_ending(dice, 3), 50_000) for _ in range(60))
    assert found["the same"] > 15
    assert not found["DIFFERENT"]


def test_the_search_says_database_but_not_at_low_settings_nor_past_the_clock(cache):
    position = plyglass.position("chess", KRK.format(0))
    report = plyglass.search(position, depth=5)
    assert (report.line_end, report.terms) == ("database", [])
    assert assessment(position, report) == "Database: win in 29 plies for White"
    assert plyglass.search(position, depth=4).line_end == "evaluation"
    assert plyglass.search(plyglass.position("chess", KRK.format(80)), depth=5).outcome is None


def test_solve_builds_what_it_needs_and_again_after_damage(tmp_path, monkeypatch):
    position = plyglass.position("checkers", "B:WK32:BK1,K2")
    first = plyglass.solve(position)
    assert first.outcome == "first"
    data = bytearray(endgames.file_of(CHECKERS, 3).read_bytes())
    for number, at in enumerate((3, len(data) // 2)):
        monkeypatch.setenv("PLYGLASS_CACHE", str(tmp_path / str(number)))
        (path := endgames.file_of(CHECKERS, 3)).parent.mkdir()
        path.write_bytes(data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :])
        assert endgames.load(CHECKERS, 3) is None
        assert plyglass.solve(position).plies_to_end == first.plies_to_end
        assert path.read_bytes() == data


def test_a_stopped_build_leaves_no_file(tmp_path):
    shares = []
    with pytest.raises(Stopped):
        endgames.build(CHECKERS, 4, Limits(0.1), shares.append)
    assert shares[0] == 0
    assert not list(tmp_path.rglob("*.endgames"))


def test_after_a_repetition_draws_are_known_and_wins_are_worked_out(cache):
    for fen, moves, answer in (
        ("8/8/8/4k3/8/4K3/4P3/8 w - - 0 1", "Kd3 Kd5 Ke3 Ke5", ("draw", None)),
        (KRK.format(0), "Rh1 Kd5 Rb1 Kd4", ("first", 29)),
    ):
        position = plyglass.position("chess", fen)
        for move in moves.split():
            position = position.play(move)
        report = plyglass.solve(position, seconds=20)
        assert (report.outcome, report.plies_to_end) == answer


def test_a_search_that_is_cut_short_anywhere_reports_truly(cache):
    for fen in (
        "8/8/4k3/8/3r4/8/3Q4/K7 w - - 0 1",
        "rnb1kbnr/ppp1ppp1/8/3p3p/8/N4N2/PPPPPPPP/R1BQKB1R w KQkq - 0 3",
    ):
        position = plyglass.position("chess", fen)
        for nodes in range(256, 12_000, 256):
            report = think(position, Plan("full", "strong"), Limits(None, nodes))
            if report.outcome != "first":
                assert report.score == pytest.approx(sum(term.score for term in report.terms))
                assert report.score > 3
