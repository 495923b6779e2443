import json
import os
import shlex
import subprocess
import sys
from contextlib import suppress

import pytest

from plyglass.cli.main import main


def run(capsys, line):
    status = main(shlex.split(line))
    return status, *capsys.readouterr()


def test_analyse_as_json(capsys):
    status, out, _ = run(
        capsys, 'analyse konane --moves "d5 e5" --depth 5 --algorithm alphabeta --json'
    )
    report = json.loads(out)
    assert (status, report["score"], report["nodes_per_ply"]) == (0, -3, [1, 3, 15, 49, 231, 750])
    assert set(report["terms"][0]) >= {"name", "first", "second", "weight", "score"}


def test_analyse_as_text(capsys):
    _, out, _ = run(capsys, "analyse tictactoe --depth 2 --algorithm alphabeta")
    assert "Best move   b2" in out
    assert "Open lines" in out


def test_perft(capsys):
    assert run(capsys, 'perft konane --moves "1. d5 e5" --depth 4')[1] == "837\n"
    assert json.loads(run(capsys, "perft konane --size 4 --depth 2 --json")[1])["leaves"] == 12


def test_solve_with_game_options(capsys):
    for flag, outcome in (("--misere", "second"), ("--no-misere", "first")):
        _, out, _ = run(capsys, f"solve nim --heaps 21 --max-take 3 {flag} --json")
        assert json.loads(out)["outcome"] == outcome


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("analyse ludo", "Unknown game"),
        ("analyse connect4 --depth -3", "depth must be"),
        ("analyse connect4 --depth many", "--depth"),
        ("analyse connect4 --size 4", "no option"),
        ('analyse connect4 --moves "4 9"', "Move 2"),
        ("solve nim --heaps 3,x", "whole numbers"),
        ("perft nim", "--depth"),
        ("--ply 3 a.pgn b.pgn", "one file"),
        ("dance", "dance"),
        ("--game ludo", "Unknown game"),
        ("--game tictactoe --ply 10", "1 to 9"),
    ],
)
def test_bad_input_gets_one_line_and_status_two(capsys, line, fault):
    status, out, error = run(capsys, line)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert fault in error


def test_commands_do_not_load_qt():
    code = (
        "import sys; from plyglass.cli.main import main; main(['perft', 'nim', '--depth', '1']);"
        "print('PySide6' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code]).split() == [b"15", b"False"]


def test_piped_output_is_utf_8_whatever_the_code_page():
    command = [sys.executable, "-m", "plyglass", "tree", "[Łódź=-0.03, 囲碁=-1]"]
    output = subprocess.check_output(command, env={**os.environ, "PYTHONIOENCODING": "cp1252"})
    assert "Łódź=−0.03 囲碁=−1" in output.decode()


@pytest.mark.parametrize("words", ["--help", "perft nim --depth 1", "uci", "gtp"])
def test_a_closed_output_gets_no_traceback(words):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-m", "plyglass", *words.split()], **pipes) as child:
        child.stdout.close()
        with suppress(OSError), child.stdin:
            child.stdin.write(b"go depth 3\nname\n")
        assert child.stderr.read() == b""


def test_moves_may_hold_spaces(capsys):
    assert "e.p" not in run(capsys, 'analyse chess --moves "e4 a6 e5 d5 exd6 e.p." --depth 1')[2]
    assert run(capsys, 'perft checkers --moves "11 - 15 22- 18" --depth 1')[1] == "1\n"


def test_an_infinite_value_is_valid_json(capsys):
    assert '"value": -1e999' in run(capsys, "tree [-inf] --json")[1]
