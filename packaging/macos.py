"""The macOS .app, and the disk image that carries it."""

import platform
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

import icons
from bundle import DIST, WORK
from plyglass.version import DESKTOP_ID, VERSION

APP = "Plyglass.app"
DOCUMENTS = {"pgn": "PGN chess game", "pdn": "PDN checkers game", "sgf": "SGF Go game"}


def app_settings() -> dict[str, object]:
    documents = [
        {
            "CFBundleTypeName": name,
            "CFBundleTypeExtensions": [suffix],
            "CFBundleTypeRole": "Viewer",
            "LSHandlerRank": "Alternate",
        }
        for suffix, name in DOCUMENTS.items()
    ]
    return {
        "name": APP,
        "icon": str(icons.converted(WORK / "plyglass.icns")),
        "bundle_identifier": DESKTOP_ID,
        "version": VERSION,
        "info_plist": {
            "CFBundleDocumentTypes": documents,
            "LSApplicationCategoryType": "public.app-category.board-games",
            "NSHighResolutionCapable": True,
        },
    }


def build(folder: Path) -> Iterator[Path]:
    stage = WORK / "dmg"
    shutil.copytree(folder.with_name(APP), stage / APP, symlinks=True)
    (stage / "Applications").symlink_to("/Applications")
    image = DIST / f"Plyglass-{VERSION}-{platform.machine()}.dmg"
    options = ["-volname", "Plyglass", "-srcfolder", str(stage), "-format", "ULMO", "-ov"]
    subprocess.run(["hdiutil", "create", *options, str(image)], check=True)
    yield image
