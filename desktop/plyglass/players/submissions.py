"""Finds each student's work in a folder, laid out by hand or as a course site exports it."""

import os
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from math import inf
from pathlib import Path
from typing import NoReturn

from plyglass.errors import InputError
from plyglass.players.archives import ZIP, Unpacked, is_zip
from plyglass.players.class_folder import ClassFolder
from plyglass.players.course_sites import Site, Student, Upload, read_upload
from plyglass.players.player import Player, PlayerFault
from plyglass.usercode.cells import NOTEBOOK
from plyglass.usercode.scratch import FileSet

# Names of files and folders that are no student's name.
TOPIC = re.compile(r"minimax|alpha.?beta|negamax|search|^test|^(main|player|solution)$", re.I)
PART = re.compile(r"(src|code|final|new|(v|version|part|task|q|hw)[ _-]?\d+)$", re.I)
VARIANT = re.compile(
    r"(fast(er)?|slow(er)?|quick|simple|basic|plain|naive|better|best|improved|optimi[sz]ed|"
    r"pruned|ordered|recursive|iterative|mine|other|first|second|extra|bonus|ab)[ _-]?\d*$",
    re.I,
)
SUPERSEDED = re.compile(r"(?<![a-z])(old|backup|bak|copy|draft|tests?|starter)(?![a-z])", re.I)
SECTION = re.compile(r"(section|class|tutorial|period)(?![a-z])", re.I)
PYTHON = (".py", NOTEBOOK)
OTHER_ARCHIVES = (".7z", ".rar", ".tar", ".tar.gz", ".tgz")
UNUSABLE = (ZIP, *OTHER_ARCHIVES, ".py.txt")
SMALL_FILE = 100_000  # Bytes.
MOST_SMALL_FILES = 100


@dataclass(frozen=True)
class Submission:
    name: str  # Its path within the folder.
    student: str
    path: Path
    problem: str = ""  # Why there is no file to run.
    files: FileSet | None = None
    number: str = ""  # What a course site's export knows the student by.
    passed_over: tuple[str, ...] = ()  # The student's other files that define the function.
    site: Site | None = None
    id: str = ""  # What the site's gradebook knows the student by.

    @property
    def label(self) -> str:
        """For a table of players. Empty where the file's own name will do."""
        if self.student == self.path.stem:
            return "" if self.name == self.path.name else self.name
        return f"{self.student}/{Path(self.files.main).name if self.files else self.path.name}"

    @property
    def short_name(self) -> str:
        """`name`, without what a course site has added to it. Empty if nothing else is left."""
        if not self.site:
            return self.name
        if self.files:
            return self.files.main
        upload = read_upload(self.path, {})
        return upload.own_name if upload else self.path.name


@dataclass(frozen=True)
class Absent(Player):
    """Stands in a tournament's table for a student who has no file to run."""

    reason: str = ""

    def think(self, *_: object, **__: object) -> NoReturn:
        raise PlayerFault(self.reason)


def find_submissions(
    path: Path, functions: tuple[str, ...], suffixes: tuple[str, ...] = PYTHON, topic: str = ""
) -> list[Submission]:
    """One for each student. Of a student's files, one that is named for `topic` is preferred."""
    path = path.absolute()
    if not os.path.isdir(path) and not is_zip(path):
        if not os.path.isfile(path):
            raise InputError(f"There is no file or folder {path}.")
        if path.suffix.lower() not in suffixes:
            raise InputError(f"{path.name} is not a .py file, a notebook, a zip or a folder.")
        return [_Finder(path.parent, functions, suffixes, topic).single(path)]
    finder = _finder_for(path, functions, suffixes, topic)
    found = list(finder.students_in(finder.top))
    if not found or (all(each.problem for each in found) and not finder.refusals):
        raise InputError(f"{path} holds no {' or '.join(suffixes)} file.")
    return sorted(_told_apart(found), key=lambda each: each.name.casefold())


def find_submission(folder: Path, functions: tuple[str, ...], topic: str = "") -> Submission:
    """All that is in the folder is one student's."""
    if not os.path.isdir(folder):
        raise InputError(f"There is no folder {folder}.")
    finder = _finder_for(folder.absolute(), functions, PYTHON, topic)
    return finder.of_folder(finder.top, folder.name)


def _finder_for(
    path: Path, functions: tuple[str, ...], suffixes: tuple[str, ...], topic: str
) -> "_Finder":
    """It looks through the folder itself, or through a copy in which the zips are unpacked."""
    if is_zip(path):
        unpacked = Unpacked()
        unpacked.add_export(path)
    else:
        finder = _Finder(path, functions, suffixes, topic)
        files = finder.files_within(path)
        if not any(map(is_zip, files)):
            return finder
        unpacked = Unpacked()
        unpacked.add_folder(path, files, finder.folders_within(path))
    return _Finder(unpacked.top, functions, suffixes, topic, unpacked)


def _told_apart(found: list[Submission]) -> Iterator[Submission]:
    """Students of one name each get the course site's number for them, or else their section."""

    def tag(submission: Submission) -> str:
        return submission.number or submission.name.partition("/")[0]

    tags = defaultdict(set)
    for each in found:
        tags[each.student].add(tag(each))
    for each in found:
        if len(tags[each.student]) > 1 and (each.number or "/" in each.name):
            yield replace(each, student=f"{each.student} ({tag(each)})")
        else:
            yield each


class _Finder(ClassFolder):
    def __init__(
        self,
        top: Path,
        functions: tuple[str, ...],
        suffixes: tuple[str, ...],
        topic: str,
        unpacked: Unpacked | None = None,
    ) -> None:
        super().__init__(top, functions, suffixes)
        self.refusals = unpacked.refusals if unpacked else {}
        self._topic = topic
        self._unpacked_in = unpacked.folder if unpacked else None
        if unpacked:
            self.most_files = inf  # Each student's archives have a limit of their own.

    def single(self, path: Path) -> Submission:
        """A file that was named by itself, in a folder that may hold anything."""
        entries = self.entries(path.parent)
        if upload := self.upload(path):
            uploads = self._uploads(self.files(path.parent)).get(upload.student, {})
            named = self._by_own_name(uploads) | {upload.own_name: path}
            unowned = [each for each in entries if not self.upload(each)]
            files = self._file_set(path, named, self._needed(list(named.values()), unowned))
            return replace(self._row(upload.student, path), files=files)
        mains = self.main_files(self.files(path.parent))
        is_shared = any(each != path and self._may_be_a_name(each.stem) for each in mains)
        files = self._file_set(path, {path.name: path}, self._needed([path], entries), is_shared)
        return Submission(path.name, path.stem, path, files=files)

    def of_folder(self, folder: Path, student: str) -> Submission:
        named = {each.name: each for each in self.entries(folder)}
        return self._of_one(Student(student), folder, named, [])

    def students_in(self, folder: Path) -> Iterator[Submission]:
        groups = [each for each in self.folders(folder) if self._is_group(each)]
        for each in groups:
            yield from self.students_in(each)
        entries = [each for each in self.entries(folder) if each not in groups]
        unowned = [each for each in entries if not self.upload(each)]
        # A stray file beside the uploads must not hide a module of the library from them all.
        common = [each for each in unowned if each.stem not in sys.stdlib_module_names]
        for student, uploads in self._uploads(entries).items():
            named = self._by_own_name(uploads)
            code = [file for each in named.values() for file in self.files_within(each)]
            yield self._of_one(student, next(iter(uploads)), named, self._needed(code, common))
        yield from self._named_by_hand(unowned)

    def _named_by_hand(self, entries: list[Path]) -> Iterator[Submission]:
        """Each file is one student's, and so is each folder, unless the files there use it."""
        files = [each for each in entries if not os.path.isdir(each)]
        imported = self.imported(files)
        mains = [
            path
            for path in files
            if self.defines(path) or (self.is_code(path) and path.stem not in imported)
        ]
        # A file that nobody imports may yet be loaded by its name, unless it is a student's search.
        private = {path for path in mains if path.stem not in imported and self.defines(path)}
        common = [each for each in entries if each not in private]
        for path in mains:
            if path in self.refusals:
                yield self._row(Student(path.stem), path, self.refusals[path].reason)
                continue
            twins = [each for each in mains if each.stem == path.stem]
            if path != min(twins, key=lambda each: self._preference(each, imported)):
                continue  # A notebook and its export are one student's.
            own = self._file_set(path, {path.name: path}, self._needed([path], common), True)
            yield Submission(self._name(path), path.stem, path, files=own)

        usable = {path.stem for path in mains} | {path.name for path in entries}
        for path in files:
            name = path.name.partition(".")[0]
            if path.name.lower().endswith(UNUSABLE) and not usable & {name, path.stem}:
                usable.add(name)
                yield self._of_one(Student(name), path, {path.name: path}, [])

        used = self.mentioned(files)
        for folder in filter(os.path.isdir, entries):
            is_used = folder.name in used
            is_helper = is_used and not any(map(self.defines, self.files_within(folder)))
            if not is_helper and not folder.name.startswith("_"):
                is_unpacked = folder.suffix.lower() == ZIP
                if not is_unpacked or folder.stem not in {path.stem for path in mains}:
                    yield self.of_folder(folder, folder.stem if is_unpacked else folder.name)

    def _is_group(self, folder: Path) -> bool:
        """Whether it holds several students, as a section does."""
        upload = self.upload(folder)
        if folder.name.startswith("_") or (upload and not upload.own_name):
            return False
        if any(map(self.upload, self.entries(folder))):
            return True
        if upload and folder.suffix.lower() == ZIP:
            return False
        folders = self.folders(folder)
        if len(folders) == 1 and not any(map(self.is_code, self.files(folder))):
            return self._is_group(folders[0])
        mains = self.main_files(self.files(folder))
        named_folders = [
            each
            for each in folders
            if self._may_be_a_name(each.name) and any(map(self.defines, self.files_within(each)))
        ]
        if not mains:
            return len(named_folders) > 1
        if len(self._named_files(folder)) + len(named_folders) < 2:
            return False
        # Two searches in a folder are one student's if the folders beside it are students'.
        return bool(SECTION.match(folder.name)) or not (upload or self._has_student(folder.parent))

    def _has_student(self, folder: Path) -> bool:
        """Whether some file or folder in it is plainly one student's."""
        if any(map(self.defines, self.files(folder))):
            return True
        seen = set()
        for each in self.folders(folder):
            if any(map(self.defines, self.files(each))):
                names = frozenset(file.name for file in self._named_files(each))
                # Two sections never have just the same students.
                if len(names) < 2 or names in seen:
                    return True
                seen.add(names)
        return False

    def _named_files(self, folder: Path) -> list[Path]:
        mains = self.main_files(self.files(folder))
        return [each for each in mains if self._may_be_a_name(each.stem)]

    @staticmethod
    def _may_be_a_name(name: str) -> bool:
        if TOPIC.search(name) or SUPERSEDED.search(name):
            return False
        return not (PART.match(name) or VARIANT.match(name))

    def _uploads(self, entries: list[Path]) -> dict[Student, dict[Path, Upload]]:
        uploads: dict[Student, dict[Path, Upload]] = defaultdict(dict)
        for path in entries:
            if upload := self.upload(path):
                uploads[upload.student][path] = upload
        return uploads

    def _by_own_name(self, uploads: dict[Path, Upload]) -> dict[str, Path]:
        """The latest version of each thing in one student's last attempt that holds any code."""
        attempts = (
            upload.attempt
            for path, upload in uploads.items()
            if any(self.is_code(f) or f in self.refusals for f in self.files_within(path))
        )
        last = max(attempts, default=None)
        named: dict[str, Path] = {}
        for path, upload in sorted(uploads.items(), key=lambda pair: pair[1].version):
            if last is not None and upload.attempt != last:
                continue
            if upload.own_name:
                named[upload.own_name] = path
            else:
                named |= {each.name: each for each in self.entries(path)}
        return named

    def _of_one(
        self, student: Student, place: Path, named: dict[str, Path], common: list[Path]
    ) -> Submission:
        """`named` is all that the student handed in, and `place` stands for it if nothing runs."""
        files = [file for each in named.values() for file in self.files_within(each)]
        code = [path for path in files if self.is_code(path) and path.suffix.lower() in PYTHON]
        mains = self.main_files(files)
        for path in files:
            refusal = self.refusals.get(path)
            if refusal and (refusal.is_final or not mains):
                return self._row(student, path, refusal.reason)
        if not mains and not code:
            names = [self._inner_name(path, named) for path in files]
            return self._row(student, place, _why_nothing_runs(names))
        # If no file defines the function, the likeliest is run, and says what is wrong with it.
        imported = self.imported(code)
        path, *others = sorted(mains or code, key=lambda each: self._preference(each, imported))
        return replace(
            self._row(student, path),
            files=self._file_set(path, named, common),
            passed_over=tuple(self._inner_name(each, named) for each in others if mains),
        )

    def _row(self, student: Student, path: Path, problem: str = "") -> Submission:
        row = Submission(self._name(path), student.name, path, problem)
        return replace(row, number=student.number, site=student.site, id=student.id)

    def _preference(self, path: Path, imported: set[str]) -> tuple[object, ...]:
        """The file with the least of these is the one that is run."""
        module = self.module(path)
        letters = re.sub("[^a-z]", "", module.lower())
        return (
            len(SUPERSEDED.findall(self._name(path))),
            self.function_rank(path),
            self._topic not in letters,
            letters != "search",
            not TOPIC.search(module),
            module in imported,
            path.suffix.lower() == NOTEBOOK,
            len(path.parts),
            -int("".join(re.findall("[0-9]", self._name(path))[-2:]) or 0),  # v2 before v1.
        )

    def _needed(self, code: list[Path], entries: list[Path]) -> list[Path]:
        """Of what is not surely the student's own: what the code names, and small files."""
        needed: set[Path] = set()
        while code:
            names = self.mentioned(code)
            named = {each for each in entries if each.name in names or each.stem in names} - needed
            needed |= named
            code = [file for each in named for file in self._code(each)]
        return sorted(needed.union(islice(filter(_is_small_file, entries), MOST_SMALL_FILES)))

    def _code(self, path: Path) -> list[Path]:
        """The file itself, or those of a package."""
        files = self.files(path) if os.path.isdir(path) else [path]
        return [each for each in files if each.suffix == ".py"]

    def _file_set(
        self, main: Path, named: dict[str, Path], common: list[Path], is_shared: bool = False
    ) -> FileSet:
        entries = {each.name: each for each in common} | named
        name = self._inner_name(main, named)
        return FileSet(name, tuple(entries.items()), is_shared, self._unpacked_in)

    @staticmethod
    def _inner_name(path: Path, named: dict[str, Path]) -> str:
        name, source = next(pair for pair in named.items() if path.is_relative_to(pair[1]))
        return (name / path.relative_to(source)).as_posix()

    def _name(self, path: Path) -> str:
        return path.relative_to(self.top).as_posix()


def _why_nothing_runs(names: list[str]) -> str:
    if not names:
        return "The folder is empty."
    held = ", ".join(names[:3]) + ("…" if names[3:] else "")
    problem = f"There is no .py file or notebook, only {held}."
    if any(name.lower().endswith(OTHER_ARCHIVES) for name in names):
        return f"{problem} An archive is opened only if it is a zip."
    if any(name.lower().endswith(ZIP) for name in names):
        return f"{problem} There is none inside the zip."
    return problem


def _is_small_file(path: Path) -> bool:
    with suppress(OSError):
        return path.is_file() and path.stat().st_size <= SMALL_FILE
    return False
