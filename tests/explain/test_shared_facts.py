"""What holds after both moves, or held before either, is not credited to one of them."""

import pytest

import plyglass
from lines import found
from plyglass.explain.comparison import Comparison
from plyglass.explain.reasons import describe, fault, praise
from plyglass.search.report import Report


def report(line, score):
    moves = line.split()
    return Report(move=moves[0], pv=moves, score=score, depth=len(moves))


def compared(game, start, best, other):
    return Comparison(plyglass.position(game, start), report(*best), report(*other))


def test_a_pawn_that_the_reply_takes_after_both_moves_is_not_blamed_on_one():
    best = ("Qd2 Qxh4+ Kg6 Qg4+ Kh6 Qf5 Qd8 Qf4+ Kh7 h4 Qxa5 e7", 7.71)
    other = ("Qc1 Qxh4+ Kg6 Qf2 Qc4 Qf7+ Kh6 Qf6+ Kh7 e7 Qg8 Qh4+", 8.43)
    why = praise(compared("chess", "8/8/p3P2k/P7/4P1Qp/7P/6PK/4q3 b", best, other))
    assert why.text.endswith("White is well ahead after this or Qc1.")


def test_a_pawn_that_queens_after_both_moves_is_not_blamed_on_one():
    best = ("Kxh6 Kf5 Kh5 e5 Kh4 e6 Kg3 e7 Kxg2 e8=Q Kf1 Kf4", 13.54)
    other = ("Kf7 Kg5 Kg8 e5 Kf8 h7 Kg7 e6 Kh8 e7 Kxh7 e8=Q", 15.35)
    why = praise(compared("chess", "8/8/6kP/8/4P1K1/8/6P1/8 b", best, other))
    assert (
        why.text == "Kxh6 takes the undefended pawn on h6; White is well ahead after this or Kf7."
    )


def test_a_blockade_is_no_reason_against_a_move_that_queens():
    best = ("e5+ Kxe5 g7 Ke4 g8=Q Kf3 Qg5 Kf2", 13.27)
    other = ("g7 Ke5 g8=Q Kxe4 Ke6 Ke3 Qg5+ Ke2", 13.03)
    why = praise(compared("chess", "8/5K2/3k2P1/8/4P3/8/8/8 w", best, other))
    assert why.text.startswith("e5+ prepares to escort the pawn on g6 to g8 with the king; White")


@pytest.mark.parametrize(
    ("start", "best", "other"),
    [
        ("W:WK6,12,K15:B3,22,K24", ("15-10 24-27", 0.01), ("15-18 22-26", 0.5)),
        (
            "B:W15,18,20,29,31:B2,3,6,19,22",
            ("19-24 20-16 24-28 15-10 6x15 18x11 28-32 16-12", 1.51),
            ("19-23 15-10 6x15 18x11 23-26 20-16 26-30 16-12", 0.62),
        ),
    ],
)
def test_a_king_that_comes_after_either_move_is_no_reason(start, best, other):
    assert "breaks through" not in fault(compared("checkers", start, best, other)).text


@pytest.mark.parametrize("tell", [praise, fault])
def test_the_same_moves_in_another_order_are_told_as_such(tell):
    start = "B:W17,20,22,24,26,27,28,29,30,31:B1,2,3,6,7,10,12,13,15,19"
    why = tell(compared("checkers", start, ("1-5 30-25 3-8", 0.62), ("3-8 30-25 1-5", 0.47)))
    assert why.text.endswith("soon reaches the same position.")


def test_a_step_out_of_check_does_not_make_the_threat_that_stood_before():
    position = plyglass.position("chess", "5Q2/8/p3Pp1k/P7/4P1pp/7P/6PK/4q3 b")
    why = describe(position, report("Kh7 Qf7+", 5.8))
    assert why.text == "Kh7 steps out of check and still threatens g3, which would be mate."


def test_a_capture_gets_no_credit_for_a_piece_that_is_given_up_after_a_lull():
    start = "1r2r1k1/5pp1/p1nq1n1p/P2p1b2/QPpP4/4PN2/1R1NBPPP/2R3K1 b"
    line = "Nxb4 Ne5 g6 h3 h5 Ndxc4 dxc4 Bxc4 Nbd5 Bb3 Kg7"
    why = describe(plyglass.position("chess", start), report(line, -0.8))
    assert why.text == "Nxb4 wins the pawn on b4."


def test_a_pawn_does_not_keep_a_piece_from_a_square_that_another_pawn_guards():
    start = "r1bq1rk1/4bppp/p1n2n2/1ppp4/8/{}/R2QK2R w"
    assert found("chess", start.format("2PPPNB1/P2NBPPP"), "restraint", "a3") == []
    assert found("chess", start.format("3PPNB1/P1PNBPPP"), "restraint", "a3") == [
        "keeps the knight on c6 out of b4"
    ]


def test_a_king_need_not_give_way_while_a_pawn_can_move():
    assert found("chess", "8/6k1/8/5K2/4P1P1/8/8/8 b", "opposition", "Kf7") == []
    assert found("chess", "8/6k1/8/p4K2/P7/8/8/8 b", "opposition", "Kf7") == [
        "takes the opposition (the other king must give way)"
    ]


def test_a_rook_that_both_moves_save_is_not_credited_to_one():
    start = "r1n1q2k/7p/1R6/3p3r/2nP4/2Q2N2/4PP2/5KR1 w"
    best = ("Rb1 N8d6 Ra1 Rc8 Qd3 Qe4 Ra2 Qxd3 exd3", -3.91)
    other = ("Rb3 N8d6 Qb4 Qe6 Qb8+ Rxb8 Rxb8+ Ne8 e3 Qe4 Rxe8+ Qxe8", -4.57)
    why = fault(compared("chess", start, best, other))
    assert why.text == "Rb3 leaves the rook less room (8 squares instead of 13); Rb1 is better."


@pytest.mark.parametrize(
    "position",
    [
        plyglass.position("chess", "4q2k/7p/3n4/3p4/2nP4/1R3N2/r3PP2/4QKr1 w"),
        plyglass.position("chess", "4q1rk/7p/3n4/3p4/2nP4/1R3N2/r3PP2/4QKR1 b").play("Rxg1+"),
    ],
    ids=["capture", "recapture"],
)
def test_two_moves_that_take_the_same_piece_differ_in_what_follows(position):
    best = report("Kxg1 Rxe2 Qf1 Qg6+ Kh1 Re8 Qg2 Qc2 Qg5 Qxb3 Qf6+ Kg8", -4.85)
    other = report("Nxg1 Nd2+ Kg2 Nxb3 Qb4 Qg6+ Kh2 Ra8 Qxb3 Rg8 Qg3 Qh5+ Qh3", -7.87)
    why = fault(Comparison(position, best, other))
    assert why.text.startswith("Nxg1 allows Nd2+, which forks the king and the rook")
    assert (why.facts[0].kind, why.facts[0].line) == ("fork", ["Nxg1", "Nd2+"])


def test_a_move_is_not_blamed_for_a_corner_if_the_better_one_gives_one_too():
    start = "....OO../..OOOO.X/.XOXOXXX/XXXXXXOX/.XOOOOXX/XXXXXXXX/..OXOO../.OOOO... O"
    best = ("g7 h8 h7 g8 f8 a8 h1 d1 g2 b7 a5 a3 a7", -3.05)
    other = ("b7 a8 g7 f8 h7 h8 g8 d1 c1 g2 a2 a3 h1", -0.86)
    why = fault(compared("othello", start, best, other))
    assert why.text.startswith("b7 does less than g7, which plays into a region of five squares")
    assert all("a8" not in fact.cells for fact in why.facts)


def test_a_defence_is_the_reason_if_the_other_move_is_met_by_the_threat():
    start = "r2q1r1k/pp4pp/2n5/3p1n2/P1pP1P1P/5N2/2N1PPK1/R2Q1R2 w"
    best = ("Rh1 Qd6 e3 Qg6+ Kf1 Nd6 Ne5 Qf5 f3 Qc8 Kg2", -1.4)
    other = ("e3 Nxh4+ Nxh4 Qxh4 Rh1 Qe7 Rb1 Rf6 Qf3 Qf7 Qh5 g6 Qe2 Rf8", -1.72)
    why = fault(compared("chess", start, best, other))
    assert "Rh1, which stops the threat of Nxh4+" in why.text
    assert found("chess", start, "rook behind pawn", "Rh1") == []
