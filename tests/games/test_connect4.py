import pytest

import plyglass
from playing import after, connect4_cases, random_game, static_terms

START = plyglass.position("connect4")
LINES = [
    [(row + i * down, column + i * right) for i in range(4)]
    for row in range(6)
    for column in range(7)
    for down, right in ((0, 1), (1, 0), (1, 1), (1, -1))
    if 0 <= row + 3 * down < 6 and 0 <= column + 3 * right < 7
]


def test_perft():
    counts = [7, 49, 343, 2401, 16807, 117649, 823536, 5673234, 39394572]
    assert [plyglass.perft(START, depth) for depth in range(1, 10)] == counts


def test_line_counts_match_a_plain_count():
    for position in random_game(START, 3)[:-1] + random_game(START, 4)[:-1]:
        rows = str(position).split()[0].split("/")
        lines = ["".join(rows[r][c] for r, c in line) for line in LINES]
        open_for_x = [line for line in lines if "O" not in line]
        (classic,) = static_terms(position, "classic")
        assert (classic.first, classic.second) == (
            len(open_for_x),
            sum("X" not in line for line in lines),
        )
        for discs, term in enumerate(static_terms(position, "strong")[:3], start=1):
            assert term.first == sum(line.count("X") == discs for line in open_for_x)


@pytest.mark.parametrize("file", ["end-easy.txt", "middle-easy.txt"])
def test_solve_matches_pascal_pons_s_sets(samples, file):
    for columns, outcome, plies in connect4_cases(samples / "connect4" / file):
        report = plyglass.solve(after(START, columns))
        assert (report.outcome, report.plies_to_end) == (outcome, plies), columns


def test_solve_finds_the_open_three():
    report = plyglass.solve(after(START, "4 4 3 3"))
    assert (report.outcome, report.plies_to_end) == ("first", 3)
    assert report.move in ("2", "5")


def test_quiescence_follows_forced_moves_past_the_depth():
    report = plyglass.search(after(START, "4 4 3 5 3 3 5"), depth=4)
    assert len(report.nodes_per_ply) > 5
    assert report.quiescence_per_ply[5:] == report.nodes_per_ply[5:]
    assert not any(report.quiescence_per_ply[:5])


def test_a_full_column_is_refused():
    with pytest.raises(plyglass.InputError, match="Column 1 is full"):
        after(START, "1 1 1 1 1 1 1")


@pytest.mark.parametrize(
    ("bottom_rows", "fault"),
    [
        ("X....../....... O", "floats"),
        ("......./XX..... O", "take turns"),
        ("X....../O...... X", "moved last"),
        ("OOOO.../XXXX... X", "X has a line"),
    ],
)
def test_impossible_positions(bottom_rows, fault):
    with pytest.raises(plyglass.InputError, match=fault):
        plyglass.position("connect4", "......./" * 4 + bottom_rows)
