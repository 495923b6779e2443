import csv
import json
import os
import re
import subprocess
import sys
from html import unescape
from zipfile import ZipFile

import pytest

import plyglass
import students
from plyglass.cli.main import main
from plyglass.errors import InputError
from plyglass.lab.course.coursework import coursework_text, read_coursework
from plyglass.lab.course.gradescope import CRASHED, TIMED_OUT, autograder_zip
from plyglass.lab.course.handout import handout_files
from plyglass.lab.course.points import part_points
from plyglass.lab.course.returning import zipped
from plyglass.lab.marking.brief import CONVENTIONS, Rubric, Shape

SMALL = 'game = "tictactoe"\ndepth = 2\nseed = 4321\npoints = 10\n'
UNPRUNED = students.one("break", "continue")
FORMAT_1 = """format = 1
title = "Week \\"2\\""
game = "nim"
algorithm = "minimax"
depth = 3
seconds = 2
seed = 77
points = 20
[options]
heaps = [2, 3]
[function]
name = "best"
returns = "move"
takes_evaluation = true
[conventions]
sorting = false
[rubric]
moves = 1
pruning = 1
ends = 1
[tournament]
seconds = 0.5
games = 4
"""


def coursework(tmp_path, text):
    (tmp_path / "hw.toml").write_text(text, "utf-8")
    return read_coursework(tmp_path / "hw.toml")


def run(*words):
    assert main(list(map(str, words))) == 0


def rows_of(path):
    return list(csv.reader(path.read_text("utf-8-sig").splitlines()))


def test_a_file_of_format_1_is_read_whole_and_written_back(tmp_path):
    work = coursework(tmp_path, FORMAT_1)
    task = work.assignment
    assert (work.title, work.points, work.clock, work.games) == ('Week "2"', 20, 0.5, 4)
    assert (task.algorithm, task.depth, task.seconds, task.seed) == ("minimax", 3, 2, 77)
    assert task.start == plyglass.position("nim", heaps=[2, 3])
    assert (task.shape, task.rubric) == (Shape("best", False, True), Rubric(4, 1, 1, 1))
    assert task.forbidden == {"sorting"}
    assert coursework(tmp_path, coursework_text(work)) == work
    assert [part.most for part in part_points(work)] == [6.67, 6.66, 6.67]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("format = 2", "later Plyglass"),
        ("depht = 3", "no key 'depht'"),
        ("algorithm = 'negamax'", '"alphabeta" or "minimax"'),
        ("[rubric]\nvalues = -1", "weight of values"),
        ("[rubric]\nends = nan", "weight of ends"),
        ("[rubric]\nstyle = 1", "values, moves, pruning, ends"),
        ("rubric = {values = 0, moves = 0, pruning = 0, ends = 0}", "at least one weight"),
        ("function.returns = 'move'\nrubric = {moves = 0, pruning = 0, ends = 0}", "only values"),
        ("[function]\nname = 'go(p, d)'", "one Python name"),
        ("[conventions]\nsorting = 'no'", "true or false"),
        ("[tournament]\ngames = 3", "even"),
        ("title = Week 2", "not valid TOML"),
    ],
)
def test_a_fault_in_the_file_is_named(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        coursework(tmp_path, f'game = "nim"\n{text}')


def test_the_handout_follows_the_file_and_keeps_its_seed_back(tmp_path):
    files = handout_files(coursework(tmp_path, FORMAT_1))
    assert CONVENTIONS["sorting"].forbidden in files["brief.html"]
    assert "def best(position, depth, evaluate):" in files["brief.html"]
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")
    assert read_coursework(tmp_path / "self-check.toml").assignment.seed != 77
    (row,) = plyglass.check(tmp_path / "self-check.toml", tmp_path / "search.py")
    assert not row["passed"] and row["depth"] > 1  # It is right as far as one ply.


def test_a_new_file_never_replaces_one(tmp_path):
    run("assignment", "new", "nim", tmp_path / "hw.toml", "--heaps", "1,2")
    assert read_coursework(tmp_path / "hw.toml").options == {"heaps": [1, 2]}
    assert main(["assignment", "new", "nim", str(tmp_path / "hw.toml")]) == 2


def test_from_an_export_to_the_gradebooks(tmp_path, capsys):
    coursework(tmp_path, SMALL)
    notebook = {"cells": [{"cell_type": "code", "source": f"%pwd\n{students.NEGAMAX}\n1 / 0"}]}
    with ZipFile(tmp_path / "export.zip", "w") as export:
        export.writestr("=Ann & Co_12_assignsubmission_file/search.py", UNPRUNED)
        export.writestr("wubo_34_56_hw.ipynb", json.dumps(notebook))
    out = tmp_path / "out"
    run("check", tmp_path / "hw.toml", tmp_path / "export.zip", "--out", out, "--json")
    rows = json.loads(capsys.readouterr().out)
    assert [(row["id"], row["score"]) for row in rows] == [("12", 0.7), ("34", 1)]
    assert rows_of(out / "canvas.csv") == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Alpha-beta for Tic-tac-toe"],
        ["Points Possible", "", "", "", "", "10"],
        ["wubo", "34", "", "", "", "10.0"],
    ]
    head, ann = rows_of(out / "moodle.csv")
    assert {"Identifier", "Grade", "Last modified (grade)"} <= set(head)
    assert ann[:3] == ["Participant 12", "'=Ann & Co", "7.0"]
    page = (out / "feedback" / "Ann-Co-12.html").read_text("utf-8")
    assert "=Ann &amp; Co scored 7 of 10." in page and "<svg" in page
    (name,) = ZipFile(out / "moodle-feedback.zip").namelist()
    assert name == "Ann-Co_12_assignsubmission_file_feedback.html"
    assert ann[-1].endswith(f"Position: {rows[0]['position']}")


def test_the_code_on_a_feedback_page_repeats_the_search(tmp_path, capsys):
    starter = handout_files(
        coursework(tmp_path, FORMAT_1.replace("[2, 3]", "[2, 3]\nmax_take = 2"))
    )
    (tmp_path / "ann.py").write_text(starter["search.py"])
    run("check", tmp_path / "hw.toml", tmp_path / "ann.py", "--out", tmp_path / "out", "--json")
    (row,) = json.loads(capsys.readouterr().out)
    page = (tmp_path / "out" / "feedback" / "ann.html").read_text("utf-8")
    assert "Pruning" not in page  # The assignment is minimax.
    names = {}
    exec(starter["search.py"] + unescape(re.search("<pre>(.*?)</pre>", page, re.S)[1]), names)
    assert names["position"] == plyglass.position("nim", row["position"], max_take=2)
    assert capsys.readouterr().out.strip() in names["position"].moves()


def test_a_student_with_nothing_to_run_gets_a_page_that_says_why(tmp_path, capsys):
    coursework(tmp_path, SMALL)
    with ZipFile(tmp_path / "export.zip", "w") as export:
        export.writestr("Ann Lee_1_assignsubmission_file/hw.zip", zipped({"report.pdf": ""}))
        export.writestr("Ann Lee_2_assignsubmission_file/hw.rar", "")
        export.writestr("wubo_4_56_report.pdf", "")
        export.writestr("प्रिया_3_assignsubmission_file/search.py", "")
    run("check", tmp_path / "hw.toml", tmp_path / "export.zip", "--out", tmp_path / "out")
    assert "assignsubmission" not in capsys.readouterr().out
    pages = {path.stem: path.read_text("utf-8") for path in tmp_path.glob("out/feedback/*")}
    assert pages.keys() == {"Ann-Lee-1", "Ann-Lee-2", "प्रिया-3", "wubo-4"}
    assert "none inside the zip" in pages["Ann-Lee-1"]
    assert "only if it is a zip" in pages["Ann-Lee-2"]
    assert "only report.pdf." in pages["wubo-4"]


@pytest.mark.skipif(sys.platform != "linux", reason="Gradescope runs on Linux")
@pytest.mark.parametrize(
    ("marker", "seconds", "score", "said"),
    [
        (f'exec "{sys.executable}" -m plyglass "$@"', 100, 7, "No pruning"),
        ("kill -9 $$", 100, 0, CRASHED),
        ("exec sleep 100", 0.2, 0, TIMED_OUT),
    ],
    ids=["marked", "crash", "time-out"],
)
def test_the_autograder_always_writes_results(tmp_path, marker, seconds, score, said):
    data = autograder_zip(coursework(tmp_path, SMALL), "https://example.org/plyglass.tar.gz")
    (tmp_path / "autograder.zip").write_bytes(data)
    ZipFile(tmp_path / "autograder.zip").extractall(tmp_path / "source")
    script = (tmp_path / "source" / "run_autograder").rename(tmp_path / "run_autograder")
    installed = tmp_path / "source" / "environment" / "bin" / "plyglass"
    installed.parent.mkdir(parents=True)
    installed.write_text(f"#!/bin/sh\n{marker}")
    installed.chmod(0o755)
    (tmp_path / "submission").mkdir()
    (tmp_path / "submission" / "alphabeta.py").write_text(UNPRUNED)
    (tmp_path / "submission" / "minimax.py").write_text(students.MINIMAX)
    subprocess.run(["bash", script], env=os.environ | {"MARKING_SECONDS": str(seconds)}, check=True)
    results = json.loads((tmp_path / "results" / "results.json").read_text())
    assert said in results["output"]
    assert results["score"] == sum(test["score"] for test in results["tests"]) == score
    assert sum(test["max_score"] for test in results["tests"]) == 10


def test_the_tournament_plays_search_and_evaluation_together(tmp_path, capsys):
    coursework(tmp_path, f"{SMALL}[tournament]\nseconds = 0.02")
    files = {
        "ann": students.NEGAMAX,
        "bo": f"{students.NEGAMAX}def evaluate(position, me): return position.value() + 1",
        "cy": f"{students.NEGAMAX}def evaluate(position, me): return 'good'",
        "di": "def search(position, depth):\n    while True: pass",
    }
    (tmp_path / "class").mkdir()
    for name, text in files.items():
        (tmp_path / "class" / f"{name}.py").write_text(text)
    run("assignment", "tournament", tmp_path / "hw.toml", tmp_path / "class", "--json")
    rows = {row["player"]: row for row in json.loads(capsys.readouterr().out)}
    assert {name: row["games"] for name, row in rows.items()} == {
        "ann": 2,
        "bo": 2,
        "cy": 0,
        "di": 0,
    }
    assert "evaluate returned 'good'" in rows["cy"]["problem"]
    assert "line 2: It was still running" in rows["di"]["problem"]
