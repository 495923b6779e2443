"""Sentences that were true of a line, and yet told a player the wrong thing or nothing."""

from importlib.resources import files

import pytest

import plyglass
from lines import found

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
            "Qd3 loses the queen to exd3.",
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
