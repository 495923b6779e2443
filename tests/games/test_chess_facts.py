"""The facts of chess, as `plyglass.explain` tells them."""

import pytest

import plyglass
from playing import after

pytestmark = pytest.mark.usefixtures("judged_by_terms")
NODES = 20_000


def explained(start, move, against=None):
    """`start` is a FEN, or the moves from the usual start."""
    is_fen = "/" in start
    position = plyglass.position("chess", start if is_fen else None)
    return plyglass.explain(position if is_fen else after(position, start), move, against, NODES)


@pytest.mark.parametrize(
    ("start", "move", "against", "kind", "text"),
    [
        (
            "r3k3/p6p/8/3N4/8/8/P4B1P/1R2K3 w",
            "Nc7+",
            None,
            "fork",
            "Nc7+ forks the king and the rook on a8, and wins the rook",
        ),
        (
            "r3k3/p6p/8/3N4/8/8/P4B1P/1R2K3 w",
            "h3",
            None,
            "fork",
            "h3 misses Nc7+, which forks the king and the rook on a8",
        ),
        (
            "4k3/p7/8/8/4n3/8/P4P2/R4K2 w",
            "Re1",
            None,
            "pin",
            "Re1 pins the knight on e4 to the king",
        ),
        (
            "q7/8/8/3k4/8/8/6PP/3B2K1 w",
            "Bf3+",
            None,
            "skewer",
            "Bf3+ skewers the king and the queen behind it, and wins the queen",
        ),
        (
            "3q2k1/5ppp/8/8/8/3B4/5PPP/3R2K1 w",
            "Bxh7+",
            None,
            "discovered attack",
            "Bxh7+ uncovers an attack by the rook on d1 on the queen",
        ),
        (
            "r5k1/p4pp1/4b2p/8/8/7P/P4PP1/R4BK1 w",
            "Rd1",
            "a3",
            "hanging pawn",
            "Rd1 leaves the pawn on a2 undefended, and the bishop takes it.",
        ),
        (
            "e4 e5 Qh5 Nf6 d3",
            "Nxh5",
            None,
            "hanging piece",
            "Nxh5 takes the undefended queen on h5.",
        ),
        (
            "2k5/B1p2ppp/1p6/8/8/8/5PPP/6K1 b",
            "Kb7",
            None,
            "trapped piece",
            "Kb7 traps the bishop on a7",
        ),
        ("6k1/5ppp/8/8/8/8/4Q3/3R2K1 w", "Qe8#", "Rd8#", "forced win", "Qe8# is mate."),
        (
            "6k1/5ppp/8/8/8/8/4Q3/3R2K1 w",
            "Rd8#",
            "Qe8#",
            "back-rank mate",
            "Rd8# is mate on the back rank.",
        ),
        (
            "4k3/8/8/8/8/8/P7/R3K3 w - - 99 80",
            "Rb1",
            None,
            "draw",
            "Rb1 draws at once (the fifty-move rule).",
        ),
        (
            "8/8/8/8/8/4k3/8/R3K3 w - - 99 80",
            "Ra2",
            None,
            "draw",
            "Ra2 draws at once (the fifty-move rule).",
        ),
        (
            "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1",
            "Ng8",
            "e5",
            "draw",
            "Ng8 draws at once (threefold repetition)",
        ),
        ("8/P7/8/8/8/7k/8/K7 w", "a8=Q", "Kb2", "promotion", "a8=Q promotes the pawn to a queen"),
        (
            "6k1/3b1pp1/5n1p/6B1/8/8/5PP1/3R2K1 w",
            "Bxf6",
            "Be3",
            "removing a defender",
            "Bxf6 removes the knight that guards the bishop on d7",
        ),
        (
            "6k1/1n1r1pp1/7p/3n4/2B5/7P/5PP1/1R4K1 w",
            "Bxd5",
            "Kh2",
            "overloaded defender",
            "Bxd5 overloads the rook on d7",
        ),
        (
            "7k/8/5K2/8/8/8/8/R7 w",
            "Kg6",
            "Ra2",
            "mating net",
            "Kg6 closes a net round the king on h8, and leads to mate in 2 moves.",
        ),
        (
            "3r3k/7p/5p1P/p4P2/P7/8/2Q1B1K1/8 w",
            "Bc4",
            None,
            "stalemate",
            "Bc4 allows Rd2+, which draws by stalemate: after Qxd2 the king on h8 has no move.",
        ),
        ("7k/8/6K1/8/8/8/8/5Q2 w", "Qf7", None, "stalemate", "Qf7 is stalemate"),
        (
            "6k1/6p1/8/7Q/8/8/rq4PP/7K w",
            "Qe8+",
            None,
            "perpetual check",
            "Qe8+ draws by perpetual check",
        ),
        (
            "8/8/4k3/8/4K3/8/4P3/8 w",
            "Ke3",
            "e3",
            "stopped pawn",
            "Ke3 allows Ke5, which takes the opposition, so the pawn on e2 can no longer queen.",
        ),
        ("e4 e5", "Nc3", "a3", "development", "Nc3 develops the knight"),
        ("e4 e5 Nf3 Nc6 Bc4 Bc5", "O-O", "a3", "castling", "O-O castles the king to safety on g1"),
        (
            "r5k1/pp3pp1/4p2p/8/8/4P2P/PP3PP1/R5K1 w",
            "Rc1",
            "Kh2",
            "open file",
            "Rc1 takes the open c-file",
        ),
        (
            "r5k1/5ppp/8/1p6/P1P5/7P/5PP1/R5K1 w",
            "c5",
            "Kh2",
            "passed pawn",
            "c5 makes a passed pawn on c5",
        ),
        (
            "6k1/2r2ppp/8/2P5/8/7P/5PP1/2R3K1 b",
            "Rc6",
            "h6",
            "blockade",
            "Rc6 blocks the passed pawn on c5",
        ),
        (
            "r2q1rk1/pp3ppp/2p5/8/8/2P5/PP3PPP/R3QRK1 w",
            "g4",
            "Rd1",
            "weakened king",
            "g4 weakens the pawns in front of the king on g1",
        ),
        ("e4 e5", "f3", "Nf3", "weakened king", "f3 weakens the pawns in front of the king on e1"),
    ],
)
def test_a_fact_is_found_and_told(start, move, against, kind, text):
    why = explained(start, move, against)
    assert why.text.startswith(text)
    assert kind in [fact.kind for fact in why.facts]


@pytest.mark.parametrize(
    ("fen", "move", "against", "named"),
    [
        ("r1bk3r/ppp2ppp/3b1n2/4n1B1/4P3/2N5/PPP2PPP/R3KB1R w KQ", "Be2", "f4", "e5 forks"),
        ("1r6/3k1q2/b3p2R/3p2Qp/3P1P2/2P1K3/7P/8 w", "Qe5", "f5", "on e6"),
        ("8/3r2pk/7p/p7/P7/2B1K1RP/8/8 w", "Rxg7+", None, "the bishop for a pawn"),
    ],
)
def test_a_reason_names_something_on_the_board_and_no_long_line(fen, move, against, named):
    why = plyglass.explain(plyglass.position("chess", fen), move, against)
    assert named in why.text and why.facts[0].cells
    assert "mainly in" not in why.text and len(why.text) < 160


def test_one_pawn_is_not_offered_as_the_whole_of_a_blunder():
    position = plyglass.position("chess", "1r6/3k1q2/b3p2R/3pQ2p/3P1P2/2P1K3/7P/8 b")
    text = plyglass.explain(position, "Rg8").text
    assert "Rb1 is better" in text and "the rest of the gap" in text


def test_a_fork_lights_its_three_pieces():
    fork = explained("r3k3/p6p/8/3N4/8/8/P4B1P/1R2K3 w", "Nc7+").facts[0]
    assert (fork.side, fork.line, set(fork.cells)) == ("first", ["Nc7+"], {"c7", "a8", "e8"})
    assert set(fork.arrows) == {("c7", "a8"), ("c7", "e8")}
