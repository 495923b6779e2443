import threading

from PySide6.QtWidgets import QPushButton

from plyglass.records import decoding
from plyglass.ui.common import waiting
from plyglass.ui.storage import game_files


def test_a_long_opening_shows_its_progress_and_can_be_cancelled(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(waiting, "PATIENCE", 0)
    monkeypatch.setattr(decoding, "TELL_EVERY", 1)
    path = tmp_path / "a & b.pgn"
    path.write_text('[Event "A"]\n\n1. e4 *\n\n' * 4)
    may_go_on = threading.Event()
    read_file = game_files.read_file

    def read_slowly(path, encoding, tell):
        return read_file(path, encoding, lambda share: (tell(share), may_go_on.wait(20)))

    monkeypatch.setattr(game_files, "read_file", read_slowly)
    app = launch("chess")
    files = app.window.files.game_files
    app.window.open_file(path)
    app.wait(lambda: files.wait.dialog and files.wait.dialog.value() == waiting.STEPS // 4)
    assert files.wait.dialog.labelText() == "Opening a & b.pgn…"
    files.wait.dialog.findChild(QPushButton).click()
    may_go_on.set()
    app.wait(lambda: not files.is_busy)
    assert (files.game_list, files.wait.dialog) == (None, None)

    app.window.open_file(path)
    app.wait(lambda: files.game_list)
    assert files.wait.dialog is None
