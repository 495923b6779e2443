"""Files as other programs and people really leave them."""

import io
import json
import random
import re
import tracemalloc
from dataclasses import replace

import chess.pgn
import pytest
from sgfmill import sgf

import plyglass
from plyglass.games.registry import GAMES
from plyglass.play.move_tree import Turn
from plyglass.play.seat import default_seats
from plyglass.play.session import Session
from plyglass.records import limits
from plyglass.records.collection import games_in, save_game
from plyglass.records.formats import common_tag, game_text
from plyglass.records.saved_game import SavedGame
from plyglass.records.sessions import Origin, open_session, session_text


def load(tmp_path, name, content):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return plyglass.read_games(tmp_path / name)


def save_again(path, record, comment=""):
    reading = record.read()
    reading.root.comment += comment
    text = game_text(reading.root, reading.tags)
    save_game(path, record.start.game.name, text, record.identity)


def test_the_second_set_of_awkward_samples(samples):
    cases = json.loads((samples / "awkward-2/expected.json").read_bytes())
    for name, case in cases.items():
        if "play" in case:
            end = plyglass.position(case["game"], case["position"]).play(*case["play"])
            assert str(end) == case["end"], name
        elif not name.startswith(("sgf", "go")):  # Those have tests of their own.
            games = plyglass.read_games(samples / "awkward-2" / case["file"])
            found = len(games), len(games[0].moves), str(games[0].end), games[0].problems
            assert found == (case["games"], case["moves"], case["end"], []), name


ENDING = '[FEN "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"]\n'
OTHER_ENDING = '[FEN "4k3/8/8/8/8/8/8/4K2R w K - 0 1"]\n'


@pytest.mark.parametrize(
    "line",
    [
        ENDING.strip(),
        '[Event "a"]',
        '[Time Control "15 min"]',
        '[Date: "2020"]',
        '[White "Ann]',
        '[White "Ann"',
        "[Round]",
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_an_odd_tag_does_not_part_the_moves_from_their_start(line, newline):
    text = f'[Event "a"]\n{ENDING}{line}\n[Black "Bo"]\n\n1. Ra7 Kd8 *'
    (game,) = games_in(text.replace("\n", newline))
    assert (game.moves, game.problems, dict(game.tags)["Black"]) == (["Ra7", "Kd8"], [], "Bo")
    reading = game.read()
    theirs = chess.pgn.read_game(io.StringIO(game_text(reading.root, reading.tags)))
    assert theirs.end().board().fen() == str(game.end)


@pytest.mark.parametrize("head", ["", '[Event "?"]\n'])
@pytest.mark.parametrize("gap", ["", "\n"])
def test_positions_without_moves_are_separate_games(head, gap):
    first, second = games_in(f"{head}{ENDING}{gap}{head}{OTHER_ENDING}")
    assert len(first.tags) == len(second.tags)
    assert ("O-O-O" in first.start.moves(), "O-O" in second.start.moves()) == (True, True)


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        (f'{OTHER_ENDING}[Result "0-0"]\n1. Rh2 Kd8 0-0 {{both left}}', "Rh2 Kd8"),
        (f'{OTHER_ENDING}[Result "0-0"]\n1. 0-0 Kd8 0-0', "O-O Kd8"),
        (f'{OTHER_ENDING}[Result "0-0"]\n1. 0-0', "O-O"),
        ('[Result "-:-"]\n1. e4 -:-', "e4"),
        (f"{ENDING}1. O—O—O Kf8 1—0", "O-O-O Kf8"),
        (f'[Variant "Odds Chess"]\n{ENDING}1. Ra7', "Ra7"),
        (f"{ENDING}1. e1a1", "O-O-O"),
        ("1. e4 — 2. d4", "e4 -- d4"),
        ('[FEN "W:W22:B18,1:H0:F7"]\n1. 22—15', "22x15"),
    ],
)
def test_castling_results_and_dashes_are_told_apart(text, moves):
    (game,) = games_in(text)
    assert (" ".join(game.moves), game.problems) == (moves, [])


def test_the_king_goes_to_its_rook_only_if_it_may_castle():
    with pytest.raises(plyglass.InputError, match="Castling is no longer allowed"):
        plyglass.position("chess", "4k3/8/8/8/8/8/8/4K2R w - - 0 1").play("e1h1")


def test_a_board_from_ggs_is_othello_and_other_brackets_are_no_game(tmp_path):
    board = "[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]"
    (game,) = load(tmp_path, "a.txt", board)
    assert game.start == plyglass.position("othello") == plyglass.position("othello", board)
    with pytest.raises(plyglass.InputError, match="no chess game"):
        load(tmp_path, "a.txt", "[10 green bottles]")


def test_the_awkward_samples(samples):
    for name, case in json.loads((samples / "awkward/expected.json").read_bytes()).items():
        if "file" in case:
            (game,) = plyglass.read_games(samples / "awkward" / case["file"])
            assert (len(game.moves), str(game.end), game.problems) == (
                case["moves"],
                case["end"],
                [],
            ), name


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("1. e4 Z0 2. d4 -- 3. c4 *", "e4 -- d4 -- c4"),
        (
            "1. e4 a6 2. e5 d5 3. exd6e.p. c5 4. a4 c4 5. b4 cxb3 e.p. *",
            "e4 a6 e5 d5 exd6 c5 a4 c4 b4 cxb3",
        ),
        ("1. e4!?± f6?-+ 2. Qh5++– g6= 3. Qe2+/= → h5∞", "e4 f6 Qh5+ g6 Qe2 h5"),
        ("1. Sf3 Sf6 2. Tg1 d6 3. d3 Ld7 4. Dd2", "Nf3 Nf6 Rg1 d6 d3 Bd7 Qd2"),
        ("1. e4 e5 2. Re2 Cf6 3. De1 Fc5", "e4 e5 Ke2 Nf6 Qe1 Bc5"),
        ("[FEN „8/8/8/8/8/k7/7P/K7 w KQ e3 0 1“]\n1. h4", "h4"),
        ("1. e4 e5 1 - 0", "e4 e5"),
        ("1. 11 - 15 22 -18 2. 15 x 22* 25x 18 *", "11-15 22-18 15x22 25x18"),
        (
            "1. 11-15 22-18 * {forced} 2. 15x22 * (2. 15x22*) 25x18(?) * 1-0",
            "11-15 22-18 15x22 25x18",
        ),
        ("(;SZ[9];B[aa]C[kim [3d]: hi (really) ;-) [ok]\n];W[bb])", "A9 B8"),
        ("(;SZ[9]PB[kim [3d]]PW[lee];B[aa])", "A9"),
        ("(;SZ[9];B[aa] junk ;W[bb]C[x])\nA footer [1]", "A9 B8"),
        ("(;FF[4];SZ[9]B[aa];W[bb])", "A9 B8"),
        ("(;FF[4](;SZ[9];B[aa])(;SZ[9];B[bb]))", "A9"),
        ("(;SZ[9]AB[cc](;C[Right];N[a];W[aa])(;W[bb]))", "A9"),
    ],
)
def test_every_move_is_read(tmp_path, text, moves):
    (game,) = load(tmp_path, "game.txt", text)
    assert (" ".join(game.moves), game.problems) == (moves, [])


def test_glued_marks_stay_marks():
    line = games_in("1. e4!?± f6-+ 2. Qh5++-")[0].read().root.main_line()
    assert [turn.marks for turn in line] == [[5, 16], [19], [18]]


def test_moves_after_the_result_do_not_vanish_unsaid():
    assert "follow the result" in games_in("1. e4 e5 1-0 2. Nf3 Nc6")[0].problems[0]


@pytest.mark.parametrize(
    ("head", "stones", "komi"),
    [
        ("HA[3];W[aa]", 3, 0),
        ("HA[2];B[bb];B[cc];W[aa]", 0, 0),
        ("HA[2]AB[bb][cc]KM[50];W[aa]", 2, 0.5),
        ("KM[700];B[aa]", 0, 7),
        ("KM[275];B[aa]", 0, 5.5),
        ("KM[50.0];B[aa]", 0, 50),
        ("KM[100];B[aa]", 0, 100),
        (";B[aa]KM[6.5]", 0, 6.5),
        ("(;KM[5.5];B[aa])(;KM[5.5];B[bb])", 0, 5.5),
    ],
)
def test_the_start_of_a_game_of_go_also_after_a_save(head, stones, komi):
    reading = games_in(f"(;GM[1]{head})")[0].read()
    start, text = reading.root.position, game_text(reading.root, reading.tags)
    assert (len(start.state.black), start.state.komi) == (stones, komi)
    assert games_in(text)[0].start == start
    theirs = sgf.Sgf_game.from_string(text)
    assert (len(theirs.get_root().get_setup_stones()[0]), theirs.get_komi()) == (stones, komi)


@pytest.mark.parametrize(
    ("text", "cause"), [("(;SZ[5]HA[2];W[aa])", "HA"), ("(;GM[1](;SZ[9])(;SZ[13]))", "SZ")]
)
def test_what_cannot_be_told_names_its_cause(text, cause):
    with pytest.raises(plyglass.InputError, match=cause):
        games_in(text)


@pytest.mark.parametrize(
    ("encoding", "words"),
    [("cp1252", "Un très bon coup joué"), ("cp1251", "Хороший ход"), ("big5", "黑棋這步很成功")],
)
def test_an_undeclared_encoding_is_read_and_saved_with_no_claim(tmp_path, encoding, words):
    (game,) = load(tmp_path, "a.sgf", f"(;SZ[9]PB[{words}];B[aa]C[{words}];W[bb])".encode(encoding))
    assert (game.moves, dict(game.tags)["PB"]) == (["A9", "B8"], words)
    save_again(tmp_path / "a.sgf", game, "new")
    saved = (tmp_path / "a.sgf").read_bytes()
    assert (saved.count(words.encode(encoding)), b"CA[" in saved) == (2, False)
    save_game(tmp_path / "a.sgf", "go", game_text(Turn("", game.start), [("PB", "이세돌")]))
    assert [dict(each.tags)["PB"] for each in plyglass.read_games(tmp_path / "a.sgf")] == [
        words,
        "이세돌",
    ]


def test_a_bad_byte_costs_nothing_and_goes_back_as_it_came(tmp_path):
    comment = "囲碁".encode() + b"\xe9"
    (game,) = load(tmp_path, "a.sgf", b"(;CA[UTF-8];B[aa]C[" + comment + b"];W[bb])")
    save_again(tmp_path / "a.sgf", game)
    assert (len(game.moves), comment + b"]" in (tmp_path / "a.sgf").read_bytes()) == (2, True)


@pytest.mark.parametrize("cut", ["C[it was cut", "C[cut\\", "(;W[b", ""])
def test_a_game_saved_after_one_that_was_cut_off_stays_its_own(tmp_path, cut):
    (path := tmp_path / "a.sgf").write_text(f"(;SZ[9];B[aa]{cut}")
    new = game_text(games_in("(;SZ[5];B[cc])")[0].read().root, [])
    joined = games_in(f"{path.read_text()}\n\n{new}")
    save_game(path, "go", new)
    for games in (joined, plyglass.read_games(path)):
        assert [game.moves for game in games] == [["A9"], ["C3"]]
    assert len(sgf.sgf_grammar.parse_sgf_collection(path.read_bytes())) == 2


def test_a_cut_off_pgn_comment_is_closed_too(tmp_path):
    (path := tmp_path / "a.pgn").write_text("1. e4 {cut")
    save_game(path, "chess", game_text(games_in("1. d4")[0].read().root, []))
    with path.open() as file:
        assert [str(chess.pgn.read_game(file).next().move) for _ in "ab"] == ["e2e4", "d2d4"]


@pytest.mark.parametrize(
    ("head", "pair", "tail"),
    [("(;SZ[9]", ";B[];W[]", ")"), ("(;SZ[9]", "(;B[](;W[]", ")" * 5001), ("1. ", "-- -- ", "*")],
    ids=["sgf", "nested", "pgn"],
)
def test_a_line_at_the_limit_opens(head, pair, tail):
    (game,) = games_in(head + pair * (limits.LONGEST_LINE // 2) + tail)
    assert (len(game.moves), game.problems) == (limits.LONGEST_LINE, [])


def test_variations_cost_no_positions_to_read_or_to_write():
    points = [a + b for a in "acegikmoqs" for b in "acegikmoqs"]
    line = "".join(f";{'BW'[n % 2]}[{point}]" for n, point in enumerate(points))
    tracemalloc.start()
    reading = games_in(f"(;SZ[19]{f'({line})' * 50})")[0].read()
    text = game_text(reading.root, reading.tags)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (text.count(";"), peak < 5000 * 2000) == (5001, True)
    assert len(reading.root.children[7].main_line()[-1].position.state.black) == 50


def test_pgn_is_written_in_its_export_form():
    reading = games_in('[ECO "B00"]\n[Black "Bo"]\n1. e4 -- 2. d4 ½-½')[0].read()
    note = reading.root.children[0].comment = "a set {1, 2}, " * 20 + "\n\n100% sure"
    text = game_text(reading.root, reading.tags)
    names = re.findall(r"^\[(\w+)", text, re.M)
    assert names == ["Event", "Site", "Date", "Round", "White", "Black", "Result", "ECO"]
    assert max(map(len, text.splitlines())) < 80
    theirs = chess.pgn.read_game(io.StringIO(text))
    assert (theirs.errors, theirs.end().ply(), theirs.headers["Result"]) == ([], 3, "1/2-1/2")
    assert str(theirs.next()).count("set") == 20
    assert games_in(text)[0].read().root.children[0].comment == note.replace(" \n", "\n")


def test_pdn_keeps_to_the_writing_grammar_of_version_3():
    reading = games_in('[FEN "B:W14,22,32:B9."]\n1. 9x25* {a} 32-28? (1... 32-27) 1-0')[0].read()
    head, body = game_text(reading.root, reading.tags).split("\n\n")
    assert {'[GameType "21"]', '[Result "1-0"]', '[FEN "B:W14,22,32:B9"]'} <= set(head.split("\n"))
    token = r"\d+\.(\.\.)? [1-9]\d?([-x][1-9]\d?)+|[1-9]\d?([-x][1-9]\d?)+|\$\d+|\{[^}]*\}|[()]"
    assert re.fullmatch(rf"(({token})\s*)+\*\n", body)


def test_sgf_states_its_handicap_and_rules_and_escapes_its_text():
    session = Session.at(start := plyglass.position("go", handicap=3), default_seats(start.game))
    session.editor.write_comment(session.root, "a]b\\c: d")
    session.root.extras.append(("LB", "aa:x:y"))
    text = session_text(session)
    root = sgf.Sgf_game.from_string(text).get_root()
    assert [root.get(name) for name in ("HA", "RU", "C")] == [3, "Chinese", "a]b\\c: d"]
    assert "LB[aa:x\\:y]" in text


def test_go_that_came_as_pgn_with_a_bad_move_is_kept_whole():
    reading = games_in('[Game "go"]\n[White "Wei"]\n1. D4 D4 2. Z99 E5 *')[0].read()
    session = open_session(reading, default_seats(GAMES["go"]), origin := Origin("a.pgn"))
    again = SavedGame.of(session, origin).restore()[0]
    assert ([turn.move for turn in again.turns], common_tag(again.tags, "White")) == (["D4"], "Wei")
    assert len(list(again.root.walk())) == 5


def test_a_kept_game_keeps_a_komi_that_now_looks_like_hundredths():
    start = plyglass.position("go", komi=50)
    saved = SavedGame.of(Session.at(start, default_seats(start.game)), Origin())
    old = replace(saved, record="(;SZ[9]KM[50];B[aa]C[x])", moves=["A9"], route=[0], ply=1)
    assert old.restore()[0].position.state.komi == 50


PIECES = {
    "a.pgn": '[Event "x"]|[FEN "|[Game "go"]|[Game "nim"]|[GameType "21"]|'
    "\n| |1.|e4|e5|Sf3|--|D4|11-15|22 - 18|1:1|*|1-0|(|)|{|}|;|$1|!?|±|e.p.|“|%|0-0|.",
    "a.sgf": "(|)|;|;|;B[aa]|;W[bb]|;B[]|W[|C[|]|[|\\|SZ[9]|SZ[2]|"
    "HA[2]|KM[50]|AB[aa:bb]|AE[aa]|PL[W]|CA[utf-16]|CA[big5]|LB[a:b]|(;FF[4]|é|\n",
}


@pytest.mark.parametrize("name", PIECES)
def test_seeded_soup_gives_games_that_survive_a_save_or_an_input_error(tmp_path, name):
    dice, opened = random.Random(1), 0
    for _ in range(600):
        text = "".join(dice.choices(PIECES[name].split("|"), k=dice.randint(1, 25)))
        try:
            records = load(
                tmp_path, name, ("(;" if name == "a.sgf" else "1. e4 ") * dice.randint(0, 1) + text
            )
        except plyglass.InputError:
            continue
        for record in (each for each in records if not each.refusal):
            reading, opened = record.read(), opened + 1
            again = games_in(game_text(reading.root, reading.tags))
            assert [(each.moves, str(each.end)) for each in again] == [
                (record.moves, str(record.end))
            ], text
    assert opened > 100


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("cp932", "井山裕太 可能"),
        ("cp1252", "Jürgen Müller"),
        ("gbk", "柯洁"),
        ("big5", "黑棋成功"),
    ],
)
def test_a_false_claim_of_utf8_is_neither_believed_nor_kept(tmp_path, encoding, name):
    text = f"(;CA[UTF-8]SZ[9]PB[{name}];B[ee];W[cc])"
    (game,) = load(tmp_path, "a.sgf", text.encode(encoding))
    assert (game.moves, dict(game.tags)["PB"], game.problems) == (["E5", "C7"], name, [])
    save_again(tmp_path / "a.sgf", game)
    saved = (tmp_path / "a.sgf").read_bytes()
    assert (f"PB[{name}]".encode(encoding) in saved, b"CA[" in saved) == (True, False)


@pytest.mark.parametrize(
    "comment",
    [
        "Ann [2d]\nBob [3k]\nhave fun",
        "Ann [2d] Bob [3k] are playing",
        "Ann [2d] BOB [3k] Cy [1k]",
        "Ann [2d]; Bob [3k] (Cy [1k]) watch",
        "see [1][2] for more",
        "hi :] Bob [3k] there",
        "the header is (;GM[1\\]FF[4\\]) usually",
        "like (;SZ[9\\];B[aa\\]) this",
        "it opens with (;GM[ and so on",
        "an open [ bracket",
    ],
)
@pytest.mark.parametrize("rest", ["", "N[x]"])
def test_an_sgf_comment_is_read_whole(comment, rest):
    (game,) = games_in(f"(;SZ[9];B[ee]C[{comment}]{rest};W[cc];B[dd])")
    assert (game.moves, game.problems) == (["E5", "C7", "D6"], [])
    assert game.read().root.children[0].comment == comment.replace("\\", "")


def test_unusual_properties_stay_their_own():
    head = "SZ[9]C[hi] pb[Ann] pw [Bob]KGSDE[aa]LONGPROPERTYNAME[1]AB[aa],[bb]"
    game, _ = games_in(f"(;{head};W[cc]C[x])\nGame 2 [blitz]\n(;SZ[9];B[aa])")
    tags = [("PB", "Ann"), ("PW", "Bob"), ("KGSDE", "aa"), ("LONGPROPERTYNAME", "1")]
    assert (game.read().tags, len(game.start.state.black), game.problems) == (tags, 2, [])


@pytest.mark.parametrize(
    ("content", "moves", "cause"),
    [
        ("(;SZ[9];B[ee]C[gg :-\\];W[cc])", "E5", "backslash makes ';W[cc' part of C"),
        ("(;SZ[9]PB[許];B[ee];W[cc])".encode("big5"), "C7", "backslash makes ';B[ee' part of PB"),
        ("(;SZ[9];B[ee]C[Ann [2d] says;W[cc] is good])", "E5 C7", "closes nothing"),
        ("(;HA[3];W[dd];B[qq])", "D16 R3", "HA has no AB"),
        ("1. e4 e5 2. Cf3 Cc6 3. Fc4 Fc5 4. Rf1 (4. Nc3) *", "e4 e5 Nf3 Nc6 Bc4 Bc5 Kf1", "mixes"),
        ("1. e4 Nf6 2. Pf3 Nc6 *", "e4 Nf6", "'Pf3' mixes languages"),
        ("1. e4 N f6 *", "e4 f6", "may be a knight"),
        ("1. 11-15 23-19 2. 8-11* see note 22-17 3. 4-8 *", "11-15 23-19 8-11", "moves follow"),
    ],
)
def test_a_doubtful_reading_is_reported(tmp_path, content, moves, cause):
    (game,) = load(tmp_path, "a.txt", content)
    assert " ".join(game.moves) == moves
    assert cause in game.problems[0]


@pytest.mark.parametrize(
    ("written", "komi"),
    [(".5", 0.5), ("-.5", -0.5), ("5½", 5.5), ("5 1/2", 5.5), ("6目半", 6.5), ("半目", 0.5)]
    + [(unclear, None) for unclear in ("六目半", "3¾", "3又3/4子", "six")],
)
def test_komi_is_read_or_else_reported_and_kept(written, komi):
    reading = games_in(f"(;KM[{written}];B[aa])")[0].read()
    assert (reading.root.position.state.komi, bool(reading.problems)) == (komi or 0, not komi)
    assert f"KM[{komi or written}]" in game_text(reading.root, reading.tags)


@pytest.mark.parametrize("note", ["(A)", "!", "$1", "(!) {a} ±", "; a remark\n", "(2. 9-13)"])
def test_a_forced_move_may_have_notes(note):
    (game,) = games_in(f"1. 11-15 23-19 2. 8-11* {note} 22-17 3. 4-8 *")
    assert game.moves == ["11-15", "23-19", "8-11", "22-17", "4-8"]


@pytest.mark.parametrize(
    ("text", "moves", "marks"),
    [
        ("1. e4 e5 2. ♘ f3 ♞ c6 3. ♗ c4 *", "e4 e5 Nf3 Nc6 Bc4", []),
        ("1. e4 N f6 2. N c3 *", "e4 Nf6 Nc3", []),
        ("1. Nf3 N f6 {or 1... N c6} *", "Nf3 f6", [146]),
        ("1. Cf3 Cf6 2. g3 g6 3. Bg2 Bg7 4. Rf1 Rf8 *", "Nf3 Nf6 g3 g6 Bg2 Bg7 Kf1 Kf8", []),
        ("1. Nf3N a6N 2. Rg1!N *", "Nf3 a6 Rg1", [146, 146, 1, 146]),
        ('[FEN "8/PP6/8/8/8/8/7p/K4k2 w - -"]\n1. a8N h1=N 2. b8=QN', "a8=N h1=N b8=Q", [146]),
        ("1. e4 a6 2. e5 d5 3. exd6 e.p.+= *", "e4 a6 e5 d5 exd6", [14]),
    ],
)
def test_pieces_and_marks_are_told_apart(text, moves, marks):
    (game,) = games_in(text)
    assert (" ".join(game.moves), game.problems) == (moves, [])
    assert [mark for turn in game.read().root.main_line() for mark in turn.marks] == marks


@pytest.mark.parametrize("gap", ["\n", " "])
def test_a_tag_may_end_in_a_backslash(gap):
    (game,) = games_in(gap.join([r'[Event "a \"] b"]', r'[Site "C:\games\"]', '[Round "1"] 1. e4']))
    assert game.tags == [("Event", 'a "] b'), ("Site", "C:\\games\\"), ("Round", "1")]


@pytest.mark.parametrize("cut", [";W", "(", ";", "C"])
def test_a_game_cut_off_between_values_is_closed_as_valid_sgf(tmp_path, cut):
    (path := tmp_path / "a.sgf").write_text(f"(;SZ[9];B[aa]{cut}")
    save_game(path, "go", "(;SZ[5];B[cc])")
    assert [game.moves for game in plyglass.read_games(path)] == [["A9"], ["C3"]]
    assert len(sgf.sgf_grammar.parse_sgf_collection(path.read_bytes())) == 2


def test_seeded_comments_that_are_escaped_read_by_the_standard():
    dice, pieces = random.Random(1), [*"[]();\\ \n,", "(;GM[1]", ";B[aa]", "SZ[9]", "Bob [3k]", "x"]
    for _ in range(500):
        comments = ["".join(dice.choices(pieces, k=6)) for _ in "ab"]
        first, second = (each.replace("\\", "\\\\").replace("]", "\\]") for each in comments)
        (game,) = games_in(f"(;SZ[9];B[ee]C[{first}] N [a[b](;W[cc]C[{second}])(;W[dd]))")
        line = game.read().root.main_line()
        assert [turn.comment for turn in line] == [each.strip() for each in comments]
        assert (game.moves, game.problems) == (["E5", "C7"], [])
