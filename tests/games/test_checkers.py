import random

import pytest

import plyglass
from playing import after
from plyglass.play.selector import Selector

START = plyglass.position("checkers")
RING = plyglass.position("checkers", "B:W6,7,14,15,22,23,K32:BK2,K4")


def checkers(text):
    return plyglass.position("checkers", text)


def test_perft():
    counts = [7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680, 18391564]
    assert [plyglass.perft(START, depth) for depth in range(1, 11)] == counts
    assert [plyglass.perft(RING, depth) for depth in range(1, 7)] == [6, 30, 118, 832, 3537, 24576]


def test_the_ballots_are_positions_after_three_plies(samples):
    level = [START]
    for _ in range(3):
        level = [position.play(move) for position in level for move in position.moves()]
    ballots = (samples / "checkers" / "ballots.txt").read_text().split()
    assert {str(checkers(text)) for text in ballots} <= {str(position) for position in level}


def test_crowning_ends_the_move():
    position = checkers("B:W26,27:B22")
    assert position.moves() == ["22x31"]
    assert str(position.play("22x31")) == "W:W27:BK31"


def test_the_longest_jump_has_nine_hops():
    position = checkers("B:W6,7,8,14,15,16,22,23,24:BK4")
    longest = max(position.moves(), key=len)
    assert longest.count("x") == 9
    assert str(position.play(longest).ending()) == "Black wins: White has no pieces left."


def test_a_jump_by_its_ends():
    position = checkers("B:W15,23,32:B10")
    assert position.play("10x26") == position.play("10x19x26") == position.play("10-26")
    with pytest.raises(plyglass.InputError, match="ambiguous"):
        checkers("B:W14,15,22,23:B10").play("10x26")


def test_the_last_square_is_enough_when_one_route_leads_there():
    selector = Selector(checkers("B:W15,23,32:B10"))
    assert selector.click("26").move == "10x19x26"
    selector.click("10")
    assert selector.click("26").move == "10x19x26"


def test_two_routes_with_the_same_ends_are_told_apart():
    selector = Selector(checkers("B:W14,15,22,23:B10"))
    selector.click("10")
    assert "More than one" in selector.click("26").refusal
    selector.click("17")
    assert selector.click("26").move == "10x17x26"


@pytest.mark.parametrize(
    ("move", "fault"),
    [
        ("1-5", "compulsory, and the piece on 10"),
        ("10-14", "compulsory"),
        ("10x19", "must be finished"),
        ("15-11", "no piece on 15"),
        ("10-33", "not a move"),
    ],
)
def test_bad_moves(move, fault):
    with pytest.raises(plyglass.InputError, match=fault):
        checkers("B:W15,23,32:B1,10").play(move)


def test_draws_are_named():
    repeated = after(checkers("B:WK32:BK1"), "1-5 32-28 5-1 28-32 " * 2)
    assert str(repeated.ending()) == "Draw: threefold repetition."
    assert repeated.play("1-6", lenient=True).result is None

    def wander(position, plies):
        """A position after that many quiet plies, with each king keeping to its own half."""
        if not plies:
            return position
        calm = (move for move in position.moves() if not 12 < int(move.split("-")[1]) < 21)
        return next(filter(None, (wander(position.play(move), plies - 1) for move in calm)), None)

    position = wander(checkers("B:WK32:BK1"), 80)
    assert str(position.ending()) == "Draw: 40 moves each with no capture and no man moved."


def test_a_ring_has_two_routes_to_its_own_square():
    selector = Selector(RING)
    selector.click("2")
    assert "More than one" in selector.click("2").refusal
    with pytest.raises(plyglass.InputError, match="from 9 to 2"):
        RING.play("2x9x2")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("B:W33:B1", "1 to 32"),
        ("B:W5:B5", "twice"),
        ("B:W1:B9", "would be a king"),
        ("B:W20-32:B1", "too many"),
        ("B:W:B1", "no piece"),
        ("W21:B1", "side to move"),
    ],
)
def test_impossible_positions(text, fault):
    with pytest.raises(plyglass.InputError, match=fault):
        checkers(text)


@pytest.mark.parametrize("seed", range(10))
def test_three_kings_beat_one(seed):
    dice = random.Random(seed)
    while True:
        white, *black = dice.sample(range(1, 33), 4)
        position = checkers(f"B:WK{white}:B{','.join(f'K{square}' for square in black)}")
        if not any("x" in "".join(position.play(move).moves()) for move in position.moves()):
            break
    while not position.result:
        position = position.play(plyglass.search(position, depth=10).move)
    assert position.result == "first"
