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
