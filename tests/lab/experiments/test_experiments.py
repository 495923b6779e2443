import csv
import json
import multiprocessing
import sys
from xml.etree import ElementTree

import pytest

import plyglass
from plyglass.cli.main import main
from plyglass.engine.limits import Limits
from plyglass.games.registry import GAMES
from plyglass.lab.experiments import learning
from plyglass.lab.experiments.openings import different_openings
from plyglass.lab.experiments.ratings import ratings
from plyglass.lab.experiments.self_play import SelfPlay
from plyglass.lab.experiments.sweep import METHODS, Sweep
from plyglass.lab.experiments.tables import csv_text

BROKEN = {
    "raises": ("def evaluate(position, me):\n    return 1 / 0", "line 2: ZeroDivisionError"),
    "loops": ("def choose_move(position):\n    while True: pass", "line 2: It was still running"),
    "nan": (
        "\ndef evaluate(position, me):\n    return float('nan')",
        "line 2: evaluate returned nan",
    ),
    "illegal": ("def choose_move(position):\n    return 'z9'", "line 1: choose_move returned 'z9'"),
    "exits": (
        "import sys\ndef evaluate(position, me):\n    sys.exit(3)",
        "line 3: It called exit(3)",
    ),
}


def run(capsys, *words):
    assert main([*map(str, words), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_sweep_figures_equal_the_searches_reports(capsys, tmp_path):
    table, picture = tmp_path / "s.csv", tmp_path / "s.svg"
    rows = run(capsys, "sweep", "konane", "--fixed-opening", "--csv", table, "--picture", picture)
    assert len(rows) == len(list(csv.DictReader(table.read_text().splitlines()))) == 15
    assert "b^(d/2)" in "".join(ElementTree.parse(picture).getroot().itertext())
    start = plyglass.position("konane", fixed_opening=True)
    for row in rows:
        algorithm, ordering = METHODS[row["algorithm"]]
        report = plyglass.search(start, depth=row["depth"], algorithm=algorithm, ordering=ordering)
        figures = [row[key] for key in ("nodes", "evaluations", "cutoffs", "branching")]
        assert figures == [report.nodes, report.leaves, report.cutoffs, report.branching]


def test_a_sweep_over_games_meets_the_same_positions_and_drops_slow_rows():
    rows = list(Sweep(plyglass.position("connect4"), 2, games=2).run(Limits()))
    assert len({row.positions for row in rows}) == 1
    assert rows[0].positions > 8
    slow = list(Sweep(plyglass.position("chess"), 12, seconds=0.02).run(Limits()))
    assert (len(slow), slow[-1]) == (36, None)


def test_a_round_robin_of_twenty_files_with_five_broken(capsys, tmp_path):
    (folder := tmp_path / "class").mkdir()
    for number in range(15):
        (folder / f"s{number}.py").write_text(f"def evaluate(position, me):\n    return {number}")
    for name, (code, _) in BROKEN.items():
        (folder / f"{name}.py").write_text(code)
    out = tmp_path / "out"
    limits = "--depth", 1, "--seconds", 0.25, "--opening-plies", 0
    table = run(capsys, "match", "konane", folder, "--size", 4, *limits, "--out", out)
    # Of two broken files, the one that moves first forfeits.
    assert {row["player"]: row["forfeits"] for row in table if row["forfeits"]} == {
        f"{name}.py": 2 * 15 + 4 for name in BROKEN
    }
    games = plyglass.read_games(out / "games.pgn")
    assert (len(games), {row["games"] for row in table}) == (380, {38})
    given_up = sum("ran out of time in 3 games in a row" in game.text for game in games)
    for name, (_, fault) in BROKEN.items():
        named = sum(f"{name}.py, {fault}" in game.text for game in games)
        assert named == (34 - given_up if name == "loops" else 34) >= 3
    assert not multiprocessing.active_children()


def test_a_match_repeats_by_seed_on_any_number_of_cores(capsys, tmp_path):
    for workers in (1, 2):
        out = tmp_path / str(workers)
        run(
            capsys,
            "match",
            "connect4",
            "random",
            "full:depth=2",
            "--workers",
            workers,
            "--out",
            out,
        )
    texts = [(tmp_path / name / "games.pgn").read_text() for name in "12"]
    assert texts[0] == texts[1]
    first, second = plyglass.read_games(tmp_path / "1" / "games.pgn")[:2]
    assert first.moves[:4] == second.moves[:4]
    assert dict(first.tags)["Red"] == dict(second.tags)["Yellow"] == "Random"


@pytest.mark.parametrize(
    ("game", "protocol", "options"), [("chess", "uci", []), ("go", "gtp", ["--size", 3])]
)
def test_external_engines_play(capsys, game, protocol, options):
    command = f'"{sys.executable}" -m plyglass {protocol}' + " --seconds 0.02" * (game == "go")
    table = run(
        capsys,
        "match",
        game,
        f"{protocol}:{command}",
        "random",
        "--games",
        2,
        "--depth",
        3,
        *options,
    )
    assert [(row["games"], row["forfeits"]) for row in table] == [(2, 0), (2, 0)]


def test_an_engine_that_ends_forfeits(capsys):
    table = run(capsys, "match", "chess", f'uci:"{sys.executable}" -V', "first", "--games", 2)
    assert [row["forfeits"] for row in table] == [0, 2]


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        ("match nim random", "two players"),
        ("match nim random nobody", "'nobody' is not"),
        ("match nim random first --games 3", "even"),
        ("match nim random uci:x", "cannot play Nim"),
        ("match chess random uci:no-such-engine", "not found"),
        ("match nim random full:deep=3", "no setting 'deep'"),
        ("match nim random full:depth=x", "Depth"),
        ("sweep nim --depth 0", "--depth"),
        ("sweep nim --picture a.gif", ".svg"),
        ("learn nim --from classic", "no terms"),
    ],
)
def test_bad_input_gets_one_line(capsys, words, fault):
    assert main(words.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert fault in line


def test_elo_of_a_known_score():
    (rating, error), (other, _) = ratings([[0, 7500], [2500, 0]], [[0, 10_000], [10_000, 0]])
    assert (round(rating - other), round(2 * error)) == (191, 8)
    assert ratings([[0, 4], [0, 0]], [[0, 4], [4, 0]])[0][0] < 400


def test_names_cannot_become_formulas():
    row = ["=1+1", " @x", "-a", "\t+b", "c;=d", "plain", -3]
    assert csv_text([row]) == "'=1+1,'@x,'-a,'+b,c;'=d,plain,-3\r\n"


def test_learning_repeats_and_saves_a_player_that_plays(capsys):
    words = (
        "learn",
        "konane",
        "--size",
        6,
        "--depth",
        2,
        "--rounds",
        2,
        "--games",
        20,
        "--test-games",
        4,
    )
    first, second = run(capsys, *words), run(capsys, *words, "--workers", 1)
    assert first["weights"] == second["weights"]
    assert sum(first["weights"]["Safe jumpers"]) > 0
    assert run(capsys, "analyse", "konane", "--depth", 3, "--evaluation", first["file"])["move"]


def test_trust_holds_the_weights_near_their_first_values(capsys):
    words = ("learn", "konane", "--size", 6, "--depth", 2, "--rounds", 1, "--test-games", 0)
    held, free = (run(capsys, *words, "--trust", trust)["weights"] for trust in (10**9, 0))
    assert held["Safe jumpers"] == [1, 1]
    assert held["Corner stones"] == [0, 0] != free["Corner stones"]


def test_learning_keeps_the_signs_unless_told_not_to(capsys):
    words = ("learn", "checkers", "--depth", 2, "--rounds", 1, "--games", 20, "--test-games", 0)
    kinds = GAMES["checkers"].evaluations.evaluators["strong"].terms.kinds

    def wrong(*flags):
        weights = run(capsys, *words, *flags)["weights"]
        return [kind.name for kind in kinds if min(kind.sign * w for w in weights[kind.name]) < 0]

    assert wrong() == []
    assert wrong("--any-sign")


@pytest.mark.parametrize("game", GAMES)
def test_self_play_gives_evidence_in_every_game(game):
    start = plyglass.position(game, **{"go": {"size": 4}}.get(game, {}))
    lesson = SelfPlay(start, learning.first_weights("material", start.game), 1, 1, list("abc"))
    assert any(map(any, lesson.learn().matrix))


def test_test_openings_are_never_training_openings():
    start = plyglass.position("checkers")
    held, trained = (
        {*map(str, different_openings(start, 8, 1, 40, each))} for each in (True, False)
    )
    assert (len(held), held & trained) == (40, set())


def test_a_folder_may_hold_helpers_broken_weights_and_a_slow_player(capsys, tmp_path):
    (folder := tmp_path / "class").mkdir()
    (folder / "util.py").write_text("VALUE = 1")
    (folder / "ann.py").write_text("import util\ndef evaluate(p, me): return util.VALUE")
    (folder / "bob.toml").write_text("bad = [")
    (folder / "cy.py").write_text("import time\ndef evaluate(p, me): return time.sleep(0.03) or 0")
    table = run(capsys, "match", "nim", folder, "--seconds", 0.2, "--opening-plies", 0)
    assert {row["player"]: row["forfeits"] for row in table} == {"ann.py": 0, "bob": 4, "cy.py": 0}


def test_a_table_with_foreign_names_tells_excel_its_encoding(capsys, tmp_path):
    (path := tmp_path / "Łucja, 2.py").write_text("def evaluate(position, me): return 0")
    run(capsys, "match", "nim", path, "first", "--games", 2, "--depth", 1, "--out", tmp_path)
    data = (tmp_path / "table.csv").read_bytes()
    rows = csv.DictReader(data.decode("utf-8-sig").split("\r\n"))
    assert (data[:3], {row["player"] for row in rows}) == (
        b"\xef\xbb\xbf",
        {path.name, "First legal move"},
    )


def test_an_engine_starts_in_its_own_folder_and_is_told_its_threads(capsys, tmp_path, monkeypatch):
    (path := tmp_path / "my engines" / "e.py").parent.mkdir()
    path.write_text(
        "import sys\n"
        "answers = dict(isready='readyok', go='bestmove 0000',\n"
        "    uci='option name Threads type spin default 8 min 1 max 64\\nuciok')\n"
        "for line in sys.stdin:\n"
        "    with open('heard.txt', 'a') as file: file.write(line)\n"
        "    print(answers.get(line.split()[0], ''), flush=True)"
    )
    monkeypatch.chdir(tmp_path)
    run(
        capsys, "match", "chess", f'uci:"{sys.executable}" "my engines/e.py"', "first", "--games", 2
    )
    assert "setoption name Threads value 1" in (tmp_path / "heard.txt").read_text()
