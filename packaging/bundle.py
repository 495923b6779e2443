"""The one-folder bundle: what goes in, and what is left out. plyglass.spec calls on this."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

import contents
import elf
import icons
from contents import ROOT

SOURCE = ROOT / "desktop"
WORK = ROOT / ".build" / "package"
DIST = ROOT / "dist"

Entry = tuple[str, str, str]  # PyInstaller's: path in the bundle, source, kind.

UNUSED_MODULES = [
    *("PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtOpenGL", "PySide6.QtTest"),
    # Users' players get the rest of the standard library. These need a screen or a terminal.
    *("tkinter", "_tkinter", "turtle", "turtledemo", "idlelib", "curses", "_curses", "readline"),
    *("_curses_panel", "antigravity", "this", "test", "lib2to3", "ensurepip", "distutils"),
    *("setuptools", "Cython", "cython", "PIL", "numpy"),
    *("cffi", "pycparser"),  # They only build miniaudio, which runs on _cffi_backend alone.
]
UNUSED_QT = re.compile(
    r"/translations/|opengl32sw|Qt6?(Network|Qml|Quick|Pdf|VirtualKeyboard|EglFS|EglFs)"
)
USED_PLUGINS = re.compile(
    r"/plugins/(styles|wayland-shell-integration|wayland-decoration-client)/"
    r"|/plugins/platforms/(lib)?q(xcb|wayland|wayland-generic|offscreen|windows|cocoa)\."
    r"|/plugins/.*(qsvg|qico\.|xdgdesktopportal|composeplatform|ibusplatform)"
)
LICENSED = ("cffi", "chardet", "chess", "miniaudio", "platformdirs", "PyYAML", "tomli-w")


def hidden_imports() -> list[str]:
    """PyInstaller cannot see what a compiled module imports, so name all of ours and chardet's."""
    sources = (SOURCE / "plyglass").rglob("*.py")
    files = (file.relative_to(SOURCE).with_suffix("") for file in sources)
    ours = [".".join(file.parts).removesuffix(".__init__") for file in files]
    for_miniaudio = "_cffi_backend"
    return [*ours, *collect_submodules("chardet"), for_miniaudio, *_standard_library()]


def _standard_library() -> list[str]:
    names = []
    for name in sorted(sys.stdlib_module_names - set(UNUSED_MODULES)):
        if not name.startswith("_") and (spec := find_spec(name)):
            names.append(name)
            for folder in map(Path, spec.submodule_search_locations or ()):
                files = (file.relative_to(folder.parent) for file in folder.rglob("[!_]*.py"))
                parts = (file.with_suffix("").parts for file in files)
                names += [".".join(each) for each in parts if "test" not in each]
    return names


def data_files() -> list[tuple[str, str]]:
    data = [
        (str(ROOT / "resources" / name), str(Path("plyglass/resources", name).parent))
        for name in contents.resources()
    ]
    data += collect_data_files("chardet")
    data += [(str(ROOT / "LICENSE"), "licences")]
    data += [(str(ROOT / "packaging/templates/LGPL-3.txt"), "licences/Qt")]
    for name in LICENSED:
        texts = (file for file in metadata.files(name) or () if "licen" in str(file).lower())
        data += [(str(file.locate()), f"licences/{name}") for file in texts]
    for text in (Path(sys.base_prefix, "LICENSE.txt"), Path(os.__file__).with_name("LICENSE.txt")):
        if text.exists():
            data.append((str(text), "licences/Python"))
    return data


def executables() -> list[tuple[str, bool, str | None]]:
    """Each one's name, whether it has a console, and its icon."""
    system = sys.platform
    if system == "win32":
        icon = str(icons.converted(WORK / "plyglass.ico"))
        return [("Plyglass", False, icon), ("plyglass-cli", True, icon)]
    return [("plyglass", system != "darwin", None)]


def _is_used(entry: Entry) -> bool:
    path = Path(entry[0]).as_posix()
    return not UNUSED_QT.search(path) and (
        "/plugins/" not in path or bool(USED_PLUGINS.search(path))
    )


def trimmed(binaries: list[Entry], data: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    binaries = list(filter(_is_used, binaries))
    data = list(filter(_is_used, data))
    if sys.platform == "linux":
        wanted = elf.libraries_to_ship(
            {Path(name).name: Path(source) for name, source, _ in binaries},
            [Path(source) for name, source, kind in binaries if _is_loaded_by_name(name, kind)],
        )
        binaries = [
            e for e in binaries if _is_loaded_by_name(e[0], e[2]) or Path(e[0]).name in wanted
        ]
        data = [entry for entry in data if entry[2] != "SYMLINK" or entry[0] in wanted]
        data += _system_licences(binaries)
    return binaries, data


def _system_licences(binaries: list[Entry]) -> Iterator[Entry]:
    """The notices of the libraries that are copied from this system, where Debian keeps them."""
    yield "licences/ICU.txt", str(ROOT / "packaging/templates/ICU.txt"), "DATA"
    for name, source, _ in binaries:
        if (
            source.startswith(("/lib", "/usr/lib"))
            and "/" not in name
            and shutil.which("dpkg-query")
        ):
            notice = Path("/usr/share/doc", elf.owner(name), "copyright")
            if notice.exists():
                yield f"licences/{name}.txt", str(notice), "DATA"


def _is_loaded_by_name(name: str, kind: str) -> bool:
    return kind == "EXTENSION" or "/plugins/" in name or name.startswith("libpython")


def build(folder: Path = WORK, bare_script: Path | None = None) -> Path:
    """Returns the bundle's folder."""
    print("Building the bundle...", file=sys.stderr, flush=True)
    shutil.rmtree(folder, ignore_errors=True)
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "ERROR"]
    places = ["--distpath", str(folder), "--workpath", str(folder / "work")]
    environment = {**os.environ, "PLYGLASS_BARE_SCRIPT": str(bare_script or "")}
    subprocess.run(
        [*command, *places, str(ROOT / "packaging" / "plyglass.spec")], env=environment, check=True
    )
    return folder / "plyglass"
