"""Sentences that were true of a line, and yet told a player the wrong thing or nothing."""

from importlib.resources import files

import pytest

import plyglass
from lines import contrasted, found

pytestmark = pytest.mark.usefixtures("judged_by_terms")
NODES = 20_000


def reason(game, text, move, against=None):
    return plyglass.explain(plyglass.position(game, text), move, against, NODES).text


def test_a_piece_that_both_moves_lose_is_not_blamed_on_one():
    start = "rnbqk2r/pppp1ppp/8/3P2B1/P3p1n1/2N5/1PP1PKPP/R2Q1BNR w kq - 1 7"
    assert "bishop" not in reason("chess", start, "Ke1", "Kg3")


@pytest.mark.parametrize(
    ("start", "move", "text"),
    [
        (
            "3r2k1/1p2q3/pNb4p/P1Np1prn/2nQp3/R5PR/1PP1P1B1/1K6 w",
            "Qd3",
            "Qd3 loses the queen for a pawn to exd3.",
        ),
        (
            "3r2k1/1p6/p1b4p/P1N1qprR/2p1p3/2R5/1PP1P1B1/1K2Q3 b",
            "Be8",
            "Be8 misses Rxh5, which wins the rook on h5.",
        ),
    ],
)
def test_a_piece_taken_outright_is_told_without_the_rest_of_the_line(start, move, text):
    assert plyglass.explain(plyglass.position("chess", start), move).text == text


def test_an_even_trade_gets_no_credit_for_a_pawn_that_was_there_to_take():
    start = "rn1qkb1r/1bpp1ppp/4pn2/1p1P2B1/8/2N2N2/1PP2PPP/R2QKB1R w KQkq - 0 9"
    assert reason("chess", start, "Rxa8", "dxe6").startswith("Rxa8 trades rooks on a8")


def test_a_slow_plan_to_win_a_pawn_is_no_threat():
    start = "rnb2rk1/ppp4p/3p3q/3P1pp1/P2Qp1n1/2N3P1/1PP1P1NP/R3KB1R w"
    assert "threatens Qd2" not in plyglass.explain(plyglass.position("chess", start), "h3").text


def test_a_piece_that_is_given_up_is_not_praised_for_its_square():
    start = "1rbq1rk1/p3bppp/2p5/3nn3/1p2N3/5P2/PPPQ1BPP/1KNR1B1R b"
    assert "more room" not in reason("chess", start, "Nc3+", "f5")


@pytest.mark.parametrize(
    ("start", "move", "kind"),
    [
        ("r2q2k1/pp3ppp/8/8/8/8/PPP2PPP/2KQR3 w", "Kb1", "tucked king"),
        ("r2q2k1/pp3ppp/8/8/P7/8/1PP2PPP/R2Q2K1 w", "Ra3", "rook lift"),
        ("r2q2k1/pp3ppp/8/8/8/8/PPP2PPP/R2Q2K1 w", "Rb1", "rook behind pawn"),
        ("r2q2k1/pp3ppp/8/8/8/2N5/PPP2PPP/R3Q1K1 w", "Ne4", "centralisation"),
        ("r2q2k1/pp3ppp/8/8/8/8/PPP2PPP/R2Q1RK1 w", "Qe2", "connected rooks"),
        ("r2q2k1/pp3ppp/8/8/8/4R3/PPPQ1PPP/R5K1 w", "Rae1", "doubled rooks"),
        ("r2q2k1/pp3ppp/8/8/7B/8/PPP2PPP/R2Q2K1 w", "Bg3", "protected piece"),
        ("6k1/5ppp/8/8/8/1p6/5PPP/4B1K1 w", "Bc3", "held pawn"),
        ("6k1/5ppp/8/8/1P6/3K4/5PPP/8 w", "Kc4", "escort"),
        ("r2q2k1/pp3ppp/8/8/8/3B4/PPP2PPP/R3Q1K1 w", "Bc4", "flight"),
    ],
)
def test_a_quiet_move_of_chess_is_told_by_what_it_does(start, move, kind):
    assert found("chess", start, kind, move)
    assert not found("chess", start, kind, "h3")


def test_too_few_movable_stones_are_no_merit():
    start = "XOXOX..O/OXOXO..X/X...X.XO/O......X/.O..X.../O..XO.OX/X.X...XO/O.O.O..X O"
    why = plyglass.explain(plyglass.position("konane", start), "d8-f8", "e7-e5", NODES)
    counts = [fact for fact in why.facts if fact.kind == "count"]
    assert why.facts and all(fact.side == "first" for fact in counts)


def test_a_long_win_says_what_its_first_move_does():
    text = plyglass.explain(plyglass.position("checkers", "B:WK9:B26,K32"), "32-27").text
    assert text.startswith("32-27 approaches the king on 9, and leads to a forced win")


def test_a_users_game_has_its_cells_lit_but_not_named():
    start = plyglass.position(str(files("plyglass.resources") / "games" / "kalah.py"))
    reasons = [plyglass.explain(start, move, nodes=100) for move in start.moves()[:3]]
    terms = [(why.text, fact) for why in reasons for fact in why.facts if fact.kind == "evaluation"]
    assert any(fact.cells for _, fact in terms)
    assert not any(cell in text for text, fact in terms for cell in fact.cells)


def test_a_slower_win_is_not_told_as_a_loss():
    start = "6k1/5pp1/Pr2p2p/4P2P/1P2b1Pb/4P3/8/r4BK1 b"
    text = plyglass.explain(plyglass.position("chess", start), "Rxb4", None, 400_000).text
    assert "loses" not in text and "wins in" in text


def test_a_missed_mate_is_named_though_the_move_still_wins():
    text = reason("chess", "8/5ppk/4p3/4P1p1/4b2b/4P3/6r1/r4B1K b", "f5")
    assert text == "f5 still wins in 2 moves, but Rxf1# is mate."


def test_a_queen_that_is_won_back_is_no_sacrifice():
    start = "r1bqkbnr/ppp2ppp/8/3pn3/6P1/8/PPP1PPBP/RNBQK1NR w KQkq - 0 5"
    assert not found("chess", start, "sacrifice", "Qxd5 Qxd5 Bxd5")
    assert found("chess", start, "sacrifice", "Qxd5 Qxd5 Nc3")


def test_a_move_that_queens_has_not_missed_the_promotion():
    text = reason("chess", "8/kp6/2p2N2/4p3/4P3/3K4/p1r5/8 b", "a1=Q", "Rc1")
    assert text.startswith(
        "a1=Q gets a new queen for the rook, but Rc1 does better: it gets a new queen"
    )


def test_a_loss_in_a_long_exchange_is_told_with_the_exchange():
    text = reason("chess", "8/3r2pk/7p/p7/P7/2B1K1RP/8/8 w", "Rxg7+")
    assert text == "Rxg7+ loses the bishop for a pawn after Rxg7 Bxg7 Kxg7."


def test_a_quiet_fact_is_no_reason_in_a_game_that_is_as_good_as_over():
    text = reason("chess", "1k2r3/1pp2R2/8/p3p3/8/4PK2/2r5/8 b", "Rh8", "a4")
    assert text.startswith("Rh8 gives the rook more room")
    assert "Black, a rook and three pawns up, is well ahead" in text


def test_a_lost_move_with_no_merit_is_told_by_what_follows():
    position = plyglass.position("checkers", "B:W7,16,19,27,31:B11,12,20")
    assert plyglass.explain(position, "20-24").facts


def test_konane_names_the_safe_jumpers_that_only_one_move_leaves():
    start = "XOXOXOXO/.XOXO.OX/XOXO..XO/.X..OXOX/.OXO..XO/OXOX.XOX/XOXOXOXO/OXOXOXOX O"
    assert contrasted("konane", start, "safe jumpers", "c7-a7", "c3-c5")[0] == (
        "leaves Black the jumps d7-d5 and c6-c4 from stones that White cannot capture"
    )
