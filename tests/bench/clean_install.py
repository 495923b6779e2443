"""Installs dist/*.deb into a minimal Debian root, tries it as an ordinary user, and removes it.

Needs root and debootstrap. An argument names a folder that already holds a fresh root.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "packaging"))
import bundle
import smoke


def inside(*command):
    return subprocess.run(["chroot", root, *command], check=True, capture_output=True, text=True)


def try_users_files(root, as_student):
    """A link gives the student's folder the same path outside the root as it has inside."""
    with tempfile.TemporaryDirectory() as outside:
        folder = Path(outside, "files")
        inside("install", "--directory", "--owner=student", folder)
        folder.symlink_to(root.resolve() / folder.relative_to("/"))
        smoke.try_users_files(as_student, folder)


def check(root):
    (package,) = bundle.DIST.glob("*.deb")
    shutil.copy(package, root / "tmp/app.deb")
    inside("apt-get", "update")
    inside("apt-get", "install", "-y", "--no-install-recommends", "/tmp/app.deb")
    assert not [*root.glob("usr/bin/python*"), *root.glob("usr/bin/*cc")]
    inside("useradd", "--create-home", "student")
    (root / "dev/shm").chmod(0o1777)  # As a started system has it. A process pool needs it.

    (entry,) = root.glob("usr/share/applications/*.desktop")
    smoke.output(["desktop-file-validate", str(entry)])
    command = re.search(r"^Exec=(.*?)( %f)?$", entry.read_text(), re.M)[1]
    as_student = ["chroot", "--userspec=student:student", str(root), "env", "HOME=/home/student"]
    as_student += ["PATH=/usr/bin", "LANG=C.UTF-8", command]
    smoke.try_window(as_student)
    smoke.try_commands(as_student)
    try_users_files(root, as_student)

    inside("apt-get", "purge", "-y", "plyglass")
    system = (root / name for name in ("usr", "etc", "opt", "var/lib/dpkg/info"))
    left = [
        path for folder in system for path in folder.rglob("*") if "plyglass" in path.name.lower()
    ]
    assert not left, left
    print("installed, played and removed cleanly")


with tempfile.TemporaryDirectory() as folder:
    root = Path(sys.argv[1] if sys.argv[1:] else folder)
    if not sys.argv[1:]:
        root.chmod(0o755)
        subprocess.run(["debootstrap", "--variant=minbase", "bookworm", root], check=True)
    check(root)
