#!/usr/bin/env python3
"""Set Plyglass up from a checkout and run it. Needs only Python's standard library.

    python3 packaging/start.py [ARGUMENT...]   open the app, or run a command such as `analyse`
    python3 packaging/start.py test [...]      run the tests; arguments go to pytest
    python3 packaging/start.py check           run ruff, mypy and import-linter
    python3 packaging/start.py bench NAME      run tests/bench/NAME.py
    python3 packaging/start.py sanitize [...]  run tests on a build with AddressSanitizer
    python3 packaging/start.py tune [NAME...]  label positions, and fit weights or train networks
    python3 packaging/start.py package         build this system's installers into dist/
    python3 packaging/start.py smoke           build the bundle, and try it
    python3 packaging/start.py wheel           build the sdist and the wheel, and try the wheel
    python3 packaging/start.py lowest [...]    test and smoke at the lowest versions allowed

The first run makes a virtual environment in .venv. Every run recompiles what has changed.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

import lowest
import prerequisites
from contents import ROOT

VENV = ROOT / ".venv"
TOOLS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = str(TOOLS / "python")
LIBRARY = "pyd" if os.name == "nt" else "so"
OLDEST_PYTHON = (3, 11)


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def step(doing: str, *command: str) -> None:
    say(f"{doing}...")
    # Set-up talks on standard error, so that a command's own output can be piped.
    if subprocess.run(command, cwd=ROOT, stdout=sys.stderr, check=False).returncode:
        sys.exit(f"{doing} failed; the cause is printed above.")


def fingerprint(files: list[Path]) -> str:
    digest = hashlib.sha256(f"{ROOT} {sys.version}".encode())
    for file in files:
        digest.update(file.read_bytes())
    return digest.hexdigest()


def is_done(task: str, inputs: str) -> bool:
    stamp = VENV / f"{task}.done"
    return stamp.exists() and stamp.read_text() == inputs


def mark_done(task: str, inputs: str) -> None:
    (VENV / f"{task}.done").write_text(inputs)


def make_environment() -> None:
    # A virtual environment survives neither a move nor a change of Python.
    if not is_done("environment", fingerprint([])):
        shutil.rmtree(VENV, ignore_errors=True)
        step("Making a virtual environment", sys.executable, "-m", "venv", str(VENV))
        mark_done("environment", fingerprint([]))


def install(extra: str) -> None:
    import tomllib  # Here, so that an older Python gets as far as the version message.

    project = ROOT / "pyproject.toml"
    inputs = fingerprint([project])
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    settings = tomllib.loads(project.read_text("utf-8"))
    if not is_done("install", inputs):
        step("Installing the build tools", *pip, "--upgrade", *settings["build-system"]["requires"])
        step("Installing Qt and compiling the engine", *pip, "--no-build-isolation", "-e", ".")
        mark_done("install", inputs)
        mark_done("compile", fingerprint(compiled_sources()))
    if extra and not is_done(extra, inputs):
        wanted = settings["project"]["optional-dependencies"][extra]
        step(f"Installing the {extra} tools", *pip, *wanted)
        mark_done(extra, inputs)


def compiled_sources() -> list[Path]:
    declarations = sorted((ROOT / "desktop").rglob("*.pxd"))
    return declarations + list(filter(Path.exists, (f.with_suffix(".py") for f in declarations)))


def compile_changes() -> None:
    sources = compiled_sources()
    modules = [file for file in sources if file.suffix == ".py"]
    inputs = fingerprint(sources)
    for library in (ROOT / "desktop").rglob(f"*.{LIBRARY}"):
        if library.with_name(f"{library.name.split('.')[0]}.py") not in modules:
            library.unlink()  # Its source has moved or gone, and it would still be imported.
    built = all(any(module.parent.glob(f"{module.stem}.*.{LIBRARY}")) for module in modules)
    if not (built and is_done("compile", inputs)):
        step("Compiling what changed", PYTHON, "packaging/backend.py")
        mark_done("compile", inputs)


def prepare(extra: str = "", needs_qt: bool = True) -> None:
    prerequisites.ensure(needs_qt)
    make_environment()
    install(extra)
    compile_changes()


def run(*command: str, folder: Path | None = ROOT) -> int:
    with subprocess.Popen(command, cwd=folder) as process:
        while True:
            try:
                return process.wait()
            except KeyboardInterrupt:
                continue  # The child has had the same Ctrl+C, and ends in its own way.


def check() -> int:
    checks = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
    return max(run(str(TOOLS / tool), *arguments) for tool, *arguments in checks)


def bench(arguments: list[str]) -> int:
    folder = ROOT / "tests" / "bench"
    names = sorted(file.stem for file in folder.glob("[!_]*.py"))
    if not arguments or arguments[0] not in names:
        sys.exit(f"Name a benchmark: {', '.join(names)}.")
    prepare("bench")
    install("package")
    return run(PYTHON, str(folder / f"{arguments[0]}.py"), *arguments[1:])


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Plyglass needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")
    task = arguments[0] if arguments else ""
    rest = arguments[1:]
    if task in ("-h", "--help"):
        print(__doc__)
        return 0
    if task == "test":
        prepare("test")
        return run(PYTHON, "-m", "pytest", *rest)
    if task == "check":
        prepare("test", needs_qt=False)
        return check()
    if task in ("package", "smoke"):
        prepare("package")
        prerequisites.ensure_tools(task)
        return run(PYTHON, f"packaging/{task}.py", *rest)
    if task == "wheel":
        prepare("package")
        prerequisites.ensure_tools("smoke")
        return run(PYTHON, "packaging/try_wheel.py")
    if task == "lowest":
        return lowest.main(rest)
    if task == "sanitize":
        prepare("test")
        return run(PYTHON, "packaging/sanitize.py", *rest)
    if task == "tune":
        prepare("tune")
        return run(PYTHON, "-m", "training", *rest, folder=ROOT / "desktop")
    if task == "bench":
        return bench(rest)
    prepare(needs_qt=not task.isalpha())
    return run(PYTHON, "-m", "plyglass", *arguments, folder=None)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
