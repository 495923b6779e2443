import subprocess
import sys
from types import SimpleNamespace

import pytest

import prerequisites

ABSENT = {"libxcb-cursor.so.0": prerequisites.QT_LIBRARIES["libxcb-cursor.so.0"]}
INSTALL = "apt-get install -y --no-install-recommends libxcb-cursor0"


@pytest.fixture
def commands(monkeypatch):
    """A Debian system that records what is run on it."""
    ran = []

    def run(command, **_):
        ran.append(" ".join(command))
        return SimpleNamespace(returncode=0)

    monkeypatch.setattr(subprocess, "run", run)
    monkeypatch.setattr(prerequisites.shutil, "which", lambda name: name in ("apt-get", "sudo"))
    return ran


def as_user(monkeypatch, user, answer=None):
    monkeypatch.setattr(prerequisites.os, "geteuid", lambda: user, raising=False)
    monkeypatch.setattr("sys.stdin", SimpleNamespace(isatty=lambda: answer is not None))
    monkeypatch.setattr("builtins.input", lambda _: answer)


pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux installs packages")


def test_root_installs_unasked(commands, monkeypatch):
    as_user(monkeypatch, 0)
    prerequisites.install(ABSENT)
    assert commands == ["apt-get update", INSTALL]


def test_a_user_is_asked_first(commands, monkeypatch):
    as_user(monkeypatch, 1000, "y")
    prerequisites.install(ABSENT)
    assert commands[-1] == f"sudo {INSTALL}"


@pytest.mark.parametrize("answer", ["n", "", None])
def test_otherwise_the_exact_command_is_printed(commands, monkeypatch, answer):
    as_user(monkeypatch, 1000, answer)
    with pytest.raises(SystemExit, match=f"sudo {INSTALL}"):
        prerequisites.install(ABSENT)
    assert commands == []
