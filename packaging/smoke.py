"""Tries an installed copy from outside: its real window in every game, and its commands.

With the path of an installed executable it tries that; otherwise it builds the bundle first.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import bundle
import linux
import macos
from plyglass.games.registry import GAMES
from plyglass.version import VERSION

OWN_PLAYER = """
# Мой игрок считает свои ходы.
import fractions, hashlib, sqlite3, statistics, unittest.mock, xml.etree.ElementTree

def evaluate(position, me):
    return statistics.mean([len(position.moves(me)), 1])
"""
PLUGINS = {"linux": "xcb", "win32": "windows", "darwin": "cocoa"}
SEARCH_WITHOUT_DEPTH = """\
def search(position, depth):
    return position.value(), position.moves()[0]
"""


@contextmanager
def display() -> Iterator[dict[str, str]]:
    """The environment for a window; on Linux, that of a private Xvfb."""
    environment = {**os.environ, "QT_QPA_PLATFORM": PLUGINS[sys.platform]}
    if PLUGINS[sys.platform] != "xcb":
        yield environment
        return
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-noreset",
        "-screen",
        "0",
        "1280x800x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield {**environment, "DISPLAY": f":{server.stdout.readline().strip()}"}
        finally:
            server.terminate()


def output(
    command: list[str],
    environment: Mapping[str, str] | None = None,
    typed: str = "",
    seconds: float = 180,
) -> str:
    with tempfile.TemporaryDirectory() as elsewhere:  # Away from the checkout.
        done = subprocess.run(
            command,
            input=typed,
            env=environment,
            cwd=elsewhere,
            encoding="utf-8",
            errors="replace",
            capture_output=True,
            timeout=seconds,
            check=False,
        )
    expect(done.returncode == 0, f"{' '.join(command)}\n{done.stdout}{done.stderr}")
    return done.stdout


def expect(condition: object, what: str) -> None:
    if not condition:
        sys.exit(f"Smoke test failed: {what}")


def try_window(command: list[str]) -> None:
    with display() as environment:
        report = output([*command, "--self-test"], environment)
    print(report.splitlines()[-1])
    expect(f"platform {PLUGINS[sys.platform]}" in report, "the system's own plug-in was not used")
    expect(f"Plyglass {VERSION}" in report, "it is another version")
    expect(re.search(r"networks searched .*\bgo\b", report), "the networks were not tried")
    expect("sounds can be read" in report, "the sounds were not tried")
    for name in GAMES:
        expect(f"{name} played" in report, f"{name} got no computer move")


def try_commands(command: list[str]) -> None:
    for name, game in GAMES.items():
        words = ["analyse", name, "--depth", "3", "--evaluation", game.evaluations.best, "--json"]
        report = json.loads(output([*command, *words]))
        expect(report["move"], f"analyse {name}")
    expect(output([*command, "perft", "chess", "--depth", "3"]).strip() == "8902", "perft")
    expect("First wins" in output([*command, "solve", "nim"]), "solve")
    expect("info depth 3" in output([*command, "uci"], typed="uci\ngo depth 3\n"), "uci")
    expect("= 2" in output([*command, "gtp"], typed="protocol_version\n"), "gtp")
    expect("Value" in output([*command, "tree", "[[3,12],[2,4]]"]), "tree")
    print("commands ok")


def try_users_files(command: list[str], folder: Path) -> None:
    """The command must be able to read and write in `folder`, which is empty."""
    player = folder / "own.py"
    player.write_text(OWN_PLAYER, "cp1251")  # So that chardet needs its models.
    words = ["match", "konane", str(player), "random", "--games", "2", "--depth", "1", "--json"]
    table = json.loads(output([*command, *words, "--out", str(folder)]))
    expect(
        [row["forfeits"] for row in table] == [0, 0],
        (folder / "games.pgn").read_text("utf-8"),
    )
    output([*command, "worksheet", "random", "--out", str(folder / "sheet.pdf")])
    expect((folder / "sheet-key.pdf").read_bytes().startswith(b"%PDF"), "worksheet")
    player.write_text(SEARCH_WITHOUT_DEPTH)
    (mark,) = json.loads(output([*command, "check", "nim", str(player), "--json"]))
    expect(mark["position"] and not mark["passed"], mark["reason"])
    handed_in = folder / "class" / "submission_1" / "search.py"
    handed_in.parent.mkdir(parents=True)
    handed_in.write_text("import sys\nraise ValueError(sys.flags.hash_randomization)")
    names = "submission_1:\n  :submitters:\n  - :name: Ann\n"
    (folder / "class" / "submission_metadata.yml").write_text(names)
    words = ["check", "nim", str(folder / "class"), "--json"]
    (mark,) = json.loads(output([*command, *words]))
    expect(mark["student"] == "Ann", "PyYAML")
    expect("ValueError: 0" in mark["reason"], "seeded hashing")
    print("users' files ok")


def try_everything(command: list[str]) -> None:
    try_window(command)
    try_commands(command)
    with tempfile.TemporaryDirectory() as folder:
        try_users_files(command, Path(folder))


def built_executable() -> Path:
    folder = bundle.build()
    system = sys.platform
    if system == "darwin":
        return folder.with_name(macos.APP) / "Contents" / "MacOS" / "plyglass"
    if system == "win32":
        return folder / "plyglass-cli.exe"
    expect(any(folder.rglob("platforms/libqwayland*.so")), "the Wayland plug-in is missing")
    output(["desktop-file-validate", str(linux.DATA / "plyglass.desktop")])
    return folder / "plyglass"


if __name__ == "__main__":
    executable = Path(sys.argv[1]).resolve() if sys.argv[1:] else built_executable()
    try_everything([str(executable)])
