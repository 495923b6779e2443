import pytest

import plyglass
from playing import after, random_game, static_terms

START = plyglass.position("konane")
OPENED = after(START, "d5 e5")


def test_perft():
    counts = [4, 12, 28, 172, 892, 7124, 52044, 508088, 4633660]
    assert [plyglass.perft(START, depth) for depth in range(1, 10)] == counts
    counts = [3, 20, 103, 837, 6024, 58637]
    assert [plyglass.perft(OPENED, depth) for depth in range(1, 7)] == counts


def test_the_opening_moves():
    assert START.moves() == ["a8", "d5", "e4", "h1"]
    assert START.play("a8").moves() == ["b8", "a7"]
    assert plyglass.position("konane", size=6).play("f1").moves() == ["f2", "e1"]


def test_alpha_beta_at_depth_five():
    report = plyglass.search(OPENED, depth=5, algorithm="alphabeta")
    assert (report.score, report.nodes_per_ply) == (-3, [1, 3, 15, 49, 231, 750])


def test_bryn_mawr_s_worked_example():
    position = after(OPENED, "d3-d5 g5-e5 b3-d3 c5-c3 f7-f5 d6-f6 h7-f7 d2-d6")
    board = "XOXOXOXO/OXOXOX../XOXO.OXO/OX..OX.X/XO..XOXO/O.O.OXOX/XOX.XOXO/OXOXOXOX X"
    assert str(position) == board
    values = [plyglass.search(position, depth=d, algorithm="minimax").score for d in (1, 2, 3, 4)]
    assert values == [3, 3, 2, 2]


def test_the_second_player_wins_on_the_smallest_board():
    assert plyglass.solve(plyglass.position("konane", size=4)).outcome == "second"


def test_ordering_at_least_halves_the_leaves_at_depth_six():
    middles = [random_game(START, seed, 14 + seed)[-1] for seed in range(12)]
    plain, ordered = (
        sum(plyglass.search(p, depth=6, algorithm="alphabeta", ordering=on).leaves for p in middles)
        for on in (False, True)
    )
    assert 2 * ordered <= plain


@pytest.mark.parametrize(
    ("move", "fault"),
    [
        ("d5", "no stone on d5"),
        ("a8", "no enemy stone"),
        ("d7-f5", "turn a corner"),
        ("d7-d6", "Every move is a jump"),
        ("d7-b7", "b7 is taken"),
        ("d7-z9", "not a move"),
    ],
)
def test_bad_moves(move, fault):
    with pytest.raises(plyglass.InputError, match=fault):
        OPENED.play(move)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("OXOX/XOXO/OXOX/XOXO X", "own colour"),
        ("XOXO/OXOX/XOXO/OXOX O", "Black moves"),
        ("XO.O/OXOX/XOXO/OXOX O", "corner or the centre"),
        ("X.XO/OXOX/XOXO/OXOX X", "opens with Black"),
        ("XOX/OXO/XOX X", "4, 6 or 8"),
        ("..../..../..../.... X", "no stone"),
    ],
)
def test_impossible_positions(text, fault):
    with pytest.raises(plyglass.InputError, match=fault):
        plyglass.position("konane", text)


def test_the_strong_terms_count_what_they_say():
    position = plyglass.position("konane", "XO../.X../XOX./.... X")
    assert (position.moves(), position.moves("second")) == (["a4-c4", "b3-b1"], ["b2-d2"])
    assert {term.name: (term.first, term.second) for term in static_terms(position, "strong")} == {
        "Moves in reserve": (1, 0),  # a4 can take b4, which cannot move.
        "Safe jumpers": (1, 0),  # b3 can take b2, which can leave.
        "Contested jumpers": (0, 1),
        "Extra jumps": (0, 0),
        "Follow-up jumps": (0, 0),
        "Running out": (2, 3),
        "Must move first": (1, 0),
        "First strike": (1, 0),
        "Edge stones": (1, 1),
        "Corner stones": (1, 0),
        "Targets": (1, 1),  # c2, and b4.
        "Inner stones": (1, 1),  # b3 is under b4, and b2 beside a2.
    }
