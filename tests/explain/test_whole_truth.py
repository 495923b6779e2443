"""A reason leaves out nothing that a player sees first, and says each thing once."""

import pytest

import plyglass
from lines import found
from plyglass.explain.comparison import Comparison
from plyglass.explain.lines import Variation
from plyglass.explain.reasons import describe, fault
from plyglass.explain.terms import term_gained
from plyglass.search.report import Report


def report(line, score=0):
    moves = line.split()
    return Report(move=moves[0], pv=moves, score=score, depth=12)


def described(game, start, line):
    return describe(plyglass.position(game, start), report(line)).text


def faulted(game, start, best, other):
    return fault(Comparison(plyglass.position(game, start), report(*best), report(*other))).text


@pytest.mark.parametrize(
    ("game", "start", "line", "text"),
    [
        (
            "chess",
            "r1bqr1k1/1p3p1n/p5pp/4b3/2Pp1B1P/1P1P2P1/P1N3BK/1R1QR3 b",
            "Bxf4 Rxe8+ Qxe8 gxf4 Nf6",
            "Bxf4 takes the bishop on f4 (gxf4 then takes a bishop in return), and stops",
        ),
        (
            "chess",
            "8/1p2kp2/8/1PP1P3/6Kp/8/8/8 w",
            "Kxh4 f5 exf6+ Kxf6 b6 Ke5 c6 bxc6 b7 c5 b8=Q+ Kd5",
            "Kxh4 takes the undefended pawn on h4, and aims to force the pawn on b5 through",
        ),
        (
            "chess",
            "r3k2r/pb1pnpp1/1p1Rp2p/2n4P/4PP2/P1N1B3/1PP3P1/2K2B1R w kq",
            "Bxc5 bxc5 Bb5",
            "Bxc5 trades a bishop for a knight on c5, and stops Nxe4",
        ),
        (
            "checkers",
            "W:W17,21,23,25,27,29,31,32:B1,2,3,8,9,11,14,20,22",
            "17x10 2-6 25x18 6x15x22 23-18",
            "17x10 takes the man on 14",
        ),
        (
            "checkers",
            "B:W21,22,23,27,28,29:B1,5,8,9,14,15,16,18,K31",
            "31x24 28x19x12x3 18x25 29x22 9-13",
            "31x24 takes the man on 27 in an exchange that gives up four for two",
        ),
    ],
)
def test_a_capture_is_told_first(judged_by_terms, game, start, line, text):
    assert described(game, start, line).startswith(text)


def test_a_capture_that_is_missed_is_told_before_a_later_loss():
    start = "r4k1r/1N3pp1/p3p3/3Q3p/8/7P/5PP1/RR4K1 b"
    text = faulted("chess", start, ("exd5 Rd1 Rh6", 3.8), ("e5 Nd8 Kg8 Qxa8 Kh7", 19.9))
    assert text.startswith("e5 misses exd5, which takes the undefended queen on d5")


def test_a_rook_that_is_taken_is_named_though_a_rook_goes_back():
    start = "5k2/1p1q1p2/3r2p1/p1P2b1p/1P1NRP1P/P2PQ3/8/6K1 b"
    best, other = ("Rd5 Nxf5 Qxf5 Kh2", -0.3), ("axb4 cxd6 Bxe4 dxe4 Qg4+ Kf2", 2.2)
    assert "cxd6, which takes the rook on d6 in an exchange" in faulted("chess", start, best, other)


def test_a_pawn_is_not_named_if_another_could_be_called_the_one_won():
    start = "5k2/1p3p2/8/p1P2p1p/1P3P1P/P2Q4/8/4q1K1 w"
    line = "Qf1 Qg3+ Qg2 Qxa3 bxa5 Qxc5+ Kh2"
    assert not found("chess", start, "deflection", line, gain=-1)
    assert "and wins a pawn" in faulted("chess", start, ("Kg2 Qe7", 0), (line, -1.8))


def test_a_pawn_that_was_attacked_already_makes_no_double_attack():
    start = "7R/5pp1/7p/p3rP1k/8/PR6/1PPK4/8 b"
    assert not found("chess", start, "double attack", "Rd5+ Ke3 Rxf5")


def test_a_pawn_move_is_not_praised_for_a_centre_that_is_held_already():
    start = "rnbqkbnr/pp2pp1p/2p3p1/3p4/3PP2P/8/PPP2PP1/RNBQKBNR w KQkq"
    assert not found("chess", start, "centre", "e5")
    assert not found("chess", start, "control", "c3")
    assert found("chess", start, "guard", "c3") == ["adds a guard to the pawn on d4"]


def test_a_king_that_could_castle_is_not_tucked_away():
    assert not found("chess", "r3k2r/p3pp1p/6p1/8/8/8/PP3P2/3R2K1 b kq", "tucked king", "Kf8")


def test_a_pawn_that_can_capture_is_not_held_back():
    start = "6k1/b1r3p1/2b5/1p4N1/pP5P/P2R2P1/4p1K1/{} w"
    assert not found("chess", start.format("5R2"), "held pawn", "Nf3")
    assert found("chess", start.format("8"), "held pawn", "Nf3")


def test_a_double_jump_loses_two_pieces():
    [phrase] = found("checkers", "B:WK6,K10:BK15,K19", "safe step", "15-18")
    assert phrase.endswith("(19-23 would lose two pieces after 10x19x26)")


def test_a_king_in_the_double_corner_only_stays_there():
    kept = found("checkers", "W:WK28:BK19,22,23", "double corner", "28-32")
    assert kept == ["keeps the king in the shelter of the double corner"]


def test_an_uncovered_attack_is_told_and_not_the_moves_that_ignore_it():
    start = "B:W8,9,15,21,23,26,27:B2,6,12,13,14,20,K30"
    assert found("checkers", start, "attack", "13-17") == ["attacks the man on 9"]
    assert not found("checkers", start, "hold", "13-17")


def test_a_win_that_follows_the_reply_says_whose_it_is(judged_by_terms):
    position = plyglass.position("checkers", "W:WK5,20:B3,K14,K15,17,K18")
    assert "a forced win for Black in 3 moves" in plyglass.explain(position, "5-9").text


def test_the_same_jumps_are_not_told_twice(judged_by_terms):
    start = "XOXOXOXO/OXOXOXOX/XOXOXOXO/OXOXOXOX/XOXO..XO/OXOXOXOX/XOXOXOXO/OXOXOXOX X"
    assert plyglass.explain(plyglass.position("konane", start), "c4-e4").text.count("c6-c4") == 1


def test_a_jump_that_both_moves_take_away_does_not_part_them():
    start = "XOXOXOXO/OXOXOXOX/XO.OXOXO/OXOXOXOX/X...XO.O/OX.X.XOX/XOXO.OXO/OXOXOXOX O"
    assert "takes away" not in faulted("konane", start, ("e5-e3", -3), ("f4-d4", 0))


def test_a_jump_that_the_move_creates_is_not_kept():
    start = "XOXOXO.O/.X...X../XOXOXOXO/O.O....X/XOXO..XO/..OX..OX/X.XOXO.O/OXOXOX.X O"
    [phrase] = found("konane", start, "reserve kept", "g3-g5")
    assert phrase.startswith("leaves White five jumps")


def test_no_othello_move_is_praised_for_its_discs():
    start = ".XXXXX../..XXXX../OOOOOO../OOOOXO../OXOXOOO./OOOXOO../..XXX.../...X.... X"
    position = plyglass.position("othello", start)
    term = term_gained(Variation(position, report("g6")), position.game.evaluations.best_of_terms)
    assert term is None or term.details["term"] != "Discs"
