import os
import shutil
import signal
from pathlib import Path

import pytest
from hypothesis import settings

from plyglass.games import evaluations
from plyglass.games.evaluations import Evaluations

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["PLYGLASS_SILENT"] = "1"
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each child process compiles the package anew.

# A run in the background, or under nohup, inherits these as ignored, and some tests send them.
signal.signal(signal.SIGINT, signal.default_int_handler)
if os.name == "posix":
    signal.signal(signal.SIGHUP, signal.SIG_DFL)

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def samples():
    folder = os.environ.get("PLYGLASS_SAMPLES")
    if not folder:
        pytest.skip("PLYGLASS_SAMPLES names no folder of sample files")
    return Path(folder)


@pytest.fixture
def judged_by_terms(monkeypatch):
    """For tests that pin a sentence or a mark, which must not change with each training run."""
    monkeypatch.setattr(Evaluations, "best", Evaluations.best_of_terms)


@pytest.fixture
def damaged_networks(tmp_path, monkeypatch):
    weights = tmp_path / "resources" / "weights"
    shutil.copytree(evaluations.files("plyglass.resources") / "weights", weights)
    for path in weights.glob("*.network"):
        path.write_bytes(path.read_bytes()[:-9])
    monkeypatch.setattr(evaluations, "files", lambda package: weights.parent)
    evaluations._parameters.cache_clear()


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PLYGLASS_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("PLYGLASS_CACHE", str(tmp_path / "cache"))
