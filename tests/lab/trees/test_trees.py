import json
import math
import random
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import plyglass
from plyglass.cli.main import main
from plyglass.lab.trees.narration import sentence
from plyglass.lab.trees.subjects import TreeSubject
from plyglass.lab.trees.trace import Method, Trace
from plyglass.lab.trees.tree import generate, names_of, reordered
from plyglass.lab.trees.tree_text import read_tree

LECTURE = "[[3,12,8],[2,4,6],[14,5,2]]"


def plain(node, is_max, read, prune, step, path=(), alpha=-math.inf, beta=math.inf):
    """An independent alpha-beta: (value, best child), with the leaves it reads put in `read`."""
    if not isinstance(node, list):
        read.append(path)
        return node, None
    best, move = -math.inf if is_max else math.inf, None
    for index in range(len(node))[::step]:
        value, _ = plain(node[index], not is_max, read, prune, step, (*path, index), alpha, beta)
        if value > best if is_max else value < best:
            best, move = value, index
        alpha, beta = (max(alpha, best), beta) if is_max else (alpha, min(beta, best))
        if prune and alpha >= beta:
            break
    return best, move


def random_tree(dice, depth):
    if depth == 0 or dice.random() < 0.15:
        return dice.randint(-8, 8) / 2
    return [random_tree(dice, depth - 1) for _ in range(dice.randint(1, 4))]


def test_the_lecture_tree(capsys):
    result = plyglass.search_tree(LECTURE, algorithm="alphabeta")
    assert (result.value, result.move, len(result.leaves_read)) == (3, 0, 7)
    assert result.pruned == [(1, 1), (1, 2)]
    assert main(["tree", LECTURE, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["leaves_read"][3] == [1, 0]


@pytest.mark.parametrize("algorithm", ["minimax", "alphabeta", "alphabeta-hard"])
def test_random_trees_agree_with_a_plain_implementation(algorithm):
    for seed in range(200):
        tree, read = random_tree(random.Random(seed), 5), []
        root, backwards = ("max", "min")[seed % 2], seed % 3 == 0
        expected = plain(tree, root == "max", read, algorithm != "minimax", -1 if backwards else 1)
        result = plyglass.search_tree(str(tree), algorithm, root=root, right_to_left=backwards)
        assert ((result.value, result.move), result.leaves_read) == (expected, read)


@pytest.mark.parametrize(("b", "d"), [(2, 1), (2, 6), (3, 3), (3, 4), (5, 5), (7, 4)])
def test_the_best_order_reads_knuth_and_moore_s_count(b, d):
    tree = generate(b, d, seed=b + d)
    count = b ** math.ceil(d / 2) + b ** (d // 2) - 1
    assert len(plyglass.search_tree(str(reordered(tree, True, True)[0])).leaves_read) == count
    assert len(plyglass.search_tree(str(tree), ordering=True).leaves_read) == count
    assert len(plyglass.search_tree(str(reordered(tree, True, False)[0])).leaves_read) >= count


@pytest.mark.parametrize(
    "text",
    [
        "((4 −3) (2.0 7))",
        "\ufeff[ [4, -3,],\r\n [+2, 7] ]",
        "A[B[4,–3],C[2,7]]",
        'A (B (x=4 y:-3) "C 1"(2; 7))',
    ],
)
def test_ways_of_writing_one_tree(text):
    tree = read_tree(text)
    assert [[leaf.value for leaf in child.children] for child in tree.children] == [[4, -3], [2, 7]]
    assert str(read_tree(str(tree))) == str(tree)


def test_unnamed_nodes_are_lettered_level_by_level():
    assert "".join(names_of(read_tree("[[1, 2], B[3, 4]]"))) == "ACBDEFG"
    assert Counter(names_of(generate(3, 4, 0))).most_common(1)[0][1] == 1


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (" ", "empty"),
        ("[[1,2],[3,4]", "column 1: this bracket is never closed"),
        ("[1,\n 2)", "Line 2, column 3: expected ']'"),
        ("[1,,2]", "column 4"),
        ("[1,[]]", "column 4: these brackets are empty"),
        ("[1,2]]", "column 6"),
        ("[1.2.3]", "'1.2.3'"),
        ("[3-4]", "'3-4'"),
        ("[1, x]", "name 'x'"),
        ("[1e99]", "out of range"),
        ("[" * 100_000, "column 62: .* levels deep"),
        ("[" + "1," * 501 + "]", "500 children"),
        ("[" + ("[" + "1," * 500 + "]") * 500 + "]", "250,000 nodes"),
        ("1" * 5_000_000, "longer than"),
    ],
    ids=lambda text: text[:12],
)
def test_faults_are_placed(text, fault):
    with pytest.raises(plyglass.InputError, match=fault):
        plyglass.search_tree(text)


@given(st.text('[](),. -−12eA="\n\ufeff', max_size=14))
def test_any_text_gives_a_tree_or_a_clear_error(text):
    try:
        tree = read_tree(text)
    except plyglass.InputError as error:
        assert "column" in str(error) or "empty" in str(error)
    else:
        assert plyglass.search_tree(str(tree)).value == plyglass.search_tree(text).value


@pytest.mark.parametrize("algorithm", ["minimax", "alphabeta", "alphabeta-hard"])
@pytest.mark.parametrize(
    ("text", "value", "pv"),
    [
        ("MIN(Max(3,5),max(2,9))", 5, [0, 1]),
        ("max(max(3,5),min(6,9),[8,1])", 6, [1, 0]),
        ("min([[1,2],4], min(7, [0,3]))", 3, [1, 1, 1]),
        ("[[3,5; 2,5]; [1,5; 4]]", 2.5, [0, 1]),
        ("[[3,12];[2,4]]", 3, [0, 0]),
        ("[[3,12], [ 2,4 ]]", 3, [0, 0]),
        ("[3,12,8,\n 1,-2,4]", 12, [1]),
        ("Min1(3 MIN_A(5 2) Mint(1 4))", 2, [1, 1]),
        ("[[3, ∞], [−Infinity, 8]]", 3, [0, 0]),
        ("[[-inf, 1], [-inf, 2]]", -math.inf, [0, 0]),
        ("[inf=1, “a 1,2”=[inf, +inf]]", math.inf, [1, 0]),
    ],
)
def test_trees_as_people_type_them(text, value, pv, algorithm):
    result = plyglass.search_tree(text, algorithm)
    assert (result.value, result.pv) == (value, pv)
    assert plyglass.search_tree(str(read_tree(text)), algorithm) == result


def test_an_infinite_leaf_cuts_as_it_does_in_homework():
    assert plyglass.search_tree("[inf, 1, 2]").pruned == [(1,), (2,)]


@pytest.mark.parametrize(
    "text",
    [
        "[3,5 2,5]",
        "[[3,5, 2,5], 1]",
        "[0,05, 1]",
        "[1,2,3; 4,5,6]",
        "[0,5, -0,5, 1]",
        "[[3,5, 2],[1, 4]]",
        "[a=3,5, b=2,5]",
        "[a=3,5 b=2,5]",
        "[3,5\n2,5]",
        "[1, 4,25]",
        "[1,-0,5]",
        "[3,5, [1, 2]]",
    ],
)
def test_a_comma_that_could_be_either_is_named(text):
    with pytest.raises(plyglass.InputError, match="comma"):
        plyglass.search_tree(text)


def test_seeded_soup_gives_a_tree_that_all_searches_agree_on_or_an_input_error():
    dice, read = random.Random(1), 0
    pieces = [
        "[",
        "[",
        "]",
        "]",
        "min[",
        "max[",
        "1",
        "2",
        "-inf",
        "∞",
        ",",
        ", ",
        ";",
        " ",
        "x=",
        '"',
    ]
    for _ in range(20_000):
        text = f"[{''.join(dice.choices(pieces, k=dice.randint(1, 9)))}]"
        with suppress(plyglass.InputError):
            trace = Trace(TreeSubject(read_tree(text)), Method("alphabeta-hard"))
            read += all(sentence(trace, step) for step in range(trace.step_count))
            assert plyglass.search_tree(text, "minimax").value == plyglass.search_tree(text).value
    assert read > 500


def test_nothing_is_said_to_lie_beyond_infinity():
    tree = read_tree("[[[inf, 1], 3], [-inf, 2]]")
    trace = Trace(TreeSubject(tree, True, False), Method("alphabeta", False))
    steps = range(trace.step_count)
    said = " ".join(f"{sentence(trace, n)} {trace.step(n).node.value_text(n)}" for n in steps)
    assert "MAX can get +∞ here" in said
    assert not any(words in said for words in ("∞ or ", "∞, which is only", "≥+∞", "≤−∞"))
