"""Builds the installers for the system that it runs on, into dist/."""

import sys

import bundle
import linux
import macos
import windows
from contents import ROOT

BUILDERS = {"linux": linux.build, "win32": windows.build, "darwin": macos.build}


def main() -> None:
    if sys.platform not in BUILDERS:
        sys.exit(f"There is no installer for {sys.platform}; `pip install .` works anywhere.")
    folder = bundle.build()
    bundle.DIST.mkdir(exist_ok=True)
    for file in BUILDERS[sys.platform](folder):
        print(f"{file.relative_to(ROOT)}: {file.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
