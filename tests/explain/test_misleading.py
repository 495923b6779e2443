"""Each test is one kind of sentence that was true of its line, and yet misled a player."""

import pytest

import plyglass
from lines import contrasted, found
from plyglass.explain.comparison import Comparison
from plyglass.explain.lines import Variation
from plyglass.explain.reasons import describe, fault, praise
from plyglass.explain.threats import threat_stopped
from plyglass.search.report import Report

pytestmark = pytest.mark.usefixtures("judged_by_terms")
TWO_PAWNS = "8/5k2/5P2/4K3/4P3/8/8/8 b"
QUEENING = "Ke8 Ke6 Kd8 f7 Kc7 f8=Q Kb6"


def report(line, score=0, **more):
    moves = line.split()
    return Report(move=moves[0], pv=moves, score=score, depth=12, **more)


def told(tell, game, start, best, other):
    return tell(Comparison(plyglass.position(game, start), report(*best), report(*other))).text


def described(start, line, game="chess", **more):
    return describe(plyglass.position(game, start), report(line, **more)).text


def test_a_repetition_that_nobody_is_forced_into_is_no_draw():
    start = "r1b1qrk1/2b3pp/2p5/p1P2p2/3Np3/BP2P2P/P1Q2PP1/R3R1K1 b"
    best = ("Qg6 Qc4+ Kh8 Qa4 Bb7 Qc4 Bc8 Qa4 Bb7 Qc4 Bc8", 0)
    text = told(fault, "chess", start, best, ("Be6 Nxe6 Qxe6 Bb2", 1.4))
    assert "draw" not in text
    assert text.startswith("Be6 offers to trade the bishop for the knight on d4")


def test_an_exchange_that_is_left_to_be_taken_is_only_threatened():
    start = "6rk/6pp/2p5/1bP1bp2/4pN2/p3P2P/P4PP1/2RR2K1 b"
    best = ("Bb2 Ne6 Ba4 Rf1 Bb5 Rfe1 Bxc1 Rxc1 Rb8 Nd4", 0.86)
    text = told(fault, "chess", start, best, ("Bb8 Ne6 g5 Rd8 Rxd8 Nxd8", 3.96))
    assert "threatens Bxc1" in text and "wins" not in text


def test_a_pawn_that_falls_after_two_free_moves_is_not_won():
    start = "rnbqkb1r/pp3ppp/2p2n2/3p4/2PP4/2N5/PP3PPP/R1BQKBNR w KQkq"
    other = ("Bg5 Bb4 Nf3 O-O Be2 dxc4 O-O Be6 Ne5 b5", -0.53)
    assert "wins" not in told(fault, "chess", start, ("Nf3 Bd6", 0.34), other)


def test_a_pawn_that_can_be_taken_back_is_not_won():
    start = plyglass.position("chess", "rnbqkbnr/ppp1pppp/8/3p4/2P5/4P3/PP1P1PPP/RNBQKBNR w KQkq")
    assert Variation(start, report("cxd5 Nf6 Nc3 g6")).trade.net == 0


def test_a_rook_that_is_given_up_by_choice_is_not_won():
    start = plyglass.position("chess", "1q6/5p1p/4b2k/7p/8/4RB2/p2r2P1/R6K w")
    assert Variation(start, report("Ree1 h4 Rxa2 Bxa2 Kg1 Qb6+")).trade.net == 0


def test_a_piece_that_is_left_hanging_is_told_though_the_line_wins_another():
    start = "r5k1/ppp2ppp/8/2Q5/3P4/6n1/PPP2PK1/RNq5 b"
    best = ("Ne2 Nc3 Nf4+ Kf3 Qxa1 Kxf4 Qc1+ Kf3 Qxc2 Qxc7", -6.5)
    other = ("h5 fxg3 Re8 Qc4 Re3 Nc3 Qxa1 Nd5 Re4 Nc3", -4.05)
    assert "the knight" in told(fault, "chess", start, best, other).split(";")[0]


def test_a_piece_is_not_saved_if_its_attacker_takes_another():
    start = plyglass.position("chess", "r3qr1k/2b3pp/b1p1N3/2P2p2/1p2p3/BQ2P2P/P4PP1/R3R1K1 b")
    assert threat_stopped(Variation(start, report("Be5 Nxf8 bxa3 Ne6"))) is None


def test_a_king_on_the_edge_is_not_nearer_the_centre():
    start = "7k/8/6p1/8/8/6P1/8/R5K1 b"
    assert found("chess", start, "active king", "Kg8") == []
    assert found("chess", start, "active king", "Kg7") == ["brings the king nearer the centre"]


def test_a_pawn_that_the_king_blocks_is_escorted_and_not_free():
    line = "e4 Kd8 Ke6 Kc7 f6 Kb6 f7 Ka5 f8=Q Ka4"
    text = described("8/4k3/8/4KP2/8/4P3/8/8 w", line)
    assert text == "e4 prepares to escort the pawn on f5 to f8 with the king."
    free = described("8/8/8/5P2/k7/8/8/7K w", "f6 Kb5 f7 Kc6 f8=Q Kd5")
    assert free == "f6 sends the pawn through to promote on f8."


def test_a_defence_that_fails_is_told_as_failing():
    assert described(TWO_PAWNS, QUEENING) == (
        "Ke8 fails to stop the pawn on f6 from promoting (the other king helps it through)."
    )


def test_the_rule_of_the_square_is_not_for_an_escorted_pawn():
    assert found("chess", "8/5k2/8/5KP1/4P3/8/8/8 b", "pawn's square", "Ke8 Kf6") == []


def test_a_side_that_is_being_mated_threatens_nothing():
    start = "8/4Q3/1p4k1/2np4/r3b3/2q1P3/2B3R1/1K6 b"
    text = described(start, "Kf5 Rg5#", outcome="first", plies_to_end=2)
    assert text == "Kf5 steps out of check, though Rg5# is mate."


def test_a_capture_is_told_with_the_perpetual_check_that_answers_it():
    start = "5Q2/5p1p/1pN1pk2/5p2/1P2pP2/4P3/P4KP1/2r4r b"
    text = described(start, "Rxc6 Qd8+ Kg7 Qg5+ Kf8 Qd8+ Kg7 Qg5+ Kf8 Qd8+ Kg7")
    assert text.startswith("Rxc6 takes the undefended knight on c6, though Qd8+ draws by perpetual")


def test_taking_back_after_an_earlier_pawn_is_still_a_recapture():
    position = plyglass.position("chess", "3rb1k1/5ppp/8/8/p7/2N5/2B2PPP/4R1K1 w")
    position = position.play("Bxa4").play("Bxa4")
    assert describe(position, report("Nxa4 h6")).text.startswith("Nxa4 recaptures the bishop")


def test_a_queen_is_not_taken_for_the_pawn_that_it_guards():
    start = "r1bq1rk1/1p2p2p/5pp1/2ppP1P1/nP1Qn3/p1P1PN2/P2N1P1P/2R1KBR1 b"
    assert "guards" not in described(start, "cxd4 exd4 fxe5 Bg2")


@pytest.mark.parametrize(
    ("kind", "start", "line", "texts"),
    [
        ("doubled pawns", "4k3/p7/8/1p6/8/8/P7/4K3 w", "a4 bxa4 Kd2", []),
        ("pin", "4k3/8/4b1p1/8/4B3/8/2Q5/4K3 b", "Bf5", []),
        (
            "fianchetto",
            None,
            "g3",
            ["makes room for the bishop on the long diagonal at g2"],
        ),
        ("passive king", "7k/8/5p2/8/8/5P2/8/4K3 w", "Kf1", []),
        (
            "self-pin",
            "3qk3/8/5n2/1B6/8/8/8/4K3 b",
            "Nd7",
            ["blocks the check but leaves the knight on d7 pinned to the king"],
        ),
        (
            "helping king",
            "8/8/3K4/8/8/5Q2/2k5/8 w",
            "Kd5",
            ["brings the king nearer the lone king, as mate needs its help"],
        ),
        (
            "boxed king",
            "8/8/3K4/8/8/7R/2k5/8 w",
            "Rd3",
            ["shrinks the lone king's room from 14 squares to 6"],
        ),
        (
            "fleeing king",
            "8/8/3K4/8/8/3k1Q2/8/8 b",
            "Kc2",
            ["keeps the lone king off the edge, where it would be mated"],
        ),
    ],
)
def test_a_quiet_fact_of_chess_is_told_only_where_it_matters(kind, start, line, texts):
    assert found("chess", start, kind, line) == texts


@pytest.mark.parametrize(
    ("start", "line", "kind"),
    [
        ("r6k/6pp/4Q3/8/2p1bP2/2q3P1/PR5P/K2R4 b", "Rxa2+ Kxa2 Qa5#", "pin"),
        ("6k1/p4pp1/1r1Np2p/1b4q1/5n2/4QB2/PPP2PPP/3R2K1 b", "Nh3+ Kh1", "pin"),
        ("8/pp6/1kp2Q1p/1q2Pp2/3R3P/bP6/2P2Pr1/1K6 w", "Qd8+ Ka6 Ra4+ Qxa4 bxa4 Bc5", "fork"),
        ("8/8/6Kp/1p6/2k3P1/7P/8/8 b", "b4 Kxh6 b3 g5 b2 g6 b1=Q h4", "promotion"),
    ],
)
def test_a_motif_counts_though_its_piece_is_taken_or_nothing_is_won(start, line, kind):
    result = {"outcome": "second"} if line.endswith("#") else {}
    variation = Variation(plyglass.position("chess", start), report(line, **result))
    assert kind in [fact.kind for fact in variation.position.game.facts.find(variation.line)]


def test_the_side_of_the_board_is_no_merit_in_checkers():
    start = "W:W17,21,22,23,24,26,27,28,29,30,31,32:B1,2,3,4,6,7,8,9,10,12,14,15"
    best, other = ("17-13 7-11 29-25", 0.14), ("24-19 15x24 28x19 8-11", 0.39)
    assert "side" not in told(fault, "checkers", start, best, other)


def test_a_man_that_is_lost_is_told_though_a_crown_follows():
    best = ("17-13 22-17 2-6 32-28 6-9 28-32 7-2", -2.02)
    other = ("2-6 22x13 7-3 32-27 3-7 27-31 7-11", -0.48)
    assert told(fault, "checkers", "W:WK2,7,K10,17:B1,K22,K32", best, other) == (
        "2-6 loses the piece on 17 to 22x13, with no jump in return."
    )


def test_the_centre_is_not_the_flank():
    assert found("checkers", "B:W10,19,21,25,26,27,30:B2,3,4,5,13,14,20", "flank", "14-18") == []


def test_one_of_a_few_safe_moves_names_one_that_loses():
    start = "W:WK3,13,17,21,23,25,26,27,31:B4,5,6,7,10,14,15,16,20"
    assert found("checkers", start, "safe step", "25-22") == [
        "is one of only three safe moves (3-8 would lose a piece after 4x11)"
    ]


def test_a_king_that_only_waits_is_told_by_what_it_avoids():
    [text] = found("checkers", "B:WK6,K7,K11:BK18,K19,K24", "safe step", "24-27")
    assert text.startswith("is a safe waiting move (") and "would lose a piece after 11x" in text


def test_a_waiting_move_builds_no_double_threat():
    start = "......./.X..X../.OX.O../.OO.X../.XO.O.X/OXX.O.X O"
    assert found("connect4", start, "combination", "1 7 7 3 4 4 4 4 1", winner=1) == [
        "keeps a forced win, as Yellow gets a double threat (one above the other in column 1) "
        "in four moves"
    ]


def test_a_threat_that_is_not_on_the_board_yet_is_no_reason():
    start = "......./..O..../..O..../..X..X./.XO..X./.XOX.O. O"
    best, other = ("1 6 6 5 3 6 2 2 4 4", 8.5), ("6 2 2 1 4 4 4 4 4 3", 10)
    assert "odd threat" not in told(fault, "connect4", start, best, other)


def test_a_slight_lead_in_frontier_discs_is_not_told():
    start = "..O...../..O.O.../XOOOOO../OOOOOO../XOOOXOX./.XOXXO../..XXXO../..X.XO.. X"
    assert found("othello", start, "small frontier", "f2") == []


def test_frontier_discs_are_counted_beside_the_other_move():
    start = "......../..O...../.OOXXX../OOOXXX../OXOXXX../OOOOXX../O.OOOX../.....O.. X"
    assert contrasted("othello", start, "frontier count", "a2", "e8") == [
        "leaves Black 11 frontier discs (a2 would leave 9)"
    ]


def test_a_move_that_risks_a_corner_prepares_no_quiet_move():
    start = "......../..O.OX.X/OOOOOOXX/.OOOOOOX/.OOXXOXX/OOOXOXX./..OOXX../..XXXX.. O"
    assert found("othello", start, "quiet move prepared", "h7") == []


def test_a_square_that_is_open_after_either_move_is_not_allowed_and_the_winner_is_named():
    start = "OOOOOO../OXXOOO../OXXXOOO./OOXXXOOO/OOOXXXOX/OOOOOOXO/.OOXXX../XOX.XXX. X"
    text = plyglass.explain(plyglass.position("othello", start), "a7").text
    assert text == "a7 runs into d8, which wins for White by 12 discs with best play."


def test_an_x_square_is_no_fault_where_every_move_is_next_to_a_corner():
    start = ".XXXXXX./..XOOXO./XXOXXOO./XOOOOXO./XOXXOOOO/XXOXOOOO/X.XOOOOO/..XXOOO. O"
    assert found("othello", start, "X-square", "b7") == []
    assert found("othello", start, "cornered", "b7") == [
        "is next to an empty corner (like every move that White has left)"
    ]


def test_a_sacrifice_that_the_search_prefers_is_told_with_its_line():
    start = "r1bq2k1/ppp2ppp/8/2bp2rn/8/2Q1P2P/PPP2PB1/RNB2R1K b"
    best = ("Rxg2 Kxg2 Qg5+ Kf3 Bxh3 Ke2 Qg4+ Kd2 Bb4 Rh1", -8.62)
    text = told(praise, "chess", start, best, ("Bd6 Rg1 Rg6 Qd4", -4.78))
    assert text.endswith("in the line that goes on Kxg2 Qg5+ Kf3 Bxh3.")


def test_a_lost_game_of_konane_is_told_by_what_the_move_gives_away():
    start = "XO.O..../...XO..X/...O.OXO/O..X.X.X/...O..X./OXO..X.X/X..O.O../.XOXO... O"
    lost = report("h6-h4 d1-f1 f2-f4 d7-f7", outcome="first", plies_to_end=13)
    later = report("a3-a1 b3-d3 h6-h4 d7-f7", outcome="first", plies_to_end=14)
    why = fault(Comparison(plyglass.position("konane", start), later, lost))
    assert why.text.startswith("h6-h4 gives Black the new jump h3-h5, and then")
