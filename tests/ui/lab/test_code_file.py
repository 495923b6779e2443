import threading

import pytest

from plyglass.errors import InputError
from plyglass.games.registry import GAMES
from plyglass.players.folders import new_from_template
from plyglass.ui.lab import code_file


@pytest.fixture
def editing(launch):
    """The window, its Python page, and the path of the file that the page has open."""
    app = launch("nim")
    path = new_from_template(GAMES["nim"], "mine", "evaluate")
    app.lab_tab.trigger()
    page = app.lab.python
    app.lab.turn_to(page)
    app.wait(lambda: "def evaluate" in page.editor.toPlainText())
    return app, page, path


def test_edits_are_saved_off_the_window_thread_before_the_trial(editing, monkeypatch):
    app, page, path = editing
    threads, write = [], code_file.write_or_explain

    def noting(*arguments):
        threads.append(threading.current_thread())
        write(*arguments)

    monkeypatch.setattr(code_file, "write_or_explain", noting)
    page.editor.appendPlainText("# one")
    page.save.trigger()
    page.editor.appendPlainText("print('two')")
    page.attempt.trigger()
    app.wait(lambda: "It plays" in page.output.toPlainText())
    assert path.read_text().endswith("# one\nprint('two')")
    assert len(threads) == 2 and threading.main_thread() not in threads


def test_another_editor_s_change_is_shown_or_else_kept_aside(editing):
    app, page, path = editing
    path.write_text("# theirs")
    app.wait(lambda: page.editor.toPlainText() == "# theirs")
    page.editor.appendPlainText("# ours")
    path.write_text("# theirs again")
    page.save.trigger()
    app.wait(lambda: "mine.py.other" in page.output.toPlainText())
    assert path.read_text() == "# theirs\n# ours"
    assert path.with_suffix(".py.other").read_text() == "# theirs again"


def test_closing_in_the_middle_of_a_save_loses_nothing(editing):
    app, page, path = editing
    page.editor.appendPlainText("# one")
    page.save.trigger()
    page.editor.appendPlainText("# two")
    app.window.close()
    assert path.read_text().endswith("# one\n# two")
    assert not path.with_suffix(".py.other").exists()


def test_a_file_that_cannot_be_saved_stays_open(editing, monkeypatch):
    def refuse(path, text):
        raise InputError("The disk is full.")

    app, page, path = editing
    monkeypatch.setattr(code_file, "write_or_explain", refuse)
    page.editor.appendPlainText("# ours")
    page.choose(new_from_template(GAMES["nim"], "other", "evaluate"))
    app.wait(lambda: page.fault.text() == "The disk is full.")
    assert page.code.path == path
    assert page.editor.toPlainText().endswith("# ours")
