import sys

import pytest

from plyglass.cli import progress
from plyglass.cli.main import main


@pytest.mark.parametrize("is_terminal", [True, False])
def test_only_a_terminal_is_shown_progress(is_terminal, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    path = tmp_path / "game.pgn"
    path.write_text("1. e4 e5 *")
    assert main(["review", str(path), "--nodes", "100"]) == 0
    out, errors = capsys.readouterr()
    assert "Reviewing" not in out
    if is_terminal:
        assert errors.startswith("\rReviewing:")
        assert errors.endswith(" \r")
    else:
        assert not errors
