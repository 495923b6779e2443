"""The .deb, and the portable archive."""

import platform
import shutil
import subprocess
import sys
from collections.abc import Iterator
from datetime import date
from pathlib import Path

import elf
import icons
from bundle import DIST, WORK
from contents import ROOT
from plyglass.version import DESKTOP_ID, VERSION

DATA = ROOT / "packaging" / "templates"
ICON_SIZES = (32, 48, 64, 128, 256)


def build(folder: Path) -> Iterator[Path]:
    glibc = elf.glibc_needed(folder)
    print(f"The bundle needs glibc {glibc} or newer.")
    yield portable(folder, glibc)
    if shutil.which("dpkg-deb"):
        yield deb(folder, glibc)
    else:
        print("No .deb was made: that needs a Debian-based system.", file=sys.stderr)


def _filled(template: str, **values: object) -> str:
    return (DATA / template).read_text("utf-8").format(version=VERSION, **values)


def _make_public(stage: Path) -> None:
    """The builder's umask must not decide who can run the app."""
    for path in (stage, *stage.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path.name == "plyglass" else 0o644)


def portable(folder: Path, glibc: str) -> Path:
    stage = WORK / f"plyglass-{VERSION}"
    shutil.copytree(folder, stage, symlinks=True)
    (stage / "README.txt").write_text(_filled("portable.txt", glibc=glibc), "utf-8")
    _make_public(stage)
    archive = DIST / f"{stage.name}-linux-{platform.machine()}.tar.xz"
    options = ["--owner=0", "--group=0", "--use-compress-program=xz -T0"]
    subprocess.run(["tar", *options, "-cf", archive, "-C", WORK, stage.name], check=True)
    return archive


def dependencies(folder: Path, glibc: str) -> str:
    """The packages that own the libraries which the bundle really links to."""
    # A package renamed for 64-bit time still answers to its old name, which all releases know.
    packages = {elf.owner(name).removesuffix("t64") for name in elf.outside_libraries(folder)}
    return ", ".join([f"libc6 (>= {glibc})", *sorted(packages - {"libc6"})])


def deb(folder: Path, glibc: str) -> Path:
    stage = WORK / "deb"
    shutil.copytree(folder, stage / "usr/lib/plyglass", symlinks=True)
    architecture = elf.debian_architecture()
    kilobytes = sum(file.lstat().st_size for file in folder.rglob("*")) // 1024
    depends = dependencies(folder, glibc)
    texts = {
        "DEBIAN/control": _filled(
            "control.txt", architecture=architecture, size=kilobytes, depends=depends
        ),
        f"usr/share/applications/{DESKTOP_ID}.desktop": _filled("plyglass.desktop"),
        f"usr/share/metainfo/{DESKTOP_ID}.metainfo.xml": _filled("metainfo.xml", date=date.today()),
        f"usr/share/mime/packages/{DESKTOP_ID}.xml": _filled("mime.xml"),
        f"usr/share/icons/hicolor/scalable/apps/{DESKTOP_ID}.svg": icons.SVG.read_text("utf-8"),
        "usr/share/doc/plyglass/copyright": (ROOT / "resources/manual/licences.md").read_text(
            "utf-8"
        ),
    }
    for name, text in texts.items():
        (stage / name).parent.mkdir(parents=True, exist_ok=True)
        (stage / name).write_text(text, "utf-8")
    for size in ICON_SIZES:
        icons.png(stage / f"usr/share/icons/hicolor/{size}x{size}/apps/{DESKTOP_ID}.png", size)
    (stage / "usr/bin").mkdir()
    (stage / "usr/bin/plyglass").symlink_to("../lib/plyglass/plyglass")
    _make_public(stage)
    package = DIST / f"plyglass_{VERSION}_{architecture}.deb"
    command = ["dpkg-deb", "--root-owner-group", "-Zxz", "--build", str(stage), str(package)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return package
