"""Unpacks a course site's zip, and the students' own zips, into a temporary folder.

A zip inside becomes a folder of the same name. A zip lists its files with their sizes, so one that
is past a limit is refused before any of it is unpacked.
"""

import os
import re
import shutil
import zlib
from collections import defaultdict
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile, ZipInfo

from plyglass.errors import InputError, quoted
from plyglass.players.course_sites import read_upload
from plyglass.usercode.cells import NOTEBOOK
from plyglass.usercode.scratch import CLUTTER, MOST_BYTES, TemporaryFolder

ZIP = ".zip"
# These three limits hold for what one student's archives unpack to.
MOST_UNPACKED = MOST_BYTES
MOST_FILES = 2000
MOST_DEPTH = 3  # Zips within one another.
MOST_IN_ALL = 10 * 10**9  # Bytes, for the whole class.
UNREADABLE = (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)
OUTSIDE = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)")


class Refusal(NamedTuple):
    reason: str
    is_final: bool = True  # If not, another file of the student's may still be marked.


class Refused(Exception):
    """Its text says what is wrong with an archive, and follows the archive's name."""


@dataclass
class Allowance:
    """What one student's archives have used."""

    size: int = 0
    files: int = 0

    def take(self, members: list[ZipInfo]) -> None:
        for member in members:
            if OUTSIDE.search(member.filename):
                raise Refused(f"holds a path that leaves its folder: {quoted(member.filename)}")
        self.size += sum(member.file_size for member in members)
        self.files += len(members)
        if self.size > MOST_UNPACKED:
            raise Refused(f"unpacks to more than {MOST_UNPACKED // 10**6} MB, which is the limit")
        if self.files > MOST_FILES:
            raise Refused(f"holds more than {MOST_FILES:,} files, which is the limit")


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ZIP and os.path.isfile(path)


class Unpacked:
    """`top` holds the files. What was refused is an empty file there, listed in `refusals`."""

    def __init__(self) -> None:
        self.folder = TemporaryFolder()
        self.top = self.folder.path
        self.refusals: dict[Path, Refusal] = {}
        self._size = 0
        self._allowances: dict[Hashable, Allowance] = defaultdict(Allowance)

    def add_export(self, path: Path) -> None:
        """The zip of a whole class. Each student's part of it is judged alone."""
        try:
            archive = _open(path)
        except UNREADABLE as error:
            raise InputError(f"{path.name} {_damage(error)}.") from None
        with archive:
            members = _members(archive)
            shared = _shared_depth(members)
            parts: dict[Hashable, list[ZipInfo]] = defaultdict(list)
            for member in members:
                parts[_owner(_inner_path(member), shared)].append(member)
            for owner, own in parts.items():
                try:
                    self._allowances[owner].take(own)
                    self._extract(archive, own, self.top, self._allowances[owner], 0)
                except Refused as refusal:
                    self._refuse_all(own, f"What was handed in {refusal}.")
                except InputError:
                    raise
                except UNREADABLE as error:
                    self._refuse_all(own, f"What was handed in {_damage(error)}.")

    def add_folder(self, source: Path, files: list[Path], folders: list[Path]) -> None:
        """The teacher's own folder is left as it is, so its zips are unpacked in a copy."""
        for folder in folders:
            (self.top / folder.relative_to(source)).mkdir(parents=True, exist_ok=True)
        for file in files:
            target = self.top / file.relative_to(source)
            if os.path.isfile(file):
                with suppress(OSError):
                    _link_or_copy(file, target)
        for file in filter(is_zip, files):
            inner = file.relative_to(source)
            self._unpack(self.top / inner, self._allowances[_owner(inner, len(inner.parts))], 1)

    def _unpack(self, path: Path, allowance: Allowance, depth: int) -> None:
        """Puts a folder in the zip's place. A zip within another passes its refusal outwards."""
        if os.path.isdir(path.with_suffix("")):
            return  # It has been unpacked already.
        try:
            if depth > MOST_DEPTH:
                raise Refused(f"has zips more than {MOST_DEPTH} deep, which is the limit")
            with _open(path) as archive:
                members = _members(archive)
                allowance.take(members)
                if not any(m.filename.lower().endswith((".py", NOTEBOOK, ZIP)) for m in members):
                    return  # The student's code may read it as it is.
                folder = path.with_name(f".{depth}")
                shutil.rmtree(folder, ignore_errors=True)
                self._extract(archive, members, folder, allowance, depth)
            path.unlink()
            folder.rename(path)
            self._move_refusals(folder, path)
        except Refused as refusal:
            if depth > 1:
                raise
            self.refusals[path] = Refusal(f"{_own_name(path)} {refusal}.")
        except InputError:
            raise
        except UNREADABLE as error:
            self.refusals[path] = Refusal(f"{_own_name(path)} {_damage(error)}.", is_final=False)

    def _extract(
        self, archive: ZipFile, members: list[ZipInfo], to: Path, allowance: Allowance, depth: int
    ) -> None:
        self._size += sum(member.file_size for member in members)
        if self._size > MOST_IN_ALL:
            raise InputError(f"The class's files unpack to more than {MOST_IN_ALL // 10**9} GB.")
        paths = [Path(archive.extract(member, to)) for member in members]
        for path in filter(is_zip, paths):
            self._unpack(path, allowance, depth + 1)

    def _move_refusals(self, old: Path, new: Path) -> None:
        for path in [each for each in self.refusals if each.is_relative_to(old)]:
            self.refusals[new / path.relative_to(old)] = self.refusals.pop(path)

    def _refuse_all(self, members: list[ZipInfo], reason: str) -> None:
        """One empty file stands for them, so that their student still gets a row."""
        member = next((each for each in members if not each.is_dir()), members[0])
        path = self.top / _inner_path(member)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()
        except OSError:  # Its name is too long for this system.
            path = self.top / _inner_path(member).parts[0][:100]
            path.touch()
        self.refusals[path] = Refusal(reason)


def _open(path: Path) -> ZipFile:
    try:
        return ZipFile(path, metadata_encoding="utf-8")  # A Mac writes UTF-8 and does not say so.
    except UnicodeDecodeError:
        return ZipFile(path)


def _members(archive: ZipFile) -> list[ZipInfo]:
    """Without hidden files, what tools leave behind, and virtual environments."""
    members = archive.infolist()
    for member in members:
        member.filename = member.filename.replace("\\", "/")  # As PowerShell writes them.
    suffix = "/pyvenv.cfg"
    names = (member.filename for member in members)
    environments = tuple(name.removesuffix(suffix[1:]) for name in names if name.endswith(suffix))

    def is_clutter(member: ZipInfo) -> bool:
        parts = _inner_path(member).parts
        is_hidden = any(part.startswith(".") or part in CLUTTER for part in parts)
        return not parts or is_hidden or member.filename.startswith(environments)

    return [each for each in members if OUTSIDE.search(each.filename) or not is_clutter(each)]


def _inner_path(member: ZipInfo) -> Path:
    """Its path, without whatever would lead out of the folder."""
    parts = PurePosixPath(member.filename).parts
    return Path(*(part for part in parts if not OUTSIDE.search(part)))


def _shared_depth(members: list[ZipInfo]) -> int:
    """How many folders lie round the whole class."""
    inside = (m for m in members if not m.is_dir() and not OUTSIDE.search(m.filename))
    levels = zip(*(_inner_path(member).parts[:-1] for member in inside), strict=False)
    return len(list(takewhile(lambda names: len(set(names)) == 1, levels)))


def _owner(path: Path, shared_depth: int) -> Hashable:
    for part in path.parts:
        if upload := read_upload(Path(part), {}):
            return upload.student
    return path.parts[: shared_depth + 1]


def _own_name(path: Path) -> str:
    upload = read_upload(path, {})
    return upload.own_name if upload and upload.own_name else path.name


def _damage(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"cannot be unpacked: {error.strerror}"
    if "encrypted" in str(error):
        return "is locked with a password"
    return "is damaged, or is not a zip that Python can read"


def _link_or_copy(source: Path, target: Path) -> None:
    try:
        target.hardlink_to(source.resolve())
    except OSError:  # It is on another disk.
        shutil.copyfile(source, target)
