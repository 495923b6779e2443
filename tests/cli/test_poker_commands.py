import json
import shlex

import pytest

from plyglass.cli.main import main
from plyglass.poker import duplicate


def run(capsys, line):
    return main(["poker", *shlex.split(line)]), *capsys.readouterr()


def test_solve(capsys):
    found = json.loads(run(capsys, "solve kuhn --iterations 100 --algorithm cfr --json")[1])
    assert found["exploitability"] == pytest.approx(0.008225977, abs=1e-9)
    assert len(found["strategy"]) == 12
    assert "Value to the first player: -0.0555" in run(capsys, "solve kuhn")[1]


def test_a_match_finds_the_exact_winnings_within_its_interval(capsys):
    low, high = json.loads(run(capsys, "match kuhn raise random --json")[1])["interval"]
    # The cards cancel. Random folds half of its hands in the second seat, a quarter in the first.
    assert low < (1 / 2 + 1 / 4) / 2 < high < low + 0.1
    assert "does not show who is better" in run(capsys, "match leduc computer computer")[1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve omaha", "no poker game"),
        ("match kuhn equity call", "only hold'em"),
        ("match holdem lbr call", "opponent's strategy"),
        ("match holdem computer:9 call", "no poker player"),
        ("match holdem missing.strategy call", "cannot be read"),
        ("match holdem call call --deals 3", "--deals"),
        ("train folder --deals 1001", "multiple of 250"),
    ],
)
def test_bad_input(capsys, line, cause):
    status, _, error = run(capsys, line)
    assert status == 2 and cause in error


def test_a_match_with_the_top_level_measures_its_solving_on_a_few_boards(capsys, monkeypatch):
    monkeypatch.setattr(duplicate, "gain_sample", lambda *given: 0.2 + given[-1] % 2 / 10)
    said = run(capsys, "match holdem computer:6 computer:5 --deals 8000")[1]
    assert "wins 25 ± 2 mbb" in said and "(95% interval, 40 boards solved" in said
