import gc
import json

import pytest

import plyglass
from plyglass.play.move_tree import Turn
from plyglass.records import collection, limits
from plyglass.records.collection import games_in
from plyglass.records.pasting import read_pasted

GAME = """My favourite game
[Event "A (short) one"]

[White "Ren\xe9"]
[Black "The "Rook""]

1.e4 {a (fine) start [%clk 0:03:00]} e5!? (1... c5 (1... e6) 2. Nf3) 2. Nf3 $1 Nc6 ; so far so good
3. Bc4 3... Bc5 4. 0-0 1-0

Game two
[Event "Second"]
1. d4 *
"""
TWO_ROUTES = '[FEN "B:W6,7,14,15,32:B2."]\n'


@pytest.fixture
def read(tmp_path):
    def reader(name, text, encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return plyglass.read_games(tmp_path / name)

    return reader


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "latin-1"])
def test_pgn_as_people_have_it(read, encoding, newline):
    first, second = read("GAME.PGN", GAME.replace("\n", newline), encoding)
    assert (" ".join(first.moves), first.problems) == ("e4 e5 Nf3 Nc6 Bc4 Bc5 O-O", [])
    assert first.name == 'Game 1 (René – The "Rook")'
    assert (second.moves, second.problems) == (["d4"], [])


@pytest.mark.parametrize(
    ("name", "text", "games"),
    [
        ("a.pgn", "A title\n1. ♘f3 ♞f6 2. e4 ♞xe4", ["Nf3 Nf6 e4 Nxe4"]),
        ("a.pgn", "1. e4 e5 1-0\n\n1. d4 d5 0-1\n1. c4", ["e4 e5", "d4 d5", "c4"]),
        (
            "a.pgn",
            '[A "1"]\n1. e4\n[A "2"]\n1. d4 {never closed\n\n[Event "3"]\n1. c4',
            ["e4", "d4", "c4"],
        ),
        ("a.pgn", '[A "1"]\n1. e4 {see\n[Site "x"]\n} e5 *', ["e4 e5"]),
        ("a.pgn", "1 e4 e5 2 Nf3 +- Nc6 1/2-1/2", ["e4 e5 Nf3 Nc6"]),
        ("a.pgn", "1. " + "Nf3 Nf6 Ng1 Ng8 " * 3 + "e4", ["Nf3 Nf6 Ng1 Ng8 " * 3 + "e4"]),
        ("a.pgn", '[Game "Connect Four"]\n1. 4 4 2. 1 1 *', ["4 4 1 1"]),
        ("a.pgn", '[Game "nim"]\n[Heaps "1,2"]\n1. 2:2 1:1 1-0', ["2:2 1:1"]),
        ("a.pdn", "1. 11-15Blacklostontime. 0-1", ["11-15"]),
        ("a.pdn", "One\n1. 11-15 1-0\n\nTwo\n1. 9-14 0-0", ["11-15", "9-14"]),
        ("a.pgn", "1. e4 1-0 {resigned}\n\n1. d4 (\n1. c4) d5\n\n1. c4 ½–½", ["e4", "d4 d5", "c4"]),
        ("a.pgn", '[Game "Final"]\n[A-B "5"]\n[Round 1]\n[C "d"]\n1. e4 *', ["e4"]),
        ("a.pgn", '[A "1"]\n1. e4\n\nRound two\n[A "2"]\n1. d4\n\ufeff[A "3"]', ["e4", "d4", ""]),
        ("a.txt", "1. 11-15 22-18 2. 15x22", ["11-15 22-18 15x22"]),
        ("a.pdn", '[FEN "B:W21-32:B1-12."]\n[FEN "W:W20:BK1"]\n', ["", ""]),
        ("a.pdn", '[Event "1"]\n[FEN "B:W21:B1"]\n\n[Event "2"]\n[FEN "W:W20:BK1"]', ["", ""]),
        ("a.pdn", '[FEN "B:W6,14,32:B2"]\n1. 2x18', ["2x9x18"]),
        ("a.pdn", TWO_ROUTES + "1. 2x18 15-11", ["2x9x18 15-11"]),
        ("a.pdn", TWO_ROUTES + "1. 2x18 32-28 2. 18-23 14-10", ["2x11x18 32-28 18-23 14-10"]),
        ("a.sgf", "Mail header\n(;B[pd];W[tt];B[];W[dd])", ["Q16 pass pass D16"]),
        ("a.sgf", "(;SZ[9](;B[aa](;W[bb](;B[cc]))))(;SZ[5]B[cc])", ["A9 B8 C7", "C3"]),
        ("a.sgf", "(;SZ[9]HA[two];B[aa];B[bb];W[cc])", ["A9 pass B8 C7"]),
        ("a.sgf", "(;GaMe[1]SiZe[9];AddBlack[aa];White[bb])", ["B8"]),
        ("a.sgf", "(;SZ[2];B[aa];W[bb];B[ba];W[ab];B[aa];W[ba];B[aa])", ["A2 B1 B2 A1 A2 B2 A2"]),
    ],
)
def test_quirks(read, name, text, games):
    records = read(name, text)
    assert [" ".join(record.moves) for record in records] == games
    assert not any(record.problems for record in records)


def test_set_up_stones(read):
    (game,) = read("a.sgf", "(;SZ[5]HA[4]AB[aa:bb];W[cc])")
    assert (str(game.start), game.moves) == ("XX.../XX.../...../...../..... O", ["C3"])


@pytest.mark.parametrize(
    ("written", "komi"),
    [("6,5", 6.5), ("375", 7.5), ("650", 6.5), ("", 0), ("-5.5 points", -5.5), ("none", 0)],
)
def test_odd_komi(read, written, komi):
    assert read("a.sgf", f"(;KM[{written}];B[aa])")[0].start.state.komi == komi


@pytest.mark.parametrize("is_declared", [False, True])
@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("Shift_JIS", "本因坊秀策"),
        ("Shift_JIS", "十段 ソ表"),  # Their second bytes are backslashes.
        ("Shift_JIS", "ゾンビ"),  # And here a closing bracket.
        ("GBK", "聂卫平 九段"),
        ("ISO-8859-1", "Jürgen André"),
        ("UTF-8", "이세돌"),
    ],
)
def test_sgf_encodings(read, encoding, name, is_declared):
    (game,) = read("a.sgf", f"(;PB[{name}]{f'CA[{encoding}]' * is_declared};B[aa])", encoding)
    assert (game.name, game.moves) == (f"Game 1 ({name})", ["A19"])


def test_two_characters_are_too_few_to_guess_by_but_cost_no_move(read):
    assert read("a.sgf", "(;PB[柯洁];B[aa])", "gbk")[0].moves == ["A19"]
    assert read("a.sgf", "(;CA[GBK]PB[柯洁];B[aa])", "gbk")[0].name == "Game 1 (柯洁)"


def test_an_illegal_move_keeps_those_before_it_and_the_other_games(read):
    bad, good = read("a.pdn", '[Black "A"]\n1. 11x15 22-18 2. 1-5 18x11\n[Black "B"]\n1. 9-13')
    assert (bad.moves, good.moves, good.problems) == (["11-15", "22-18"], ["9-13"], [])
    assert bad.problems[0].startswith("Game 1 (A), move 2 (Black): '1-5' is illegal. Capturing")


def test_a_jump_that_stays_ambiguous_is_reported(read):
    (game,) = read("a.pdn", TWO_ROUTES + "1. 2x18 32-28")
    assert not game.moves
    assert "ambiguous" in game.problems[0]


def test_a_refused_game_leaves_the_others(read):
    refused, good = read("a.pgn", '[Variant "Atomic"]\n1. e4 *\n\n[Event "?"]\n1. d4 *')
    assert (refused.moves, good.moves) == ([], ["d4"])
    assert "Atomic" in refused.problems[0]


@pytest.mark.parametrize(
    ("name", "text", "fault"),
    [
        ("a.pgn", "", "no game"),
        ("a.pgn", "Dear Sir,", "no chess game"),
        ("a.pgn", '[Variant "Chess960"]\n1. e4', "Chess960"),
        ("a.pgn", '[FEN "rkr5/8/8/8/8/8/8/RKR5 w CAca - 0 1"]', "Chess960"),
        ("a.pgn", '[Game "Shogi"]\n1. e3', "Shogi"),
        ("a.pgn", '[FEN "8/8/8/8/8/8/8/8 w - - 0 1"]', "no king"),
        ("a.pdn", '[GameType "20"]\n1. 32-28', "10×10"),
        ("a.pdn", "1. 32-28 19-23", "10×10"),
        ("a.pdn", '[FEN "W:W31-50:B1-20"]', "10×10"),
        ("a.pdn", '[GameType "25"]\n1. c3-d4', "Russian"),
        ("a.sgf", "(;GM[2])", "Othello"),
        ("a.sgf", "(;SZ[9:13])", "square"),
        ("a.sgf", "(;SZ[25])", "25"),
        ("a.pgn", "1. e4 " + "(" * 10**5, "nested"),
        ("a.sgf", "(;B[aa]" + "(" * 10**5, "nested"),
        ("a.sgf", "(" + ";B[];W[]" * limits.LONGEST_LINE + ")", "one line"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals_name_the_file_and_the_cause(read, name, text, fault):
    with pytest.raises(plyglass.InputError, match=f"{name}: .*{fault}"):
        read(name, text)


def test_what_is_no_readable_file(tmp_path, monkeypatch):
    monkeypatch.setattr(collection, "LARGEST_FILE", 3)
    (tmp_path / "large.pgn").write_text("1. e4")
    for path, fault in (
        (tmp_path / "large.pgn", "limit"),
        (tmp_path / "gone.pgn", "gone.pgn: "),
        (tmp_path, "not a file"),
        (None, "path"),
    ):
        with pytest.raises(plyglass.InputError, match=fault):
            plyglass.read_games(path)


def test_a_pasted_position_finds_its_game():
    chess = plyglass.position("chess")
    for name in ("tictactoe", "nim", "connect4", "konane", "checkers", "chess", "go"):
        start = plyglass.position(name)
        assert read_pasted(f" {start}\n", chess).root.position == start
    with pytest.raises(plyglass.InputError, match="Chess: White has no king"):
        read_pasted("k7/8/8/8/8/8/8/8 w - - 0 1", chess)
    with pytest.raises(plyglass.InputError, match="take turns"):
        read_pasted("XXX/.../... O", plyglass.position("tictactoe"))


def test_the_sample_files(samples):
    for name, expected in json.loads((samples / "expected.json").read_text()).items():
        games = plyglass.read_games(samples / name)
        first = games[0]
        assert (len(games), len(first.moves)) == (expected["games"], expected["first_game_moves"])
        problems = [problem for game in games for problem in game.problems]
        assert all("ff4" in name and "in a variation" in each for each in problems), problems
        if "end" in expected:
            assert str(first.end) == expected["end"]
        else:
            letters = "abcdefghijklmnopqrs"
            rows = zip(letters, str(first.end).split()[0].split("/"), strict=False)
            stones = {x + y: mark for y, row in rows for x, mark in zip(letters, row, strict=False)}
            for colour, mark in (("black", "X"), ("white", "O")):
                assert sorted(p for p in stones if stones[p] == mark) == expected[colour].split()


def test_an_unclosed_sgf_game_does_not_swallow_the_next(read):
    cut, whole = read("a.sgf", "(;SZ[9];B[aa];W[bb]\n(;SZ[9];B[cc])")
    assert (cut.moves, whole.moves, len(cut.problems)) == (["A9", "B8"], ["C7"], 1)


def test_a_run_of_plain_moves_keeps_its_clocks_comments_and_variations(tmp_path):
    text = "1. e4 { [%clk 1:02:03] } {good} 1... e5 {[%clk 0:09.5]} (1... c5 2. Nf3) 2. Nf3 Qh5 *"
    (tmp_path / "a.pgn").write_text(text)
    (game,) = plyglass.read_games(tmp_path / "a.pgn")
    line = game.read().root.main_line()
    assert [(turn.clock, turn.comment) for turn in line] == [(3723, "good"), (9.5, ""), (None, "")]
    assert [turn.move for turn in line[0].children] == ["e5", "c5"]
    assert game.problems[0].startswith("Game 1, move 2 (Black): 'Qh5' is illegal.")


def test_a_record_keeps_its_main_line_and_lets_the_tree_go():
    (record,) = games_in("1. e4 (1. d4 {A remark found nowhere else.} d5) e5 *")
    record.moves.clear()
    assert record.moves == ["e4", "e5"]
    assert record.end == record.start.play("e4").play("e5")
    kept = [each.comment for each in gc.get_objects() if isinstance(each, Turn)]
    assert "A remark found nowhere else." not in kept
    assert record.read().root.children[1].comment == "A remark found nowhere else."
