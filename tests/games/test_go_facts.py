"""The facts of Go: each kind where it holds, and after another move where it does not."""

from dataclasses import replace

import pytest

import plyglass
from lines import found, line_of
from plyglass.explain.phrases import present

COLUMNS = "ABCDEFGHJ"
POINTS = [f"{column}{row}" for row in range(9, 0, -1) for column in COLUMNS]
CORNER = [f"{column}{row}" for column in "ABC" for row in (1, 2, 3)]

# The kind, Black's stones and White's, a move by Black, a move without the fact, and the phrase.
CASES = [
    ("capture", "D5 F5 E6", "E5", "E4", "D4", "captures the white stone at E5"),
    ("capture", "D5 E6 E4", "E5 F6 F4 G5", "F5", "F7", "captures the white stone at E5 in a ko"),
    ("atari", "D5 E6", "E5", "F5", "F6", "puts the white stone at E5 in atari"),
    (
        "double atari",
        "C5 D6 G5 F4",
        "D5 F5",
        "E5",
        "E6",
        "gives double atari to the white stones at D5 and F5",
    ),
    (
        "ladder",
        "D5 E6 F4",
        "E5",
        "F5",
        "F6",
        "catches the white stone at E5 in a ladder that ends at E1",
    ),
    ("trap", "D2 E3 G2", "E2", "F2", "F3", "puts the white stone at E2 in atari with no way out"),
    ("escape", "E5", "D5 F5 E6", "E4", "D4", "gets the black stone at E5 out of atari"),
    (
        "protection",
        "E5",
        "D5 E6 F4",
        "F5",
        "F6",
        "protects the black stone at E5 from being chased and captured",
    ),
    (
        "vain escape",
        "E5",
        "D5 E6 F4 F5",
        "E4",
        "D4",
        "runs with the black stone at E5, but White catches the group in a ladder with E3",
    ),
    (
        "self-atari",
        "",
        "D5 F5 E6",
        "E5",
        "E4",
        "leaves its own stone in atari, to be captured at E4",
    ),
    ("cut", "E4 G4", "E5 F4", "F5", "F6", "cuts between the white stones at E5 and F4"),
    (
        "connection",
        "E5 F4",
        "E4 G4",
        "F5",
        "F6",
        "connects the black stones at E5 and F4 before White can cut",
    ),
    (
        "eye",
        "A2 B2 C2 D2 D1",
        "A3 B3 C3 D3 E2 E1",
        "B1",
        "A1",
        "gives its group two eyes (A1 and C1)",
    ),
    (
        "eye taken",
        "A3 B3 C3 D3 E2 E1",
        "A2 B2 C2 D2 D1",
        "B1",
        "A1",
        "takes away the eye that White could make at C1",
    ),
    (
        "eye filled",
        "A2 B2 C2 D2 D1 B1",
        "A3 B3 C3 D3 E2 E1",
        "A1",
        "A4",
        "fills one of Black's own eyes",
    ),
    (
        "first line",
        "",
        "E5",
        "E1",
        "E2",
        "plays alone on the first line, where a stone surrounds next to nothing",
    ),
    (
        "second line",
        "",
        "E5",
        "B2",
        "A2",
        "plays low on the second line while the board is still open",
    ),
    (
        "corner",
        "",
        "",
        "C3",
        "C4",
        "takes the empty corner in the lower left, low on the third line for territory",
    ),
    (
        "open ground",
        "",
        "",
        "E5",
        "E8",
        "stakes out open ground in the centre, high up for influence",
    ),
    ("approach", "", "E5", "E3", "E4", "approaches the white stone at E5"),
    ("link", "E5", "", "F7", "F8", "makes a knight's move from E5"),
    ("extension", "E5", "D5", "F5", "F6", "extends from E5 (from 3 liberties to 5)"),
    ("attachment", "", "E5", "E4", "D4", "attaches to the white stone at E5"),
    ("hane", "E4", "E5 E6", "D5", "D6", "bends round the white stone at E5 with a hane"),
    (
        "pressure",
        "E4",
        "E5",
        "D5",
        "D6",
        "presses the white stone at E5 down to two liberties (threatening atari next)",
    ),
    ("push", "E3", "E5", "E4", "D4", "pushes from E3 against the white stone at E5"),
    ("turn", "E4 D4", "E5 E6", "D5", "D6", "turns round the white stone at E5"),
]


def board(black, white):
    marks = dict.fromkeys(black.split(), "X") | dict.fromkeys(white.split(), "O")
    cells = "".join(marks.get(point, ".") for point in POINTS)
    return "/".join(cells[start : start + 9] for start in range(0, 81, 9)) + " X"


def owned(position, moves, points, share):
    """A line after which Black has that share of the points, and the rest is in doubt."""
    ownership = dict.fromkeys(points, share)
    return replace(line_of(position, moves), ownership=ownership, score=share * len(points))


def phrases(facts, kind):
    return [present(fact.details["phrase"]) for fact in facts if fact.kind == kind]


@pytest.mark.parametrize(("kind", "black", "white", "move", "without", "phrase"), CASES)
def test_each_kind_is_found_only_where_it_holds(kind, black, white, move, without, phrase):
    assert found("go", board(black, white), kind, move) == [phrase]
    assert found("go", board(black, white), kind, without) == []


def test_a_stone_in_its_path_breaks_a_ladder():
    broken = board("D5 E6 F4", "E5 C3")
    assert found("go", broken, "ladder", "F5") == []
    assert found("go", broken, "atari", "F5") == ["puts the white stone at E5 in atari"]


def test_stones_that_can_connect_in_two_ways_are_not_cut():
    assert found("go", board("G4", "E5 F4"), "cut", "F5") == []


def test_a_link_needs_a_clear_path():
    assert found("go", board("E5", "F6"), "link", "F7") == []


@pytest.mark.parametrize(
    ("share", "purpose"),
    [(1, " to hold ground in the lower left"), (-1, " to reduce White's ground in the lower left")],
)
def test_a_quiet_move_is_told_with_whose_ground_it_is_on(share, purpose):
    position = plyglass.position("go", board("", "E5"))
    line = replace(line_of(position, "C3"), ownership=dict.fromkeys(set(POINTS) - {"C3"}, share))
    told = phrases(position.game.facts.find(line), "approach")
    assert told == [f"approaches the white stone at E5{purpose}"]


def test_a_quiet_move_on_open_ground_is_told_by_where_it_leads():
    position = plyglass.position("go", board("C3", ""))
    facts = position.game.facts.find(owned(position, "D5", POINTS, 0))
    assert phrases(facts, "link") == [
        "makes a knight's move from C3 to head out towards the centre"
    ]


def test_a_move_between_two_enemy_stones_says_so():
    assert found("go", board("E3", "C5 G5"), "link", "E5") == [
        "makes a one-point jump from E3 to come between the white stones at C5 and G5"
    ]


def test_a_pass_is_told_by_the_count():
    position = plyglass.position("go", board("E5", ""))
    find = position.game.facts.find
    assert phrases(find(owned(position, "pass", POINTS[:50], 1)), "count") == [
        "leaves the board as it is (with about 50 points safe for Black and 0 for White)"
    ]
    assert phrases(find(owned(position, "pass", CORNER, 1)), "early pass") == [
        "wastes a turn while most of the board is undecided"
    ]


def test_a_move_that_no_playout_would_make_is_still_the_one_explained():
    position = plyglass.position("go", board("A2 B2 C2 D2 D1 B1", "A3 B3 C3 D3 E2 E1"))
    why = plyglass.explain(position, "A1", nodes=3_000)
    assert why.text.startswith("A1 ")
    assert any(fact.line[0] == "A1" for fact in why.facts)


def test_a_poor_reply_is_no_merit_of_the_move_before():
    assert found("go", board("D5 F5 E6", ""), "self-atari", "A9 E5") == []


def test_a_false_eye_is_no_eye():
    assert found("go", board("A2 B3 C2 C1 D1 D2", "B2 A3"), "eye", "B1") == []


@pytest.mark.parametrize(
    ("kind", "black", "white", "move", "share"),
    [
        ("dead stone", "", "A4 B4 C4 D4 D3 D2 D1", "B2", -1),
        ("own territory", "A4 B4 C4 D4 D3 D2 D1", "G7", "B2", 1),
        ("sacrifice", "", "A2 B2 C1", "B1", 1),
    ],
)
def test_some_facts_hold_only_if_the_playouts_agree(kind, black, white, move, share):
    position = plyglass.position("go", board(black, white))
    find = position.game.facts.find
    assert len(phrases(find(owned(position, move, CORNER, share)), kind)) == 1
    assert phrases(find(owned(position, move, CORNER, 0)), kind) == []


def test_the_area_that_changes_hands_is_told_of_both_moves():
    position = plyglass.position("go", board("", "C4"))
    better = owned(position, "C3", CORNER, 0.1)
    worse = owned(position, "G7 C3", CORNER, -1)
    contrast = position.game.facts.contrast
    assert phrases(contrast(better, worse), "area") == [
        "attaches to the white stone at C4, gaining about 10 points in the lower left",
        "lets White play C3 and gain about 10 points in the lower left",
    ]
    assert set(next(contrast(better, worse)).cells) >= set(CORNER)
    assert not list(contrast(better, owned(position, "G7", CORNER, 0)))


def test_a_group_that_lives_after_one_move_only_is_named():
    position = plyglass.position("go", board("A2 B2 C2 D2 D1", "A3 B3 C3 D3 E2 E1"))
    points = [f"{column}{row}" for column in "ABCD" for row in (1, 2)]
    lines = owned(position, "B1", points, 1), owned(position, "G7", points, -1)
    facts = list(position.game.facts.contrast(*lines))
    assert phrases(facts, "group dies") == [
        "loses about 16 points: the black group at C2 is likely to die"
    ]
    assert phrases(facts, "area") == [
        "gives its group two eyes (A1 and C1), probably saving the black group at C2"
    ]


def test_in_a_decided_game_a_poor_move_is_not_called_about_as_good():
    position = plyglass.position("go", size=5, komi=-100)
    text = plyglass.explain(position, "A1", "C3", 500).text
    assert "gives up about" in text and "as good" not in text


def test_a_space_that_two_points_would_divide_is_two_eyes_already():
    straight_four = board("A2 B2 C2 D2 E2 E1", "A3 B3 C3 D3 E3 F2 F1")
    assert found("go", straight_four, "eye", "B1") == []


def test_a_group_that_shares_an_eye_with_a_living_one_needs_no_more():
    text = (
        "...OXX.../.O.OOXXXX/.O.XOX..X/O.OOX.XX./OOOXXX..X/.OOOXX.XX/OOXXX..X./OX.XXX.XX/OXX.X.X.X"
    )
    assert found("go", f"{text} O", "eye", "C8") == []


def test_the_corner_point_holds_no_ground():
    assert found("go", board("B8", "E5"), "link", "A9") == []
    assert found("go", board("B8", "E5"), "first line", "A9") == [
        "plays on the corner point, where a stone surrounds next to nothing"
    ]
