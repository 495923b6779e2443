import json
import math
import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import plyglass
from plyglass.cli.main import main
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
