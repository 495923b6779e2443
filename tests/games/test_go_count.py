"""One count: the rules, the searches, the review and the records judge a finished game alike."""

import json
import pickle

import pytest

import plyglass
from playing import after
from plyglass.cli.gtp import GtpServer
from plyglass.engine.limits import Limits
from plyglass.explain.review_search import judge_moves
from plyglass.games.go.margins import median_margin
from plyglass.games.position import WIN_VALUE
from plyglass.play.seat import default_seats
from plyglass.play.session import Session
from plyglass.records.collection import games_in
from plyglass.records.formats import game_text
from plyglass.records.saved_game import SavedGame
from plyglass.records.sessions import Origin, session_text

# Black has 28 points by area and White 21, once the white stone on A7 is taken off.
WALLS = "OX.XO.O/.XXXOOO/XX.XO.O/.XXXOOO/XX.XO.O/.XXXOOO/XX.XO.O"
WALLS_SGF = "SZ[5]AB[ba:be][da]AW[ca:ce][ee]"
# At the top each side has one eye, and neither can fill C7.
SEKI = ".X.O.OX/XXXOOOX/OOOXXXX/O.OX.X./OOOXXXX/.O.OX.X/OOOOXXX"


def go(text=None, **options):
    return plyglass.position("go", text, **options)


def count(position):
    return position.game.count(position.state)


def before_the_end(record):
    return next(record.end.steps_back())[0]


def rewritten(text):
    reading = games_in(text)[0].read()
    return games_in(game_text(reading.root, reading.tags))[0]


@pytest.mark.parametrize(
    ("rules", "komi", "margin"),
    [
        ("Chinese", 6.5, 0.5),
        ("Chinese", 7.5, -0.5),
        ("Japanese", 4.5, 0.5),
        ("Japanese", 5.5, -0.5),
    ],
)
def test_everything_takes_off_dead_stones_and_counts_by_the_rules(rules, komi, margin):
    last = go(f"{WALLS} O", rules=rules, komi=komi).play("pass")
    end = last.play("pass")
    winner = "first" if margin > 0 else "second"
    assert (count(end).dead, count(end).margin) == ({"A7"}, margin)
    assert (end.result, end.value()) == (winner, WIN_VALUE if margin > 0 else -WIN_VALUE)
    assert str(count(end)) in str(end.ending())
    report = plyglass.search(last, depth=3)
    assert (report.move, report.score, report.win_rate) == ("pass", margin, float(margin > 0))
    for algorithm in ("alphabeta", "full"):
        report = plyglass.search(last, depth=1, algorithm=algorithm)
        assert (report.outcome == "first") == (margin > 0)


@pytest.mark.parametrize("rules", ["Chinese", "Japanese"])
def test_playouts_are_scored_as_the_finished_game_is(rules):
    position = go(f"{WALLS} X", rules=rules, komi=0.5)
    report = plyglass.search(position, depth=3)
    assert report.score == pytest.approx(count(position).margin, abs=0.3)
    assert report.score == pytest.approx(sum(term.score for term in report.terms))


def test_the_count_depends_on_the_stones_alone():
    one = after(go(size=7), "D4 E4 D5 E5 D3 E3 D6 E6 D2 E2 D7 E7 D1 E1 F6 B2 G2 B6")
    other = after(go(size=7), "G2 B6 F6 B2 D1 E1 D7 E7 D2 E2 D6 E6 D3 E3 D5 E5 D4 E4")
    assert count(one) == count(other) == count(one.play("pass")) == count(go(str(one)))


def test_the_score_and_the_win_rate_are_those_of_the_move_played():
    # A capturing race, so that the best move is worth far more than the average one.
    race = ".X.X.X./XXXXXXX/XOOOOO./OXXXXXO/OXXXX.O/OOOOOOO/.O.O.O."
    position = go(f"{race} X", komi=0.5)
    report = plyglass.search(position, depth=1)
    reply = plyglass.search(position.play(report.move), depth=3)
    assert report.win_rate == report.candidates[0].win_rate
    assert report.score == pytest.approx(reply.score, abs=1)


@pytest.mark.parametrize(("rules", "handicap"), [("Chinese", 3), ("Japanese", 0)])
def test_by_area_white_gets_a_point_for_each_handicap_stone(rules, handicap):
    start = go(handicap=3, rules=rules)
    end = after(start, "E5 pass pass")
    assert count(end).handicap == handicap
    assert ("3 for the handicap" in str(count(end))) == bool(handicap)
    terms = {term.name: term.score for term in plyglass.search(start, depth=1).terms}
    assert terms.get("Handicap", 0) == -handicap


def test_the_handicap_survives_text_a_kept_game_and_a_record(tmp_path):
    free = go("......./.X...../......./......./....X../......./....... O", handicap=2)
    for start in (go(handicap=4), free):
        assert go(str(start), **start.game.options_beside_text(start.state)) == start
        session = Session.at(start, default_seats(start.game))
        assert SavedGame.of(session, Origin()).restore()[0].start == start
        assert games_in(session_text(session))[0].start == start


@pytest.mark.parametrize(
    ("text", "handicap"),
    [
        ("HA[2]AB[aa][bb];W[cc]", 2),
        ("HA[2];W[ee]", 2),
        ("HA[2];B[aa];B[bb];W[cc]", 2),
        ("HA[2];B[aa];W[];B[bb];W[cc]", 2),
        ("HA[2];B[aa];W[bb];B[cc]", 0),
        ("AB[aa][bb];W[cc]", 0),
        ("HA[3]RU[AGA];W[aa]", 2),
        ("HA[3]RU[NZ];W[aa]", 0),
    ],
)
def test_the_handicap_of_a_record(text, handicap):
    assert count(rewritten(f"(;SZ[9]{text})").end).handicap == handicap


@pytest.mark.parametrize(("rules", "eyes"), [("Chinese", {"A7", "E7"}), ("Japanese", set())])
def test_eyes_in_a_seki_are_nobodys_by_japanese_rules(rules, eyes):
    position = go(f"{SEKI} X", rules=rules)
    assert count(position).territory.keys() == {"B4", "A2", "C2", "E4", "G4", "F2"} | eyes
    terms = {term.name: term for term in plyglass.search(position, depth=2).terms}
    assert terms["Territory"].first == pytest.approx(3 + len(eyes) / 2, abs=0.2)


def test_a_dame_that_is_left_open_makes_no_seki():
    position = go(".X.O./XX.OO/.X.O./XX.OO/.X.O. X", rules="Japanese")
    assert count(position).points == (3, 3)


def test_gtp_counts_by_the_rules_that_it_is_told():
    engine = GtpServer(0.01)
    engine.answer("boardsize 7")
    for cell, stone in go(f"{SEKI} X").cells.items():
        if stone:
            assert engine.answer(f"play {'b' if stone.owner == 'first' else 'w'} {cell}") == "= "
    assert engine.answer("final_status_list seki") == "= "
    for rules in ("chinese", "japanese"):
        engine.answer(f"kgs-rules {rules}")
        margin = count(go(f"{SEKI} X", rules=rules, komi=7.5)).margin
        assert engine.answer("final_score") == f"= W+{-margin}"
    seki = set(engine.answer("final_status_list seki").split()[1:])
    assert seki == {"B7", "A6", "B6", "C6", "D7", "F7", "D6", "E6", "F6"}
    assert engine.answer("kgs-rules ing") == "? unknown rules"


@pytest.mark.parametrize(
    "ending",
    [
        ";B[];W[]TB[aa:ae]TW[da:ed][de])",
        ";B[];W[];TB[aa:ae]TW[da:ed][de])",
        ";B[];W[]TB[aa:ae]TW[db:dd][ea:ed][de])",  # Not under the dead stone.
        "RE[W+6.5];TB[aa:ae]TW[da:ed][de]C[There were no passes.];B[]TB[aa:ae]TW[da:ed][de])",
    ],
)
def test_marked_territory_is_the_players_own_count(ending):
    end = rewritten(f"(;{WALLS_SGF}RU[Japanese]KM[1.5]{ending}").end
    assert (count(end).dead, count(end).points, end.result) == ({"D5"}, (5, 10), "second")
    assert pickle.loads(pickle.dumps(end)).result == "second"


def test_the_players_may_count_otherwise_than_we_would():
    text = f"(;{WALLS_SGF}KM[0.5];B[];W[]%s)"
    assert games_in(text % "")[0].end.result == "second"
    end = games_in(text % "TB[aa:ae][ca:ee]")[0].end
    assert (end.result, count(end).points) == ("first", (25, 0))
    assert end.play("A1", lenient=True).state.agreed is None


@pytest.mark.parametrize("rules", ["Chinese", "Japanese"])
def test_a_corrected_count_is_saved_with_the_game(rules):
    start = go(f"{WALLS} X", rules=rules)
    session = Session.at(start, default_seats(start.game))
    session.play("pass")
    session.play("pass")
    assert "TB[" not in session_text(session)
    session.editor.dispute("G7")
    assert session.count != count(session.position)
    assert count(games_in(session_text(session))[0].end) == session.count
    assert not session.line.turn.extras


@pytest.mark.parametrize(
    "ending", [";B[ab]TB[aa])", "RE[B+R];B[ab]TB[aa])", "RE[B+1];B[ab]TB[zz])"]
)
def test_marked_territory_in_an_unfinished_game_is_only_a_drawing(ending):
    assert games_in(f"(;{WALLS_SGF}{ending}")[0].end.result is None


@pytest.mark.parametrize(
    ("tags", "komi"),
    [
        ("KM[3.75]", 7.5),
        ("KM[2.75]", 5.5),
        ("KM[0]HA[0]RU[Japanese]AP[foxwq]", 6.5),
        ("KM[0]HA[0]RU[Chinese]AP[foxwq]", 7.5),
        ("KM[0]HA[1]AP[foxwq]", 0),
        ("KM[0]HA[0]", 0),
    ],
)
def test_komi_as_servers_write_it(tags, komi):
    text = f"(;SZ[9]{tags};B[aa])"
    assert games_in(text)[0].start.state.komi == rewritten(text).start.state.komi == komi


@pytest.mark.parametrize("komi", [3.75, 375, 0])
def test_our_own_komi_is_read_back_as_it_was(komi):
    session = Session.at(go(komi=komi))
    tags = [("KM", "0"), ("HA", "0"), ("AP", "foxwq")]
    assert games_in(game_text(session.root, tags))[0].start.state.komi == komi


def test_a_missing_semicolon_loses_no_move():
    assert games_in("(;SZ[9];B[ee];W[cc]B[gc];W[cg]W[cg])")[0].moves == ["E5", "C7", "G7", "C3"]


def test_the_sample_games(samples):
    def read(name):
        return plyglass.read_games(samples / "awkward-2" / f"go-{name}.sgf")[0]

    for name, margin in (("review-pass", -8.5), ("japanese-handicap", -0.5)):
        record = read(name)
        assert (record.end.result, count(record.end).margin) == ("second", margin)
        report = plyglass.search(before_the_end(record), depth=3)
        assert (report.move, report.score, report.win_rate) == ("pass", margin, 0)
    report = plyglass.search(before_the_end(read("japanese-last-pass")), depth=4)
    assert report.win_rate > 0.95
    assert report.score == pytest.approx(25, abs=1)


def test_the_awkward_samples(samples):
    cases = json.loads((samples / "awkward-2/expected.json").read_bytes())
    for name in ("sgf-fox-zero-komi", "sgf-komi-stones", "sgf-two-moves"):
        case = cases[name]
        (game,) = plyglass.read_games(samples / "awkward-2" / case["file"])
        assert (len(game.moves), str(game.end)) == (case["moves"], case["end"])
        assert game.start.state.komi == case.get("komi", 0)
    engine = GtpServer(0.01)
    answers = [engine.answer(line) for line in cases["go-handicap-count"]["gtp"]]
    assert answers[-1] == f"= {cases['go-handicap-count']['reply']}"


@pytest.mark.parametrize(
    ("playouts", "win_rate", "median"),
    [
        ({0.5: 3, 2.5: 3, -60.5: 4}, 0.6, 0.5),  # The average is -23.3.
        ({-0.5: 1, -3.5: 5, -8.5: 3, 9.5: 1}, 0.1, -3.5),
        ({-1: 2, 0: 5, 4: 3}, 0.55, 0),
        ({-4.5: 10}, 0.6, 0.5),  # Other threads have had the wins.
    ],
)
def test_the_margin_of_playouts_is_their_median(playouts, win_rate, median):
    assert median_margin(playouts, win_rate) == median


@pytest.mark.parametrize("rules", ["Chinese", "Japanese"])
def test_the_score_and_the_percentage_favour_the_same_side(rules):
    position = go(size=7, komi=8.5, rules=rules)
    for _ in range(20):
        report = plyglass.search(position, depth=1)
        assert report.score * (report.win_rate - 0.5) > 0 or report.win_rate == 0.5
        assert sum(term.score for term in report.terms) == pytest.approx(report.score)
        position = position.play(report.move)
        if position.result:
            break


def test_a_pass_that_lets_the_opponent_end_the_game_and_win_is_a_sure_loss():
    passed = go(f"{WALLS} X", komi=7.5).play("pass")
    (judged,) = judge_moves([passed], Limits(), nodes=5000)
    assert (judged.played.win_rate, judged.played.score) == (0, -0.5)
