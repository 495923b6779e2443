"""What pip cannot install: a C compiler, Python's headers, and the libraries Qt needs on Linux."""

from __future__ import annotations

import ctypes
import importlib.util
import os
import platform
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import NamedTuple


class Packages(NamedTuple):
    """One requirement's name under each package manager."""

    apt: str
    dnf: str
    pacman: str


INSTALLERS = {
    "apt": [["apt-get", "update"], ["apt-get", "install", "-y", "--no-install-recommends"]],
    "dnf": [["dnf", "install", "-y"]],
    "pacman": [["pacman", "-S", "--needed", "--noconfirm"]],
}
PYTHON = f"python{sys.version_info.major}.{sys.version_info.minor}"
COMPILER = Packages("build-essential", "gcc", "gcc")
HEADERS = Packages(f"{PYTHON}-dev", "python3-devel", "python")
VENV = Packages(f"{PYTHON}-venv", "python3", "python")
QT_LIBRARIES = {
    "libEGL.so.1": Packages("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": Packages("libgl1", "libglvnd-glx", "libglvnd"),
    "libX11-xcb.so.1": Packages("libx11-xcb1", "libX11-xcb", "libx11"),
    "libdbus-1.so.3": Packages("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": Packages("libfontconfig1", "fontconfig", "fontconfig"),
    "libglib-2.0.so.0": Packages("libglib2.0-0", "glib2", "glib2"),
    "libxcb-cursor.so.0": Packages("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": Packages("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-image.so.0": Packages("libxcb-image0", "xcb-util-image", "xcb-util-image"),
    "libxcb-keysyms.so.1": Packages("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-randr.so.0": Packages("libxcb-randr0", "libxcb", "libxcb"),
    "libxcb-render-util.so.0": Packages(
        "libxcb-render-util0", "xcb-util-renderutil", "xcb-util-renderutil"
    ),
    "libxcb-shape.so.0": Packages("libxcb-shape0", "libxcb", "libxcb"),
    "libxcb-sync.so.1": Packages("libxcb-sync1", "libxcb", "libxcb"),
    "libxcb-xfixes.so.0": Packages("libxcb-xfixes0", "libxcb", "libxcb"),
    "libxcb-xkb.so.1": Packages("libxcb-xkb1", "libxcb", "libxcb"),
    "libxkbcommon-x11.so.0": Packages("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
}
WAYLAND = {  # The bundle's Wayland plug-in must find these when it is built.
    "libwayland-client.so.0": Packages("libwayland-client0", "libwayland-client", "wayland"),
    "libwayland-cursor.so.0": Packages("libwayland-cursor0", "libwayland-cursor", "wayland"),
}
TOOLS = {
    "objdump": Packages("binutils", "binutils", "binutils"),
    "xz": Packages("xz-utils", "xz", "xz"),
}
SMOKE_TOOLS = {
    "Xvfb": Packages("xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"),
    "desktop-file-validate": Packages(
        "desktop-file-utils", "desktop-file-utils", "desktop-file-utils"
    ),
}


def can_load(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing(needs_qt: bool) -> dict[str, Packages]:
    absent = {}
    compiler = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc").split()[0]
    if not shutil.which(compiler):
        absent["a C compiler"] = COMPILER
    if not (Path(sysconfig.get_path("include")) / "Python.h").exists():
        absent["Python's headers"] = HEADERS
    if not importlib.util.find_spec("ensurepip"):
        absent["Python's venv module"] = VENV
    if needs_qt:
        absent.update({name: each for name, each in QT_LIBRARIES.items() if not can_load(name)})
    return absent


def install_commands(absent: dict[str, Packages]) -> list[list[str]]:
    """The commands for this system's package manager; none if it is not one that we know."""
    for manager, (*before, install) in INSTALLERS.items():
        if shutil.which(install[0]):
            return [*before, install + sorted({getattr(each, manager) for each in absent.values()})]
    return []


def agrees(question: str) -> bool:
    if not sys.stdin.isatty():
        return False
    try:
        return input(f"{question} [y/N] ").strip().lower() in ("y", "yes")
    except (EOFError, KeyboardInterrupt):
        return False


def install(absent: dict[str, Packages]) -> None:
    """Install unasked only as root; otherwise offer to, or else print the command and exit."""
    print(f"Plyglass needs {', '.join(absent)}.", file=sys.stderr)
    commands = install_commands(absent)
    if not commands:
        sys.exit("Install them with your system's package manager, then run this again.")
    is_root = os.geteuid() == 0
    if not is_root:
        commands = [["sudo", *command] for command in commands]
    typed = " && ".join(shlex.join(command) for command in commands)
    if not is_root and not (shutil.which("sudo") and agrees(f"Run `{typed}` now?")):
        sys.exit(f"Install them with this command, then run this again:\n\n    {typed}\n")
    for command in commands:
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        failed = subprocess.run(command, env=quiet, stdout=sys.stderr, check=False).returncode
        # One unreachable source fails the update, yet the packages may still be on offer.
        if failed and command is commands[-1]:
            sys.exit(f"This failed; the cause is printed above:\n\n    {typed}\n")


def has_visual_c() -> bool:
    programs = Path(os.environ.get("PROGRAMFILES(X86)", "C:/Program Files (x86)"))
    finder = programs / "Microsoft Visual Studio" / "Installer" / "vswhere.exe"
    return bool(shutil.which("cl")) or finder.exists()


def ensure(needs_qt: bool) -> None:
    system = sys.platform
    if system == "win32":
        if not has_visual_c():
            sys.exit(
                "Plyglass needs a C compiler. Install it with this command, then run this again:"
                "\n\n    winget install Microsoft.VisualStudio.2022.BuildTools --override "
                '"--passive --add Microsoft.VisualStudio.Workload.VCTools --includeRecommended"\n'
            )
    elif system == "darwin":
        if subprocess.run(["xcode-select", "-p"], capture_output=True, check=False).returncode:
            sys.exit(
                "Plyglass needs a C compiler. Install it with:\n\n    xcode-select --install\n"
            )
    elif absent := missing(needs_qt):
        install(absent)


def ensure_tools(task: str) -> None:
    """What building the bundle needs on Linux, and for `smoke` what trying it needs."""
    if platform.system() == "Linux":
        tools = TOOLS | SMOKE_TOOLS if task == "smoke" else TOOLS
        absent = {name: each for name, each in tools.items() if not shutil.which(name)}
        absent.update({name: each for name, each in WAYLAND.items() if not can_load(name)})
        if absent:
            install(absent)


if __name__ == "__main__":
    ensure(needs_qt=True)
    ensure_tools("smoke")
