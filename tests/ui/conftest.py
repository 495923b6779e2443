import gc

import pytest

from driving import Driver
from plyglass.ui.control import thinker
from plyglass.ui.storage.settings import PACES


@pytest.fixture(autouse=True, scope="session")
def older_objects_frozen():
    """Or the collection after each test walks all that pytest and the earlier tests have made."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def collector_on_this_thread_only():
    """As in the app, where a collection on a worker thread could destroy a widget."""
    gc.disable()
    yield
    gc.collect()
    gc.enable()


@pytest.fixture
def no_delay(monkeypatch):
    monkeypatch.setattr(thinker, "SHORTEST_MOVE", 0)
    monkeypatch.setitem(PACES, "Normal", 0)


@pytest.fixture
def launch(qtbot, tmp_path):
    """Opens a window: launch("nim", first={"computer": True, "depth": 9})."""
    drivers = []  # Kept alive until the test's end, when qtbot closes their windows.

    def open_window(game=None, first=None, second=None, **settings):
        path = tmp_path / "settings.json"
        drivers.append(Driver.open(qtbot, path, game, first, second, **settings))
        return drivers[-1]

    return open_window
