"""What a folder of students' work holds. Its code is looked through, but never run."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from plyglass.errors import InputError
from plyglass.players.course_sites import (
    GRADESCOPE_LIST,
    Student,
    Upload,
    gradescope_students,
    read_upload,
)
from plyglass.usercode.cells import NOTEBOOK, cells_in, source_of
from plyglass.usercode.scratch import is_clutter, leads_back

IMPORT = re.compile(r"^[ \t]*(?:from[ \t]+\.*([\w.]+)[ \t]+)?import[ \t]+([\w., ]*)", re.M)
STRING = re.compile(r"""(["'])(.*?)\1""")
LARGEST_CODE = 2**20  # Bytes of a file that is looked through.
LARGEST_NOTEBOOK = 50 * 2**20  # It holds its plots too.
MOST_FILES = 20_000


class ClassFolder:
    """Each folder and file within it is read once, when it is first asked about."""

    def __init__(self, top: Path, functions: tuple[str, ...], suffixes: tuple[str, ...]) -> None:
        self.top = top
        self.most_files: float = MOST_FILES
        self._suffixes = suffixes
        self._definitions = [
            re.compile(rf"^\s*def\s+{name}\b|^{name}\s*[=:]|\bas\s+{name}\b", re.M)
            for name in functions
        ]
        self._definitions.append(re.compile(r"^\[weights\]", re.M))
        self._listings: dict[Path, tuple[list[Path], list[Path]]] = {}
        self._texts: dict[Path, str] = {}
        self._students: dict[Path, dict[str, Student]] = {}
        self._count = 0

    def files(self, folder: Path) -> list[Path]:
        return self._listing(folder)[0]

    def folders(self, folder: Path) -> list[Path]:
        return self._listing(folder)[1]

    def entries(self, folder: Path) -> list[Path]:
        return self.files(folder) + self.folders(folder)

    def files_within(self, path: Path) -> list[Path]:
        """At any depth. A file gives itself."""
        if not os.path.isdir(path):
            return [path]
        deeper = [file for inner in self.folders(path) for file in self.files_within(inner)]
        return self.files(path) + deeper

    def folders_within(self, folder: Path) -> list[Path]:
        """At any depth."""
        inner = self.folders(folder)
        return inner + [deeper for each in inner for deeper in self.folders_within(each)]

    def upload(self, path: Path) -> Upload | None:
        if path.parent not in self._students:
            listing = path.with_name(GRADESCOPE_LIST)
            found = gradescope_students(listing) if os.path.isfile(listing) else {}
            self._students[path.parent] = found
        return read_upload(path, self._students[path.parent])

    def own_name(self, path: Path) -> str:
        """Its name before a course site changed it."""
        upload = read_upload(path, {})
        return upload.own_name if upload and upload.own_name else path.name

    def module(self, path: Path) -> str:
        return Path(self.own_name(path)).stem

    def is_code(self, path: Path) -> bool:
        return path.suffix.lower() in self._suffixes and not self.own_name(path).startswith("_")

    def defines(self, path: Path) -> bool:
        return self.function_rank(path) < len(self._definitions)

    def function_rank(self, path: Path) -> int:
        """The place, among the functions wanted, of the first one that the file defines."""
        text = self._text(path) if self.is_code(path) else ""
        found = (rank for rank, pattern in enumerate(self._definitions) if pattern.search(text))
        return next(found, len(self._definitions))

    def main_files(self, files: Iterable[Path]) -> list[Path]:
        """Those that define a function wanted, but for any that another of them imports."""
        defining = [path for path in files if self.defines(path)]
        imported = self.imported(defining)
        return [path for path in defining if self.module(path) not in imported] or defining

    def imported(self, files: Iterable[Path]) -> set[str]:
        statements = (each for path in files for each in IMPORT.findall(self._text(path)))
        return {
            word for source, names in statements for word in re.findall(r"\w+", source or names)
        }

    def mentioned(self, files: list[Path]) -> set[str]:
        """The modules that they import, and each part of a string that may be a path."""
        strings = (text for path in files for _, text in STRING.findall(self._text(path)))
        return self.imported(files) | {
            part for text in strings for part in re.split(r"[/\\]", text)
        }

    def _listing(self, folder: Path) -> tuple[list[Path], list[Path]]:
        if folder not in self._listings:
            files: list[Path] = []
            folders: list[Path] = []
            with suppress(OSError):
                for path in sorted(folder.iterdir()):
                    if is_clutter(path):
                        continue
                    if not os.path.isdir(path):
                        files.append(path)
                    elif not leads_back(path):
                        folders.append(path)
            self._listings[folder] = files, folders
            self._count += len(files) + len(folders)
            if self._count > self.most_files:
                raise InputError(f"{self.top} holds more than {MOST_FILES:,} files.")
        return self._listings[folder]

    def _text(self, path: Path) -> str:
        if path not in self._texts:
            self._texts[path] = ""
            with suppress(OSError, InputError):
                if path.suffix.lower() in self._suffixes and path.is_file():
                    self._texts[path] = _code_in(path)
        return self._texts[path]


def _code_in(path: Path) -> str:
    is_notebook = path.suffix.lower() == NOTEBOOK
    if path.stat().st_size > (LARGEST_NOTEBOOK if is_notebook else LARGEST_CODE):
        return ""
    text = source_of(path)
    return "\n".join(cell.source for cell in cells_in(path, text) or []) if is_notebook else text
