"""A reason says what a check, a capture or a quiet move achieves."""

import pytest

import plyglass
from lines import found
from plyglass.explain.clauses import flaw_clause
from plyglass.explain.lines import Variation
from plyglass.explain.stories import Findings, story_of
from plyglass.search.report import Report

QUEENS = "8/6k1/3Q4/7P/4P3/8/6PK/q7 w"


def variation(game, start, line):
    moves = line.split()
    return Variation(plyglass.position(game, start), Report(move=moves[0], pv=moves), True)


@pytest.mark.parametrize(
    ("kind", "start", "line", "text"),
    [
        ("check", QUEENS, "Qg6+ Kh8", "drives the king to the edge of the board with check"),
        ("check", QUEENS, "Qd7+ Kh6 Qd6+", "keeps the opponent busy with checks (Kh6 Qd6+)"),
        (
            "capture",
            "8/5pk1/p3P3/P2Q2p1/7p/4P2P/4qPPK/8 b",
            "Qxf2 Qxg5+",
            "takes the undefended pawn on f2 (Qxg5+ then takes a pawn in return)",
        ),
        (
            "capture",
            "8/5p1k/p3b3/P1RnP1pp/3Q4/4P1KP/4qPP1/8 w",
            "Rxd5 Bxd5 Qxd5",
            "trades a rook for a knight and a bishop on d5 after Bxd5 Qxd5",
        ),
        (
            "no checks",
            "8/8/p3P1k1/q7/4P2Q/7P/6PK/8 w",
            "Qf4 Qb5",
            "leaves the enemy queen no safe check",
        ),
        ("open to check", "8/8/p3P1k1/q7/4PQ2/7P/6PK/8 w", "Qh4 Qe5+", "exposes the king to Qe5+"),
        ("cover", "4k3/8/8/8/4P3/8/8/R5K1 w", "Re1 Kd7", "protects the loose pawn on e4"),
        (
            "lost cover",
            "4k3/8/8/8/4P3/8/8/4R1K1 w",
            "Ra1 Kd7",
            "leaves the pawn on e4 without a defender",
        ),
        (
            "pawn's square",
            "8/5k2/8/6P1/8/8/8/K7 b",
            "Ke8 Kb2",
            "keeps the king inside the square of the passed pawn on g5",
        ),
        (
            "cut-off",
            "8/6p1/np2pk2/7p/1pPKBP2/r7/PR5P/8 w",
            "Bd3 g6",
            "cuts the rook on a3 off from e3, f3 and h3",
        ),
    ],
)
def test_a_chess_move_is_told_by_what_it_achieves(kind, start, line, text):
    assert found("chess", start, kind, line) == [text]


@pytest.mark.parametrize(("better", "verb"), [("e5 Kh7", "allows"), ("Qe2 Qe5", "runs into")])
def test_a_move_allows_only_what_the_better_one_prevents(better, verb):
    start = "6k1/6q1/8/8/4P2P/4Q2K/6P1/8 w"
    worse = Findings(variation("chess", start, "Qf3 Qe5"), variation("chess", start, better))
    story = story_of(fact for fact in worse.favouring(1) if fact.kind == "blockade")
    assert flaw_clause(worse.variation.position.game, worse, story).startswith(f"Qf3 {verb} Qe5")


def test_a_proven_loss_is_told_by_how_it_is_lost():
    position = plyglass.position("connect4", ".OXX..O/.XXX..O/.OOX..X/.XXO..X/.OOX.XO/OXOX.OO O")
    assert "Red on course to make four along row 4" in plyglass.explain(position, "1").text


def test_the_rest_of_a_gap_names_the_rival():
    position = plyglass.position("connect4", "......./......./..X..../..O..../.OX.X../XXO.O.. O")
    assert plyglass.explain(position, "6").text.endswith("the rest of its lead over 2.")


def test_a_weaker_move_is_told_by_what_it_does_too():
    start = "r1b1kbnr/1pp2ppp/8/p7/1n2p1P1/4B3/PPP2P1P/R2NKBNR w KQkq - 1 9"
    text = plyglass.explain(plyglass.position("chess", start), "Rc1", "Bb5+").text
    assert text.startswith("Rc1 protects the loose pawn on c2; Bb5+, which develops")


def test_a_large_gap_with_no_name_is_shown_by_its_sacrifice():
    start = "rnbq1rk1/pppn1ppp/4p3/3pP3/1b1P4/2NB1N2/PPP2PPP/R1BQK2R w KQ - 5 7"
    text = plyglass.explain(plyglass.position("chess", start), "h4", "Bxh7+", 1_000_000).text
    assert "much less than Bxh7+: after Bxh7+ the search expects Kxh7 Ng5+" in text
