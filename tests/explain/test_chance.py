from plyglass import position
from plyglass.engine.limits import Limits
from plyglass.explain.chance import _fitted, curve_of, fitted_curve, lead
from plyglass.explain.wording import assessment
from plyglass.search.deepening import think
from plyglass.search.plan import Plan
from plyglass.search.report import Report


def test_a_score_from_an_unfinished_pass_has_that_passs_swing():
    start = position("connect4")
    for move in "44352261":
        start = start.play(move)
    plan = Plan("full", start.game.evaluations.best_of_terms)
    reports = [think(start, plan, Limits(nodes=nodes)) for nodes in range(100, 1000, 10)]
    cut_short = [each for each in reports if each.from_next_pass]
    assert cut_short
    for report in cut_short:
        assert curve_of(start, report, plan) == fitted_curve(start, plan, report.depth + 1)
        assert curve_of(start, report, plan) != fitted_curve(start, plan, report.depth)
    finished = {each.depth: each.move for each in reports if not each.from_next_pass}
    assert all(each.move != finished.get(each.depth) for each in cut_short)


def test_a_handful_of_playouts_gives_no_verdict():
    start = position("go")
    few, many = (Report(move="E5", score=14.5, win_rate=1, playouts=count) for count in (6, 600))
    assert assessment(start, few) == "Too few playouts to tell who is ahead"
    assert assessment(start, many) == "Black wins 100% of playouts after E5"
    assert lead(start, few) < 0.2 < 0.8 < lead(start, many)


def test_a_queen_lost_in_the_opening_is_no_level_game():
    start = position("chess")
    for move in ("e4", "e5", "Qh5", "Be7", "Qxf7+"):
        start = start.play(move)
    for depth in range(2, 7):
        plan = Plan("full", "strong", depth)
        report = think(start, plan, Limits())
        assert "Black is much better" in assessment(start, report, plan=plan)


def test_no_curve_of_an_opening_is_flatter_than_the_usual_one():
    for tables in _fitted().values():
        for name in (name for name in tables if not name.endswith("opening")):
            pairs = zip(tables[f"{name}, opening"]["scale"], tables[name]["scale"], strict=False)
            assert all(early <= usual for early, usual in pairs), name
