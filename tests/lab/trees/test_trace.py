from collections import Counter

import pytest

import plyglass
from playing import after, random_game
from plyglass.engine.limits import Limits
from plyglass.explain.solved_moves import solve_moves
from plyglass.games.registry import GAMES
from plyglass.lab.trees import narration, quiz
from plyglass.lab.trees.lessons import lessons
from plyglass.lab.trees.subjects import GameSubject, TreeSubject
from plyglass.lab.trees.trace import Method, TooLarge, Trace
from plyglass.lab.trees.tree import generate, reordered
from plyglass.lab.trees.tree_text import read_tree

METHODS = [
    Method("minimax"),
    Method("alphabeta"),
    Method("alphabeta-hard"),
    Method("alphabeta", True),
]
SKETCH = TreeSubject(read_tree("[[[4,8],[9,1]],[[2,-1],[7,6]],[[5,3],[0,9]]]"))


def values(trace, nodes):
    return [node.value_text(trace.last_step) for node in nodes]


def entered(node):
    return [node, *(each for child in node.children if child.visit for each in entered(child))]


@pytest.mark.parametrize("method", METHODS, ids=str)
@pytest.mark.parametrize("game", GAMES)
def test_a_trace_has_exactly_the_report_s_nodes_per_ply(game, method):
    position, depth = (
        random_game(plyglass.position(game), 1, 3)[-1],
        3 if game in ("konane", "checkers") else 2,
    )
    trace = Trace(GameSubject(position, depth, fast_wins=True, max_side=1), method)
    report = plyglass.search(
        position, depth=depth, algorithm=method.algorithm, ordering=method.ordering
    )
    per_ply = Counter(node.ply for node in entered(trace.root))
    assert [per_ply[ply] for ply in sorted(per_ply)] == report.nodes_per_ply
    assert [node.name for node in trace.principal_line()[1:]] == report.pv
    assert trace.step(trace.last_step)[2:] == (report.leaves, report.cutoffs)


@pytest.mark.parametrize("method", METHODS, ids=str)
def test_bounds_are_true_and_every_step_is_told(method):
    for seed in range(12):
        subject = TreeSubject(generate(3, 3, seed), root_is_max=seed % 2)
        trace = Trace(subject, method)
        for node in entered(trace.root):
            truth = reordered(subject.tree.at(subject.path(node.spot)), node.is_max, True)[1]
            for step in range(node.visit.entered, node.visit.returned + 1):
                if text := node.value_text(step):
                    value = float(text.lstrip("≥≤"))
                    assert {"≥": truth >= value, "≤": truth <= value}.get(text[0], truth == value)
        for step in range(trace.step_count):
            assert narration.sentence(trace, step).endswith(".")
            assert any(is_lit for _, is_lit in narration.pseudocode(trace, step))


def test_fail_soft_and_fail_hard_differ_inside():
    soft, hard = (Trace(SKETCH, method) for method in METHODS[1:3])
    assert values(soft, soft.root.children) == ["8", "≤2", "≤5"]
    assert values(hard, hard.root.children) == ["8", "≤8", "≤8"]
    cut = narration.sentence(soft, soft.next_cut(soft.next_cut(0)))
    assert cut.startswith("MIN can hold this branch to 2 or less, but MAX already has 8")


def test_the_folded_two_ply_picture():
    trace = Trace(GameSubject(plyglass.position("tictactoe"), 2, folded=True), METHODS[0])
    assert trace.found.nodes_per_ply == (1, 3, 12)
    assert values(trace, trace.root.children) == ["−1", "−2", "1"]


def test_wins_are_one_unless_estimates_stand_beside_them():
    position = after(plyglass.position("tictactoe"), "a1 a2 b1 b2")
    for depth, options, text in (
        (5, {}, "+1"),
        (1, {}, "+∞"),
        (5, {"fast_wins": True}, "+1 in 1"),
        (5, {"max_side": 1}, "−1"),
    ):
        trace = Trace(GameSubject(position, depth, **options), METHODS[0])
        assert values(trace, [trace.root]) == [text]


def test_too_large_a_trace_offers_a_depth_that_fits():
    with pytest.raises(TooLarge) as caught:
        Trace(GameSubject(plyglass.position("connect4"), 9), METHODS[0])
    assert caught.value.depth_that_fits == 6


def test_the_ordering_lesson_s_figures():
    subject = TreeSubject(read_tree(lessons()[3].tree))
    assert [Trace(subject, METHODS[i]).found.leaves for i in (1, 3)] == [27, 11]


def solved_quiz():
    sheet = quiz.Quiz(Trace(SKETCH, METHODS[1]))
    figures = {
        "A": "8 8 inf", "B": "8 -inf 8", "C": "<=2 8 2", "D": "5 8 5",
        "E": "8.0 8 +∞", "F": ">= 9|9|8", "G": "2 8 inf", "I": "5 8 inf",
    }  # fmt: skip
    nodes = {node.name: node for node in sheet.trace.root.walk()}
    for name, text in figures.items():
        sheet.answers[nodes[name]] = quiz.NodeAnswer(*text.split("|" if "|" in text else None))
    for name in "NHUV":  # J is crossed out by way of its two leaves.
        sheet.answer(nodes[name]).pruned = True
    return sheet, nodes


def test_a_right_quiz_has_no_mistakes():
    assert solved_quiz()[0].mistakes() == []


def test_the_first_mistake_is_the_earliest_in_the_search():
    sheet, nodes = solved_quiz()
    sheet.answer(nodes["A"]).value = "9"
    sheet.answer(nodes["N"]).pruned = False
    sheet.answer(nodes["P"]).pruned = True
    first, second, third = (mistake.explanation for mistake in sheet.mistakes())
    assert first.startswith("The search never reaches N. MAX can get 9 or more")
    assert second == "The search does reach P. When its turn comes, α = 8 is still below β = +∞."
    assert third.startswith("At A, the value is 8, not 9.")


def test_solving_every_move():
    position = after(plyglass.position("tictactoe"), "a1 a2 b1 b2")
    verdicts = solve_moves(position, Limits(), lambda _: None)
    assert {move: str(verdict) for move, verdict in verdicts.items()} == {
        "c1": "W1", "c2": "D", "a3": "L2", "b3": "L2", "c3": "L2"
    }  # fmt: skip


def test_the_quiz_takes_figures_as_the_tree_shows_them():
    sheet = quiz.Quiz(Trace(TreeSubject(read_tree("[1000, 2]")), METHODS[0]))
    for typed in ("1,000", "1000"):
        sheet.answer(sheet.trace.root).value = typed
        assert sheet.mistakes() == []


def test_a_win_that_cuts_nothing_off_is_explained():
    trace = Trace(GameSubject(plyglass.position("tictactoe", "XX./OO./... X"), 2), METHODS[1])
    assert "just short of the starting bound" in narration.sentence(trace, 2)
