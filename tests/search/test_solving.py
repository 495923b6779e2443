import plyglass
from plyglass.engine.full.table import Table
from plyglass.engine.limits import Limits
from plyglass.explain.wording import assessment
from plyglass.search.solving import run_solver


def test_who_wins_is_known_before_how_soon():
    position = plyglass.position("konane", "X..OXO/O..XOX/..X.XO/O..XOX/.O.OXO/.XOXOX X")
    early = run_solver(position, Limits(None, 10_000), Table(1), asks_who_wins=True)
    assert (early.outcome, early.plies_to_end, early.stopped_by) == ("first", None, "nodes")
    assert plyglass.solve(position.play(early.move)).outcome == "first"
    assert plyglass.solve(position).plies_to_end == 15
    assert assessment(position, early).endswith("wins with best play, but how soon is not known")


def test_both_ways_of_asking_find_the_same_length():
    position = plyglass.position("konane", size=4)
    while not position.result:
        one, other = (run_solver(position, Limits(), Table(1), way) for way in (False, True))
        assert (one.outcome, one.plies_to_end) == (other.outcome, other.plies_to_end)
        position = position.play(position.moves()[-1])


def test_a_grown_table_knows_what_the_small_one_proved():
    position = plyglass.position("konane", "X..OXO/O..XOX/..X.XO/O..XOX/.O.OXO/.XOXOX X")
    small = Table(4)
    first = run_solver(position, Limits(), small, asks_who_wins=True)
    again = run_solver(position, Limits(), small.grown(16), asks_who_wins=True)
    assert (again.outcome, again.plies_to_end) == ("first", 15)
    assert again.total_nodes < first.total_nodes / 10
