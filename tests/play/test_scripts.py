import sys
from concurrent.futures import ThreadPoolExecutor

from plyglass.play.scripts import PythonFile


def test_threads_share_one_process_for_a_file(tmp_path):
    file, usual = PythonFile(tmp_path / "mine.py", 1), sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            found = set().union(*pool.map(lambda _: {file.script for _ in range(20_000)}, range(4)))
    finally:
        sys.setswitchinterval(usual)
    assert len(found) == 1
