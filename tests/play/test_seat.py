from dataclasses import asdict, replace

import pytest

from plyglass.errors import InputError
from plyglass.games.registry import GAMES
from plyglass.play.seat import Seat, default_seats, describe_seat
from plyglass.players.naming import read_player
from plyglass.records.seats import read_seats
from plyglass.search.ladder import default_notch, notches
from plyglass.search.plan import Plan

CHESS = GAMES["chess"]


def stored(game, **fields):
    return read_seats(game, [{}, {"computer": True, **fields}])[1]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_notch_is_the_same_in_a_seat_a_command_and_a_stored_file(game):
    human, computer = default_seats(game)
    assert (human.notch(game), computer.notch(game)) == (None, default_notch(game))
    for notch in notches(game):
        word = f"computer:{notch.number}"
        seat = Seat(False, "classic", algorithm="minimax", threads=1).taken_by(word, game)
        assert seat.notch(game) == notch
        assert seat.plan(None) == read_player(word, game, depth=3).plan == notch.plan(game)
        assert stored(game, **asdict(seat)) == seat


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_depth_that_was_stored_alone_is_the_usual_search_of_that_depth(game):
    for depth in range(1, game.slider_plies + 1):
        plan = stored(game, depth=depth, threads=1).plan(None)
        assert plan == Plan(game.algorithm, game.window_evaluation, depth)


@pytest.mark.parametrize(
    "fields",
    [
        {"style": "no such style"},
        {"style": "discs"},
        {"style": 3},
        {"style": "material", "algorithm": "minimax"},
    ],
)
def test_a_stored_style_that_does_not_fit_is_left_out(fields):
    seat = stored(CHESS, depth=1, **fields)
    assert (seat.depth, seat.style) == (1, "")


@pytest.mark.parametrize(
    "changes", [{"algorithm": "alphabeta"}, {"evaluation": "classic"}, {"words": "random"}]
)
def test_another_search_or_player_is_on_no_notch(changes):
    assert replace(stored(CHESS, depth=2), **changes).notch(CHESS) is None


@pytest.mark.parametrize("word", ["computer:0", "computer:99", "computer:two", "computer:"])
def test_a_notch_that_does_not_exist_is_refused_with_the_range(word):
    with pytest.raises(InputError, match=f"computer:N in Chess .* 1 to {len(notches(CHESS))}"):
        read_player(word, CHESS)


def test_a_game_file_names_the_style():
    seat = default_seats(CHESS)[1].at_notch(CHESS, notches(CHESS)[0])
    assert describe_seat(seat) == "Plyglass, 1 ply, counts only material"
    assert describe_seat(seat.at_depth(CHESS, 3)) == "Plyglass, ply 3"
