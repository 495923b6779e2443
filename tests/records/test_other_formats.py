"""The Go servers' formats, which are read, and the formats that are only named."""

import gzip
import random

import pytest

import plyglass
from plyglass.records.collection import games_in
from plyglass.records.formats import game_text

GIB = r"""\HS
\[GAMEBLACKNAME=ann (5K)\]
\[GAMEWHITENAME=b]o(2K)\]
\[GAMEDATE=2021- 4- 9-10-00-00\]
\[GAMEINFOMAIN=GBKIND:3,GTYPE:1,GRLT:1,ZIPSU:125,DUM:0,GONGJE:5,TCNT:4\]
\HE
\GS
2 1 0
5 0 &4
INI 0 1 3 &4
STO 0 2 2 15 15
STO 0 3 1 13 16
SKI 0 4
STO 0 5 1 0 1
\GE
"""
NGF = """Rated game
9
bo        3D*
ann       2D*
a server
0
0
6
20210409 [10:00]
5
Black wins by  resign!
3
PMABBDCCD
PMACWAAAA
PMADBJJJJ
"""


@pytest.mark.parametrize("name", ["a.gib", "a.txt"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_gib_is_read(tmp_path, name, newline):
    (tmp_path / name).write_text(GIB, newline=newline)
    (game,) = plyglass.read_games(tmp_path / name)
    assert (game.moves, game.problems) == (["Q4", "O3", "pass", "A18"], [])
    assert {cell for cell, stone in game.start.cells.items() if stone} == {"D4", "Q16", "D16"}
    reading = game.read()
    (again,) = games_in(game_text(reading.root, reading.tags))
    assert (again.end, again.name, again.start.state.komi) == (game.end, "Game 1 (ann – b]o)", 0.5)
    assert {("RE", "W+12.5"), ("DT", "2021-04-09"), ("BR", "5K")} <= set(again.tags)


@pytest.mark.parametrize("name", ["a.NGF", "a.txt"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_ngf_is_read(tmp_path, name, newline):
    (tmp_path / name).write_text(NGF, newline=newline)
    (game,) = plyglass.read_games(tmp_path / name)
    assert (game.moves, game.problems) == (["C8", "pass", "J1"], [])
    assert (game.name, game.start.state.komi) == ("Game 1 (ann – bo)", 6.5)
    assert {("RE", "B+R"), ("DT", "2021-04-09")} <= set(game.tags)


@pytest.mark.parametrize("text", [GIB, NGF], ids=["gib", "ngf"])
def test_damage_gives_a_game_or_an_input_error(text):
    dice = random.Random(1)
    opened = 0
    for _ in range(150):
        place = dice.randrange(len(text))
        damaged = text[:place] + dice.choice(["", "99", "\n", "-", "²"]) + text[place + 2 :]
        try:
            opened += len(games_in(damaged))
        except plyglass.InputError:
            continue
    assert opened > 75


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.gib", GIB.replace("15 15", "15 x").encode(), "is not a move of GIB"),
        ("a.gib", b"Rated game", "not laid out as GIB"),
        ("a.ngf", b"Rated game", "not laid out as NGF"),
        ("a.ngf", b"GIcup\nGIann\nGIbo\nPMABBREER", "older kind of WBaduk"),
        ("a.cbh", b"\0\0,\0", "ChessBase database.*Export"),
        ("a.si4", b"Scid.si\0", "Scid database"),
        ("a.ugi", b"[Header]\nVer=UGF3,200", "UGF"),
        ("a.pgn", gzip.compress(b"1. e4 *", mtime=0), "gzip archive.*Unpack"),
        ("a.pgn", rb"{\rtf1\ansi 1. e4 e5}", "word processor"),
    ],
)
def test_what_is_not_read_is_named(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(plyglass.InputError, match=cause):
        plyglass.read_games(tmp_path / name)
