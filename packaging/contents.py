"""The project's files: those that every package must hold, and copies to build apart."""

from __future__ import annotations

import shutil
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def resources() -> list[str]:
    """Each one's path within resources/."""
    folder = ROOT / "resources"
    files = (file.relative_to(folder) for file in sorted(folder.rglob("*")) if file.is_file())
    return [
        file.as_posix()
        for file in files
        if not any(part == "__pycache__" or part.startswith(".") for part in file.parts)
    ]


def check_holds_resources(package: str, names: Iterable[str], prefix: str) -> None:
    """Ends the build unless `names` has every resource, under `prefix`."""
    if absent := sorted({prefix + name for name in resources()} - set(names)):
        raise SystemExit(f"{package} lacks {', '.join(absent)}.")


def copy_project(target: Path, folders: tuple[str, ...]) -> None:
    """Without what has been compiled. What an earlier copy built in its .build is kept."""
    compiled = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__", "*.egg-info")
    for folder in folders:
        shutil.rmtree(target / folder, ignore_errors=True)
        shutil.copytree(ROOT / folder, target / folder, ignore=compiled)
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy2(ROOT / name, target)
