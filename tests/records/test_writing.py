import io
import json
import random

import chess.pgn
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sgfmill import sgf, sgf_moves

import plyglass
from plyglass.games.registry import GAMES
from plyglass.play.move_tree import Turn
from plyglass.records.collection import games_in, save_game
from plyglass.records.formats import game_text

STARTS = [
    *(plyglass.position(name) for name in GAMES),
    plyglass.position("nim", heaps=[4, 9], max_take=3, misere=False),
    plyglass.position("konane", size=6),
    plyglass.position("go", size=13, handicap=3, komi=0.5),
    plyglass.position("chess", "4k3/8/8/8/8/8/4P3/4K3 b - - 3 40"),
    plyglass.position("checkers", "W:WK5,30:B10,K29"),
]
WORDS = st.lists(st.sampled_from([*'{}[]()";\\:%$é碁', "<b>", " x ", "\n", "1-0", "1. e4"]))
NOTES = WORDS.map(lambda words: "\n".join(filter(None, map(str.strip, "".join(words).split("\n")))))


def random_tree(start, seed, note):
    rng = random.Random(seed)
    turns = [Turn("", start, comment=note)]
    for _ in range(40):
        parent = rng.choice(turns) if rng.random() < 0.15 else turns[-1]
        if moves := parent.position.moves():
            move = rng.choice(moves)
            turns.append(Turn(move, parent.position.play(move), comment=rng.choice(["", note])))
            turns[-1].marks = rng.choice([[], [], [rng.randint(1, 6)]])
            parent.children.append(turns[-1])
    return turns[0]


def outline(root):
    return [
        (t.move, str(t.position), t.comment, t.preface, t.marks, sorted(t.extras), len(t.children))
        for t in root.walk()
    ]


def save(path, root, tags, replacing=""):
    return save_game(path, root.position.game.name, game_text(root, tags), replacing)


@pytest.mark.parametrize("start", STARTS, ids=repr)
@settings(max_examples=12)
@given(seed=st.integers(0, 10**6), note=NOTES)
def test_what_is_written_reads_back(start, seed, note):
    root, own = random_tree(start, seed, note), ("XY", note.replace("\n", " "))
    (record,) = games_in(game_text(root, [own]))
    reading = record.read()
    assert (reading.root.position, reading.problems) == (start, [])
    assert outline(reading.root) == outline(root)
    assert own in reading.tags


@settings(max_examples=15)
@given(seed=st.integers(0, 10**6), note=NOTES)
def test_python_chess_and_sgfmill_read_our_files(seed, note):
    root = random_tree(plyglass.position("chess"), seed, note)
    theirs = chess.pgn.read_game(io.StringIO(game_text(root, [("Event", "?")])))
    assert not theirs.errors
    assert theirs.end().board().fen() == str(root.main_line()[-1].position)
    assert len(theirs.variations) == len(root.children)

    root = random_tree(plyglass.position("go", handicap=2), seed, note)
    game = sgf.Sgf_game.from_bytes(game_text(root, []).encode())
    board, moves = sgf_moves.get_setup_and_moves(game)
    points = [f"{'ABCDEFGHJ'[at[1]]}{at[0] + 1}" if at else "pass" for _, at in moves]
    assert points == [turn.move for turn in root.main_line()]
    assert (len(board.list_occupied_points()), game.get_komi()) == (2, root.position.state.komi)
    assert not note or game.get_root().get("C") == note


@pytest.mark.parametrize("start", STARTS, ids=repr)
def test_a_mutated_file_gives_games_or_an_input_error(start, tmp_path):
    rng, path = random.Random(1), tmp_path / "game"
    sound = game_text(random_tree(start, 1, "note"), [("EV", "é")]).encode() * 2
    opened = 0
    for _ in range(40):
        data = bytearray(sound)
        for _ in range(rng.randint(1, 6)):
            at = rng.randrange(len(data) + 1)
            junk = [
                b"",
                rng.randbytes(2),
                bytes([rng.choice(b'()[]{};"\\:$9')]),
                sound[at // 2 :][:9],
            ]
            data[at : at + rng.choice([0, 1, 20])] = rng.choice(junk)
        path.write_bytes(data)
        try:
            records = plyglass.read_games(path)
        except plyglass.InputError:
            continue
        for record in records:
            opened += record.end.game is record.start.game
            if not record.refusal:
                game_text(record.read().root, record.tags)
    assert opened


def test_every_sample_survives_a_save(samples):
    for name in json.loads((samples / "expected.json").read_text()):
        for record in plyglass.read_games(samples / name)[:6]:
            before = record.read()
            after = games_in(game_text(before.root, before.tags))[0].read()
            assert outline(after.root) == outline(before.root), name
            assert {p for p in before.tags if p[0] not in ("FEN", "SetUp")} <= set(after.tags)


def test_what_cannot_be_played_or_understood_is_written_back():
    for text, kept in (
        (
            '[Odd "1"]\n1. e4 $140 (1. -- e5) e5 2. Ke3 {why} Nc6 *',
            ['[Odd "1"]', "$140", "--", "Ke3 {why} 2... Nc6"],
        ),
        (
            "(;XX[a][b];B[aa]TR[bb]BL[3];W[aa]C[why];B[cc])",
            ["XX[a][b]", "TR[bb]BL[3]", ";W[aa]C[why];B[cc]"],
        ),
    ):
        reading = games_in(text)[0].read()
        assert all(part in game_text(reading.root, reading.tags) for part in kept)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "latin-1", "utf-16"])
def test_saving_one_game_keeps_the_others_to_the_byte(tmp_path, encoding):
    path = tmp_path / "three.pgn"
    before, after = (
        'Title\r\n[White "René"]\r\n1.e4   e5 *\r\n\r\n',
        'Next\r\n[White "C"]\r\n1.c4 Zz9',
    )
    path.write_bytes(f'{before}[White "B"]\r\n1.d4 *\r\n{after}'.encode(encoding))
    record = plyglass.read_games(path)[1]
    for comment in ("first", "again"):
        reading = record.read()
        reading.root.children[0].comment = comment
        record = save(path, reading.root, reading.tags, record.identity)
    text = path.read_bytes().decode(encoding)
    assert text.startswith(before)
    assert text.endswith(f"1. d4 {{again}} *\r\n\r\n{after}")
    assert (record.number, len(plyglass.read_games(path))) == (2, 3)


def test_a_comment_that_the_encoding_lacks_turns_only_that_game_to_utf8(tmp_path):
    path = tmp_path / "two.sgf"
    path.write_bytes("(;CA[Shift_JIS]PB[秀策];B[aa])(;CA[Shift_JIS];B[bb])".encode("shift_jis"))
    record = plyglass.read_games(path)[1]
    root = record.read().root
    root.comment = "이세돌"
    save(path, root, [], record.identity)
    first, second = plyglass.read_games(path)
    assert (first.name, second.read().root.comment) == ("Game 1 (秀策)", "이세돌")
    assert path.read_bytes().startswith("(;CA[Shift_JIS]PB[秀策];B[aa])(".encode("shift_jis"))


def test_a_game_that_changed_on_disk_is_not_overwritten(tmp_path):
    path = tmp_path / "one.pgn"
    path.write_text("1. e4 *")
    (record,) = plyglass.read_games(path)
    path.write_text("1. e4 c5 *")
    save(path, record.read().root, [], record.identity)
    assert [game.moves for game in plyglass.read_games(path)] == [["e4", "c5"], ["e4"]]


def test_a_file_of_another_kind_is_left_alone(tmp_path):
    path = tmp_path / "go.txt"
    path.write_text("(;B[aa])")
    with pytest.raises(plyglass.InputError, match="holds something else"):
        save(path, Turn("", plyglass.position("chess")), [])
    assert path.read_text() == "(;B[aa])"


def save_with_comment(path, index, comment):
    record = plyglass.read_games(path)[index]
    reading = record.read()
    reading.root.comment += comment
    save(path, reading.root, reading.tags, record.identity)
    return plyglass.read_games(path)


def test_of_two_like_games_the_right_one_is_saved(tmp_path):
    (path := tmp_path / "twins.pgn").write_text('[Event "a"]\n\n1. e4 *\n\n' * 2)
    assert [game.read().root.comment for game in save_with_comment(path, 1, "x")] == ["", "x"]


def test_windows_quotation_marks_do_not_change_the_encoding(tmp_path):
    (path := tmp_path / "old.pgn").write_bytes("{it’s} 1. e4 *".encode("cp1252"))
    save_with_comment(path, 0, "é")
    assert "{it’sé}".encode("cp1252") in path.read_bytes()
