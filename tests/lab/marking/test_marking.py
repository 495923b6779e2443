import csv
import json
from functools import cache

import psutil
import pytest

import plyglass
import students
from plyglass.cli.main import main
from plyglass.engine.limits import Limits
from plyglass.lab.marking.brief import CONVENTIONS, Rubric, Shape
from plyglass.lab.marking.cases import draw_cases
from plyglass.lab.trees.subjects import GameSubject
from plyglass.lab.trees.trace import StepKind, Trace

WRONG = dict(students.WRONG_ALPHABETA)


@cache
def cases():
    """The smaller ones. tests/bench/marking.py tries all, in every game."""
    drawn = draw_cases(plyglass.position("othello"), 4, 0, Limits())
    wide = (case for case in drawn if case.depth == 4 and case.root.size > 100)
    return [case for case in drawn if case.root.size < 30 or case.depth == 2] + [
        min(wide, key=lambda case: case.root.size)
    ]


@pytest.mark.parametrize(("algorithm", "name", "text"), students.RIGHT, ids=lambda x: x[:24])
def test_every_right_convention_passes(algorithm, name, text):
    mark = students.mark(text, algorithm, cases())
    assert mark.passed, mark.reason


@pytest.mark.parametrize(("algorithm", "name", "text"), students.WRONG, ids=lambda x: x[:24])
def test_each_mistake_is_named(algorithm, name, text):
    assert students.mark(text, algorithm, cases()).mistake.startswith(name)


def test_advice_about_the_root_does_not_name_the_root_again():
    text = students.changed(students.NEGAMAX, "-inf, -alpha", "-inf, inf")
    remark = students.mark(text, "alphabeta", cases()).remark
    assert remark.endswith("after each one.")


@pytest.mark.parametrize(
    ("mistake", "nodes", "kind", "is_entered"),
    [
        ("α is not carried", 6, StepKind.CUT, False),
        ("The last move is skipped", 3, StepKind.LEAF, True),
        ("A deeper move", 5, StepKind.RETURN, True),
    ],
)
def test_the_example_is_least_and_opens_where_it_differs(mistake, nodes, kind, is_entered):
    example = students.mark(WRONG[mistake], "alphabeta", cases()).example
    trace = Trace(GameSubject(example.position, example.depth), example.method)
    step, node = example.locate(trace)
    assert len(list(trace.root.walk())) == nodes
    assert (trace.step(step).kind, bool(node.visit)) == (kind, is_entered)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            students.one("depth == 0", "depth <= 1"),
            "is right. It never evaluates the position after",
        ),
        (
            students.one("search(position.play(move)", "search(position := position.play(move)"),
            "overwritten",
        ),
        (students.one("position.result", "position.is_over"), "'Position' object has no"),
        (students.one("position.result", "position.is_over()"), "offers to_move, moves()"),
        (students.one("min(beta, best)", "min(alpha, best)"), "or a bound is wrong"),
        ("def search(p, d): return p.moves()[0]", "must return (value, move)"),
    ],
    ids=["too shallow", "overwritten", "no such attribute", "what there is", "β from α", "no pair"],
)
def test_the_feedback_says_what_happened(text, said):
    assert said in students.mark(text, "alphabeta", cases()).reason


def test_an_example_keeps_to_the_trees_order_of_moves_if_it_can():
    text = students.changed(WRONG["No pruning"], "position.moves()", "sorted(position.moves())")
    assert "own order" not in students.mark(text, "alphabeta", cases()).reason


def test_an_unknown_mistake_gets_a_position_and_no_cause():
    mark = students.mark(students.one(students.CUT, "if alpha + 2 >= beta:"), "alphabeta", cases())
    assert not mark.is_explained and "no cause is named" in mark.reason
    assert "is right" in mark.example.story


@pytest.mark.parametrize(
    ("convention", "name"),
    [
        ("sorting", "sorted"),
        ("any_win", "own size of win"),
        ("faster_wins", "faster wins"),
        ("own_evaluation", "own evaluation"),
        ("movers_side", "mover's side"),
    ],
)
def test_a_convention_can_be_switched_off(convention, name):
    text = students.RIGHT_ALPHABETA[name]
    mark = students.mark(text, "alphabeta", cases(), forbidden={convention})
    assert mark.mistake == CONVENTIONS[convention].breach and 0 < mark.score < 1
    assert students.mark(
        text, "alphabeta", cases(), forbidden=CONVENTIONS.keys() - {convention}
    ).passed


def test_the_shapes_that_courses_use():
    plain = students.one("search(", "visit(")
    move_only = f"{plain}def search(p, d): return visit(p, d)[1]"
    shape = Shape(returns_value=False)
    assert students.mark(move_only, "alphabeta", cases(), shape=shape).passed
    unpruned = move_only.replace("break", "continue")
    assert students.mark(unpruned, "alphabeta", cases(), shape=shape).mistake == "No pruning"

    given = "def search(p, d, evaluate):\n    global score\n    score = evaluate\n"
    given += "    return visit(p, d)"
    shape = Shape(takes_evaluation=True)
    using = plain.replace("position.value()", "score(position)") + given
    assert students.mark(using, "alphabeta", cases(), shape=shape).passed
    assert "ignores" in students.mark(plain + given, "alphabeta", cases(), shape=shape).mistake


def test_a_score_is_the_rubrics_parts_that_were_earned():
    mark = students.mark(WRONG["MAX never cuts"], "alphabeta", cases(), rubric=Rubric(1, 1, 2, 0))
    assert (mark.score, mark.parts) == (0.5, {"values": 0.25, "moves": 0.25, "pruning": 0})


@pytest.mark.parametrize("game", ["tictactoe", "konane"])
def test_positions_are_found_that_catch_bounds_stored_as_values(game):
    text = students.ONE_FUNCTION.replace("def search(", "def visit(") + (
        "table = {}\n"
        "def search(position, depth, *window):\n"
        "    if not window: table.clear()\n"
        "    if (position, depth) not in table:\n"
        "        table[position, depth] = visit(position, depth, *window)\n"
        "    return table[position, depth]\n"
    )
    drawn = draw_cases(plyglass.position(game), 4, 0, Limits())
    assert students.mark(text, "alphabeta", drawn).mistake == "A stored value is reused wrongly"


def test_a_change_that_makes_no_difference_is_not_named():
    """Konane has no passes, yet a mistake about them once fitted a search that sorts."""
    start = plyglass.position("konane", size=6, fixed_opening=True)
    text = students.one(students.LOOP, f"for move in {students.SORTED}:", "break", "continue")
    mark = students.mark(text, "alphabeta", draw_cases(start, 3, 0, Limits()))
    assert mark.mistake == "No pruning"
    assert "which alpha-beta prunes" in mark.reason


def test_the_sample_students(samples):
    folder = samples / "students"
    drawn = cache(lambda game: draw_cases(plyglass.position(game), 4, 0, Limits()))
    for name, right in json.loads((folder / "expected.json").read_text()).items():
        mark = students.mark((folder / name).read_text(), right["algorithm"], drawn(right["game"]))
        assert mark.mistake in (right["mistake"] or "").split(" / "), name


def test_a_folder_ends_with_a_table_and_a_helper_is_named_with_its_line(tmp_path, capsys):
    (tmp_path / "李明.py").write_text(students.NEGAMAX)
    (tmp_path / "bo.py").write_text("import util\ndef search(p, d): return util.go()")
    (tmp_path / "util.py").write_text("def go():\n    return 1 / 0")
    assert main(["check", "tictactoe", str(tmp_path), "--depth", "2"]) == 0
    out = capsys.readouterr().out
    assert "util.py, line 2: ZeroDivisionError" in out
    assert out.splitlines()[-5:-2] == [
        "student  result  score  mistake",
        "bo       FAIL    0.00   It crashes",
        "李明     pass    1.00",
    ]


def test_a_class_in_which_each_fault_is_one_students_own(tmp_path, capfd):
    right = students.NEGAMAX
    files = {
        "=ann.py": (f"import os\nos.write(1, b'noise')\nprint('more')\n{right}", "Right on all"),
        "bo_1_2_search-1.py": ("from player import search as search", "Right on all"),
        "bo_1_3_player.py": (right, None),
        "cy/search.py": ("def search(p, d):\n    while True: pass", "line 2: It was still running"),
        "di/search.py": (f"input()\n{right}", "line 1: It waits for input()"),
        "ed/search.py": ("def search(p, d):\n    return p.moves()[0], 0", "value must come before"),
        "flo/search.ipynb": ("{}", "not a notebook"),
    }
    for name, (text, _) in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8" if "player" in name else "utf-16")
    table = tmp_path / "marks.csv"
    running = set(psutil.Process().children())
    words = "check", "tictactoe", tmp_path, "--depth", 2, "--seconds", 0.5, "--csv", table, "--json"
    assert main(list(map(str, words))) == 0
    marks = json.loads(capfd.readouterr().out)
    reasons = [reason for _, reason in files.values() if reason]
    assert [mark["passed"] for mark in marks] == [True, True, False, False, False, False]
    assert all(reason in mark["reason"] for reason, mark in zip(reasons, marks, strict=True))
    rows = list(csv.DictReader(table.read_text("utf-8-sig").splitlines()))
    assert [row["student"] for row in rows] == ["'=ann", "bo", "cy", "di", "ed", "flo"]
    assert set(psutil.Process().children()) <= running


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        ("nim nowhere", "no file or folder"),
        ("nim {folder}/empty", "holds no .py"),
        ("nim {folder}/all.zip", "damaged"),
        ("nim {folder} --depth 1", "--depth"),
        ("nim {folder} --algorithm full", "invalid choice"),
    ],
)
def test_bad_input_gets_one_line(capsys, tmp_path, words, fault):
    (tmp_path / "all.zip").touch()
    (tmp_path / "empty").mkdir()
    assert main(["check", *(word.format(folder=tmp_path) for word in words.split())]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert fault in line


def test_a_tournament_leaves_out_what_cannot_load(tmp_path, capsys):
    (folder := tmp_path / "class" / "ann").mkdir(parents=True)
    (folder / "mine.py").write_text(f"{students.NEGAMAX}def evaluate(position): return 0")
    (folder.parent / "bo.py").write_text("def evaluate(position, me):\n    return float('-inf')")
    (folder.parent / "cy.py").write_text("def evaluate(position me):")
    (folder.parent / "di.toml").write_text("[weights")
    assert (
        main(["match", "nim", str(folder.parent), "--depth", "1", "--workers", "1", "--json"]) == 0
    )
    rows = {row["player"]: row for row in json.loads(capsys.readouterr().out)}
    found = {name: (row["games"], row["forfeits"]) for name, row in rows.items()}
    assert found == {"ann/mine.py": (2, 0), "bo.py": (2, 0), "cy.py": (0, 6), "di": (0, 6)}
    assert rows["cy.py"]["points"] == 0
    assert "line 1: SyntaxError" in rows["cy.py"]["problem"]
