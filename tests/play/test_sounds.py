import pytest

from plyglass.games.registry import position
from plyglass.play.sounds import Sound, sound_of_move


@pytest.mark.parametrize(
    ("game", "moves", "sound"),
    [
        ("chess", "e4", Sound.MOVE),
        ("chess", "e4 d5 exd5", Sound.CAPTURE),
        ("chess", "e4 a6 e5 d5 exd6", Sound.CAPTURE),
        ("chess", "e4 d5 Bb5+", Sound.CHECK),
        ("chess", "e4 e5 Nf3 Nf6 Bc4 Bc5 O-O", Sound.MOVE),
        ("checkers", "11-15 22-18", Sound.MOVE),  # Black must now capture, which is no check.
        ("checkers", "11-15 22-18 15x22", Sound.CAPTURE),
        ("othello", "d3", Sound.MOVE),
        ("connect4", "4", Sound.MOVE),
        ("go", "A2 A1 B1", Sound.CAPTURE),
        ("go", "E5 pass", Sound.MOVE),
    ],
)
def test_a_move_sounds_as_what_it_does(game, moves, sound):
    after = position(game)
    for move in moves.split():
        before = after
        after = before.play(move)
    assert sound_of_move(before, after) is sound
