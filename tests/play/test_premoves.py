import random

import pytest

from plyglass.games.registry import position
from plyglass.play.premoves import PremoveSelector, legal_move


def enter(before, *clicks):
    selector = PremoveSelector(before)
    premove = None
    for target in clicks:
        premove = selector.premove_to(target, premove)
        if not premove:
            selector.click(target)
    return premove


@pytest.mark.parametrize("game", ["chess", "checkers"])
def test_a_legal_answer_could_have_been_a_premove(game):
    chance = random.Random(3)
    for _ in range(3):
        before = position(game)
        for _ in range(120):
            after = before.play(chance.choice(before.moves()))
            if after.result:
                break
            pieces = before.game.display.picture(before).pieces
            for gesture in after.gestures():
                lost_men_matter = game == "checkers" and pieces.keys() & gesture.clicks[1:]
                if not lost_men_matter:
                    assert legal_move(enter(before, *gesture.clicks), after) == gesture.move
            before = after


@pytest.mark.parametrize(
    ("game", "one", "other"),
    [
        ("chess", "4k3/8/8/8/8/8/4P3/R3K3 b Q - 0 1", "k7/8/8/8/q7/3r4/4P3/R3K3 b Q - 0 1"),
        ("checkers", "W:W32:B1,K14", "W:W6,17,18:B1,K14"),
    ],
)
def test_what_is_offered_tells_nothing_of_the_opponent(game, one, other):
    offered = [PremoveSelector(position(game, text)).candidates() for text in (one, other)]
    assert offered[0] == offered[1] != []


def test_castling_is_offered_only_with_the_right_and_the_room():
    before = position("chess", "4k3/8/8/8/8/8/8/RN2K2R b KQ - 0 1")
    assert legal_move(enter(before, "e1", "g1"), before.play("Kd8")) == "O-O"
    assert enter(before, "e1", "c1") is None
    assert enter(position("chess", "4k3/8/8/8/8/8/8/4K2R b - - 0 1"), "e1", "g1") is None


@pytest.mark.parametrize("clicks", [("6", "15"), ("6", "22"), ("6", "15", "22")])
def test_a_double_jump_is_named_by_its_first_hop_its_end_or_both(clicks):
    before = position("checkers", "W:W10,23,32:B1,6")
    assert legal_move(enter(before, *clicks), before.play("23-18")) == "6x15x22"


def test_a_jump_that_could_go_on_in_two_ways_is_not_guessed():
    before = position("checkers", "W:W10,19,22,32:B1,6")
    after = before.play("22-18")
    assert legal_move(enter(before, "6", "15"), after) is None
    assert legal_move(enter(before, "6", "15", "24"), after) == "6x15x24"


def test_a_recapture_may_land_on_the_man_that_was_taken():
    before = position("checkers", "W:W22,32:B8,11,18")
    assert legal_move(enter(before, "11", "18"), before.play("22x15")) == "11x18"
