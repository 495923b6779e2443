import json

import pytest

import plyglass
from plyglass.records.main_line import read_main_line

GAME = """My favourite game
[Event "A (short) one"]

[White "Ren\xe9"]

1.e4 {a (fine) start} e5!? (1... c5 (1... e6) 2. Nf3) 2. Nf3 $1 Nc6 ; so far so good
3. Bc4 3... Bc5 4. 0-0 1-0

[Event "Second"]
1. d4 *
"""


def read(tmp_path, name, text, encoding="utf-8"):
    (tmp_path / name).write_bytes(text.encode(encoding))
    return read_main_line(tmp_path / name)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "latin-1"])
def test_the_first_main_line_is_read(tmp_path, encoding, newline):
    line = read(tmp_path, "GAME.PGN", GAME.replace("\n", newline), encoding)
    assert (" ".join(line.moves), line.problem) == ("e4 e5 Nf3 Nc6 Bc4 Bc5 O-O", "")


def test_an_illegal_move_keeps_those_before_it(tmp_path):
    line = read(tmp_path, "game.pdn", "1. 11x15 22-18 2. 1-5 18x11")
    assert line.moves == ["11-15", "22-18"]
    assert line.problem.startswith("Move 2: '1-5' is illegal. Capturing is compulsory")


@pytest.mark.parametrize(
    ("name", "text", "fault"),
    [
        ("a.pgn", "", "no chess game"),
        ("a.pgn", "Dear Sir,", "no chess game"),
        ("a.pgn", '[Variant "Chess960"]\n1. e4', "Chess960"),
        ("a.pgn", '[FEN "8/8/8/8/8/8/8/8 w - - 0 1"]', "no king"),
        ("a.pdn", '[GameType "20"]\n1. 32-28', "variant '20'"),
        ("a.txt", "1. e4", "only"),
    ],
)
def test_refusals_name_the_file_and_the_cause(tmp_path, name, text, fault):
    with pytest.raises(plyglass.InputError, match=f"{name}: .*{fault}"):
        read(tmp_path, name, text)


def test_the_sample_files(samples):
    for name, expected in json.loads((samples / "expected.json").read_text()).items():
        line = read_main_line(samples / name)
        end = line.start
        for move in line.moves:
            end = end.play(move, lenient=True)
        assert (len(line.moves), line.problem) == (expected["first_game_moves"], ""), name
        if "end" in expected:
            assert str(end) == expected["end"]
        else:
            letters = "abcdefghijklmnopqrs"
            rows = zip(letters, str(end).split()[0].split("/"), strict=False)
            stones = {x + y: mark for y, row in rows for x, mark in zip(letters, row, strict=False)}
            for colour, mark in (("black", "X"), ("white", "O")):
                assert sorted(p for p in stones if stones[p] == mark) == expected[colour].split()


def test_a_handicap_game_in_sgf(tmp_path):
    line = read(tmp_path, "game.sgf", "(;SZ[5]KM[0.5]AB[bb][dd];W[cc](;B[];W[aa])(;B[ab]))")
    assert (str(line.start), line.moves) == (
        "...../.X.../...../...X./..... O",
        ["C3", "pass", "A5"],
    )
    with pytest.raises(plyglass.InputError, match="another game"):
        read(tmp_path, "game.sgf", "(;GM[2])")
