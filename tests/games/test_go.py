import os
import random
import shutil
from itertools import product

import pytest

import plyglass
from gnugo import GnuGo
from playing import after, static_terms

# Black's wall has two eyes' room on the left, and one white stone lies dead inside.
SETTLED = (
    "...XO..../.O.XO..../...XO..../...XO..../...XO..../...XO..../...XO..../...XO..../...XO.... "
)


def go(text=None, **options):
    return plyglass.position("go", text, **options)


@pytest.mark.parametrize(("size", "count"), [(2, 57), (3, 12_675)])
def test_the_number_of_legal_positions(size, count):
    legal = 0
    for rows in product(map("".join, product(".XO", repeat=size)), repeat=size):
        try:
            legal += bool(go(f"{'/'.join(rows)} X"))
        except plyglass.InputError as error:
            assert "no liberty" in str(error)
    assert legal == count


def test_ko():
    taken = go(".XO../XO.O./.XO../...../..... X").play("C4")
    assert str(taken).startswith(".XO../X.XO.")
    for lenient in (False, True):
        with pytest.raises(plyglass.InputError, match="Ko: "):
            taken.play("B4", lenient=lenient)
    assert "B4" in after(taken, "E1 A1").moves()


def test_superko():
    position = after(go(size=2), "A1 B2 B1 A2 A1 B1")
    with pytest.raises(plyglass.InputError, match="Superko"):
        position.play("A1")
    assert str(position.play("A1", lenient=True)) == "../X. O"


def test_a_snapback_is_legal():
    position = after(go("..OX./OOOX./XXXX./...../..... X"), "B5 A5 B5")
    assert str(position) == ".X.X./...X./XXXX./...../..... O"
    assert position.state.prisoners == (5, 1)


def test_suicide():
    for text in (".X./X../... O", ".OX/XX./... O"):
        with pytest.raises(plyglass.InputError, match="Suicide"):
            go(text).play("A3")


def test_seki_is_neither_dead_nor_played_out():
    position = go(".XXX.OX/OOOOOOX/XXXXXXX/.X.X.X./XXXXXXX/OOOOOOO/.O.O.O. X")
    count = position.game.count(position.state)
    assert not count.dead
    assert not {"A7", "E7"} & count.territory.keys()
    assert plyglass.search(position, depth=5).move == "pass"


def test_a_bulky_five_kills():
    position = go("X.OX.X./X.OXXXX/XXOX.X./OOOXXXX/XXXXXXX/OOOOOOO/.O.O.O. X")
    assert "C7" in position.game.count(position.state).dead


def test_two_passes_end_the_game_and_dead_stones_are_taken_off():
    end = after(go(SETTLED + "X", komi=-20), "pass pass")
    assert (end.moves(), end.result) == ([], "first")
    count = end.game.count(end.state)
    assert (count.dead, count.points) == ({"B8"}, (36, 45))
    assert end.play("A1", lenient=True).result is None
    assert after(go(size=2, komi=0), "pass pass").result == "draw"


def test_classic():
    terms = static_terms(go(".X./XX./..O X"), "classic")
    assert [(term.first, term.second) for term in terms] == [(3, 1), (5, 2), (1, 0)]


def test_handicap():
    position = go(size=19, handicap=5)
    assert sorted(position.game.display.picture(position).pieces) == [
        "D16",
        "D4",
        "K10",
        "Q16",
        "Q4",
    ]
    assert position.to_move == "second"


@pytest.mark.parametrize(
    "options",
    [
        {"size": 1},
        {"size": 20},
        {"komi": float("nan")},
        {"handicap": 1},
        {"size": 5, "handicap": 2},
    ],
)
def test_bad_options(options):
    with pytest.raises(plyglass.InputError):
        go(**options)


def test_it_passes_when_settled_and_not_before():
    report = plyglass.search(go(SETTLED + "X").play("pass"), depth=5)
    assert report.move == "pass"
    assert report.ownership["B8"] > 0.3  # Ending the game does not bring the dead stone to life.
    assert plyglass.search(after(go(), "E5 pass"), depth=3).move != "pass"


@pytest.mark.parametrize("seed", range(3))
def test_self_play_ends_without_filling_the_board(seed):
    position, plies = go(size=7), 0
    while not position.result:
        position, plies = (
            position.play(plyglass.search(position, depth=3, seed=seed).move),
            plies + 1,
        )
    assert 12 < plies < 90
    assert len(position.game.count(position.state).territory) > 8


@pytest.mark.parametrize(("size", "seed"), [(3, 1), (4, 2), (5, 3), (9, 4), (9, 5), (19, 6)])
def test_legality_and_captures_equal_gnu_go_s(size, seed):
    program = shutil.which("gnugo", path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
    if not program:
        pytest.skip("GNU Go is not installed")
    dice, position = random.Random(seed), go(size=size)
    with GnuGo(program, size) as gnugo:
        for _ in range(min(450, 4 * size * size)):
            colour, stones = ("black", "white")[position.side], set(position.moves()) - {"pass"}
            if position.result:
                break
            assert stones == set(gnugo.ask(f"all_legal {colour}").split())
            move = dice.choice(sorted(stones) or ["pass"])
            gnugo.ask(f"play {colour} {move}")
            position = position.play(move)
            assert position.state.prisoners == tuple(int(gnugo.ask(f"captures {c}")) for c in "bw")


@pytest.mark.parametrize("handicap", [5, 9])
def test_against_a_passer_it_closes_every_border_before_it_passes(handicap):
    position, moves = go(handicap=handicap, komi=0.5), 0
    while not position.result:
        move = plyglass.search(position, depth=2, seed=moves).move if position.side else "pass"
        position, moves = position.play(move), moves + 1
    assert moves > 14
    assert sum(position.game.count(position.state).points) >= 79


@pytest.mark.parametrize(
    "rows",
    [
        ".X.O.OX/XXXOOOX/OOOXXXX/O.OX.X./OOOXXXX/.O.OX.X/OOOOXXX",
        "X.X.O.O/XXXXOOO/OOOOXXX/.O.OX.X/OOOOXXX/O.OX.X./OOOXXXX",
        ".X.O.OX/XXXOOOX/XOOXXXX/OO.OX.X/.OOOXXX/O.OX.X./OOOXXXX",
    ],
)
def test_a_seki_with_an_eye_each_has_no_dead_stones(rows):
    for board in (rows, rows.translate(str.maketrans("XO", "OX"))):
        position = go(f"{board} X")
        assert not position.game.count(position.state).dead


@pytest.mark.parametrize("seed", range(3))
def test_it_opens_near_a_corner_of_the_large_board(seed):
    move = plyglass.search(go(size=19), depth=1, evaluation="network", seed=seed).move
    assert move[0] in "CDEPQR" and int(move[1:]) in (3, 4, 5, 15, 16, 17)
