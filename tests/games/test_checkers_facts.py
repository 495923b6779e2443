"""The facts of checkers: each kind where it holds, and after another move where it does not."""

import pytest

import plyglass
from lines import contrasted, found

pytestmark = pytest.mark.usefixtures("judged_by_terms")

# The kind, a position, a line and its result, a line without the fact, and the phrase.
CASES = [
    (
        "king won",
        "B:WK1,32:B2,3,7",
        "2-6 1x10 7x14",
        {},
        "7-11 1-5",
        "trades a man for a king (1x10, then 7x14)",
    ),
    (
        "king lost",
        "W:WK11,23,26:B1,2,10",
        "11-15 10x19 23x16",
        {},
        "11-8 1-5",
        "trades a king for a mere man (10x19, then 23x16)",
    ),
    (
        "drawn from home",
        "W:W26,30,31:B13,17,20",
        "26-22 17x26 31x22",
        {},
        "26-23 17-21",
        "draws White's man on 31 off the back rank in an exchange (17x26, then 31x22)",
    ),
    (
        "gift",
        "W:W15,K18:BK7,13",
        "15-11 7x16",
        {"gain": -1},
        "18-14 7-2",
        "loses the piece on 11 to 7x16, with no jump in return",
    ),
    (
        "spared man",
        "B:W10,18,23,25,29:B7,15",
        "15x22 25x18",
        {},
        "7x14 18x9",
        "leaves the more advanced man on 10 untaken",
    ),
    (
        "shot",
        "B:WK24,K28:BK18,K31,K32",
        "18-23 24-27 31x24 28x19x26",
        {"gain": -1},
        "18-22 24-20",
        "starts a two-for-one shot (31x24, then 28x19x26)",
    ),
    (
        "winning exchange",
        "B:WK2,K5,21:BK18,K22,26,K29",
        "22-17 21x14 18x9 5x14",
        {"gain": -1},
        "18-23 2-6",
        "wins two for one once the captures are over (18x9, then 5x14)",
    ),
    (
        "multiple jump",
        "B:WK1,K6:BK14,K18,21",
        "14-10 6x15x22",
        {"gain": -2},
        "14-17 6-9",
        "jumps two pieces (10 and 18)",
    ),
    (
        "free piece",
        "W:WK1:BK10,K18",
        "1-6 10x1",
        {"winner": 0},
        "1-5 18-14",
        "takes the king on 6 for nothing",
    ),
    (
        "fork",
        "W:WK10,32:B9,18",
        "10-14 18-22 14x5",
        {"gain": 1},
        "10-15 18-22",
        "attacks the pieces on 9 and 18 at once",
    ),
    (
        "trapped piece",
        "W:WK1,K5,K19:BK31",
        "19-23 31-26 23x30",
        {"winner": 1},
        "1-6 31-27",
        "traps the king on 31",
    ),
    (
        "trapped piece",
        "W:WK14,30,32:B12,23",
        "14-18 12-16 18x27",
        {"gain": 1},
        "14-10 12-16",
        "attacks the man on 23 when it has no safe square to go to",
    ),
    ("no safe move", "W:WK1,K5,K19:BK31", "19-23", {}, "19-24", "leaves Black with no safe move"),
    (
        "few safe moves",
        "W:WK1,K5,K19:BK31",
        "19-24",
        {},
        "1-6",
        "leaves Black only one safe move (31-26)",
    ),
    (
        "exchange",
        "B:W5,K8,K11:BK10,K22,K25",
        "10-15 11x18 22x15",
        {},
        "10-14 5-1",
        "forces a one-for-one exchange (11x18, then 22x15)",
    ),
    (
        "exchange when ahead",
        "B:WK1,K2,21:B13,K18,K25,K26",
        "13-17 21x14 18x9",
        {},
        "18-22 2-6",
        "exchanges while ahead (21x14, then 18x9), down to three against two",
    ),
    (
        "exchange when behind",
        "W:WK24,K28:BK15,K31,K32",
        "24-19 15x24 28x19",
        {},
        "24-27 32x23",
        "exchanges while behind (15x24, then 28x19), down to one against two",
    ),
    ("crown", "B:WK1,K2:BK14,K18,25", "25-29", {}, "14-17", "crowns a king on 29"),
    (
        "crowning shot",
        "W:WK11,13,17,21,23:B5,6,10,14,24",
        "11-15 10x19x26 17x10x1",
        {},
        "11-16 24-27",
        "breaks through to crown on 1 (10x19x26, then 17x10x1)",
    ),
    (
        "breakthrough",
        "W:W19,21,22,25,30:B5,9,12,13,20,23,28",
        "19-15",
        {},
        "22-18",
        "breaks through to a sure king with the man on 15",
    ),
    (
        "run",
        "B:WK1,11,20:B3,23,K24",
        "23-26",
        {},
        "24-28",
        "heads for a sure king with the man on 26",
    ),
    ("open door", "W:W13,30,32:B1,23", "32-28", {}, "13-9", "lets the man on 23 through to crown"),
    (
        "stopped runner",
        "B:WK1,K6,14:B4,16,K19,22",
        "19-15",
        {},
        "4-8",
        "stops the man on 14 from running through to crown",
    ),
    (
        "back rank",
        "B:W21,22:B1,3,9",
        "1-6",
        {},
        "9-14",
        "breaks the bridge on the back rank, leaving 1 open for White to crown on later",
    ),
    (
        "single corner",
        "B:W21,22:B4,9",
        "4-8",
        {},
        "9-14",
        "develops the idle man from the single corner",
    ),
    (
        "dog hole",
        "B:W32:B1,24",
        "24-28",
        {},
        "1-6",
        "puts a man in the dog hole on 28, where the man on 32 shuts it in",
    ),
    ("centre", "B:W32:B11", "11-15", {}, "11-16", "takes the centre square 15"),
    (
        "side",
        "B:W32:B8",
        "8-12",
        {},
        "8-11",
        "puts a man on the side at 12, where it covers one square instead of two",
    ),
    (
        "off the side",
        "B:W32:B8,12",
        "12-16",
        {},
        "8-11",
        "brings a man in from the side",
    ),
    ("flank", "B:W21-32:B1-12", "11-16", {}, "11-15", "advances on the flank to 16"),
    ("development", "B:W32:B3,16", "3-8", {}, "16-19", "brings a man up from the rear to 8"),
    ("advance", "B:W32:B3,21", "21-25", {}, "3-8", "advances a man to one step from the king row"),
    (
        "support",
        "B:W12,13,17,21,23:B3,5,6,10,14",
        "5-9",
        {},
        "3-7",
        "backs up the man on 14 against a jump from 18",
    ),
    (
        "lost support",
        "W:W9,K11,14,21:B5,19,K25,K31",
        "14-10",
        {},
        "9-6",
        "leaves a gap on 14 behind the man on 9",
    ),
    (
        "lone man",
        "B:W13,15,17,18,21,26,28,30:B3,5,6,9,10,12,19,24",
        "19-23",
        {},
        "3-7",
        "pushes a man on to 23 with no support behind it",
    ),
    ("attack", "W:WK14,K15:BK6,K22,25", "14-10", {}, "15-11", "attacks the king on 6"),
    (
        "hold",
        "W:WK6:BK17,K23",
        "6-9",
        {},
        "6-1",
        "makes 17-14 unsafe for Black (because of 9x18x27)",
    ),
    ("central king", "W:WK6:BK17,K23", "6-10", {}, "6-9", "brings the king to the centre"),
    (
        "kept hold",
        "W:WK2,K18,K23:BK20,28,K32",
        "18-15",
        {},
        "23-26",
        "keeps the king on 32 shut in by leaving the king on 23 in place",
    ),
    (
        "retreat",
        "W:WK10:BK18,K19",
        "10-6",
        {},
        "10-14",
        "backs away from the king on 18, as the side with fewer pieces",
    ),
    ("free king", "W:WK1,K19:BK31", "1-6", {}, "1-5", "brings the king off the edge and into play"),
    (
        "edge king",
        "W:WK6:BK17,K23",
        "6-2",
        {},
        "6-1",
        "puts the king on the edge at 2, where it has fewer ways to go",
    ),
    ("double corner", "W:WK6:BK17,K23", "6-1", {}, "6-2", "shelters the king in the double corner"),
    ("closing in", "W:WK7:B18", "7-10", {}, "7-2", "closes in on the man on 18 from behind"),
]
CONTRASTS = [
    (
        "later king",
        "W:W5,K10,13,26,28,30:B19,20,23",
        "10-15 20-24 13-9 23-27 26-23 19x26 30x23",
        "5-1 23-27 10-14 27-32 1-6 20-24",
        "gives Black a first king on 32 within two moves",
    ),
    (
        "later piece",
        "W:WK7,32:B1,18",
        "7-10 1-5 10-14 5-9 14x5",
        "7-2 1-5 2-7 5-9 7-2",
        "costs Black a piece within three moves (once 10-14 threatens a jump)",
    ),
    (
        "later squeeze",
        "W:WK1,K15:BK27",
        "15-19 27-31 19-23 31-26 23x30",
        "1-5 27-31 5-1 31-27",
        "runs Black out of safe moves within two moves",
    ),
]


@pytest.mark.parametrize(("kind", "start", "moves", "result", "other", "text"), CASES)
def test_a_fact_is_found_only_where_it_holds(kind, start, moves, result, other, text):
    assert found("checkers", start, kind, moves, **result) == [text]
    assert found("checkers", start, kind, other, **result) == []


@pytest.mark.parametrize(("kind", "start", "better", "worse", "text"), CONTRASTS)
def test_a_contrast_needs_two_different_lines(kind, start, better, worse, text):
    assert contrasted("checkers", start, kind, better, worse) == [text]
    assert contrasted("checkers", start, kind, worse, worse) == []


def test_a_capture_names_its_piece_unless_the_material_says_so():
    start = "B:W18,25:B15"
    assert found("checkers", "B:W18,25,29:B15", "capture", "15x22 25x18") == [
        "takes the man on 18 in an exchange (25x18)"
    ]
    assert found("checkers", start, "capture", "15x22x29", gain=2) == []


def test_a_shot_that_wins_nothing_in_the_end_is_not_told():
    assert found("checkers", "B:WK24,K28:BK18,K31,K32", "shot", "18-23 24-27 31x24 28x19x26") == []


def test_a_side_that_must_capture_has_no_pass():
    forced = plyglass.position("checkers", "B:W18,25:B15")
    assert forced.game.facts.after_pass(forced.state) is None
    assert forced.game.facts.after_pass(plyglass.position("checkers").state).side == 1


def test_a_king_is_not_trapped_by_a_friend_that_can_step_aside():
    assert found("checkers", "W:WK15,K9:BK26,K28,K32", "trapped piece", "15-19 32-27") == []


def test_a_later_squeeze_is_not_the_cause_of_men_that_are_lost_at_once():
    position = plyglass.position("checkers", "W:W19,20,21,22,23,27:B8,10,11,12,13,14")
    assert plyglass.explain(position, "19-16", nodes=5000).facts[0].kind == "multiple jump"


def test_a_shot_is_allowed_and_missed():
    allowed = plyglass.position("checkers", "B:WK4,K10,13,20:B5,12,K17,K28")
    assert plyglass.explain(allowed, "17-22", nodes=5000).text.startswith(
        "17-22 allows 13-9, which starts a two-for-one shot (5x14, then 10x17x26)"
    )
    assert "misses 13-9" in plyglass.explain(allowed.play("17-22"), "4-8", nodes=5000).text


@pytest.mark.parametrize(
    ("kind", "start", "moves"),
    [
        ("breakthrough", "B:W8,K23,29:B22,24,28,K32", "22-26 23x30"),  # 24 could run at once.
        ("closing in", "W:W7,K11:B27,K31", "11-15"),  # The man crowns next.
        ("closing in", "B:WK6,K22:BK23,K24", "24-27"),  # Neither side is the stronger.
        ("retreat", "W:WK9,K10:BK18,K19", "10-6"),
        ("double corner", "W:WK5,K10:BK19,K23", "5-1"),  # It was there already.
        ("level ending", "W:WK18,K23:B12,K32", "18-15"),  # The man is far from its crown.
        ("off the side", "B:W15,17,21,30:B6,8,10,11,13,14", "13x22 30-26 11x18 26x17"),
    ],
)
def test_a_move_is_not_given_an_aim_that_it_lacks(kind, start, moves):
    assert found("checkers", start, kind, moves) == []


def test_a_level_ending_is_called_drawn_only_where_the_line_wins_nothing():
    asked = ("checkers", "W:WK9,K10:BK18,K19", "level ending", "10-6")
    assert found(*asked) == ["marks time in an ending of two against two that is normally drawn"]
    assert found(*asked, gain=1) == found(*asked, winner=0) == []


def test_a_move_that_takes_no_safe_move_away_is_a_waiting_move():
    assert found("checkers", "W:WK8,18,K23:BK24,28,K32", "few safe moves", "8-11") == [
        "waits while Black has only two safe moves (24-27 and 24-20)"
    ]


def test_a_king_that_is_only_held_is_not_called_trapped():
    told = found("checkers", "B:WK6,K23,K32:BK20,K28", "trapped piece", "20-24 6-10")
    assert told == ["leaves the king on 32 no safe move for now"]


def test_a_capture_in_the_middle_of_an_exchange_is_not_praised_for_its_square():
    start = "W:W17,20,24,25,26,27,28,29,31:B2,3,6,7,9,10,12,13,19,22"
    assert found("checkers", start, "centre", "25x18 13x22 24x15 10x19 26x17") == []


def test_a_reply_that_captures_is_not_told_as_a_breakthrough():
    start = "W:WK10,14,18,20,25:B4,5,11,K17"
    assert found("checkers", start, "breakthrough", "18-15 11x18", gain=-1) == []
