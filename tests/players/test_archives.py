import gc
import io
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from plyglass.errors import InputError
from plyglass.players import archives
from plyglass.players.submissions import find_submission, find_submissions

SEARCH = "def search(position, depth): ..."
ANN = "Ann Lee_12_assignsubmission_file"
BO = "Bö Wu_13_assignsubmission_file"


def zipped(files):
    data = io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def nested(depth):
    return zipped({"inner.zip": nested(depth - 1)} if depth > 1 else {"search.py": SEARCH})


def found_in(tmp_path, files):
    export = tmp_path / "export.zip"
    export.write_bytes(zipped(files))
    return find_submissions(export, ("search",))


def test_an_export_is_read_as_downloaded_with_the_zips_inside(tmp_path):
    own = {
        "hw\\search.py": SEARCH,
        "__MACOSX/hw/a.py": SEARCH,
        "env/pyvenv.cfg": "",
        "env/b.py": "",
    }
    found = found_in(tmp_path, {f"{ANN}/hw.zip": zipped(own), f"{BO}/deep.zip": nested(3)})
    assert [(each.student, each.id, each.site, each.name) for each in found] == [
        ("Ann Lee", "12", "moodle", f"{ANN}/hw.zip/hw/search.py"),
        ("Bö Wu", "13", "moodle", f"{BO}/deep.zip/inner.zip/inner.zip/search.py"),
    ]
    path = found[0].path
    assert path.read_text() == SEARCH
    del found
    gc.collect()
    assert not path.exists()


def test_the_teachers_folder_is_left_as_it_is(tmp_path):
    (tmp_path / "leeann_7_8_hw.zip").write_bytes(nested(1))
    (tmp_path / "cy.zip").write_bytes(nested(1))
    (tmp_path / "bo.py").write_text(SEARCH)
    found = find_submissions(tmp_path, ("search",))
    rows = [(each.student, each.id, each.problem) for each in found]
    assert rows == [("bo", "", ""), ("cy", "", ""), ("leeann", "7", "")]
    assert [path.is_file() for path in tmp_path.iterdir()] == [True] * 3


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"hw.zip": nested(4)}, "more than 3 deep"),
        ({"hw.zip": zipped({"search.py": SEARCH, "big": bytes(2 * 10**6)})}, "more than 1 MB"),
        ({"search.py": SEARCH, "big": bytes(2 * 10**6)}, "more than 1 MB"),
        ({"hw.zip": zipped({f"{n}.py": "" for n in range(21)})}, "more than 20 files"),
        ({"hw.zip": zipped({"search.py": SEARCH, "../out.py": ""})}, "leaves its folder"),
        ({"hw.zip": zipped({"C:\\out.py": ""})}, "leaves its folder"),
        ({"search.py": SEARCH, "../../out.py": ""}, "leaves its folder"),
        ({"hw.zip": nested(1)[:-30]}, "damaged"),
    ],
)
def test_a_refusal_is_for_that_student_alone(tmp_path, monkeypatch, files, cause):
    monkeypatch.setattr(archives, "MOST_UNPACKED", 10**6)
    monkeypatch.setattr(archives, "MOST_FILES", 20)
    own = {f"{ANN}/{name}": content for name, content in files.items()}
    ann, bo = found_in(tmp_path, own | {f"{BO}/search.py": SEARCH})
    assert cause in ann.problem
    assert (ann.id, bo.problem) == ("12", "")


def test_a_zip_of_data_stays_a_zip(tmp_path):
    (tmp_path / "book.zip").write_bytes(zipped({"book.txt": "d3"}))
    (tmp_path / "search.py").write_text(SEARCH)
    found = find_submission(tmp_path, ("search",))
    assert found.path.with_name("book.zip").is_file()


def test_a_damaged_export_is_named(tmp_path):
    (tmp_path / "export.zip").write_text("<html>Please log in</html>")
    with pytest.raises(InputError, match=r"export\.zip is damaged"):
        find_submissions(tmp_path / "export.zip", ("search",))
