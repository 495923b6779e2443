"""Runs a notebook in a real Jupyter kernel, with no display."""

import os
import re
from xml.etree import ElementTree

import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

SVG = "{http://www.w3.org/2000/svg}"
CELLS = {
    "position": "import plyglass\nstart = plyglass.position('tictactoe', 'XX./OO./... X')\nstart",
    "report": "plyglass.search(plyglass.position('tictactoe'), depth=2, algorithm='alphabeta')",
    "explanation": "plyglass.explain(start, 'c3', nodes=2000)",
    "tree": "plyglass.search_tree('[[3, 12, 8], [2, 4, 6], [14, 5, 2]]')",
    "qt": "import sys\n[name for name in sys.modules if name.startswith(('PySide', 'shiboken'))]",
}


@pytest.fixture(scope="module")
def shown(tmp_path_factory):
    """What each cell shows, by media type."""
    folder = str(tmp_path_factory.mktemp("jupyter"))
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    notebook = new_notebook(cells=[new_code_cell(source) for source in CELLS.values()])
    client = NotebookClient(notebook, timeout=120, startup_timeout=120)
    client.execute(cwd=folder, env=environment | {"IPYTHONDIR": folder})
    # A drawing that fails is printed as a second output, and raises nothing.
    assert [len(cell.outputs) for cell in notebook.cells] == [1] * len(CELLS)
    return {name: cell.outputs[0].data for name, cell in zip(CELLS, notebook.cells, strict=True)}


def test_a_notebook_draws_each_kind_of_result_without_qt(shown):
    board = ElementTree.fromstring(shown["position"]["image/svg+xml"])
    assert board.findtext(f"{SVG}title") == "XX./OO./... X"
    assert len(board.findall(f"{SVG}g")) == 4  # One for each mark.

    report = re.sub("<[^>]+>", " ", shown["report"]["text/html"]).split()
    assert {"b2", "9", "26"} <= set(report)  # The move, and the nodes at each ply.

    explanation = shown["explanation"]["text/html"]
    assert "c3 " in explanation and "<svg" in explanation

    tree = ElementTree.fromstring(shown["tree"]["image/svg+xml"])
    assert {"3", "12", "8", "14", "5", "2"} <= {each.text for each in tree.iter(f"{SVG}text")}

    assert shown["qt"] == {"text/plain": "[]"}
