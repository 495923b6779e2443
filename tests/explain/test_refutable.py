"""A reason says nothing that a player could refute with another reply."""

import pytest

import plyglass
from lines import found
from plyglass.explain.comparison import Comparison
from plyglass.explain.lines import Variation
from plyglass.explain.reasons import describe, fault, praise
from plyglass.explain.terms import term_gained
from plyglass.explain.threats import threat_stopped
from plyglass.search.report import Report

KNIGHT_ENDING = "8/8/5p2/6kP/1p2N3/5p2/P1n2P2/5K2 b"
REPETITION = "Kf5 Ng3+ Kg5 Ne4+ Kf5 Ng3+ Kg5 Ne4+"


def report(line, score=0):
    moves = line.split()
    return Report(move=moves[0], pv=moves, score=score, depth=12)


def variation(game, start, line):
    return Variation(plyglass.position(game, start), report(line))


def compared(game, start, best, other):
    return Comparison(plyglass.position(game, start), report(*best), report(*other))


def test_a_move_that_still_comes_is_not_stopped_but_its_mate_is():
    start = plyglass.position("chess", "8/8/8/8/8/3k1N2/np3P2/4K3 w")
    why = describe(start, report("Kf1 b1=Q+ Kg2 Qb7", -12))
    assert why.text == "Kf1 stops the threat of mate, though b1=Q+ still comes."


def test_a_threat_to_a_man_is_not_stopped_if_it_is_played_next():
    start = "W:W15,19,21,23,25,31,32:B6,7,8,9,10,12,16"
    assert threat_stopped(variation("checkers", start, "25-22 9-14 22-18")) is None
    assert threat_stopped(variation("checkers", start, "25-22")).details["move"] == "9-14"


def test_a_check_gets_no_credit_for_a_block_that_is_one_answer_of_many():
    start = "r6r/pp1k1ppp/3n1p2/3N4/3P4/1Q6/PP1q1PPP/R4RK1 w"
    assert found("chess", start, "check", "Qa4+ b5 Qa6") == ["gains time with a check"]


def test_a_pawn_that_can_be_taken_at_once_is_not_made_passed():
    assert not found("chess", "8/5p2/8/6kp/6P1/8/5P2/5K2 w", "passed pawn", "gxh5 f5")
    assert found("chess", "8/5p2/3k4/7p/6P1/8/5P2/5K2 w", "passed pawn", "gxh5 f5")


def test_checks_that_the_king_can_walk_out_of_are_no_perpetual():
    assert not found("chess", KNIGHT_ENDING, "perpetual check", REPETITION)


def test_a_repetition_does_not_part_two_moves_in_a_level_game():
    best = ("Kxh5 Nxf6+ Kg5 Ne4+ Kf4", -0.23)
    assert "draw" not in praise(compared("chess", KNIGHT_ENDING, best, (REPETITION, 0))).text


def test_no_pawn_shield_is_named_in_an_ending():
    line = variation("chess", "8/8/5p2/1pN3kP/8/5p2/P1n2P2/5K2 b", "f5 a4")
    assert term_gained(line, line.position.game.evaluations.best_of_terms) is None


def test_a_knight_for_the_last_pawn_is_no_gain():
    line = "b1=N Nxb1 Kxb1 Kd2 Kb2"
    assert variation("chess", "8/8/8/8/8/8/npkNKP2/8 b", line).trade.net == 0
    assert variation("chess", "8/7p/8/8/8/8/npkNKP2/8 b", line).trade.net == 2


def test_a_piece_that_is_given_up_by_choice_is_not_won():
    start = "r1bqr1k1/1pp2ppp/5n2/p1nP4/3pP3/PP1P3P/1B2NPP1/R2QKB1R w KQ - 2 14"
    trade = variation("chess", start, "Rc1 b6 Bxd4 Nxd3+ Qxd3 Nxe4 Qc2 Bb7").trade
    assert "knight" not in [victim.kind for victim in trade.taken]


def test_a_promotion_is_blamed_on_the_move_that_uncovers_the_square():
    start = "8/8/1n6/8/8/8/1pkNKP2/8 w"
    best, other = ("f3 Kc1 Nb3+ Kb1", -2.8), ("Nf1 Nc4 Kf3 b1=Q Kg2 Qb7+", -11)
    why = fault(compared("chess", start, best, other))
    assert why.text == "Nf1 leaves the pawn on b2 free to promote on b1."


def test_a_bare_sacrifice_counts_against_the_move():
    start = "r1bqkbnr/ppp2ppp/8/3pn3/6P1/8/PPP1PPBP/RNBQK1NR w KQkq - 0 5"
    line = variation("chess", start, "Qxd5 Qxd5 Nc3")
    facts = line.position.game.facts.find(line.line)
    assert [fact.side for fact in facts if fact.kind == "sacrifice"] == ["second"]


def test_two_men_are_not_won_if_one_goes_back():
    start = "B:W15,17,19,21,23,24,27,28,29,30,31:B1,3,6,7,8,10,11,12,13,14"
    line = "13x22 30-25 11x18 19-15 10x19x26 27-23 18x27 25x18x9x2 7-11 31x22 27-31 29-25"
    assert variation("checkers", start, line).trade.net == 1


@pytest.mark.parametrize(
    ("start", "best", "other"),
    [
        (
            "B:WK18,K23,K26:BK7,28,K32",
            ("7-11 26-31 11-16 18-15", -2.17),
            ("7-10 26-22 10-6 18-14 6-1 14-9 32-27 23x32 1-5 9-13", -2.84),
        ),
        (
            "W:WK18,K22,K23:BK16,28,K32",
            (
                "22-26 16-20 18-22 20-16 26-31 16-20 22-26 20-16 26-30 16-20 31-27 20-16 "
                "23-26 32x23 26x19x12 28-32",
                2.05,
            ),
            ("18-15 16-20 22-26 20-24", 1.5),
        ),
    ],
)
def test_a_piece_that_falls_too_late_to_follow_is_not_told(start, best, other):
    why = praise(compared("checkers", start, best, other))
    assert not {"material", "later piece"} & {fact.kind for fact in why.facts}
