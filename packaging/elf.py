"""What Linux binaries need: which libraries, and which glibc."""

import re
import subprocess
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

# Every desktop has these, and they must match its own drivers, fonts, keyboard data and glibc. The
# small xcb helpers (cursor, icccm and so on) are often absent, so those travel with the bundle.
FROM_THE_SYSTEM = re.compile(
    r"ld-linux.*|lib(c|m|mvec|dl|rt|util|pthread|gcc_s|stdc\+\+|z|GL|EGL|X11|X11-xcb|xcb"
    r"|fontconfig|freetype|expat|dbus-1|g(lib|thread)-2\.0|xkbcommon(-x11)?|wayland-\w+"
    r"|xcb-(randr|render|shape|shm|sync|xfixes|xkb))\.so.*"
)


@cache
def _headers(binary: Path) -> str:
    return subprocess.check_output(["objdump", "-p", binary], text=True)


def needed(binary: Path) -> list[str]:
    return re.findall(r"NEEDED\s+(\S+)", _headers(binary))


def libraries_to_ship(available: Mapping[str, Path], roots: Iterable[Path]) -> set[str]:
    shipped: set[str] = set()
    waiting = list(roots)
    while waiting:
        for name in needed(waiting.pop()):
            if name in available and name not in shipped and not FROM_THE_SYSTEM.fullmatch(name):
                shipped.add(name)
                waiting.append(available[name])
    return shipped


def binaries_in(folder: Path) -> list[Path]:
    def is_binary(file: Path) -> bool:
        with file.open("rb") as opened:
            return opened.read(4) == b"\x7fELF"

    return [file for file in folder.rglob("*") if file.is_file() and is_binary(file)]


def outside_libraries(folder: Path) -> set[str]:
    binaries = binaries_in(folder)
    return {name for file in binaries for name in needed(file)} - {file.name for file in binaries}


def glibc_needed(folder: Path) -> str:
    headers = "".join(_headers(file) for file in binaries_in(folder))
    return f"2.{max(map(int, re.findall(r'GLIBC_2[.]([0-9]+)', headers)))}"


def debian_architecture() -> str:
    return subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()


def owner(library: str) -> str:
    """The Debian package that provides a system library."""
    found = subprocess.check_output(["dpkg-query", "--search", f"*/{library}"], text=True)
    native = f":{debian_architecture()}: "
    return next(line for line in found.splitlines() if native in line).split(":")[0]
