import time

import plyglass
from plyglass.engine.limits import Limits
from plyglass.search.deepening import think
from plyglass.search.minimax_counts import effective_branching
from plyglass.search.plan import Plan


def test_monte_carlo_says_nothing_before_its_first_playout():
    limits, reports = Limits(), []
    time.sleep(0.11)  # A slow start: the first tick is already due.
    think(plyglass.position("go"), Plan("montecarlo", "classic", 1), limits, reports.append)
    assert all(report.playouts for report in reports)


def test_a_root_alone_has_no_branching():
    assert effective_branching(1, 0) == effective_branching(0, -1) == 0
